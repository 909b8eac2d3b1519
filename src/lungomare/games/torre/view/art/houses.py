"""The pastel houses, a storey at a time. A storey's origin is the middle of its floor."""

from dataclasses import dataclass
from functools import cache

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    arch,
    block,
    disc,
    discs,
    fade,
    line,
    lines,
    mix,
    placed,
    scallops,
    shape,
)
from lungomare.core.numbers import lerp
from lungomare.games.torre.view.art.heights import PAVEMENT
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CHERRY,
    CORAL,
    CREAM,
    GOLD,
    LEAF,
    LEMON,
    LILAC,
    MINT,
    PALE_LEAF,
    PINK,
    SLATE,
    TERRACOTTA,
    WHITE,
)

WIDTH = 260.0
GROUND_FLOOR = 270.0
STOREY = 232.0
ROOF = 74.0
_BAYS = (-87, 0, 87)
GLASS = mix(SLATE, CREAM, 0.25)


@dataclass(frozen=True, slots=True)
class Paintwork:
    wall: str
    shutters: str
    arched: bool = False  # Round-headed windows with blinds, in place of shutters.

    @property
    def shade(self) -> str:
        return mix(self.wall, BROWN, 0.13)


@dataclass(frozen=True, slots=True)
class House:
    x: float
    storeys: tuple[str, ...]
    paint: Paintwork
    has_shop: bool = False  # In place of its door and its outer window.

    @property
    def eaves(self) -> float:
        return floor_y(len(self.storeys) + 1)


def floor_y(storey: int) -> float:
    return PAVEMENT - GROUND_FLOOR - (storey - 1) * STOREY


# Washed with cream, so that the scoops stand out against them.
_ROSE = Paintwork(mix(PINK, CREAM, 0.6), mix(LEAF, CREAM, 0.35))
_BUTTER = Paintwork(mix(LEMON, CREAM, 0.5), mix(BLUE, CREAM, 0.15), arched=True)
_SAGE = Paintwork(mix(MINT, CREAM, 0.35), mix(CORAL, CREAM, 0.3))
_LAVENDER = Paintwork(mix(LILAC, CREAM, 0.5), mix(GOLD, CREAM, 0.2))
# Three bays to a storey, from the first floor up. A window is open (w), ajar (/), shut (#) or round
# (o), or has red flowers (*), white ones (+) or a rug (r). B is a balcony, L one with a lemon tree.
HOUSES = (
    House(-248, ("#w*", "r/+", "L+B", "*#B", "/o*"), _ROSE, has_shop=True),
    House(248, ("+.w", "/*#", "BrL", "Lo+", "*/r"), _BUTTER, has_shop=True),
    House(-708, ("*o/", "#r+", "L.B", "w*#"), _SAGE),
    House(708, ("r#*", "+o/", "L/B"), _LAVENDER),
    House(-968, ("/*#", "B+L"), _BUTTER),
    House(968, ("*#r", "o/o", "L+B", "#*w"), _ROSE),
    House(-1228, ("r#*", "+o/", "L/B"), _LAVENDER),
    House(1228, ("*o/", "L.B"), _SAGE),
)


def _draw_wall(c: Canvas, paint: Paintwork, height: float) -> None:
    block(c, paint.wall, -130, -height - 1, WIDTH, height + 2)
    block(c, paint.shade, 123, -height - 1, 7, height + 2)
    for x, y in (-118, 28), (-104, 38), (36, height - 34), (50, height - 44), (96, 22):
        block(c, fade(BROWN, 0.07), x, -y, 20, 7, 2)
    block(c, paint.shade, -130, -height + 7, WIDTH, 4)
    block(c, mix(paint.wall, WHITE, 0.65), -133, -height - 1, WIDTH + 6, 9, 2)


def _draw_window(c: Canvas, paint: Paintwork, height: float, closed: float = 0.0) -> None:
    """Standing on the origin. `closed` is the share of it that a blind or a shutter covers."""
    (_draw_arched_window if paint.arched else _draw_shuttered_window)(c, paint, height, closed)
    block(c, WHITE, -27, -2, 54, 6, 2)


def _draw_shuttered_window(c: Canvas, paint: Paintwork, height: float, closed: float) -> None:
    block(c, WHITE, -22, -height - 4, 44, height + 4, 3)
    block(c, GLASS, -18, -height, 36, height - 2)
    for side in -1, 1:
        curtain = ((2 * side, -height), (6 * side, -height / 2, 18 * side, -height / 3))
        shape(c, fade(WHITE, 0.75), (18 * side, -height), *curtain)
    left_edges = (-18 if closed else -38, 1 if closed == 1 else 21)
    for left in left_edges:
        block(c, paint.shutters, left, -height - 1, 17, height, 2)
    slats = range(-int(height) + 7, -5, 8)
    lines(c, fade(BROWN, 0.16), 1.4, [(x + 4, y, x + 13, y) for x in left_edges for y in slats])


def _draw_arched_window(c: Canvas, paint: Paintwork, height: float, closed: float) -> None:
    arch(c, WHITE, 0, -height - 10, 52, height + 10)
    c.save()
    arch(c, GLASS, 0, -height - 5, 42, height + 3)
    c.clip()
    lines(c, WHITE, 2, [(-21, 16 - height, 21, 16 - height)])
    hem = lerp(12 - height, -26, closed)
    block(c, paint.shutters, -21, -height - 5, 42, hem + height + 6)
    scallops(c, paint.shutters, (-21, -10.5, 0, 10.5), hem, 10.5, 2)
    lines(c, fade(WHITE, 0.6), 4, [(x, -height - 5, x, hem) for x in (-10.5, 0, 10.5)])
    c.restore()
    block(c, mix(paint.wall, TERRACOTTA, 0.5), -4, -height - 14, 8, 11, 1.5)


def _draw_geraniums(c: Canvas, colour: str) -> None:
    discs(c, PALE_LEAF, [(-15, -4, 8), (0, -8, 9), (15, -4, 8), (-20, 8, 5), (19, 11, 5)])
    block(c, TERRACOTTA, -19, 0, 38, 13, 3)
    discs(c, colour, [(-15, -9, 3.6), (-4, -14, 3.8), (7, -9, 3.4), (17, -10, 3.2), (-7, -4, 2.6)])


def _draw_lemon_tree(c: Canvas) -> None:
    line(c, BROWN, 2, (0, 0), (0, -26))
    discs(c, PALE_LEAF, [(-7, -28, 9), (7, -29, 9), (0, -38, 10)])
    discs(c, GOLD, [(-7, -28, 2.8), (6, -32, 2.8), (-1, -41, 2.8)])
    shape(c, TERRACOTTA, (-9, -12), (9, -12), (6, 0), (-6, 0))


def _draw_rug(c: Canvas) -> None:
    """Airing over a sill."""
    block(c, mix(CORAL, CREAM, 0.25), -17, -3, 34, 44, 2)
    shape(c, CREAM, (0, 6), (10, 19), (0, 32), (-10, 19))
    lines(c, CREAM, 1.5, [(x, 41, x, 46) for x in range(-15, 16, 5)])


def _draw_balcony(c: Canvas, paint: Paintwork) -> None:
    for x in -24, 24:
        shape(c, paint.shade, (x - 5, 6), (x + 5, 6), (x, 24))
    block(c, WHITE, -41, 0, 82, 8, 3)
    for x in range(-36, 37, 9):
        line(c, SLATE, 1.6, (x, -44), (x, -22, x * 1.16, -10, x, 0))
    line(c, SLATE, 3, (-39, -44), (39, -44))


def _draw_door(c: Canvas, paint: Paintwork) -> None:
    arch(c, WHITE, 0, -194, 78, 195)
    arch(c, paint.shutters, 0, -187, 64, 188)
    arch(c, GLASS, 0, -180, 50, 32)
    for x in -25, 4:
        block(c, fade(BROWN, 0.13), x, -136, 21, 56, 3)
        block(c, fade(BROWN, 0.13), x, -70, 21, 54, 3)


@cache
def _ground_floor(house: House) -> Art:
    @art(-134, -GROUND_FLOOR - 1, WIDTH + 8, GROUND_FLOOR + 2)
    def floor(c: Canvas) -> None:
        _draw_wall(c, house.paint, GROUND_FLOOR)
        block(c, house.paint.shade, -130, -40, WIDTH, 41)
        if not house.has_shop:
            _draw_door(c, house.paint)
        for x in _BAYS[::2]:
            if not house.has_shop or x * house.x < 0:
                with placed(c, x, -104):
                    _draw_window(c, house.paint, 84)

    return floor


def _draw_bay(c: Canvas, paint: Paintwork, mark: str) -> None:
    if mark in "BL":
        with placed(c, 0, -44):
            _draw_window(c, paint, 132)
            if mark == "L":
                with placed(c, 24, -22):
                    _draw_lemon_tree(c)
            _draw_balcony(c, paint)
        return
    with placed(c, 0, -78):
        if mark == "o":
            discs(c, WHITE, [(0, -50, 23)])
            disc(c, GLASS, 0, -50, 18)
            lines(c, WHITE, 2, [(-18, -50, 18, -50), (0, -68, 0, -32)])
        elif mark != ".":
            _draw_window(c, paint, 92, {"#": 1.0, "/": 0.5}.get(mark, 0.0))
        if mark in "*+":
            _draw_geraniums(c, CHERRY if mark == "*" else WHITE)
        elif mark == "r":
            _draw_rug(c)


@cache
def _storey(paint: Paintwork, bays: str) -> Art:
    @art(-134, -STOREY - 1, WIDTH + 8, STOREY + 2)
    def floor(c: Canvas) -> None:
        _draw_wall(c, paint, STOREY)
        for x, mark in zip(_BAYS, bays, strict=True):
            with placed(c, x, 0):
                _draw_bay(c, paint, mark)

    return floor


@art(-146, -ROOF - 52, 292, ROOF + 64)
def _roof(c: Canvas) -> None:
    block(c, CREAM, 6, -ROOF - 38, 28, 50)
    block(c, fade(BROWN, 0.14), 26, -ROOF - 38, 8, 50)
    shape(c, TERRACOTTA, (1, -ROOF - 36), (20, -ROOF - 50), (39, -ROOF - 36))
    block(c, fade(BROWN, 0.16), -130, 0, WIDTH, 11)
    for row in range(5):
        half = 143 - row * 8.5
        lefts = [-half + n * half / 8 for n in range(16)]
        tone = mix(TERRACOTTA, WHITE if row % 2 else BROWN, 0.12)
        scallops(c, tone, lefts, -18 - row * 14, half / 8, 15)
    block(c, mix(TERRACOTTA, BROWN, 0.3), -113, -ROOF - 4, 226, 8, 4)


def draw_houses(lens: Lens) -> None:
    for house in HOUSES:
        if lens.left - WIDTH < house.x < lens.right + WIDTH and lens.sees(house.eaves - 130, 0):
            lens.stamp(_ground_floor(house), house.x, PAVEMENT)
            for storey, bays in enumerate(house.storeys, 1):
                lens.stamp(_storey(house.paint, bays), house.x, floor_y(storey))
            lens.stamp(_roof, house.x, house.eaves)
