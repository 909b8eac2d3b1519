"""The waffle cone in its mint holder."""

from itertools import pairwise

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    discs,
    fade,
    glow,
    line,
    linear,
    lines,
    mix,
    oval,
    placed,
    shape,
    stroke,
)
from lungomare.core.numbers import lerp, ramp
from lungomare.games.torre.view.art.heights import COUNTER, RIM
from lungomare.games.torre.view.art.lens import art
from lungomare.games.torre.view.art.palette import BROWN, COCOA, MINT, SLATE, WAFFLE, WHITE

_MINT_SHADE = "#7FBF9C"
# The half-width at each y, from the rim down to the holder's foot.
_PROFILE = (
    (RIM, 37.0),
    (-146.0, 16.0),
    (-142.0, 26.0),
    (-100.0, 10.0),
    (-78.0, 9.0),
    (COUNTER, 36.0),
)


def half_width(y: float) -> float:
    top, bottom = next((span for span in pairwise(_PROFILE) if y < span[1][0]), _PROFILE[-2:])
    return lerp(top[1], bottom[1], ramp(y, top[0], bottom[0]))


def draw_waffle(c: Canvas, reach: int, pitch: int) -> None:
    """A crosshatch over the square within `reach` of the origin, each groove lit on one side."""
    starts = range(-2 * reach, 2 * reach + 1, pitch)
    grooves = [(x - way, -reach, x + way, reach) for x in starts for way in (reach, -reach)]
    lines(c, fade("#FFE7BC", 0.7), 1.4, [(a, b + 2, x, y + 2) for a, b, x, y in grooves])
    lines(c, fade(BROWN, 0.55), 1.3, grooves)


def draw_cone(c: Canvas) -> None:
    """With the middle of its rim at the origin."""
    oval(c, linear(c, (0, -7), (0, 6), "#C99657", BROWN, COCOA), 0, 0, 37, 7)
    stroke(c, BROWN, 1.2)
    c.save()
    baked = linear(c, (-36, 0), (36, 0), "#F0C88E", WAFFLE, WAFFLE, "#BE8548")
    shape(c, baked, (-37, 0), (0, 14, 37, 0), (3, 142), (-3, 142))
    stroke(c, BROWN, 1.2)
    c.clip()
    with placed(c, 0, 70):
        draw_waffle(c, 72, 16)
    # The edge where the wafer wraps over itself.
    line(c, fade(BROWN, 0.2), 5, (-37, 14), (-4, 30, 24, 66))
    line(c, BROWN, 1.1, (-37, 11), (-4, 27, 24, 63))
    c.restore()
    shape(c, "#EBBE7E", (-38, -1), (0, 13, 38, -1), (36, 8), (0, 22, -36, 8))
    stroke(c, BROWN, 1.2)


@art(-72, RIM - 10, 160, COUNTER - RIM + 28)
def cone_in_holder(c: Canvas) -> None:
    glow(c, SLATE, 0.4, 12, COUNTER + 3, 70, 13)
    oval(c, _MINT_SHADE, 0, -143, 26, 6)
    with placed(c, 0, RIM):
        draw_cone(c)
    glaze = linear(c, (-30, 0), (32, 0), mix(MINT, WHITE, 0.45), MINT, _MINT_SHADE)
    oval(c, _MINT_SHADE, 0, COUNTER + 1, 38, 9)
    left = ((-24, -112, -9, -102), (-5, -84, -8, -74, -38, COUNTER - 2))
    right = ((8, -74, 5, -84, 9, -102), (24, -112, 26, -143))
    foot = (-30, COUNTER + 10, 30, COUNTER + 10, 38, COUNTER - 2)
    shape(c, glaze, (-26, -143), *left, foot, *right, (0, -131, -26, -143))
    line(c, mix(MINT, WHITE, 0.6), 4, (-25, -143), (0, -131, 25, -143))
    block(c, glaze, -12, -103, 24, 8, 4)
    discs(c, WHITE, [(-15, -126, 2.2), (-5, -123, 2.2), (5, -123, 2.2), (15, -126, 2.2)])
