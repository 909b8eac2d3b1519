"""Gulls, perched and flying."""

from math import copysign

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import disc, lines, mix, shape
from lungomare.games.torre.view.art.lens import Lens, art
from lungomare.games.torre.view.art.palette import COCOA, GOLD, SLATE, STEEL, WHITE

_BELLY = mix(STEEL, SLATE, 0.2)
_WING = mix(STEEL, SLATE, 0.45)


def _draw_head(c: Canvas, x: float, y: float) -> None:
    shape(c, GOLD, (x + 5, y - 2), (x + 17, y + 1), (x + 5, y + 3))
    disc(c, _BELLY, x, y, 8.2)
    disc(c, WHITE, x, y, 7.4)
    disc(c, COCOA, x + 2.5, y - 1.5, 1.3)


@art(-30, -50, 60, 52)
def perched_gull(c: Canvas) -> None:
    lines(c, GOLD, 1.8, [(-2, -12, -2, 0), (4, -12, 4, 0), (-2, 0, 9, 0)])
    shape(
        c, _BELLY, (-27, -22), (-12, -6, 16, -4, 16, -26), (15, -40), (3, -40), (0, -26, -27, -22)
    )
    shape(
        c, WHITE, (-22, -23), (-8, -12, 13, -10, 14, -27), (15, -40), (3, -40), (0, -27, -22, -23)
    )
    shape(c, STEEL, (-26, -24), (-8, -32, 8, -30, 6, -21), (0, -12, -14, -18, -26, -24))
    shape(c, SLATE, (-29, -25), (-17, -27), (-17, -19))
    _draw_head(c, 9, -39)


@art(-34, -14, 72, 26)
def _flying_body(c: Canvas) -> None:
    shape(c, _BELLY, (-32, -4), (-16, -2), (0, -9, 20, -8), (20, 4), (0, 15, -18, 4), (-31, 4))
    shape(c, WHITE, (-32, -4), (-16, -2), (0, -9, 20, -8), (20, 2), (0, 8, -30, 0))
    _draw_head(c, 19, -3)


@art(-32, -48, 46, 52)
def _wing(c: Canvas) -> None:
    shape(c, _WING, (9, 0), (14, -20, 2, -28), (-12, -40, -29, -45), (-12, -24, -10, 0))
    shape(c, COCOA, (-12, -37.5), (-21, -43, -29, -45), (-23, -37, -19.5, -30))


def draw_flying_gull(lens: Lens, x: float, y: float, size: float, flap: float) -> None:
    """It faces left if `size` is negative. `flap` runs from -1, wings down, to 1."""
    lift = 0.3 + 0.8 * flap
    lift = copysign(max(abs(lift), 0.4), lift) * abs(size)  # Never edge on, where it would vanish.
    lens.pose(_wing, x + 9 * size, y - 2, 0.45 * size * lift, size, 0.55 * abs(size) + 0.35 * lift)
    lens.pose(_flying_body, x, y, 0, size)
    lens.pose(_wing, x, y - 1, 0, size, lift)
