"""Torre's stall in the lobby: the view from the counter, under a giant cone."""

from collections.abc import Sequence

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import block, disc, glow, line, lines, mix, placed
from lungomare.browser.scenery import WINDOW, Stall
from lungomare.games.torre.rules.flavours import PITCH, Flavour
from lungomare.games.torre.view.art import gelato
from lungomare.games.torre.view.art.birds import perched_gull
from lungomare.games.torre.view.art.cone import draw_cone
from lungomare.games.torre.view.art.palette import (
    BLUE,
    CREAM,
    DEEP_BLUE,
    GOLD,
    MINT,
    SCRIPT,
    SLATE,
    WHITE,
)


def _draw_gelato(c: Canvas, flavours: Sequence[Flavour], lean: float) -> None:
    """Standing on the tip of its cone."""
    c.translate(0, -142)
    draw_cone(c)
    c.translate(0, 28)
    for flavour in flavours:
        c.translate(0, -PITCH)
        c.rotate(lean)
        with placed(c, 0, 0):
            gelato.scoop(flavour).paint(c)


def _draw_window(c: Canvas) -> None:
    block(c, CREAM, *WINDOW)
    glow(c, GOLD, 0.6, 200, 40, 36)
    disc(c, "#FFD36B", 200, 40, 13)
    block(c, mix(BLUE, WHITE, 0.2), 0, 76, WINDOW.width, 56)
    for x, y in (14, 84), (70, 90), (160, 83), (208, 90):
        line(c, WHITE, 1.2, (x, y), (x + 4, y + 3, x + 8, y), (x + 12, y + 3, x + 16, y))
    rails = [(x, 100, x, 132) for x in range(8, 240, 14)]
    lines(c, SLATE, 1.6, [(0, 100, 240, 100), *rails])
    with placed(c, 44, 100, 0.75):
        perched_gull.paint(c)
    with placed(c, 116, 156, 0.4, -0.1):
        _draw_gelato(
            c, (Flavour.CIOCCOLATO, Flavour.LIMONE, Flavour.PISTACCHIO, Flavour.FRAGOLA), 0.12
        )


def _draw_emblem(c: Canvas) -> None:
    with placed(c, -8, 30, 0.5, 0.14):
        _draw_gelato(c, (Flavour.FRAGOLA,), 0.0)


STALL = Stall(MINT, (BLUE, CREAM), WHITE, DEEP_BLUE, SCRIPT, _draw_window, _draw_emblem)
