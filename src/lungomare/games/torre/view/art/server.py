"""The server's striped sleeve, hand and spade. The last two are drawn around the fist's middle."""

from math import acos, atan2, cos, hypot, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    Point,
    block,
    disc,
    discs,
    fade,
    line,
    linear,
    mix,
    oval,
    placed,
    shape,
)
from lungomare.core.numbers import clamp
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

GRIP = (82.0, -6.0)  # The hand, from the held scoop's centre.
FERRULE = (-36.0, 13.0)  # Where the handle meets the steel.
_WRIST = (9.0, -25.0)
_FOREARM, _UPPER_ARM = 112.0, 270.0
_SLEEVE = 560  # Past the shoulder, and out of the tallest screen.
_HANDLE_TILT = -0.33
_STRIPE = mix(CORAL, WHITE, 0.12)
_SKIN_SHADE = mix(SKIN, BROWN, 0.3)


def _draw_cloth(c: Canvas, half: float, stripes: range) -> None:
    """Stripes and shading, within the outline that has just been filled."""
    c.clip()
    for y in stripes:
        line(c, _STRIPE, 8, (-half, y), (0, y + 9, half, y))
    shades = (fade(SLATE, opacity) for opacity in (0.26, 0, 0.06, 0.4))
    block(c, linear(c, (-half, 0), (half, 0), *shades), -half, stripes[-1] - 30, 2 * half, 700)


@art(-29, -_SLEEVE, 58, _SLEEVE + 26)
def upper_sleeve(c: Canvas) -> None:
    """Its origin is the elbow."""
    inner = ((-22, -24, -28, -50, -26, -100), (-28, -_SLEEVE))
    shape(c, WHITE, (-22, 0), *inner, (28, -_SLEEVE), (27, -90), (24, 0), (22, 32, -22, 32, -22, 0))
    _draw_cloth(c, 29, range(-16, -_SLEEVE, -20))
    for crease in ((-22, -12), (-12, -20, -4, -38)), ((-24, -30), (-18, -38, -15, -54)):
        line(c, fade(BROWN, 0.22), 2, *crease)


@art(-25, -_FOREARM - 1, 50, _FOREARM + 5)
def lower_sleeve(c: Canvas) -> None:
    """Its origin is the wrist."""
    c.save()
    inner, outer = (-26, -30, -20, -70, -22, -_FOREARM), (22, -70, 27, -32, 13, -16)
    shape(c, WHITE, (-13, -16), inner, (24, -_FOREARM), outer)
    _draw_cloth(c, 25, range(-44, -110, -20))
    for crease in ((-7, -19), (-12, -28, -11, -44)), ((5, -19), (9, -26, 9, -36)):
        line(c, fade(BROWN, 0.2), 1.8, *crease)
    c.restore()
    shape(c, mix(WHITE, SLATE, 0.35), (-16, -19), (16, -19), (15, -2), (0, 4, -15, -2))
    shape(c, WHITE, (-16, -20), (0, -16, 13, -20), (12, -4), (0, 1, -15, -4))
    disc(c, GOLD, 5, -10, 2.6)


def _draw_finger(c: Canvas, width: float, *steps: tuple[float, ...]) -> None:
    with placed(c, 0.6, 0.9):
        line(c, _SKIN_SHADE, width + 0.8, *steps)
    line(c, SKIN, width, *steps)


@art(-31, -36, 58, 56)
def _hand(c: Canvas) -> None:
    """A fist round the handle, with the thumb along it."""
    back = ((-5, -20, -17, -17, -17, -3), (20, -6), (26, -14, 20, -19, 21, -26))
    shape(c, linear(c, (8, 0), (30, 4), SKIN, _SKIN_SHADE), (-1, -31), *back, (13, -34))
    for x, y in (15, -8), (8, -4.5), (0.5, -2), (-7, 0):
        _draw_finger(c, 7.6, (x, y - 4), (x + 4, y + 9, x - 1, y + 11))
    _draw_finger(c, 8.5, (-5, -14), (-17, -11, -24, 0))
    oval(c, SKIN, 4, -12, 15, 8.5, -0.35)
    discs(c, fade(CORAL, 0.22), [(15, -8, 2.4), (8.5, -5, 2.6), (1, -2.5, 2.6), (-6, -0.5, 2.6)])
    oval(c, fade(WHITE, 0.6), -24, -1, 2.6, 1.8, -0.9)


@art(-127, -18, 162, 62)
def _spade(c: Canvas) -> None:
    line(c, mix(STEEL, SLATE, 0.6), 5, (-30, 10), (-42, 14, -36, 32, -54, 33))
    with placed(c, 0, 0, 1.0, _HANDLE_TILT):
        block(c, BROWN, -32, -6, 64, 12, 6)
        line(c, fade(WHITE, 0.25), 2, (-26, -3), (27, -3))
        block(c, GOLD, -38, -5, 8, 10, 2)
    oval(c, SLATE, -82, 35, 44, 8.5)
    oval(c, linear(c, (-124, 0), (-40, 0), WHITE, STEEL, "#A9BCCB"), -82, 32.5, 44, 8)


def along(origin: Point, angle: float, offset: Point) -> Point:
    """Where `offset` is, on something at `origin` that is turned by `angle`."""
    (x, y), (dx, dy) = origin, offset
    return x + dx * cos(angle) - dy * sin(angle), y + dx * sin(angle) + dy * cos(angle)


def elbow_between(wrist: Point, shoulder: Point) -> Point:
    """It bends to the right, away from the scoop."""
    across, up = shoulder[0] - wrist[0], wrist[1] - shoulder[1]
    span = hypot(across, up)
    bend = acos(clamp((_FOREARM**2 + span**2 - _UPPER_ARM**2) / (2 * _FOREARM * span), -1, 1))
    return along(wrist, atan2(across, up) + bend, (0, -_FOREARM))


def draw_hand(lens: Lens, at: Point, angle: float, flick: float) -> Point:
    """The spade lies at `angle`, and `flick` turns it out from under a scoop. Gives the wrist."""
    lens.pose(_spade, *at, angle - flick)
    lens.pose(_hand, *at, angle - 0.8 * flick)
    return along(at, angle - 0.8 * flick, _WRIST)


def draw_limb(lens: Lens, sleeve: Art, start: Point, toward: Point) -> None:
    lens.pose(sleeve, *start, atan2(toward[0] - start[0], start[1] - toward[1]))
