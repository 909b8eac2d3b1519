"""A clearing with toadstools and fireflies."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    arch,
    disc,
    discs,
    fade,
    glow,
    line,
    lines,
    oval,
    placed,
    shape,
)
from lungomare.games.blockbuster.view.art.backdrops import scenery
from lungomare.games.blockbuster.view.art.backdrops.scenery import LAMPLIGHT, View, spokes

CREAM, STEM = "#fff3d6", "#0d4a38"
PETALS = ("#ff9ec4", CREAM, "#ffc24a")


def draw(c: Canvas, view: View) -> None:
    scenery.draw_sky(c, view, "#0b4a4c", "#126b58", "#2f9a66", "#c4e884")
    scenery.draw_hills(c, view, "#6cbf72", 1, 0, 50)
    for x, _, size in view.scatter(9, 48, 0, 0):
        with placed(c, x, 1, size):
            line(c, "#2c8a5c", 4, (0, 0), (0, -30))
            discs(c, "#3c9f64", [(0, -44, 15), (-13, -32, 12), (13, -31, 12)])
    scenery.draw_hills(c, view, "#2f9658", 2, 0, 18)
    scenery.draw_ground(c, view, "#2f9658", "#1c7a50", "#176a4a", "#11553f")
    for x, size in (view.left + 42, 1.0), (view.left + 88, 0.42), (view.right - 34, 0.66):
        with placed(c, x, 4, size):
            _draw_toadstool(c)
    for x, length, _ in view.scatter(3, 22, 12, 50):
        if abs(x) > 90:
            _draw_creeper(c, x, view.top, length)
    scenery.draw_hills(c, view, STEM, 4, view.bottom, 26)
    blades = view.scatter(7, 4, 10, 30)
    tufts = [(x, view.bottom, x + 24 * size - 18, view.bottom - h) for x, h, size in blades]
    lines(c, "#2a9459", 2, tufts)
    for index, (x, height, size) in enumerate(view.scatter(4, 26, 10, 32)):
        y = view.bottom - height
        line(c, "#4cb56a", 1.6, (x, y), (x - 3, view.bottom))
        petals = [(x + 6 * size * dx, y + 6 * size * dy, 4.2 * size) for dx, dy in spokes(5)]
        discs(c, PETALS[index % len(PETALS)], petals)
        disc(c, "#c9681f", x, y, 2.8 * size)
    for x, y, size in view.scatter(5, 20, view.top * 0.6, view.bottom):
        glow(c, "#f4ff9a", 0.85, x, y, 5 * size)


def _draw_toadstool(c: Canvas) -> None:
    shape(c, CREAM, (-17, 0), (-16, -24, -10, -46), (10, -46), (16, -24, 17, 0))
    shape(c, "#e3cba8", (-13, -34), (-10, -46), (10, -46), (13, -34))
    shape(c, "#ee4458", (-38, -44), (-36, -92, 36, -92, 38, -44), (0, -33, -38, -44))
    discs(c, CREAM, [(-19, -55, 5.5), (2, -68, 6.5), (22, -54, 5), (1, -48, 3.5)])
    arch(c, "#8a5230", -3, -20, 13, 20)
    disc(c, LAMPLIGHT, 8, -26, 3.2)


def _draw_creeper(c: Canvas, x: float, top: float, length: float) -> None:
    line(c, "#1f8a58", 1.3, (x, top), (x, top + length))
    for leaf in range(int(length / 9) + 2):
        side = 1 if leaf % 2 else -1
        colour = "#2fa566" if leaf % 3 else fade("#7fdc4c", 0.8)
        oval(c, colour, x + side * 4.5, top + leaf * 8, 6, 3.2, side * 0.6)
