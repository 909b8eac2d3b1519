"""Which game is being played. The address says so, which is how a reload returns to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lungomare.browser.calendar import today
from lungomare.core import daily
from lungomare.core.errors import BadInputError
from lungomare.core.links import Shared
from lungomare.core.replay import Setup
from lungomare.games.blockbuster.rules.game import Mode
from lungomare.games.blockbuster.rules.opening import mode_named
from lungomare.games.blockbuster.view.rival import Rival


@dataclass(frozen=True, slots=True)
class Choice:
    mode: Mode = "classic"
    level: int = 0
    seed: int | None = None
    board: str | None = None
    tray: str | None = None
    rival: Rival | None = None

    @staticmethod
    def read(
        query: Mapping[str, str], level: int | None, seed: int | None, frontier: int
    ) -> Choice:
        mode = mode_named(query.get("mode", "classic" if level is None else "realms"))
        if level is None:
            level = frontier if mode == "realms" else 0
        if mode == daily.MODE and query.keys() & {"seed", "level", "board", "tray"}:
            raise BadInputError("a daily takes no seed, level, board or tray")
        return Choice(mode, level, seed, query.get("board"), query.get("tray"))

    @staticmethod
    def race(shared: Shared) -> Choice:
        return Choice(mode_named(shared.replay.setup.mode), rival=Rival(shared))

    @property
    def kind(self) -> str:
        if self.rival:
            return f"race to beat {self.rival.final_score:,}"
        return "practice" if self.is_practice else ""

    @property
    def is_practice(self) -> bool:
        return (self.seed, self.board, self.tray, self.rival) != (None, None, None, None)

    @property
    def query(self) -> str:
        mode = None if self.mode == "classic" or self.level else self.mode
        fields = {"mode": mode, "seed": self.seed, **self._options}
        query = "&".join(f"{name}={value}" for name, value in fields.items() if value is not None)
        return query and f"?{query}"

    def setup(self, random_seed: Callable[[], int]) -> Setup:
        if self.rival:
            return self.rival.setup.as_practice()
        if self.mode == daily.MODE:
            return daily.setup_for(today())
        seed = random_seed() if self.seed is None else self.seed
        return Setup(seed, self.mode, self.is_practice, self._options)

    @property
    def _options(self) -> dict[str, object]:
        options = {"level": self.level or None, "board": self.board, "tray": self.tray}
        return {name: value for name, value in options.items() if value is not None}
