"""A reef, seen from the sea floor."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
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
    stroke,
)
from lungomare.games.blockbuster.view.art.backdrops import scenery
from lungomare.games.blockbuster.view.art.backdrops.scenery import WHITE, View, spokes

CORALS = ("#ff7f9e", "#ffb35c", "#c98bff")


def draw(c: Canvas, view: View) -> None:
    scenery.draw_sky(c, view, "#075a9c", "#087fb4", "#2cc4cf")
    shaft = linear(c, (0, view.top), (0, 0), fade(WHITE, 0.16), fade(WHITE, 0))
    for x, _, size in view.scatter(6, 75, 0, 0):
        shape(c, shaft, (x, view.top), (x + 22 * size, view.top), (x + 100, 0), (x + 45, 0))
    for x, y, size in view.scatter(8, 36, view.top * 0.6, -40):
        with placed(c, x, y, 0.45 * size):
            _draw_fish(c, "#0a78a8", "#0a78a8")
    scenery.draw_hills(c, view, "#1596b4", 3, 0, 42)
    for x, _, size in view.scatter(2, 26, 0, 0):
        _draw_kelp(c, "#0e8f96", x, 2, 62 * size)
    scenery.draw_ground(c, view, "#58c9c0", "#1287a6", "#0d6c96", "#0b5684")
    for x, y, size in view.scatter(4, 40, view.bottom - 8, view.bottom):
        _draw_kelp(c, "#14a58e", x, y, 80 * size)
    scenery.draw_hills(c, view, "#e6cf9a", 5, view.bottom, 26)
    for level, seed in (3, 9), (view.bottom - 1, 11):
        for index, (x, _, size) in enumerate(view.scatter(seed, 58, 0, 0)):
            with placed(c, x, level, size):
                _draw_coral(c, CORALS[index % len(CORALS)])
    with placed(c, view.left + 44, -66, flip=True):
        _draw_fish(c, "#ff8a3c", WHITE)
    with placed(c, view.right - 40, -14):
        _draw_oyster(c)
    c.beginPath()
    for x, y, size in view.scatter(1, 16, view.top, view.bottom):
        c.moveTo(x + 4 * size, y)
        c.arc(x, y, 4 * size, 0, 6.3)
    stroke(c, fade(WHITE, 0.35), 0.9)


def _draw_fish(c: Canvas, body: str, bands: str) -> None:
    shape(c, body, (12, 0), (26, -10), (22, 0, 26, 10))
    shape(c, body, (-8, -8), (2, -19, 11, -6))
    oval(c, body, 0, 0, 17, 11)
    if bands != body:
        line(c, bands, 3.5, (-4, -9), (0, 0, -4, 9))
        line(c, bands, 3, (7, -8), (10, 0, 7, 8))
        disc(c, "#12284a", -10, -2, 2)


def _draw_kelp(c: Canvas, colour: str, x: float, y: float, height: float) -> None:
    with placed(c, x, y, height / 60):
        shape(c, colour, (-3, 0), (-16, -22, 8, -34, -2, -60), (18, -34, -4, -22, 4, 0))


def _draw_coral(c: Canvas, colour: str) -> None:
    line(c, colour, 5.5, (0, 0), (-2, -16, 1, -32))
    line(c, colour, 4.5, (-15, -24), (-15, -9, 0, -8))
    line(c, colour, 4.5, (15, -27), (16, -13, 0, -13))
    lines(c, colour, 3.5, [(-13, -15, -22, -18), (13, -18, 22, -20), (0, -22, -7, -30)])
    discs(c, fade(WHITE, 0.6), [(1, -32, 1.4), (-15, -24, 1.2), (15, -27, 1.2)])


def _draw_oyster(c: Canvas) -> None:
    ribs = [(dx * 24, dy * 26 - 2) for dx, dy in spokes(12) if dy < 0.1]
    shape(c, "#c678d8", (-26, 0), (0, -44, 26, 0))
    discs(c, "#c678d8", [(x, y, 8) for x, y in ribs])
    oval(c, "#f7c2ea", 0, -8, 23, 20)
    lines(c, "#e29ade", 1.4, [(0, 4, x, y) for x, y in ribs])
    oval(c, "#a858c4", 0, 7, 30, 9)
    oval(c, "#ffdcf3", 0, 3, 26, 5)
    glow(c, WHITE, 0.7, 0, -5, 20)
    disc(c, WHITE, 0, -5, 9)
    sparkle(c, WHITE, 10, -16, 7)
