"""The view behind each board. The sky is CSS, and shows through.

A backdrop is 1000 high and stands on y = 1000, with x = 0 in the middle. A phone sees only 230 to
each side, so every scene repeats its subject along the whole width.
"""

from collections.abc import Iterator
from math import cos, sin, tau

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
    oval,
    placed,
    shape,
    sparkle,
)
from lungomare.core.rng import Rng

HEIGHT, REACH = 1000, 1500
WHITE = "#ffffff"
BULBS = ("#ffd93b", "#ff6b8b", "#4fe0ff", "#7dff8a", "#ffa24a")


def draw_pier(c: Canvas) -> None:
    _draw_stars(c)
    glow(c, "#ff7ac8", 0.4, 0, 900, 1300, 260)
    for x, size in (-720, 1.0), (150, 0.27), (1150, 0.8):
        with placed(c, x, 900, size):
            _draw_big_wheel(c)
    _draw_town(c, "#2c1160", 900)
    _draw_festoons(c)
    block(c, linear(c, (0, 900), (0, 1000), "#3d1a86", "#1c0a48"), -REACH, 900, 2 * REACH, 100)
    glints = [(x, y, x + size * 40, y) for x, y, size in _scatter(3, 90, 910, 995)]
    lines(c, fade("#ff9ad5", 0.3), 2.5, glints)


def draw_lagoon(c: Canvas) -> None:
    shaft = linear(c, (0, 0), (0, 900), fade(WHITE, 0.14), fade(WHITE, 0))
    for left in range(-REACH, REACH, 230):
        shape(c, shaft, (left, 0), (left + 70, 0), (left + 330, 900), (left + 150, 900))
    discs(c, fade(WHITE, 0.16), [(x, y, 11 * size) for x, y, size in _scatter(1, 110, 0, 900)])
    for x, y, size in _scatter(8, 30, 60, 850):
        with placed(c, x, y, size, flip=x % 2 < 1):
            oval(c, "#0a5f8a", 0, 0, 24, 12)
            shape(c, "#0a5f8a", (16, 0), (38, -13), (38, 13))
    for x, _, size in _scatter(2, 46, 0, 0):
        top = 1000 - 300 * size
        line(c, "#0b7f7c", 15 * size, (x, 1000), (x - 55, 900, x + 55, top + 70, x, top))
    _draw_hills(c, "#0a4668", 4, 950, 60)
    for x, y, size in _scatter(5, 22, 985, 1005):
        twigs = [(x, y, x + 75 * size * sin(a), y - 75 * size * cos(a)) for a in (-0.7, 0, 0.6)]
        lines(c, "#ff7f9e" if size > 0.7 else "#ffb35c", 15 * size, twigs)


def draw_glacier(c: Canvas) -> None:
    for aurora, colour in ((-600, 170), "#5dffc8"), ((60, 90), "#7df0ff"), ((700, 200), "#d79bff"):
        with placed(c, *aurora, 1.0, -0.2):
            glow(c, colour, 0.32, 0, 0, 620, 110)
    for seed, rock, snow, top in (1, "#5479cf", "#b4d0fa", 480), (2, "#31509f", "#eef8ff", 700):
        for x, y, _ in _scatter(seed, 12, top, top + 110):
            drop = 1000 - y
            shape(c, rock, (x - drop * 0.8, 1000), (x, y), (x + drop * 0.8, 1000))
            hem = (
                (x + 64, y + 80),
                (x + 26, y + 62),
                (x, y + 92),
                (x - 24, y + 60),
                (x - 64, y + 80),
            )
            shape(c, snow, (x, y), *hem)
    _draw_hills(c, "#c9e2fb", 3, 975, 40)
    discs(c, fade(WHITE, 0.6), [(x, y, 3.5 * size) for x, y, size in _scatter(4, 260, 0, 1000)])


def draw_canyon(c: Canvas) -> None:
    glow(c, "#ffd98a", 0.6, 0, 760, 1200, 380)
    disc(c, "#ffe3a3", -620, 560, 90)
    for seed, rock, top in (1, "#c2564a", 560), (6, "#8c3540", 740):
        for x, y, size in _scatter(seed, 9, top, top + 110):
            half = 110 * size
            cliff = (x - half - 14, y + 110), (x - half, y), (x + half, y), (x + half + 14, y + 110)
            shape(c, rock, (x - half - 220, 1000), *cliff, (x + half + 220, 1000))
            strata = [(x - half, y + down, x + half, y + down) for down in (26, 58, 74)]
            lines(c, fade("#ffd98a", 0.14), 5, strata)
    _draw_hills(c, "#4f1d30", 2, 965, 50)
    for x, y, size in _scatter(3, 13, 975, 1000):
        with placed(c, x, y, size):
            line(c, "#3a1428", 24, (0, 0), (0, -150))
            line(c, "#3a1428", 17, (-38, -115), (-42, -62, 0, -62))
            line(c, "#3a1428", 17, (36, -128), (40, -84, 0, -84))


def draw_garden(c: Canvas) -> None:
    glow(c, "#eaffa0", 0.3, 0, 700, 1300, 420)
    _draw_hills(c, "#23865a", 1, 760, 150)
    _draw_hills(c, "#156347", 2, 900, 110)
    for x, length, size in _scatter(3, 30, 60, 330):
        line(c, "#0d4a38", 4, (x, 0), (x, length))
        for leaf in range(int(length) // 30 + 1):
            side = 1 if leaf % 2 else -1
            oval(c, "#0f5a40", x + side * 13, leaf * 30, 17 * size, 9 * size, side * 0.6)
    for index, (x, y, size) in enumerate(_scatter(4, 60, 890, 990)):
        line(c, "#0d4a38", 4, (x, y), (x - 6, 1000))
        petals = [(x + 13 * size * dx, y + 13 * size * dy, 9 * size) for dx, dy in _spokes(5)]
        discs(c, ("#ff9ec4", "#fff3d6", "#ffc24a")[index % 3], petals)
        disc(c, "#a8531f", x, y, 6 * size)
    for x, y, size in _scatter(5, 40, 100, 850):
        glow(c, "#f4ff9a", 0.7, x, y, 9 * size)


def draw_festa(c: Canvas) -> None:
    _draw_stars(c)
    for index, (x, y, size) in enumerate(_scatter(12, 17, 40, 800)):
        colour = BULBS[index % len(BULBS)]
        with placed(c, x, y, size):
            glow(c, colour, 0.2, 0, 0, 150)
            rays = [(dx * 36, dy * 36, dx * 100, dy * 100) for dx, dy in _spokes(18)]
            lines(c, fade(colour, 0.5), 3, rays)
            discs(c, fade(colour, 0.8), [(dx * 116, dy * 116, 4) for dx, dy in _spokes(18)])
    glow(c, "#ff5a7a", 0.4, 0, 1000, 1400, 260)
    _draw_town(c, "#0d0724", 1000)


def _draw_stars(c: Canvas) -> None:
    discs(c, fade(WHITE, 0.4), [(x, y, 1.8 * size) for x, y, size in _scatter(1, 220, 0, 780)])
    for x, y, size in _scatter(2, 26, 130, 700):
        sparkle(c, fade("#ffe9a8", 0.6), x, y, 9 * size)


def _draw_festoons(c: Canvas) -> None:
    """Strings of bulbs that hang on either side of the score."""
    for left in (*range(90, REACH, 380), *range(-470, -REACH - 380, -380)):
        line(c, "#24106b", 2.5, (left, -4), (left + 190, 44, left + 380, -4))
        for step in range(1, 10):
            x, y = left + 38 * step, 2 + 0.96 * step * (10 - step)
            glow(c, BULBS[step % len(BULBS)], 0.45, x, y, 17)
            disc(c, BULBS[step % len(BULBS)], x, y, 4.5)


def _draw_big_wheel(c: Canvas) -> None:
    iron, rim = "#34146e", [(dx * 190, dy * 190 - 240) for dx, dy in _spokes(16)]
    lines(c, iron, 4, [(0, -240, x, y) for x, y in rim])
    line(c, iron, 7, *rim, rim[0])
    line(c, iron, 12, (-90, 0), (0, -240), (90, 0))
    for index, (x, y) in enumerate(rim):
        block(c, iron, x - 15, y + 6, 30, 24, 8)
        glow(c, BULBS[index % len(BULBS)], 0.95, x, y, 12)


def _draw_town(c: Canvas, colour: str, ground: float) -> None:
    rng = Rng(7)
    windows = []
    for x in range(-REACH, REACH, 46):
        top = ground - rng.uniform(24, 84)
        shape(c, colour, (x, ground), (x, top), (x + 23, top - 14), (x + 47, top), (x + 47, ground))
        windows.append((x + rng.uniform(10, 36), top + 10))
    lines(c, fade("#ffd977", 0.75), 5, [(x, y, x, y + 4) for x, y in windows])


def _draw_hills(c: Canvas, colour: str, seed: int, level: float, rise: float) -> None:
    rng = Rng(seed)
    crests = [
        (x + 180, level - rng.uniform(0.4, 1.6) * rise, x + 360, level)
        for x in range(-REACH, REACH, 360)
    ]
    shape(c, colour, (-REACH, 1000), (-REACH, level), *crests, (REACH + 360, 1000))


def _scatter(
    seed: int, count: int, top: float, bottom: float
) -> Iterator[tuple[float, float, float]]:
    """Places and sizes, spread evenly from side to side."""
    rng = Rng(seed)
    for index in range(count):
        x = REACH * (2 * (index + rng.random()) / count - 1)
        yield x, rng.uniform(top, bottom), rng.uniform(0.45, 1.0)


def _spokes(count: int) -> list[tuple[float, float]]:
    return [(sin(turn * tau / count), -cos(turn * tau / count)) for turn in range(count)]
