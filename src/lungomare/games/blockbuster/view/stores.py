"""Everything that BlockBuster stores, apart from its best scores."""

from dataclasses import dataclass, field
from functools import partial

from lungomare.core.errors import BadInputError
from lungomare.core.records import highest
from lungomare.core.run import Run, Snapshot
from lungomare.core.saves import Format
from lungomare.games.blockbuster.rules import RULES, opening
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import MODES, Game, Mode
from lungomare.games.blockbuster.rules.realms import LEVELS


@dataclass(slots=True)
class Settings:
    music: bool = True
    effects: bool = True
    haptics: bool = True
    lessons_learnt: int = 0
    patterns: bool = False


@dataclass(slots=True)
class Progress:
    stars: dict[str, int] = field(default_factory=dict)  # By level number.

    def stars_in(self, level: int) -> int:
        return self.stars.get(str(level), 0)

    def is_open(self, level: int) -> bool:
        return level == 1 or self.stars_in(level - 1) > 0

    @property
    def frontier(self) -> int:
        """The first level not yet won, or the last of all."""
        return next((n for n in range(1, len(LEVELS)) if not self.stars_in(n)), len(LEVELS))


def resume(mode: Mode, snapshot: Snapshot) -> Run[Game, Event]:
    run = Run.from_snapshot(RULES, snapshot)
    opening.check(run.state)
    if run.state.mode != mode:
        raise BadInputError("it is a run of another mode")
    return run


SETTINGS = Format("blockbuster.settings", Settings)
PROGRESS = Format(
    "blockbuster.progress", Progress, merge=lambda a, b: Progress(highest(a.stars, b.stars))
)
RUNS = {
    mode: Format(
        f"blockbuster.run.{mode}",
        Snapshot,
        merge=Snapshot.unless_unplayed,
        check=partial(resume, mode),
    )
    for mode in MODES
}
