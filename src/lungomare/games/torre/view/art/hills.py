"""The terraced hills on either side of the town, which run down to the sea."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import arch, block, discs, fade, line, linear, lines, mix, shape
from lungomare.games.torre.view.art.heights import HORIZON
from lungomare.games.torre.view.art.lens import Lens, art
from lungomare.games.torre.view.art.palette import (
    BROWN,
    CREAM,
    LEAF,
    LEMON,
    MINT,
    PALE_LEAF,
    PINK,
    SLATE,
    TERRACOTTA,
    WHITE,
)

_FOOT = 600.0  # On the town's side, where a house hides it.
# From the back: each ridge's colour, the y of its top, and how far out it meets the sea.
_RIDGES = (
    (mix(MINT, CREAM, 0.25), -1900, 2300),
    (MINT, -1500, 2600),
    (mix(MINT, PALE_LEAF, 0.5), -1050, 2900),
)
_HAMLETS = ((720, -1440), (830, -1760), (1090, -1580), (1390, -960), (1540, -620), (1960, -430))
_GROVES = (
    (672, -1610),
    (950, -1830),
    (900, -1380),
    (1290, -1330),
    (1460, -760),
    (1800, -690),
    (1760, -400),
    (2350, -380),
)


def _draw_cypress(c: Canvas, x: float, y: float) -> None:
    block(c, BROWN, x - 1.5, y - 4, 3, 12)
    outline = (x, y - 70), (x + 20, y - 8, x, y), (x - 20, y - 8, x, y - 70)
    shape(c, linear(c, (x - 9, 0), (x + 9, 0), PALE_LEAF, LEAF), *outline)


def _draw_cottage(c: Canvas, colour: str, x: float, y: float) -> None:
    block(c, mix(colour, CREAM, 0.3), x, y - 26, 36, 44)
    block(c, fade(BROWN, 0.12), x + 28, y - 26, 8, 44)
    shape(c, TERRACOTTA, (x - 3, y - 26), (x + 18, y - 40), (x + 39, y - 26))
    lines(c, SLATE, 4, [(x + dx, y - 14, x + dx, y - 8) for dx in (9, 22)])
    arch(c, mix(BROWN, CREAM, 0.3), x + 15, y + 2, 9, 16)
    discs(c, PALE_LEAF, [(x - 2, y + 15, 8), (x + 6, y + 20, 5), (x + 35, y + 16, 7)])


@art(-76, -62, 152, 100)
def _hamlet(c: Canvas) -> None:
    for x, y, colour in (-18, -18, WHITE), (-62, 4, PINK), (26, 8, LEMON):
        _draw_cottage(c, colour, x, y)


@art(-46, -82, 92, 106)
def _grove(c: Canvas) -> None:
    for x, y in (0, -10), (-32, 6), (30, 14):
        _draw_cypress(c, x, y)


def draw_hills(lens: Lens) -> None:
    for side in -1, 1:
        if max(side * lens.left, side * lens.right) < _FOOT or not lens.sees(-2000, HORIZON):
            continue
        c, foot, shore = lens.pen(), side * _FOOT, HORIZON + 1
        for colour, top, reach in _RIDGES:
            climb = (foot, top + 120, side * 720, top, side * 880, top)
            descent = (side * 1350, top, side * 1400, -520, side * reach, shore)
            shape(c, colour, (foot, shore), (foot, top + 560), climb, descent)
        line(c, "#FBE3BE", 14, (side * 900, shore), (side * (_RIDGES[-1][2] + 30), shore))
        for piece, places in (_grove, _GROVES), (_hamlet, _HAMLETS):
            for x, y in places:
                lens.stamp(piece, side * x, y + 20 * side)
