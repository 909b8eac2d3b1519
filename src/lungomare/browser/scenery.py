"""Art that a game hands to the build, to be shown before Python is up."""

from collections.abc import Callable
from dataclasses import dataclass

from lungomare.browser.canvas import Canvas
from lungomare.browser.sprites import Box, Painter, Studio

WINDOW = Box(0, 0, 240, 132)
EMBLEM = Box(-70, -84, 140, 84)


@dataclass(frozen=True, slots=True)
class Stall:
    """A game's stall in the lobby: `STALL` in its `view/stall.py`. Colours are `#rrggbb`."""

    wall: str
    stripes: tuple[str, str]
    sign: str
    ink: str
    font: str  # A CSS font-family list, for the sign.
    draw_window: Painter  # A glimpse of the game, filling WINDOW.
    draw_emblem: Painter  # The figure on the roof, inside EMBLEM, standing on y = 0.


@dataclass(frozen=True, slots=True)
class Film:
    """A looping scene: `OPENING` in a game's `view/opening.py`.

    `draw(canvas, studio, time)` must repeat every `seconds`. It must draw the same things in the
    same order every time: only the transforms of sprites may change.
    """

    box: Box  # All that any screen can show of it.
    seconds: float
    draw: Callable[[Canvas, Studio, float], None]
