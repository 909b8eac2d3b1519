"""What the rules tell the view."""

from dataclasses import dataclass
from enum import Enum

from lungomare.games.torre.rules.tower import Scoop


class Mishap(Enum):
    MISS = "miss"
    SLIDE = "slide"


@dataclass(frozen=True, slots=True)
class Served:
    scoop: Scoop


@dataclass(frozen=True, slots=True)
class Released:
    pass


@dataclass(frozen=True, slots=True)
class Landed:
    scoop: Scoop
    offset: float
    streak: int  # Perfetti in a row, with this one. 0 if it was not one.


@dataclass(frozen=True, slots=True)
class Stuck:
    """A scoop that landed far out has held, and now counts."""


@dataclass(frozen=True, slots=True)
class Lost:
    scoop: Scoop
    mishap: Mishap
    side: float  # -1 for left, 1 for right.
    fall_speed: float


Event = Served | Released | Landed | Stuck | Lost
