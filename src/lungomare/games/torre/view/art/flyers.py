"""The daytime sky's traffic: gulls, kites, balloons, thin clouds and a banner plane."""

from functools import cache
from math import cos, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fade,
    lettering,
    line,
    linear,
    lines,
    mix,
    oval,
    placed,
    shape,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.view.art.birds import draw_flying_gull
from lungomare.games.torre.view.art.cone import draw_cone
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CHERRY,
    COCOA,
    CORAL,
    CREAM,
    DEEP_BLUE,
    GOLD,
    LEMON,
    LILAC,
    MINT,
    PINK,
    ROUND,
    SKIN,
    STEEL,
    WAFFLE,
    WHITE,
)

_FLOCK = (
    (-132, 96, 0.95),
    (-140, -170, 0.7),
    (-350, -50, 1.3),
    (-470, 110, 1.0),
    (-590, -110, 0.8),
    (330, -120, 1.0),
    (470, 60, 1.4),
    (620, -60, 0.8),
)


@art(-14, -44, 28, 66)
def _stolen_cone(c: Canvas) -> None:
    """Its origin is where the beak grips it."""
    with placed(c, 0, -24, 0.3):
        draw_cone(c)
    discs(c, PINK, [(0, -31, 11), (-8, -23, 4), (0, -22, 4), (8, -23, 4)])


def draw_gulls(lens: Lens, y: float, time: float) -> None:
    for x, down, size in _FLOCK:
        drift, bob = 22 * sin(0.5 * time + x), 9 * sin(1.1 * time + down)
        draw_flying_gull(
            lens, x + drift, y + down + bob, size if x < 0 else -size, sin(6 * time + x)
        )
    thief, y = 132 + 16 * sin(0.7 * time), y + 34 + 12 * sin(1.3 * time)
    lens.pose(_stolen_cone, thief - 38, y - 2, -0.25 + 0.12 * sin(3 * time))
    draw_flying_gull(lens, thief, y, -1.25, sin(5 * time))


@cache
def _kite(first: str, second: str) -> Art:
    @art(-42, -52, 84, 118)
    def diamond(c: Canvas) -> None:
        shape(
            c,
            first,
            (0, -50),
            (18, -22, 40, -6),
            (16, 24, 0, 64),
            (-16, 24, -40, -6),
            (-18, -22, 0, -50),
        )
        shape(c, second, (0, -50), (18, -22, 40, -6), (-40, -6), (-16, 24, 0, 64))
        lines(c, fade(BROWN, 0.7), 1.5, [(0, -50, 0, 64), (-40, -6, 40, -6)])

    return diamond


@cache
def _bow(colour: str) -> Art:
    return art(-11, -7, 22, 14)(lambda c: shape(c, colour, (-10, -6), (10, 6), (10, -6), (-10, 6)))


def draw_kites(lens: Lens, y: float, time: float) -> None:
    kites = (
        (-122, 0, 1.0, CORAL, LEMON),
        (400, 70, 0.8, LILAC, WHITE),
        (-520, -90, 0.65, MINT, PINK),
    )
    for home, down, size, first, second in kites:
        x, top = home + 18 * sin(0.9 * time + down), y + down + 12 * sin(1.4 * time + home)
        angle = 0.25 + 0.16 * cos(0.9 * time + down)
        foot = (x - 62 * size * sin(angle), top + 62 * size * cos(angle))
        tail = [
            (foot[0] + n * (1 + 3.4 * sin(3 * time - n * 0.9)), foot[1] + n * 27 * size)
            for n in range(7)
        ]
        c = lens.pen()
        string = linear(c, (0, top + 260), (0, top + 520), fade(WHITE, 0.7), fade(WHITE, 0))
        line(c, string, 1.1, (x, top), (home - 30, top + 300, home - 190, top + 520))
        line(c, WHITE, 1.5, *tail)
        lens.pose(_kite(first, second), x, top, angle, size)
        for n, knot in enumerate(tail[1:]):
            lens.pose(_bow((first, second)[n % 2]), *knot, 0.5 * cos(3 * time - n), size)


@cache
def _balloon(first: str, second: str) -> Art:
    @art(-74, -96, 148, 236)
    def whole(c: Canvas) -> None:
        lines(c, BROWN, 1.2, [(-17, 66, -19, 108), (17, 66, 19, 108)])
        shape(c, GOLD, (0, 68), (9, 84, 0, 88), (-9, 84, 0, 68))
        for gore, colour in (1.0, first), (0.72, second), (0.42, first), (0.14, second):
            left = (
                (-58 * gore, -94, -84 * gore, -40, -66 * gore, 0),
                (-52 * gore, 30, -17 * gore, 68),
            )
            right = ((52 * gore, 30, 66 * gore, 0), (84 * gore, -40, 58 * gore, -94, 0, -94))
            shape(c, colour, (0, -94), *left, (17 * gore, 68), *right)
        shape(
            c,
            fade(DEEP_BLUE, 0.13),
            (20, -92),
            (84, -70, 78, -10, 52, 24),
            (17, 68),
            (6, 68),
            (70, -20, 20, -92),
        )
        line(c, fade(WHITE, 0.6), 5, (-54, -36), (-50, -64, -28, -76))
        block(c, BROWN, -18, 64, 36, 6, 3)
        _draw_passengers(c)
        shape(c, WAFFLE, (-22, 110), (22, 110), (18, 137), (-18, 137))
        lines(c, fade(BROWN, 0.45), 1.2, [(-19, y, 19, y) for y in (119, 128)])
        block(c, BROWN, -24, 107, 48, 5, 2)

    return whole


def _draw_passengers(c: Canvas) -> None:
    oval(c, DEEP_BLUE, -7, 109, 9, 8)
    disc(c, SKIN, -7, 97, 6)
    lines(c, LEMON, 3, [(-15, 93, 1, 93), (-10, 90, -4, 90)])
    discs(c, WHITE, [(11, 103, 6), (17, 105, 3.4)])
    oval(c, COCOA, 7, 104, 2.4, 5)
    discs(c, COCOA, [(13, 101.5, 0.9), (20, 104.5, 1.2), (-9, 97.5, 0.8), (-5, 97.5, 0.8)])


@art(-4, -22, 8, 26)
def _waving_arm(c: Canvas) -> None:
    line(c, DEEP_BLUE, 4.5, (0, 0), (0, -13))
    disc(c, SKIN, 0, -17, 3)


def draw_balloons(lens: Lens, y: float, time: float) -> None:
    far = (
        (-150, -170, 0.32, LEMON, WHITE),
        (-420, 30, 0.8, MINT, WHITE),
        (520, -120, 0.55, LILAC, LEMON),
    )
    for x, down, size, first, second in far:
        lens.pose(_balloon(first, second), x, y + down + 10 * sin(0.6 * time + x), 0, size)
    near, y = 118 + 6 * sin(0.4 * time), y + 84 + 12 * sin(0.7 * time)
    lens.pose(_waving_arm, near - 14, y + 106, -0.8 + 0.45 * sin(7 * time))
    lens.pose(_balloon(DEEP_BLUE, GOLD), near, y)


@cache
def _wisp(pattern: int) -> Art:
    @art(-160, -50, 320, 72)
    def mares_tails(c: Canvas) -> None:
        rng = Rng(pattern + 4)
        for y in range(-9, 16, 6):
            left, right, curl = rng.uniform(-155, -50), rng.uniform(50, 135), rng.uniform(8, 36)
            under = (left / 3, y + 10, right + 22, y + 8, right + 14, y - curl)
            over = (right + 6, y - 4, left / 3, y - 9, left, y + 3)
            shape(c, fade(WHITE, rng.uniform(0.3, 0.6)), (left, y + 3), under, over)

    return mares_tails


@art(-140, -36, 280, 72)
def _mackerel_sky(c: Canvas) -> None:
    rng = Rng(2)
    for row in range(-2, 3):
        for x in range(-110 + 22 * abs(row), 111 - 22 * abs(row), 27):
            size, y = rng.uniform(0.7, 1.1) * (1 - abs(x) / 220), 12 * row - x / 18
            oval(c, fade(WHITE, 0.55), x + 5 * row, y, 14 * size, 4.6 * size, -0.15)


@art(-150, -24, 300, 48)
def _veil(c: Canvas) -> None:
    for x, y, half in (-20, 8, 128), (14, -1, 84), (52, 14, 94), (2, -9, 48):
        over, under = (x, y - 20, x + half, y), (x, y + 7, x - half, y)
        shape(c, fade(WHITE, 0.4), (x - half, y), over, under)


@art(-44, -50, 92, 54)
def _sleeping_sheep(c: Canvas) -> None:
    fleece = [
        (-24, -14, 13),
        (-14, -29, 14),
        (4, -32, 14),
        (18, -22, 14),
        (6, -13, 14),
        (-10, -13, 14),
    ]
    discs(c, STEEL, [(x, y + 2, r) for x, y, r in fleece])
    discs(c, WHITE, [*fleece, (-37, -20, 5)])
    oval(c, "#6B6480", 32, -13, 13, 10, 0.4)
    oval(c, "#55506A", 21, -15, 4, 8, 0.6)
    discs(c, WHITE, [(25, -24, 6), (33, -23, 5)])
    line(c, WHITE, 1.3, (31, -13), (34, -10, 38, -12))


@art(-8, -16, 16, 18)
def _snore(c: Canvas) -> None:
    line(c, WHITE, 2, (-5, -13), (5, -13), (-5, -2), (5, -2))


def draw_thin_clouds(lens: Lens, y: float, time: float) -> None:
    kinds = _wisp(1), _mackerel_sky, _wisp(2), _veil, _wisp(3), _mackerel_sky, _veil
    for column in lens.columns(300, 2000):
        for row in -1, 0, 1:
            x = column * 300 + row * 110 + 40 * sin(0.15 * time + row * 2 + column)
            down = row * 135 + 45 * sin(column * 2.3 + row)
            lens.stamp(kinds[(column + row * 3) % len(kinds)], x, y + down)
    x = -122 + 8 * sin(0.3 * time)
    lens.stamp(_wisp(0), x - 20, y - 24)
    lens.pose(_sleeping_sheep, x, y - 26, 0, 1.0, 1 + 0.035 * sin(1.8 * time))
    for puff in 0.0, 0.33, 0.66:
        age = (time * 0.25 + puff) % 1
        lens.pose(_snore, x + 42 + 18 * age, y - 54 - 54 * age, 0.2, sin(age * 3.14))


@art(-62, -36, 122, 72)
def _biplane(c: Canvas) -> None:
    lines(c, COCOA, 2, [(14, 10, 18, 26), (26, 8, 18, 26)])
    disc(c, COCOA, 18, 27, 6.5)
    disc(c, WHITE, 18, 27, 2.2)
    line(c, WHITE, 3, (-8, -13), (-18, -20, -28, -14))
    disc(c, SKIN, -4, -16, 6.5)
    shape(c, BROWN, (-11, -15), (-10, -28, 3, -26, 3, -18))
    shape(
        c,
        CHERRY,
        (-58, -26),
        (-46, -28, -40, -8),
        (34, -13),
        (52, -12, 52, 0),
        (52, 12, 34, 13),
        (-10, 14, -56, -2),
    )
    line(c, CREAM, 3, (-46, -3), (46, 0))
    lines(c, COCOA, 1.6, [(10, -28, 6, 8), (32, -28, 28, 8)])
    block(c, LEMON, 0, -33, 44, 7, 3.5)
    block(c, LEMON, -4, 5, 44, 7, 3.5)
    disc(c, GOLD, 53, 0, 4.5)


@art(-3, -26, 6, 52)
def _propeller(c: Canvas) -> None:
    oval(c, fade(WHITE, 0.8), 0, 0, 2.5, 25)


@cache
def _banner_panel(letter: str) -> Art:
    @art(-11, -18, 22, 36)
    def panel(c: Canvas) -> None:
        block(c, CREAM, -11, -17, 22, 34)
        lines(c, mix(BLUE, CREAM, 0.1), 3, [(-11, y, 11, y) for y in (-15.5, 15.5)])
        lettering(c, CHERRY, f"800 21px {ROUND}", letter, 0, 7.5)

    return panel


_SLOGANS = ("GELATO!", "FORZA!", "BELMONTE", "ANCORA!")


def draw_banner_plane(lens: Lens, y: float, time: float) -> None:
    """It flies past for ever, and the next is never far behind."""
    spacing = max(620, lens.view.width + 120)
    y -= 50  # Between the spade and the top.
    laps, flown = divmod(time * 55 + 100, spacing)

    def height(x: float) -> float:
        return y + 7 * sin(x / 46 - 3 * time)

    for column in range(round(lens.left / spacing) - 1, round(lens.right / spacing) + 1):
        x = column * spacing + flown
        knot, text = x - 94, _SLOGANS[(column - int(laps)) % len(_SLOGANS)]
        tow = height(knot)
        line(lens.pen(), WHITE, 1.2, (knot, tow - 16), (x - 54, y - 2), (knot, tow + 16))
        for index, letter in enumerate(reversed(text)):
            middle = knot - 10 - 20 * index
            slope = (height(middle + 10) - height(middle - 10)) / 20
            lens.pose(_banner_panel(letter), middle, height(middle), slope, 1, 1, -slope)
        lens.pose(_biplane, x, y, 0.04 * sin(2 * time))
        lens.pose(_propeller, x + 56, y, 0, 1, 0.6 + 0.4 * cos(40 * time))
