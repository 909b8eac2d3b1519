"""What the rules tell the view."""

from dataclasses import dataclass
from enum import IntEnum

from lungomare.games.fusion.rules.body import Body


class Wall(IntEnum):
    LEFT = 1
    RIGHT = 2
    CEILING = 4
    FLOOR = 8


@dataclass(slots=True)
class Hit:
    """A collision. The normal points from `body` to what it hit."""

    body: Body
    other: Body | Wall
    speed: float
    nx: float
    ny: float


@dataclass(slots=True)
class Spawned:
    body: Body


@dataclass(slots=True)
class Full:
    """A spawn was refused for lack of room."""


@dataclass(slots=True)
class Grabbed:
    body: Body


@dataclass(slots=True)
class Released:
    body: Body


@dataclass(slots=True)
class Fused:
    body: Body
    dragged: Body
    other: Body


@dataclass(slots=True)
class Blasted:
    body: Body
    reach: float
    moved: int


@dataclass(slots=True)
class Hopped:
    body: Body


@dataclass(slots=True)
class Attracted:
    body: Body
    reach: float
    pulled: int


@dataclass(slots=True)
class Swept:
    """Clear, Make chaos or Undo took these bodies away."""

    bodies: list[Body]


@dataclass(slots=True)
class Achieved:
    challenge: str


Event = (
    Hit
    | Spawned
    | Full
    | Grabbed
    | Released
    | Fused
    | Blasted
    | Hopped
    | Attracted
    | Swept
    | Achieved
)
