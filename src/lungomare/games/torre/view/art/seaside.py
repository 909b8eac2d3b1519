"""What shows between the houses: the sea, its boats, and the promenade's railing."""

from math import copysign

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fade,
    line,
    lines,
    mix,
    oval,
    placed,
    shape,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.view.art.birds import perched_gull
from lungomare.games.torre.view.art.heights import HORIZON, PAVEMENT, TOWN_REACH, beat
from lungomare.games.torre.view.art.lens import Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CORAL,
    CREAM,
    GOLD,
    LEAF,
    LEMON,
    PALE_LEAF,
    PINK,
    SLATE,
    WAFFLE,
    WHITE,
)

SHORE = -186.0
RAIL = -212.0
GAPS = (-478.0, 0.0, 478.0)  # The middles of the openings between houses.
_IRON = mix(SLATE, WHITE, 0.2)


@art(-130, HORIZON, 260, SHORE - HORIZON)
def _ripples(c: Canvas) -> None:
    rng = Rng(5)
    for row in range(9):
        y, width = HORIZON + 9 + row * 13, 5 + row
        for x in rng.uniform(-120, -20), rng.uniform(0, 95):
            line(
                c,
                fade(WHITE, 0.7),
                1.6,
                (x, y),
                (x + width / 2, y + 3, x + width, y),
                (x + width * 1.5, y + 3, x + 2 * width, y),
            )


@art(-130, RAIL - 16, 260, PAVEMENT - RAIL + 20)
def _railing(c: Canvas) -> None:
    discs(c, WHITE, [(x, SHORE + 14, 19) for x in range(-130, 131, 26)])
    block(c, "#FBE3BE", -130, SHORE + 4, 260, 40)
    lines(c, _IRON, 2, [(x, RAIL, x, -148) for x in range(-119, 120, 14)])
    lines(c, _IRON, 2.5, [(-130, y, 130, y) for y in (RAIL + 13, -152)])
    block(c, _IRON, -130, RAIL - 2, 260, 5)
    for x in -112, 112:
        block(c, _IRON, x - 3.5, RAIL - 6, 7, 74, 2)
        disc(c, _IRON, x, RAIL - 9, 5.5)


@art(-30, -62, 60, 72)
def _sailboat(c: Canvas) -> None:
    oval(c, fade(WHITE, 0.6), 0, 6, 28, 2.5)
    line(c, BROWN, 1.4, (0, 0), (0, -58))
    shape(c, WHITE, (-2, -7), (-2, -54), (-16, -32, -23, -7))
    shape(c, PINK, (2, -7), (2, -46), (16, -28, 21, -7))
    shape(c, CORAL, (0, -59), (9, -56), (0, -53))
    shape(c, BROWN, (-24, -4), (26, -4), (18, 6), (-17, 6))


@art(-110, -118, 220, 122)
def _lighthouse_point(c: Canvas) -> None:
    shape(c, mix(PALE_LEAF, CREAM, 0.3), (-110, 3), (-110, -34), (-40, -52, 10, -26, 60, 3))
    with placed(c, -46, -24):
        shape(c, mix(WHITE, SLATE, 0.22), (-11, 0), (-7, -58), (7, -58), (11, 0))
        lines(c, CORAL, 9, [(-5.4, -14, 5.4, -14), (-3.8, -38, 3.8, -38)])
        block(c, LEMON, -5, -69, 10, 11)
        block(c, _IRON, -10, -60, 20, 3)
        shape(c, CORAL, (-9, -68), (0, -79), (9, -68))


@art(-14, -330, 50, 332)
def _palm_trunk(c: Canvas) -> None:
    shape(c, WAFFLE, (-10, 0), (-12, -170, 18, -326), (28, -324), (6, -170, 10, 0))
    rings = [(-8 + (y / 66) ** 2, y, 8 + (y / 76) ** 2, y + 3) for y in range(-20, -310, -22)]
    lines(c, fade(BROWN, 0.3), 1.5, rings)


@art(-112, -104, 224, 170)
def _palm_crown(c: Canvas) -> None:
    for index, angle in enumerate((0.25, -0.25, -0.75, -1.3)):
        for flip in False, True:
            with placed(c, 0, 0, 1 - index * 0.06, -angle if flip else angle, flip=flip):
                green = (LEAF, PALE_LEAF)[(index + flip) % 2]
                shape(c, green, (0, 0), (52, -46, 104, 20), (52, -4, 0, 0))
    discs(c, BROWN, [(-7, 7, 7), (7, 8, 7)])


@art(-260, HORIZON - 50, 520, PAVEMENT - HORIZON + 110)
def _lido(c: Canvas) -> None:
    """A stretch of the beach beyond the town, seen only from far back."""
    with placed(c, 40, HORIZON + 40, 1.3):
        _sailboat.paint(c)
    for x, colour in (-200, CORAL), (-130, BLUE):
        block(c, WHITE, x - 28, -236, 56, 110)
        lines(c, colour, 8, [(x + dx, -232, x + dx, -130) for dx in (-18, 0, 18)])
        shape(c, colour, (x - 35, -234), (x, -268), (x + 35, -234))
    for x, colour in (-10, PINK), (160, GOLD):
        line(c, BROWN, 4, (x, -240), (x, -112))
        shape(c, colour, (x - 72, -206), (x - 50, -268, x + 50, -268, x + 72, -206))
        shape(c, WHITE, (x - 24, -206), (x - 14, -268, x + 14, -268, x + 24, -206))
        block(c, colour, x + 12, -118, 66, 14, 4)


def draw_seaside(lens: Lens, time: float) -> None:
    if not lens.sees(-600, 0):
        return
    lens.band(mix(BLUE, WHITE, 0.1), HORIZON, SHORE)
    lens.band(mix(BLUE, WHITE, 0.3), HORIZON + 34, SHORE)
    lens.band("#B4DFE6", HORIZON + 84, SHORE + 6)
    lens.band("#FBE3BE", SHORE + 4, PAVEMENT + 1)
    lens.band("#EFD3AE", PAVEMENT, 10)
    for joint in 12, 30, 58, 100:
        lens.band("#E2C096", PAVEMENT + joint, PAVEMENT + joint + 1.4)
    lens.stamp(_lighthouse_point, GAPS[0], HORIZON)
    for x in GAPS:
        lens.pose(_ripples, x + 3 * beat(time, x), 0)
        lens.stamp(_railing, x, 0)
    for x, y, size in (-80, HORIZON + 22, 0.9), (440, HORIZON + 14, 0.6), (-420, HORIZON + 62, 0.8):
        lens.pose(_sailboat, x, y + 1.5 * beat(time, x), 0.06 * beat(time, x + 1), size)
    lens.pose(perched_gull, 86, RAIL - 2, 0.05 * beat(time, 2.0), -0.85)
    for column in lens.columns(520, 5000):
        if abs(column) * 520 > TOWN_REACH:
            lens.stamp(_lido, column * 520 + copysign(90, column), 0)


def draw_palm(lens: Lens, time: float) -> None:
    lens.stamp(_palm_trunk, 480, PAVEMENT + 10)
    lens.pose(_palm_crown, 503, -456, 0.035 * beat(time, 1.0))
