"""The eight items and the sparkle, drawn: for the lobby, and for fonts that lack their emoji.

Each fills a square of 100 units around the origin.
"""

from math import cos, pi, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fill,
    line,
    lines,
    oval,
    shape,
    sparkle,
    stroke,
    trace,
)

INK, WHITE, STEM, LEAF, GOLD = "#20253d", "#ffffff", "#6b4428", "#4caf50", "#ffe27a"


def _melon(c: Canvas) -> None:
    line(c, "#4d7c32", 6, (0, -32), (0, -44), (-12, -46), (0, -44), (13, -47))
    disc(c, "#5f9e45", 0, 6, 42)
    disc(c, "#c5e58f", 0, 6, 38)
    for bow in -46, -20, 20, 46:
        line(c, "#7fb857", 3.5, (0, -31), (bow, -20, bow, 32, 0, 43))
    oval(c, "#ffffff80", -17, -13, 9, 5, -0.8)


def _apple(c: Canvas) -> None:
    line(c, STEM, 6, (0, -22), (0, -38, -7, -45))
    shape(c, LEAF, (2, -32), (8, -52, 30, -46), (24, -28, 2, -32))
    left = (-34, -42, -54, -6, -33, 28), (-22, 48, -10, 46, 0, 42)
    right = (10, 46, 22, 48, 33, 28), (54, -6, 34, -42, 0, -23)
    shape(c, "#c4202f", (0, -23), *left, *right)
    oval(c, "#ffffff8c", -22, -7, 11, 5.5, -1.1)


def _bomb(c: Canvas) -> None:
    line(c, "#d9b98a", 4.5, (18, -22), (24, -42, 36, -36))
    shape(c, "#7783a8", (4, -26), (14, -34), (28, -18), (19, -8))
    disc(c, "#7783a8", -7, 11, 38)
    disc(c, INK, -7, 11, 35)
    oval(c, "#ffffff66", -22, -5, 10, 5.5, -0.9)
    sparkle(c, "#ff9f43", 36, -35, 15)
    sparkle(c, GOLD, 36, -35, 9)


def _star(c: Canvas) -> None:
    corners = [(point * pi / 5, 22 if point % 2 else 45) for point in range(10)]
    trace(c, *((reach * sin(turn), 3 - reach * cos(turn)) for turn, reach in corners))
    c.closePath()
    stroke(c, "#e08a12", 9)
    fill(c, GOLD)


def _cloud(c: Canvas) -> None:
    for colour, drop in ("#8fb4d6", 5), (WHITE, 0):
        discs(c, colour, [(-30, 9 + drop, 18), (-6, -8 + drop, 25), (27, 6 + drop, 21)])
        block(c, colour, -30, 5 + drop, 57, 22)


def _duck(c: Canvas) -> None:
    shape(c, "#f0641e", (-32, -28), (-50, -19), (-32, -13))
    shape(c, "#fff6dc", (-26, -4), (0, 6, 26, 4, 46, -8), (50, 48, -58, 56, -26, -4))
    disc(c, "#1f8a54", -19, -23, 18)
    shape(c, "#a9754a", (-8, 14), (10, 10, 30, 10), (22, 36, -4, 30, -8, 14))
    disc(c, WHITE, -24, -27, 5)
    disc(c, INK, -25, -27, 3)


def _robot(c: Canvas) -> None:
    line(c, INK, 4, (0, -26), (0, -40))
    disc(c, "#f0565e", 0, -42, 7)
    block(c, "#f0565e", -47, -5, 94, 24, 6)
    block(c, "#e3eaf5", -37, -27, 74, 68, 15)
    discs(c, INK, [(-16, -3, 11), (16, -3, 11)])
    discs(c, "#5fe0ff", [(-16, -3, 6), (16, -3, 6)])
    block(c, INK, -19, 17, 38, 13, 6)
    lines(c, WHITE, 3, [(x, 20, x, 27) for x in (-9, 0, 9)])


def _rock(c: Canvas) -> None:
    outline = (-46, 16), (-34, -18), (-8, -38), (26, -30), (46, 4), (37, 33), (-26, 37)
    shape(c, "#57524f", *outline)
    shape(c, "#827c78", (-46, 16), (-34, -18), (26, -30), (20, 6), (-16, 22))
    shape(c, "#c3bdb7", (-34, -18), (-8, -38), (26, -30), (12, -8), (-14, -3))
    line(c, "#3d3936", 2.5, (20, 6), (27, 16), (23, 26))


def _sparkles(c: Canvas) -> None:
    for x, y, size in (10, 4, 42), (-28, -26, 20), (-26, 30, 15):
        sparkle(c, "#e08a12", x, y + 2, size + 2)
        sparkle(c, "#fff3b8", x, y, size)


# In the palette's order, with the sparkle last.
FIGURES = (_melon, _apple, _bomb, _star, _cloud, _duck, _robot, _rock, _sparkles)
SPARKLE = len(FIGURES) - 1
