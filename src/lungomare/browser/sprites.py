"""Art that is painted once and stamped many times."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol

from lungomare.browser.canvas import Canvas, Image

Painter = Callable[[Canvas], None]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Sprite(NamedTuple):
    """In the order of `drawImage`'s arguments: `canvas.drawImage(*sprite)` stamps it."""

    image: Image
    left: float
    top: float
    width: float
    height: float


class Studio(Protocol):
    def sprite(self, key: Hashable, box: Box, paint: Painter) -> Sprite:
        """What `paint` draws inside `box`, painted the first time that `key` is asked for."""
