"""Sprinkles, droplets, streaks of wind and hand-lettered shouts."""

from functools import cache, lru_cache

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    fade,
    fitted_lettering,
    lettering,
    line,
    placed,
    sparkle,
)
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art.lens import Art, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CHERRY,
    COCOA,
    DEEP_BLUE,
    GOLD,
    LEMON,
    SCRIPT,
    WAFFLE,
    WHITE,
)


@cache
def sprinkle(colour: str) -> Art:
    return art(-7, -3, 14, 6)(lambda c: line(c, colour, 3.6, (-4, 0), (4, 0)))


@cache
def droplet(colour: str, shade: str) -> Art:
    @art(-6, -6, 12, 12)
    def bead(c: Canvas) -> None:
        disc(c, shade, 0, 0, 5)
        disc(c, colour, -0.5, -0.6, 4.3)

    return bead


@art(-12, -12, 24, 24)
def glint(c: Canvas) -> None:
    sparkle(c, GOLD, 0, 0, 11.5)
    sparkle(c, WHITE, 0, 0, 7)


@art(-74, -24, 148, 32)
def wind_streak(c: Canvas) -> None:
    curl = ((-20, 8, 10, -4, 52, 0), (76, 2, 72, -22, 58, -19), (50, -17, 52, -8, 59, -10))
    line(c, fade(BLUE, 0.95), 6, (-70, 0), *curl)
    line(c, WHITE, 3.2, (-70, 0), *curl)


def shout(text: str, colour: str, size: float = 1.0) -> Art:
    half = size * (10 * len(text) + 8)

    @art(-half, -38 * size, 2 * half, 58 * size)
    def words(c: Canvas) -> None:
        c.scale(size, size)
        c.font, c.textAlign = f"31px {SCRIPT}", "center"
        c.strokeStyle, c.lineWidth, c.lineJoin = WHITE, 7, "round"
        c.strokeText(text, 0, 0)
        lettering(c, colour, c.font, text, 0, 0)

    return words


@lru_cache(maxsize=32)
def streak_count(perfetti: int) -> Art:
    text = f"\N{MULTIPLICATION SIGN}{perfetti}"
    half = 5.5 * len(text) + 12

    @art(-half - 3, -28, 2 * half + 6, 39)
    def pill(c: Canvas) -> None:
        block(c, WHITE, -half - 3, -28, 2 * half + 6, 39, 19.5)
        block(c, DEEP_BLUE, -half, -25, 2 * half, 33, 16.5)
        lettering(c, WHITE, f"24px {SCRIPT}", text, -1, -1)

    return pill


def _paper_label(text: str) -> Art:
    """On a cocktail stick, whose point is the origin."""
    half = 3.6 * len(text) + 6

    @art(-half - 2, -42, 2 * half + 4, 44)
    def label(c: Canvas) -> None:
        line(c, WAFFLE, 2.6, (0, 0), (0, -20))
        block(c, BROWN, -half - 1, -41, 2 * half + 2, 26, 4)
        block(c, LEMON, -half, -40, 2 * half, 24, 3)
        with placed(c, -1, -23):
            fitted_lettering(c, COCOA, f"17px {SCRIPT}", text, 2 * half - 8)

    return label


PERFETTO = shout("perfetto!", CHERRY)
WARNING, SPLAT = shout("attenzione!", "#C8501E"), shout("splat!", BROWN)
STEADY, NEW_BEST = shout("steady!", DEEP_BLUE), shout("new best!", DEEP_BLUE, 1.3)
LAMENTS = shout("ahi!", BROWN), shout("addio!", BROWN), shout("finito!", COCOA, 1.4)  # By spoon.
SPECIALS = {
    Flavour.DOPPIO: _paper_label("heavy!"),
    Flavour.SORBETTO: _paper_label("slippery!"),
    Flavour.CIALDA: _paper_label("steadies!"),
}
