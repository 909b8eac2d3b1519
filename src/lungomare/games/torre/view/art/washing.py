"""What hangs across the street: bunting, washing, and a basket on its way up."""

from collections.abc import Sequence
from functools import cache
from math import copysign, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import block, disc, discs, fade, line, lines, oval, shape
from lungomare.core.numbers import lerp, ramp, smooth
from lungomare.games.torre.view.art.houses import floor_y
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CHERRY,
    COCOA,
    CORAL,
    DEEP_BLUE,
    GOLD,
    LEAF,
    LILAC,
    MINT,
    PINK,
    SKIN,
    SLATE,
    STEEL,
    WAFFLE,
    WHITE,
)

_SPAN, _SAG = 122.0, 26.0


@art(-_SPAN - 2, -3, 2 * _SPAN + 4, _SAG + 6)
def _rope(c: Canvas) -> None:
    line(c, fade(BROWN, 0.7), 1.3, (-_SPAN, 0), (0, 2 * _SAG, _SPAN, 0))


def _pegs(c: Canvas, *xs: float) -> None:
    lines(c, WAFFLE, 2.6, [(x, -4, x, 4) for x in xs])


@art(-30, -6, 60, 58)
def _sailor_shirt(c: Canvas) -> None:
    left = ((-28, 14), (-21, 21), (-15, 15), (-15, 50))
    right = [(-x, y) for x, y in reversed(left)]
    shape(c, WHITE, (-15, 0), *left, *right, (15, 0), (6, 0), (0, 8, -6, 0))
    lines(c, DEEP_BLUE, 3, [(-13.5, y, 13.5, y) for y in range(14, 48, 8)])
    _pegs(c, -12, 12)


@art(-26, -6, 52, 72)
def _sundress(c: Canvas) -> None:
    lines(c, CORAL, 2.5, [(-7, 0, -7, 12), (7, 0, 7, 12)])
    shape(c, CORAL, (-10, 10), (10, 10), (8, 26), (23, 58), (0, 68, -23, 58), (-8, 26))
    discs(c, WHITE, [(-3, 17, 2), (4, 35, 2), (-7, 43, 2), (11, 52, 2), (0, 54, 2), (-14, 55, 2)])
    _pegs(c, -7, 7)


@art(-26, -6, 52, 44)
def _spotted_drawers(c: Canvas) -> None:
    shape(c, WHITE, (-18, 0), (18, 0), (24, 32), (4, 35), (0, 18), (-4, 35), (-24, 32))
    block(c, CHERRY, -18, 0, 36, 4)
    discs(c, CHERRY, [(-11, 12, 2.8), (9, 11, 2.8), (-15, 26, 2.8), (13, 25, 2.8)])
    _pegs(c, -14, 14)


@art(-20, -6, 44, 42)
def _odd_socks(c: Canvas) -> None:
    for x, colour in (-12, GOLD), (7, LILAC):
        line(c, colour, 9, (x, 4), (x, 24), (x + 8, 28))
        block(c, WHITE, x - 4.5, 5, 9, 3)
    _pegs(c, -12, 7)


@art(-24, -6, 48, 76)
def _beach_towel(c: Canvas) -> None:
    block(c, BLUE, -21, 0, 42, 64, 2)
    for y in 10, 44, 52:
        block(c, WHITE, -21, y, 42, 4)
    lines(c, BLUE, 1.5, [(x, 64, x, 68) for x in range(-19, 20, 4)])
    _pegs(c, -17, 17)


@cache
def _pennant(colour: str) -> Art:
    return art(-12, -1, 24, 28)(lambda c: shape(c, colour, (-11, 0), (11, 0), (0, 26)))


@art(-24, -62, 48, 108)
def _nonna(c: Canvas) -> None:
    shape(c, SLATE, (-16, -2), (16, -2), (20, 44), (-20, 44))
    block(c, WHITE, -10, 0, 20, 32, 5)
    shape(c, LILAC, (-19, 0), (-20, -34, 20, -34, 19, 0))
    discs(c, STEEL, [(0, -54, 7), (0, -39, 13)])
    oval(c, SKIN, 0, -35, 10.5, 10)
    discs(c, fade(CORAL, 0.5), [(-6, -32, 2.4), (6, -32, 2.4)])
    discs(c, COCOA, [(-3.8, -37, 1.1), (3.8, -37, 1.1)])
    line(c, COCOA, 1, (-2.5, -31), (0, -28.5, 2.5, -31))
    line(c, SKIN, 6, (10, -16), (20, -10))


@art(-20, -34, 40, 60)
def _basket(c: Canvas) -> None:
    line(c, BROWN, 2, (-15, 2), (-14, -38, 14, -38, 15, 2))
    line(c, WAFFLE, 8, (4, 4), (12, -16))
    disc(c, LEAF, -7, -1, 7)
    shape(c, WAFFLE, (-18, 0), (18, 0), (13, 23), (-13, 23))
    lines(
        c,
        fade(BROWN, 0.5),
        1.2,
        [(-15, 7, 15, 7), (-13, 15, 13, 15), (-5, 1, -4, 22), (5, 1, 4, 22)],
    )


_BUNTING = [_pennant(colour) for colour in (PINK, GOLD, BLUE, MINT, CORAL) * 2][:9]
_LINES: tuple[tuple[float, float, Sequence[Art]], ...] = (
    (0, -1240, (_sailor_shirt, _odd_socks, _beach_towel, _spotted_drawers)),
    (0, -1470, (_sundress, _beach_towel, _odd_socks, _sailor_shirt)),
    (-478, -1010, (_beach_towel, _spotted_drawers, _sundress)),
    (-478, -1270, _BUNTING),
    (478, -950, _BUNTING),
    (478, -1090, (_odd_socks, _sundress, _sailor_shirt)),
)


def draw_washing(lens: Lens, time: float, wind: float, summit: float) -> None:
    """What hangs over the tower is hauled aside as its top, at the y of `summit`, comes near."""
    if not lens.sees(-1480, -880):
        return
    for middle, y, garments in _LINES:
        if middle + _SPAN < lens.left - 40 or middle - _SPAN > lens.right + 40:
            continue
        lens.stamp(_rope, middle, y)
        hauled = 0.0 if middle else smooth(ramp(summit - y, 270, 210))
        for index, garment in enumerate(garments):
            place = (2 * index + 1) / len(garments) - 1
            place = lerp(place, copysign(0.62, place) + 0.5 * place, hauled)
            flutter = 0.1 * sin(2.1 * time + index * 1.3 + y) + 0.5 * wind
            x, sag = middle + place * (_SPAN - 6), _SAG * (1 - place * place)
            slope, bunched = 0.36 * place, 1 - 0.4 * hauled
            lens.pose(garment, x, y + sag, -slope, bunched, 1.0, -flutter - slope)
    sill = floor_y(4) - 88
    drop = 150 + 60 * sin(0.5 * time)
    lens.pose(_nonna, -156, sill, 0.0, -1.0)
    line(lens.pen(), BROWN, 1.2, (-177, sill - 10), (-177, sill + drop - 27))
    lens.pose(_basket, -177, sill + drop, 0.08 * sin(1.7 * time))
