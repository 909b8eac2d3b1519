"""The top of the sky: the moon, a constellation, the satellite, and what lies beyond."""

from functools import cache
from math import ceil, floor, pi, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fade,
    glow,
    line,
    linear,
    lines,
    mix,
    oval,
    placed,
    radial,
    shape,
    stroke,
)
from lungomare.games.torre.view.art.heights import level
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    CHERRY,
    DEEP_BLUE,
    GOLD,
    LEMON,
    LILAC,
    MINT,
    NIGHT,
    PINK,
    SLATE,
    STEEL,
    WAFFLE,
    WHITE,
)
from lungomare.games.torre.view.art.rooftops import draw_cat
from lungomare.games.torre.view.art.sky import bright_star

_FIRST_PLANET = level(108)
_PLANET_SPACING = 400.0
# Joined in order, these stars make a cone with a scoop on it.
_GELATO_MAJOR = (
    (-34, -14),
    (0, 84),
    (34, -14),
    (-34, -14),
    (-38, -46),
    (-14, -74),
    (20, -70),
    (39, -44),
    (34, -14),
)
_COPPETTA = (
    *((-52, -10), (-36, 48), (36, 48), (52, -10), (-52, -10)),
    *((-32, -44), (-2, -32), (28, -50), (52, -10)),
)
_SPOON_MINOR = ((-90, 40), (-34, 14), (14, -8), (34, -40), (72, -50), (76, -18), (48, 2), (14, -8))


@art(-125, -125, 250, 250)
def _moon(c: Canvas) -> None:
    glow(c, LEMON, 0.22, 0, 0, 122)
    outer = ((84, -52, 84, 50, 10, 64), (-22, 69, -52, 52, -64, 26))
    shape(c, LEMON, (14, -66), *outer, (-20, 56, 62, 10, 14, -66))
    discs(c, fade(WAFFLE, 0.4), [(48, 4, 6.5), (30, 40, 8), (47, -24, 3.6), (0, 52, 4)])


def draw_moon(lens: Lens, y: float, time: float) -> None:
    """A cat sits in the crescent, fishing for a star."""
    x, y = -124, y - 10 + 4 * sin(0.6 * time)
    lens.pose(_moon, x, y, 0.0, -1.0)
    tip, star = (x + 68, y - 22), (x + 68 + 7 * sin(1.3 * time), y + 84 + 9 * sin(0.8 * time))
    c = lens.pen()
    line(c, WAFFLE, 2, (x + 20, y + 18), (x + 44, y - 18, *tip))
    line(c, fade(WHITE, 0.7), 0.9, tip, star)
    draw_cat(lens, "#F0A55E", x + 14, y + 37, time)
    lens.pose(bright_star, *star, 0.3 * sin(2 * time), 1.3)


@art(-110, -5, 118, 10)
def _shooting_star(c: Canvas) -> None:
    shape(c, linear(c, (-110, 0), (0, 0), fade(WHITE, 0), WHITE), (-110, 0), (0, -2.5), (0, 2.5))
    disc(c, WHITE, 0, 0, 3.2)


def draw_constellations(lens: Lens, y: float, time: float) -> None:
    for x, down, stars in (
        (124, 60, _GELATO_MAJOR),
        (420, 110, _COPPETTA),
        (-520, 90, _SPOON_MINOR),
    ):
        points = [(x + across, y + down + up) for across, up in stars]
        line(lens.pen(), fade(LEMON, 0.45), 1.2, *points)
        for index, point in enumerate(points[:-1]):
            lens.pose(bright_star, *point, 0, 0.85 + 0.25 * sin(2.4 * time + index * 2.2))
    flight = time % 4 / 1.3
    if flight < 1:
        lens.pose(
            _shooting_star, -40 + 330 * flight, y - 190 + 130 * flight, 0.375, sin(pi * flight)
        )


@art(-86, -62, 172, 92)
def _satellite(c: Canvas) -> None:
    line(c, STEEL, 3, (-34, 0), (34, 0))
    for left in -84, 28:
        block(c, STEEL, left, -17, 56, 34, 3)
        block(c, DEEP_BLUE, left + 2, -15, 52, 30, 2)
        cells = [(left + x, -14, left + x, 14) for x in (15, 28, 41)]
        lines(c, BLUE, 1, [*cells, (left + 3, 0, left + 53, 0)])
        shape(
            c, fade(WHITE, 0.2), (left + 8, 15), (left + 26, -15), (left + 36, -15), (left + 18, 15)
        )
    lines(c, STEEL, 2, [(0, -20, 0, -54), (-9, 20, -15, 28), (9, 20, 15, 28)])
    shape(c, WHITE, (-21, -44), (-14, -22, 14, -22, 21, -44))
    oval(c, STEEL, 0, -44, 21, 4.5)
    line(c, STEEL, 2, (0, -43), (0, -55))
    block(c, linear(c, (-18, 0), (18, 0), LEMON, GOLD, WAFFLE), -18, -22, 36, 44, 7)
    discs(c, WHITE, [(0, -3, 10)])
    disc(c, NIGHT, -1, -3, 7)
    disc(c, WHITE, -3.5, -5.5, 2)
    lines(c, SLATE, 2, [(-9, 14, 9, 14)])


@art(-14, -14, 28, 28)
def _beacon(c: Canvas) -> None:
    glow(c, PINK, 0.7, 0, 0, 13)
    disc(c, CHERRY, 0, 0, 3.4)


def draw_satellite(lens: Lens, y: float, time: float) -> None:
    x, y, angle = (
        -114 + 8 * sin(0.35 * time),
        y - 16 + 9 * sin(0.6 * time),
        -0.4 + 0.14 * sin(0.5 * time),
    )
    lens.pose(_satellite, x, y, angle, 0.9)
    lens.pose(
        _beacon, x + 50 * sin(angle), y - 50 + 25 * angle * angle, 0, 0.9 + 0.5 * sin(5 * time)
    )
    lens.pose(_planet(BLUE, ringed=False), -430, y + 60, 0, 1.5)
    lens.pose(_planet(PINK, ringed=True), 500, y + 150, 0.2, 0.8)


@cache
def _planet(colour: str, *, ringed: bool) -> Art:
    @art(-82, -46, 164, 92)
    def world(c: Canvas) -> None:
        def half_ring(start: float) -> None:
            c.beginPath()
            c.ellipse(0, 0, 72, 17, -0.25, start, start + pi)
            stroke(c, WAFFLE, 8)

        if ringed:
            half_ring(pi)
        c.save()
        disc(
            c,
            radial(c, -14, -16, 4, 70, mix(colour, WHITE, 0.4), colour, mix(colour, NIGHT, 0.5)),
            0,
            0,
            42,
        )
        c.clip()
        for y in -22, 2, 24:
            with placed(c, 0, y, 1.0, -0.25):
                line(c, fade(WHITE, 0.35), 6, (-46, 0), (-20, -9, 10, 12, 46, 0))
        c.restore()
        if ringed:
            half_ring(0)

    return world


def draw_planets(lens: Lens, time: float) -> None:
    """They go on for ever, in gelato colours."""
    first = max(floor((_FIRST_PLANET - lens.bottom - 100) / _PLANET_SPACING), 0)
    for index in range(first, ceil((_FIRST_PLANET - lens.top + 100) / _PLANET_SPACING)):
        y, side = _FIRST_PLANET - index * _PLANET_SPACING, 1 if index % 2 else -1
        for step, x in enumerate((side * 126, -side * (430 + 120 * sin(index)))):
            planet = _planet(
                (MINT, PINK, LEMON, LILAC, BLUE)[(index + 2 * step) % 5], ringed=index % 3 != step
            )
            size = 0.85 + 0.2 * sin(index * 2.7 + step)
            lens.pose(planet, x, y + 5 * sin(0.5 * time + index), 0.1 * sin(0.3 * time), size)
