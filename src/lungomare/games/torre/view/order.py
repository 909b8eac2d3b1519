"""Which kind of round the player has asked for."""

from collections.abc import Callable
from dataclasses import dataclass

from lungomare.browser.calendar import today
from lungomare.browser.visit import Visit
from lungomare.core import daily
from lungomare.core.errors import BadInputError
from lungomare.core.links import Shared
from lungomare.core.replay import MAX_SEED, Setup
from lungomare.games.torre.rules.round import MAX_START


@dataclass(frozen=True, slots=True)
class Order:
    mode: str = "classic"
    start: int | None = None
    seed: int | None = None
    rival: Shared | None = None

    @staticmethod
    def read(visit: Visit) -> Order:
        mode = visit.query.get("mode", "classic")
        if mode not in ("classic", daily.MODE):
            raise BadInputError(f"the mode must be classic or {daily.MODE}")
        start, seed = visit.number("start", MAX_START), visit.number("seed", MAX_SEED)
        return Order(mode, start, seed, visit.shared)

    @property
    def starts_at_once(self) -> bool:
        return self.start is not None or self.rival is not None

    @property
    def is_practice(self) -> bool:
        return self.starts_at_once or self.seed is not None

    @property
    def kind(self) -> str:
        return "race" if self.rival else "practice" if self.is_practice else self.mode

    @property
    def query(self) -> str:
        return "" if self.mode == "classic" else f"?mode={self.mode}"

    def setup(self, random_seed: Callable[[], int], *, calm: bool) -> Setup:
        if self.rival:
            return self.rival.replay.setup.as_practice(calm=calm)
        if self.kind == daily.MODE:
            return daily.setup_for(today(), calm=calm)
        seed = random_seed() if self.seed is None else self.seed
        return Setup(seed, "classic", self.is_practice, {"start": self.start or 0, "calm": calm})
