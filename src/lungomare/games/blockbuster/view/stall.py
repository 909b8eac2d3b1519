"""BlockBuster's stall on the promenade."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fade,
    glow,
    line,
    linear,
    mix,
    placed,
    shape,
    sparkle,
)
from lungomare.browser.scenery import WINDOW, Stall
from lungomare.games.blockbuster.view.art.themes import PAINTS, PIER

CELL = 22
WHITE = "#ffffff"
BOARD = (
    "..........",
    "c.........",
    "c.......yy",
    "cgg...o.yy",
    "ggrr...ooo",
    "yyrcc.pppr",
)


def _draw_window(c: Canvas) -> None:
    block(c, linear(c, (0, 0), (0, WINDOW.height), "#5a2bb8", "#8a3cc0"), *WINDOW)
    with placed(c, 10, -3):
        block(c, "#180828", -3, 0, 10 * CELL + 6, 140)
        for row, marks in enumerate(BOARD):
            for column, mark in enumerate(marks):
                x, y = column * CELL, row * CELL
                block(c, PIER.board, x + 1, y + 1, CELL - 2, CELL - 2, 3)
                if mark != ".":
                    _draw_cube(c, PAINTS[mark], x, y)
        tee = (0, 0), (1, 0), (2, 0), (1, 1)
        for column, row in tee:
            x, y = (column + 4) * CELL, (row + 4) * CELL
            block(c, fade(PAINTS["p"], 0.45), x + 1, y + 1, CELL - 2, CELL - 2, 3)
        with placed(c, 70, 36, 1.05, -0.12):
            glow(c, "#e2b8ff", 0.5, 33, 18, 58, 44)
            for column, row in tee:
                _draw_cube(c, PAINTS["p"], column * CELL, row * CELL)
    for x, y, radius in (64, 44, 7), (166, 36, 9), (156, 62, 4):
        sparkle(c, "#fff3b8", x, y, radius)


def _draw_emblem(c: Canvas) -> None:
    for colour, x, y, angle in ("c", -58, -33, 0), ("r", 25, -33, 0), ("g", 33, -66, 0.3):
        with placed(c, x, y, 1.4 if angle == 0 else 1.1, angle):
            _draw_cube(c, PAINTS[colour], 0, 0)
    with placed(c, -28, -58, 2.5):
        _draw_cube(c, PAINTS["y"], 0, 0)
    discs(c, PIER.board, [(-10, -35, 3.6), (9, -35, 3.6)])
    line(c, PIER.board, 2.6, (-7, -25), (0, -17, 6, -25))
    for x in -16, 15:
        disc(c, fade(PAINTS["r"], 0.4), x, -26, 3.5)
    shape(c, "#ff9f1c", (-15, -56), (-19, -76), (-8, -67), (0, -81), (8, -67), (19, -76), (15, -56))
    sparkle(c, WHITE, -44, -54, 8)


def _draw_cube(c: Canvas, colour: str, x: float, y: float) -> None:
    block(c, mix(colour, "#40104a", 0.35), x + 0.5, y + 0.5, CELL - 1, CELL - 1, 3.5)
    block(c, mix(colour, WHITE, 0.4), x + 0.5, y + 0.5, CELL - 2.5, CELL - 3.5, 3.5)
    block(c, colour, x + 3, y + 3, CELL - 5, CELL - 6, 2)
    line(c, fade(WHITE, 0.85), 1.3, (x + 5, y + 8), (x + 5, y + 5, x + 9, y + 5))


STALL = Stall(
    wall="#7a4fd0",
    stripes=("#ae4dff", "#ffe9a8"),
    sign=PIER.board,
    ink="#ffd817",
    font="Fredoka, sans-serif",
    draw_window=_draw_window,
    draw_emblem=_draw_emblem,
)
