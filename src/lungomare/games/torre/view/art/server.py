"""The server's striped sleeve, the spade, and the little flag in the cuff."""

from functools import cache
from math import ceil, cos, pi, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    fade,
    line,
    linear,
    lines,
    mix,
    oval,
    shape,
)
from lungomare.games.torre.view.art.heights import beat
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BROWN,
    CHERRY,
    CORAL,
    GOLD,
    LEAF,
    SKIN,
    SLATE,
    STEEL,
    WHITE,
)

GRIP = (62.0, -22.0)  # The hand, from the held scoop's centre.
MAST_TOP = (-68.0, -70.0)  # From the hand.
_FLAG_PANEL = 13.0
FULL_SLEEVE = 620
_SLEEVE_STEP = 48  # Lengths are rounded up to this, so that few sprites are needed.


@cache
def _sleeve(length: int) -> Art:
    @art(-30, -length, 60, length - 20)
    def sleeve(c: Canvas) -> None:
        c.save()
        left = ((-17, -36), (-29, -70, -25, -130), (-28, -FULL_SLEEVE))
        shape(c, WHITE, *left, (28, -FULL_SLEEVE), (25, -130), (29, -70, 17, -36))
        c.clip()
        c.beginPath()
        for y in range(-58, -length - 26, -26):
            c.moveTo(-30, y)
            c.quadraticCurveTo(0, y + 9, 30, y)
        c.lineWidth, c.strokeStyle = 12, CORAL
        c.stroke()
        roundness = linear(
            c, (-28, 0), (28, 0), fade(SLATE, 0.16), fade(SLATE, 0), fade(SLATE, 0.4)
        )
        block(c, roundness, -30, -length, 60, length)
        c.restore()
        block(c, mix(WHITE, SLATE, 0.3), -19, -41, 38, 19, 5)
        block(c, WHITE, -19, -41, 35, 16, 5)
        disc(c, GOLD, 8, -33, 2.8)

    return sleeve


@art(-74, -76, 96, 96)
def _hand(c: Canvas) -> None:
    shade = mix(SKIN, BROWN, 0.25)
    line(c, BROWN, 2, (-15, -30), (-44, -44, *MAST_TOP))
    disc(c, GOLD, *MAST_TOP, 3)
    block(c, shade, -11, -24, 22, 16)
    block(c, SKIN, -15, -17, 31, 31, 12)
    lines(c, shade, 1.3, [(-14, y, 1, y + 1) for y in (-3, 3, 8.5)])
    line(c, shade, 9, (10, -8), (2, -11, -9, -9))
    line(c, SKIN, 8, (11, -10), (2, -13, -9, -10.5))


@art(-108, -6, 118, 68)
def _spade(c: Canvas) -> None:
    line(c, mix(STEEL, SLATE, 0.5), 5, (0, 24), (0, 48, -26, 48))
    line(c, STEEL, 2.2, (-0.8, 24), (-1, 47, -26, 47))
    block(c, BROWN, -6, -4, 12, 32, 5)
    block(c, GOLD, -5, 25, 10, 4, 1.5)
    oval(c, mix(STEEL, SLATE, 0.65), -62, 51, 44, 8.5)
    oval(c, linear(c, (-104, 0), (-20, 0), WHITE, STEEL, "#A9BCCB"), -62, 48.5, 44, 8)


def _flag_panel(colour: str, near: float, far: float) -> Art:
    @art(-1, -10, _FLAG_PANEL + 2, 20)
    def panel(c: Canvas) -> None:
        end = _FLAG_PANEL + 0.7
        shape(c, colour, (-0.7, -near), (end, -far), (end, far), (-0.7, near))

    return panel


_PENNANT = (_flag_panel(LEAF, 9, 7), _flag_panel("#F3E9DC", 7, 4.5), _flag_panel(CHERRY, 4.5, 0.8))


def hand_at(x: float, y: float, angle: float) -> tuple[float, float]:
    """Where the hand is when the held scoop is at (x, y) and the arm hangs at `angle`."""
    return _turned(x, y, *GRIP, angle)


def draw_sleeve(lens: Lens, x: float, y: float, angle: float, length: float) -> None:
    lens.pose(_sleeve(_SLEEVE_STEP * ceil(length / _SLEEVE_STEP)), x, y, angle)


def draw_hand(
    lens: Lens, x: float, y: float, angle: float, flick: float, gust: float, time: float
) -> None:
    """`flick` turns the spade out from under a scoop. `gust` lifts the flag, from -1 to 1."""
    lens.pose(_spade, x, y, angle - flick)
    lens.pose(_hand, x, y, angle)
    x, y = _turned(x, y, *MAST_TOP, angle)
    lift = max(min(gust * 2.4, 1.0), -1.0)
    for index, panel in enumerate(_PENNANT):
        flutter = (0.08 + 0.3 * abs(lift)) * beat(time, -1.5 * index, 8 if gust else 2)
        heading = pi / 2 * (1 - lift) + flutter * (index + 1) / 2
        lens.pose(panel, x, y + 4, heading, 1.0, 0.65 + 0.35 * abs(lift))
        x, y = _turned(x, y, _FLAG_PANEL, 0, heading)


def _turned(x: float, y: float, dx: float, dy: float, angle: float) -> tuple[float, float]:
    return x + dx * cos(angle) - dy * sin(angle), y + dx * sin(angle) + dy * cos(angle)
