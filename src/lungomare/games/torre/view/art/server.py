"""The server's striped sleeve, hand and spade, each drawn around the middle of the fist."""

from functools import cache
from math import ceil, cos, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import block, disc, fade, line, linear, mix, oval, radial, shape
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BROWN,
    CORAL,
    GOLD,
    SKIN,
    SLATE,
    STEEL,
    WHITE,
)

GRIP = (66.0, -22.0)  # The hand, from the held scoop's centre.
_TIP = (-107.0, 48.0)  # Of the spade, from the hand.
FULL_SLEEVE = 620
_SLEEVE_STEP = 48  # Lengths are rounded up to this, so that few sprites are needed.
_CREASES = (
    ((-10, -48), (-17, -62, -15, -82)),
    ((6, -48), (11, -60, 10, -74)),
    ((-24, -158), (-8, -150, 8, -160)),
    ((-24, -172), (-14, -174, -2, -184)),
)


@cache
def _sleeve(length: int) -> Art:
    @art(-34, -length, 76, length - 22)
    def sleeve(c: Canvas) -> None:
        # Gathered at the cuff, and a little bent at the elbow.
        inner = ((-16, -40), (-36, -62, -26, -110, -22, -164), (-36, -240, -32, -FULL_SLEEVE))
        outer = ((30, -FULL_SLEEVE), (30, -230), (46, -160, 30, -110), (30, -58, 16, -40))
        c.save()
        shape(c, WHITE, *inner, *outer)
        c.clip()
        for y in range(-60, -length - 26, -22):
            tilt = 5 if y > -165 else -5
            line(c, CORAL, 9, (-38, y - tilt), (2, y + 10, 44, y + tilt))
        for crease in _CREASES:
            line(c, fade(BROWN, 0.2), 2.4, *crease)
        shades = (fade(SLATE, opacity) for opacity in (0.2, 0, 0.08, 0.45))
        block(c, linear(c, (-32, 0), (38, 0), *shades), -34, -length, 76, length)
        c.restore()
        shape(c, mix(WHITE, SLATE, 0.35), (-19, -44), (19, -44), (17, -26), (0, -20, -17, -26))
        shape(c, WHITE, (-19, -45), (0, -41, 15, -45), (13, -28), (0, -23, -17, -28))
        disc(c, GOLD, 6, -34, 2.8)

    return sleeve


@art(-24, -28, 46, 50)
def _hand(c: Canvas) -> None:
    shade = mix(SKIN, BROWN, 0.28)
    back = ((-11, -14, -15, -8, -12, 4), (-6, 20, 8, 19), (22, 12, 17, -10, 10, -16), (10, -26))
    shape(c, linear(c, (0, 0), (20, 0), SKIN, shade), (-10, -26), *back)
    oval(c, fade(BROWN, 0.2), 0, -24, 10, 3)
    for y, reach in (15, -6), (9, -11), (2.5, -13), (-4, -12):
        line(c, shade, 7, (6, y + 1.6), (reach, y + 0.8))
        line(c, SKIN, 6, (7, y), (reach, y - 0.6))
    line(c, shade, 8, (-7, -13), (-18, -9, -17, 3))
    line(c, SKIN, 7, (-5, -15), (-19, -11, -18, 2))
    oval(c, fade(WHITE, 0.55), -18.4, 1.4, 1.8, 2.4)


@art(-30, -5, 38, 57)
def _handle(c: Canvas) -> None:
    line(c, mix(STEEL, SLATE, 0.5), 5, (0, 24), (0, 48, -26, 48))
    line(c, STEEL, 2.2, (-0.8, 24), (-1, 47, -26, 47))
    block(c, BROWN, -6, -4, 12, 34, 5)
    block(c, GOLD, -5, 27, 10, 4, 1.5)


@art(-111, 39, 90, 22)
def _blade(c: Canvas) -> None:
    oval(c, SLATE, -66, 51, 44, 8.5)
    oval(c, linear(c, (-108, 0), (-24, 0), WHITE, STEEL, "#A9BCCB"), -66, 48.5, 44, 8)


@art(-36, -38, 76, 66)
def shadow(c: Canvas) -> None:
    """Behind the held scoop, so that a pale one stands out from whatever it passes."""
    shades = fade(BROWN, 0.34), fade(BROWN, 0.3), fade(BROWN, 0)
    block(c, radial(c, 2, 1, 31, 37, *shades), -36, -38, 76, 62)


def hand_at(x: float, y: float, angle: float) -> tuple[float, float]:
    """Where the hand is when the held scoop is at (x, y) and the arm hangs at `angle`."""
    return _along(x, y, angle, *GRIP)


def tip_at(x: float, y: float, angle: float) -> tuple[float, float]:
    """Where the tip of the spade is when the hand is at (x, y)."""
    return _along(x, y, angle, *_TIP)


def _along(x: float, y: float, angle: float, dx: float, dy: float) -> tuple[float, float]:
    return x + dx * cos(angle) - dy * sin(angle), y + dx * sin(angle) + dy * cos(angle)


def draw_sleeve(lens: Lens, x: float, y: float, angle: float, length: float) -> None:
    lens.pose(_sleeve(_SLEEVE_STEP * ceil(length / _SLEEVE_STEP)), x, y, angle, 0.84, 1.0)


def draw_hand(lens: Lens, x: float, y: float, angle: float, flick: float) -> None:
    """`flick` turns the spade out from under a scoop."""
    for part in _handle, _blade:  # Apart, since a turned sprite costs by its whole box.
        lens.pose(part, x, y, angle - flick)
    lens.pose(_hand, x, y, angle - 0.3 * flick, 1.12)
