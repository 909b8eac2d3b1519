"""Mesas and cacti at sunset."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import disc, discs, fade, glow, line, lines, oval, placed, shape
from lungomare.games.blockbuster.view.art.backdrops import scenery
from lungomare.games.blockbuster.view.art.backdrops.scenery import View

SUNLIT = "#ffd98a"


def draw(c: Canvas, view: View) -> None:
    scenery.draw_sky(c, view, "#4f2170", "#962f6c", "#dc564e", "#ffb35e")
    glow(c, SUNLIT, 0.7, view.right - 62, -46, 95)
    disc(c, "#fff0b8", view.right - 62, -46, 28)
    scenery.draw_clouds(c, view, fade("#ffb48a", 0.4), -100, -48)
    for x, _, size in view.scatter(1, 78, 0, 0):
        with placed(c, x, 1, 0.5 * size):
            _draw_mesa(c, "#db6a52", "#cc5a4e")
    for x, size in (view.left + 40, 1.0), (view.left + 104, 0.55), (view.right - 4, 0.7):
        with placed(c, x, 1, size):
            _draw_mesa(c, "#b0403f", "#7f2b3e")
    scenery.draw_ground(c, view, "#f0994f", "#c45a3e", "#a4423a", "#843038")
    scenery.draw_ripples(c, view, fade(SUNLIT, 0.2))
    scenery.draw_hills(c, view, "#642335", 2, view.bottom, 34)
    for x, _, size in view.scatter(3, 74, 0, 0):
        with placed(c, x, 5, 0.62 * size):
            _draw_cactus(c, "#5a2238")
    for x, y, size in view.scatter(6, 90, view.bottom - 5, view.bottom):
        with placed(c, x, y, 0.8 * size + 0.2):
            _draw_cactus(c, "#3c9160")
            discs(c, "#ff8fb0", [(-2.5, -48, 2.6), (2.5, -48, 2.6), (0, -51, 2.6)])
            oval(c, "#94484a", 26, -2, 13, 8)
            oval(c, "#b3655a", 24, -5, 8, 4)


def _draw_mesa(c: Canvas, lit: str, shaded: str) -> None:
    skyline = (-30, -36), (-26, -82), (-8, -86), (-5, -72), (4, -72), (7, -80), (24, -78), (30, -36)
    shape(c, shaded, (-76, 0), *skyline, (76, 0))
    shape(c, lit, (-4, 0), (9, -36), *skyline[5:], (76, 0))
    strata = [(-half, y, half, y) for half, y in ((25, -62), (27, -52), (30, -35), (50, -19))]
    lines(c, fade(SUNLIT, 0.2), 2, strata)


def _draw_cactus(c: Canvas, colour: str) -> None:
    line(c, colour, 9, (0, 0), (0, -43))
    line(c, colour, 6.5, (-13, -33), (-14, -17, 0, -17))
    line(c, colour, 6.5, (13, -38), (14, -24, 0, -24))
    line(c, fade(SUNLIT, 0.3), 1.2, (2, -4), (2, -42))
