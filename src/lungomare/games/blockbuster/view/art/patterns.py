"""A pattern for each colour of block, so that none is known by its hue alone."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import block, discs, line, lines, shape
from lungomare.browser.sprites import Painter
from lungomare.games.blockbuster.rules import pieces

INK = "#1c0a38b8"


def _triangle(c: Canvas) -> None:
    shape(c, INK, (0, -22), (24, 21), (-24, 21))


def _stripes(c: Canvas) -> None:
    lines(c, INK, 8, [(-22, 22, 22, -22), (-22, -2, -2, -22), (2, 22, 22, 2)])


def _square(c: Canvas) -> None:
    block(c, INK, -18, -18, 36, 36, 4)


def _chevrons(c: Canvas) -> None:
    for y in -19, 3:
        line(c, INK, 8, (-21, y), (0, y + 16), (21, y))


def _bars(c: Canvas) -> None:
    lines(c, INK, 9, [(-21, y, 21, y) for y in (-11, 11)])


def _dots(c: Canvas) -> None:
    discs(c, INK, [(x, y, 9) for x in (-14, 14) for y in (-14, 14)])


PATTERNS: dict[str, Painter] = {
    pieces.RED: _triangle,
    pieces.ORANGE: _stripes,
    pieces.YELLOW: _square,
    pieces.GREEN: _chevrons,
    pieces.CYAN: _bars,
    pieces.PURPLE: _dots,
}
