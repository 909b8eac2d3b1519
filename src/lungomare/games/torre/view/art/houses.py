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
from lungomare.games.torre.view.art.heights import COUNTER_BACK
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CHERRY,
    CORAL,
    CREAM,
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
GROUND_FLOOR = 310.0
STOREY = 232.0
ROOF = 74.0
FIRST_BALCONY = 3
_BAYS = (-87, 0, 87)
_GLASS = mix(SLATE, CREAM, 0.25)


@dataclass(frozen=True, slots=True)
class Paintwork:
    wall: str
    shutters: str

    @property
    def shade(self) -> str:
        return mix(self.wall, BROWN, 0.13)


@dataclass(frozen=True, slots=True)
class House:
    x: float
    storeys: int
    paint: Paintwork

    @property
    def eaves(self) -> float:
        return floor_y(self.storeys + 1)


def floor_y(storey: int) -> float:
    return COUNTER_BACK - GROUND_FLOOR - (storey - 1) * STOREY


# Washed with cream, so that the scoops stand out against them.
_ROSE = Paintwork(mix(PINK, CREAM, 0.52), mix(LEAF, CREAM, 0.35))
_BUTTER = Paintwork(mix(LEMON, CREAM, 0.3), mix(BLUE, CREAM, 0.15))
_SAGE = Paintwork(mix(MINT, CREAM, 0.35), mix(CORAL, CREAM, 0.3))
_LAVENDER = Paintwork(mix(LILAC, CREAM, 0.5), WHITE)
HOUSES = (
    House(-248, 5, _ROSE),
    House(248, 5, _BUTTER),
    House(-708, 4, _SAGE),
    House(708, 3, _LAVENDER),
    House(-968, 2, _BUTTER),
    House(968, 4, _ROSE),
    House(-1228, 3, _LAVENDER),
    House(1228, 2, _SAGE),
)


def _draw_wall(c: Canvas, paint: Paintwork, height: float) -> None:
    block(c, paint.wall, -130, -height - 1, WIDTH, height + 2)
    block(c, paint.shade, 123, -height - 1, 7, height + 2)
    for x, y in (-118, 28), (-104, 38), (36, height - 34), (50, height - 44), (96, 22):
        block(c, fade(BROWN, 0.07), x, -y, 20, 7, 2)
    block(c, paint.shade, -130, -height + 7, WIDTH, 4)
    block(c, mix(paint.wall, WHITE, 0.65), -133, -height - 1, WIDTH + 6, 9, 2)


def _draw_window(c: Canvas, paint: Paintwork, height: float, *, shut: bool) -> None:
    """Standing on the origin."""
    block(c, WHITE, -22, -height - 4, 44, height + 4, 3)
    block(c, _GLASS, -18, -height, 36, height - 2)
    for side in -1, 1:
        curtain = ((2 * side, -height), (6 * side, -height / 2, 18 * side, -height / 3))
        shape(c, fade(WHITE, 0.75), (18 * side, -height), *curtain)
    left_edges = (-18, 1) if shut else (-38, 21)
    for left in left_edges:
        block(c, paint.shutters, left, -height - 1, 17, height, 2)
    slats = range(-int(height) + 7, -5, 8)
    lines(c, fade(BROWN, 0.16), 1.4, [(x + 4, y, x + 13, y) for x in left_edges for y in slats])
    block(c, WHITE, -27, -2, 54, 6, 2)


def _draw_geraniums(c: Canvas, colour: str) -> None:
    discs(c, PALE_LEAF, [(-15, -4, 8), (0, -8, 9), (15, -4, 8), (-20, 8, 5), (19, 11, 5)])
    block(c, TERRACOTTA, -19, 0, 38, 13, 3)
    discs(c, colour, [(-15, -9, 3.6), (-4, -14, 3.8), (7, -9, 3.4), (17, -10, 3.2), (-7, -4, 2.6)])


def _draw_balcony(c: Canvas, paint: Paintwork) -> None:
    for x in -24, 24:
        shape(c, paint.shade, (x - 5, 6), (x + 5, 6), (x, 24))
    block(c, WHITE, -41, 0, 82, 8, 3)
    for x in range(-36, 37, 9):
        line(c, SLATE, 1.6, (x, -44), (x, -22, x * 1.16, -10, x, 0))
    line(c, SLATE, 3, (-39, -44), (39, -44))


@cache
def _ground_floor(paint: Paintwork) -> Art:
    @art(-134, -GROUND_FLOOR - 1, WIDTH + 8, GROUND_FLOOR + 2)
    def floor(c: Canvas) -> None:
        _draw_wall(c, paint, GROUND_FLOOR)
        block(c, paint.shade, -130, -56, WIDTH, 57)
        arch(c, WHITE, 0, -214, 82, 215)
        arch(c, paint.shutters, 0, -207, 68, 208)
        arch(c, _GLASS, 0, -200, 54, 34)
        for x in -27, 4:
            block(c, fade(BROWN, 0.13), x, -150, 23, 62, 3)
            block(c, fade(BROWN, 0.13), x, -78, 23, 58, 3)
        block(c, WHITE, -9, -246, 18, 18, 3)
        disc(c, BLUE, 0, -237, 5)
        for x in _BAYS[0], _BAYS[2]:
            with placed(c, x, -142):
                _draw_window(c, paint, 84, shut=False)
            scallops(c, mix(CORAL, CREAM, 0.3), [x - 30 + 12 * n for n in range(5)], -246, 12, 14)

    return floor


@cache
def _storey(paint: Paintwork, pattern: int, *, balconies: bool) -> Art:
    @art(-134, -STOREY - 1, WIDTH + 8, STOREY + 2)
    def floor(c: Canvas) -> None:
        _draw_wall(c, paint, STOREY)
        for bay, x in enumerate(_BAYS):
            flowers = (CHERRY, WHITE, CORAL)[(bay + pattern) % 3]
            if balconies and bay != 1:
                with placed(c, x, -44):
                    _draw_window(c, paint, 132, shut=False)
                    _draw_balcony(c, paint)
                with placed(c, x + (14 if pattern else -14), -96, 0.8):
                    _draw_geraniums(c, flowers)
            else:
                with placed(c, x, -78):
                    _draw_window(c, paint, 92, shut=bay == 1 and bool(pattern))
                with placed(c, x, -76):
                    _draw_geraniums(c, flowers)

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
            lens.stamp(_ground_floor(house.paint), house.x, COUNTER_BACK)
            for storey in range(1, house.storeys + 1):
                piece = _storey(house.paint, storey % 2, balconies=storey >= FIRST_BALCONY)
                lens.stamp(piece, house.x, floor_y(storey))
            lens.stamp(_roof, house.x, house.eaves)
