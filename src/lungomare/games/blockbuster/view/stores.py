"""Everything that BlockBuster stores, apart from its best scores."""

from dataclasses import dataclass, field

from lungomare.core.run import Snapshot
from lungomare.core.saves import Format
from lungomare.games.blockbuster.rules.game import MODES
from lungomare.games.blockbuster.rules.realms import LEVELS

TOP_PLACES = 10


@dataclass(slots=True)
class Settings:
    music: bool = True
    effects: bool = True
    haptics: bool = True
    lessons_learnt: int = 0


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


@dataclass(frozen=True, slots=True)
class Entry:
    score: int
    pieces: int
    lines: int
    day: str
    seed: int  # Names the run, so that one which is rescued and ends again has a single entry.


@dataclass(slots=True)
class TopTens:
    by_mode: dict[str, list[Entry]] = field(default_factory=dict)

    def enter(self, mode: str, entry: Entry) -> None:
        others = [other for other in self.by_mode.get(mode, []) if other.seed != entry.seed]
        self.by_mode[mode] = sorted([*others, entry], key=lambda each: -each.score)[:TOP_PLACES]

    def rank(self, mode: str, seed: int) -> int | None:
        entries = enumerate(self.by_mode.get(mode, []), 1)
        return next((rank for rank, entry in entries if entry.seed == seed), None)


SETTINGS = Format("blockbuster.settings", Settings)
PROGRESS = Format("blockbuster.progress", Progress)
TOP_TENS = Format("blockbuster.top", TopTens)
RUNS = {mode: Format(f"blockbuster.run.{mode}", Snapshot) for mode in MODES}
