"""Cats and aerials on the roofs, and the church behind them."""

from functools import cache
from math import cos, sin, tau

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
    oval,
    shape,
)
from lungomare.games.torre.view.art.birds import perched_gull
from lungomare.games.torre.view.art.heights import level
from lungomare.games.torre.view.art.houses import HOUSES, ROOF
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    COCOA,
    CORAL,
    CREAM,
    DEEP_BLUE,
    GOLD,
    LEMON,
    MINT,
    PINK,
    SLATE,
    TERRACOTTA,
    WHITE,
)

BELL_TOWER_X = -153.0
_BELFRY = 0.8  # Its scale. It overhangs the shaft, which is slim enough to stand behind a house.
CLOCK_Y = level(40) - 6
_STONE, _STONE_SHADE = "#F8E2C8", "#E8C8A6"
_BRICK = mix(TERRACOTTA, CREAM, 0.4)
_GINGER, _SOOT = "#F0A55E", "#55506A"


@cache
def cat(coat: str) -> Art:
    @art(-22, -62, 44, 64)
    def sitting(c: Canvas) -> None:
        shape(c, coat, (-17, 0), (-22, -22, -9, -36), (9, -36), (22, -22, 17, 0))
        oval(c, WHITE, 0, -17, 7, 13)
        discs(c, WHITE, [(-6, -3, 4), (6, -3, 4)])
        for side in -1, 1:
            shape(c, coat, (15 * side, -44), (14 * side, -60), (3 * side, -51))
            shape(c, PINK, (12.5 * side, -49), (12.3 * side, -56), (7 * side, -51.5))
        oval(c, coat, 0, -42, 16, 12.5)
        discs(c, LEMON, [(-6.5, -43, 3.4), (6.5, -43, 3.4)])
        lines(c, COCOA, 1.8, [(-6.5, -44.5, -6.5, -41.5), (6.5, -44.5, 6.5, -41.5)])
        shape(c, PINK, (-2, -39), (2, -39), (0, -36.5))
        whiskers = [(8 * side, -37, 20 * side, y) for side in (-1, 1) for y in (-39, -34)]
        lines(c, fade(WHITE, 0.9), 0.8, whiskers)

    return sitting


@cache
def _dozing_cat(coat: str) -> Art:
    @art(-34, -36, 66, 38)
    def curled(c: Canvas) -> None:
        shape(c, coat, (-18, 0), (-22, -34, 38, -38, 28, 0))
        for side in -1, 1:
            shape(c, coat, (13 * side - 16, -18), (13 * side - 16, -33), (2 * side - 16, -24))
            shape(c, PINK, (10.5 * side - 16, -22), (11 * side - 16, -29), (6 * side - 16, -24))
        oval(c, coat, -16, -15, 15, 11.5)
        oval(c, WHITE, -8, -2.5, 8, 3.5)
        for x in -22, -10:
            line(c, WHITE, 1.2, (x - 3, -16), (x, -12.5, x + 3, -16))
        shape(c, PINK, (-18, -11.5), (-14, -11.5), (-16, -9))

    return curled


@cache
def _tail(coat: str) -> Art:
    return art(-8, -4, 26, 48)(lambda c: line(c, coat, 6, (0, 0), (-6, 26, 0, 46, 13, 34)))


def draw_cat(lens: Lens, coat: str, x: float, y: float, time: float) -> None:
    lens.pose(_tail(coat), x + 9, y - 4, 0.45 * sin(2.2 * time + x))
    lens.stamp(cat(coat), x, y)


@art(-42, -150, 84, 152)
def _aerial(c: Canvas) -> None:
    lines(c, _SOOT, 2.4, [(0, 0, 0, -138), (-36, -122, 38, -136), (-22, -88, 22, -88)])
    rods = [(x - 3, -141 - x / 5.3, x + 3, -117 - x / 5.3) for x in range(-32, 37, 13)]
    lines(c, _SOOT, 1.6, [*rods, *((x, -98, x, -78) for x in (-20, -9, 9, 20))])


@art(-40, 0, 80, 226)
def _shaft(c: Canvas) -> None:
    block(c, _BRICK, -35, 0, 70, 226)
    block(c, fade(BROWN, 0.12), 23, 0, 12, 226)
    for y in range(14, 200, 40):
        block(c, _STONE, -35, y, 14, 12, 1)
        block(c, _STONE_SHADE, 19, y + 20, 16, 12, 1)
    arch(c, _STONE, 0, 75, 26, 66)
    arch(c, SLATE, 0, 80, 16, 56)
    block(c, WHITE, -39, 216, 78, 9, 3)


@art(-60, -314, 120, 424)
def _belfry(c: Canvas) -> None:
    """Its origin is the middle of the clock."""
    c.scale(_BELFRY, _BELFRY)
    shape(c, _STONE_SHADE, (-62, 80), (62, 80), (44, 130), (-44, 130))
    for x in range(-36, 37, 18):
        arch(c, mix(_BRICK, BROWN, 0.25), x, 94, 10, 36)
    line(c, GOLD, 3, (0, -340), (0, -386), (0, -374), (-10, -374), (10, -374))
    c.save()
    shape(c, MINT, (-52, -246), (-74, -310, -10, -316, 0, -350), (10, -316, 74, -310, 52, -246))
    c.clip()
    for y, colour in (-262, GOLD), (-284, BLUE), (-306, GOLD):
        line(c, colour, 6, *((x, y + (5 if x % 24 else -5)) for x in range(-72, 73, 12)))
    block(c, fade(DEEP_BLUE, 0.14), 24, -350, 50, 110)
    c.restore()
    disc(c, GOLD, 0, -350, 6)
    block(c, _STONE, -62, -240, 124, 322)
    block(c, _STONE_SHADE, 46, -240, 16, 322)
    arch(c, WHITE, 0, -220, 80, 132)
    arch(c, mix(SLATE, DEEP_BLUE, 0.4), 0, -213, 66, 125)
    block(c, BROWN, -33, -180, 66, 6)
    for y in -250, -88, 66:
        block(c, _STONE_SHADE, -62, y + 10, 124, 6)
        block(c, WHITE, -72, y, 144, 12, 3)
    discs(c, TERRACOTTA, [(0, 0, 52)])
    disc(c, WHITE, 0, 0, 45)
    for hour in range(12):
        inner, across, up = (
            (31 if hour % 3 == 0 else 35),
            sin(hour * tau / 12),
            cos(hour * tau / 12),
        )
        line(
            c,
            DEEP_BLUE,
            3.4 if inner == 31 else 1.8,
            (inner * across, inner * up),
            (40 * across, 40 * up),
        )


@art(-28, -2, 56, 64)
def _bell(c: Canvas) -> None:
    disc(c, BROWN, 0, 54, 5.5)
    shape(c, GOLD, (-25, 51), (-12, 38, -22, 4, 0, 4), (22, 4, 12, 38, 25, 51))
    block(c, mix(GOLD, BROWN, 0.3), -26, 47, 52, 5, 2)
    block(c, BROWN, -4, 0, 8, 7)
    line(c, fade(WHITE, 0.7), 2.5, (-10, 32), (-10, 14, -4, 11))


@art(-150, -330, 300, 700)
def _duomo(c: Canvas) -> None:
    wall = mix(_STONE, CREAM, 0.4)
    block(c, wall, -120, 0, 240, 370)
    for x in -78, -26, 26, 78:
        arch(c, mix(SLATE, CREAM, 0.45), x, 34, 24, 70)
    block(c, wall, -16, -236, 32, 60)
    arch(c, SLATE, 0, -226, 12, 30)
    shape(c, CORAL, (-22, -234), (0, -268), (22, -234))
    line(c, GOLD, 2.5, (0, -266), (0, -296), (0, -286), (-8, -286), (8, -286))
    shape(c, mix(CORAL, CREAM, 0.3), (-118, 0), (-118, -150, 0, -190), (118, -150, 118, 0))
    for x in -84, -32, 32, 84:
        line(c, WHITE, 4, (x, 0), (x, -140, 0, -188))
    block(c, WHITE, -128, -4, 256, 14, 4)


def draw_church(lens: Lens, time: float, minutes: float) -> None:
    """Behind the houses. `minutes` is the player's own time of day."""
    if not lens.sees(CLOCK_Y - 400, -900):
        return
    lens.stamp(_duomo, 246, -1880)
    x = BELL_TOWER_X
    for section in range(2):
        lens.stamp(_shaft, x, CLOCK_Y + 100 + 225 * section)
    lens.stamp(_belfry, x, CLOCK_Y)
    lens.pose(_bell, x, CLOCK_Y - 176 * _BELFRY, 0.32 * sin(2.6 * time), _BELFRY)
    if lens.sees(CLOCK_Y - 50, CLOCK_Y + 50):
        c = lens.pen()
        for turns, length, width in (minutes / 720, 19, 4.4), (minutes / 60, 28, 2.8):
            tip = (x + length * sin(turns * tau), CLOCK_Y - length * cos(turns * tau))
            line(c, COCOA, width, (x, CLOCK_Y), tip)
        disc(c, GOLD, x, CLOCK_Y, 3.5)


def draw_roof_life(lens: Lens, time: float) -> None:
    for index, house in enumerate(HOUSES):
        ridge = house.eaves - ROOF - 2
        if not lens.sees(ridge - 190, ridge + 50):
            continue
        inward = -1 if house.x > 0 else 1
        lens.pose(_aerial, house.x + inward * 62, ridge, 0.02 * sin(1.6 * time + index), inward)
        coat, x = (_SOOT, _GINGER, SLATE)[index % 3], house.x + inward * 90
        if index % 2:
            lens.pose(_tail(coat), x + 20, ridge - 4, 0.15 * sin(1.1 * time))
            lens.pose(_dozing_cat(coat), x, ridge, 0.0, 1.0, 1 + 0.04 * sin(1.8 * time))
        else:
            draw_cat(lens, coat, x + inward * 8, ridge, time)
            lens.pose(perched_gull, house.x + inward * 84, ridge - 134, 0.08 * sin(3 * time), 0.6)
