"""Fusion Sandbox's stall on the promenade."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import glow, line, placed, sparkle
from lungomare.browser.scenery import WINDOW, Stall
from lungomare.games.fusion.rules.blends import PLAIN, Blend, fuse
from lungomare.games.fusion.rules.items import APPLE, BOMB, CLOUD, DUCK, MELON, ROBOT, ROCK, STAR
from lungomare.games.fusion.view import art

FLOOR = 110  # Where the discs in the window have their centres.


def _draw_window(c: Canvas) -> None:
    art.draw_backdrop(c, WINDOW.width, WINDOW.height, 0.5)
    for item, x, y, angle in (
        (ROCK, 20, FLOOR - 1, 0.2),
        (DUCK, 56, FLOOR + 1, -0.3),
        (CLOUD, 39, FLOOR - 30, 0.2),
        (BOMB, 185, FLOOR, 0.1),
        (MELON, 221, FLOOR, 0.4),
        (ROBOT, 204, FLOOR - 31, -0.3),
    ):
        _draw_object(c, PLAIN[item], x, y, 0.62, angle)
    glow(c, art.YELLOW, 0.55, 120, 76, 62)
    _draw_object(c, fuse(PLAIN[APPLE], PLAIN[STAR]), 120, 76, 0.95, -0.25)
    for x, y, size in (78, 48, 7), (162, 52, 9), (156, 108, 5), (88, 108, 4):
        sparkle(c, art.WHITE, x, y, size)


def _draw_emblem(c: Canvas) -> None:
    """A melon and an apple, at the moment that they meet."""
    for side in -1, 1:
        for y, length in (-44, 8), (-32, 12), (-20, 7):
            line(c, art.WHITE, 2.5, (side * 57, y), (side * (57 + length), y))
    _draw_object(c, PLAIN[MELON], -25, -31, 0.9, -0.25)
    _draw_object(c, PLAIN[APPLE], 25, -31, 0.92, 0.25)
    sparkle(c, art.ORANGE, 0, -61, 22)
    sparkle(c, "#fff3c4", 0, -61, 14)


def _draw_object(c: Canvas, blend: Blend, x: float, y: float, scale: float, angle: float) -> None:
    with placed(c, x, y, scale, angle):
        art.draw_object(c, blend, art.draw_figure)


STALL = Stall(
    wall="#39427a",
    stripes=(art.ORANGE, "#fff1e6"),
    sign=art.SKY,
    ink=art.YELLOW,
    font="Nunito, system-ui, sans-serif",
    draw_window=_draw_window,
    draw_emblem=_draw_emblem,
)
