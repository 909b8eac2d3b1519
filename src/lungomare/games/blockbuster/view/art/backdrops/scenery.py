"""The vocabulary of backdrops. The origin is the middle of the horizon.

The board hides the middle of the picture, so landmarks stand by the edges, about 100 high.
"""

from collections.abc import Iterator, Sequence
from math import ceil, cos, sin, tau
from typing import NamedTuple

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    Paint,
    Point,
    block,
    discs,
    fade,
    linear,
    lines,
    shape,
    sparkle,
)
from lungomare.core.rng import Rng

WHITE = "#ffffff"
LAMPLIGHT = "#ffd977"
BULBS = ("#ffd93b", "#ff6b8b", "#4fe0ff", "#7dff8a", "#ffa24a")


class View(NamedTuple):
    """The edges of what can be seen."""

    top: float
    right: float
    bottom: float

    @property
    def left(self) -> float:
        return -self.right

    def scatter(
        self, seed: int, spacing: float, top: float, bottom: float
    ) -> Iterator[tuple[float, float, float]]:
        """Places and sizes, one in each `spacing` across. A wider view adds more at the sides."""
        reach = ceil(self.right / spacing) + 1
        for step in range(-reach, reach):
            rng = Rng.stream(seed, step)
            yield (step + rng.random()) * spacing, rng.uniform(top, bottom), rng.uniform(0.5, 1.0)


def spokes(count: int) -> list[Point]:
    return [(sin(turn * tau / count), -cos(turn * tau / count)) for turn in range(count)]


def bulb(index: int) -> str:
    return BULBS[index % len(BULBS)]


def draw_sky(c: Canvas, view: View, *colours: str) -> None:
    paint = linear(c, (0, view.top), (0, 0), *colours)
    block(c, paint, view.left, view.top, 2 * view.right, 1 - view.top)


def draw_ground(c: Canvas, view: View, *colours: str) -> None:
    paint = linear(c, (0, 0), (0, view.bottom), *colours)
    block(c, paint, view.left, 0, 2 * view.right, view.bottom)


def draw_stars(c: Canvas, view: View) -> None:
    specks = view.scatter(1, 7, view.top, view.top * 0.3)
    discs(c, fade(WHITE, 0.5), [(x, y, size) for x, y, size in specks])
    for x, y, size in view.scatter(2, 80, view.top * 0.85, view.top * 0.45):
        sparkle(c, fade("#ffe9a8", 0.7), x, y, 4.5 * size)


def draw_clouds(c: Canvas, view: View, colour: str, top: float, bottom: float) -> None:
    """Long, flat evening clouds."""
    bars = []
    for x, y, size in view.scatter(5, 105, top, bottom):
        bars += [(x - 34 * size, y, x + 34 * size, y), (x - 8 * size, y - 5, x + 18 * size, y - 5)]
    lines(c, colour, 6, bars)


def draw_hills(c: Canvas, view: View, paint: Paint, seed: int, foot: float, rise: float) -> None:
    """Round hills that stand on the level `foot`."""
    c.beginPath()
    for x, height, size in view.scatter(seed, 70, 0.5 * rise, rise):
        half = 70 + 50 * size
        c.moveTo(x - half, foot + 1)
        c.bezierCurveTo(x - half / 2, foot, x - half / 2, foot - height, x, foot - height)
        c.bezierCurveTo(x + half / 2, foot - height, x + half / 2, foot, x + half, foot + 1)
    c.fillStyle = paint
    c.fill()


def draw_town(c: Canvas, view: View, walls: Sequence[str]) -> None:
    """Rows of houses with lit windows, the furthest and tallest first."""
    for row, wall in enumerate(walls):
        windows = []
        for x, y, size in view.scatter(7 + row, 17, -32 + 12 * row, -18 + 8 * row):
            half = 6 + 6 * size
            eaves = (x - half, y), (x - half - 2, y), (x, y - 7), (x + half + 2, y), (x + half, y)
            shape(c, wall, (x - half, 1), *eaves, (x + half, 1))
            windows += [(x + side, y + 4, x + side, y + 6) for side in (-3, 3) if size > 0.62]
        lines(c, fade(LAMPLIGHT, 0.55 + 0.35 * row), 2.2, windows)


def draw_ripples(c: Canvas, view: View, colour: str) -> None:
    """Glints on water, which grow longer as they come nearer."""
    glints = view.scatter(3, 3.5, 0, 1)
    places = [(x, 3 + share * share * view.bottom, 3 + 16 * share) for x, share, _ in glints]
    lines(c, colour, 1.3, [(x - half, y, x + half, y) for x, y, half in places])
