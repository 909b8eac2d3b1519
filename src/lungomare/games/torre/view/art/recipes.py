"""What each flavour looks like: its colour, and what is stirred into it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import cos, sin, sqrt, tau

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import disc, discs, fade, line, lines, oval, placed, shape, sparkle
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art.palette import (
    BROWN,
    CHERRY,
    COCOA,
    LEAF,
    LEMON,
    MINT,
    PINK,
    WAFFLE,
    WHITE,
)

_GOLDEN_ANGLE = 2.39996


@dataclass(frozen=True, slots=True)
class Recipe:
    colour: str
    shade: str
    flecks: Callable[[Canvas, Rng], None]
    note: str  # For the ticket.


def _spots(rng: Rng, count: int) -> Iterator[tuple[float, float]]:
    """Points spread evenly over the face of a scoop, like the seeds of a sunflower."""
    turn = rng.uniform(0, tau)
    for index in range(count):
        distance, angle = sqrt((index + 0.6) / count), turn + index * _GOLDEN_ANGLE
        yield 27 * distance * cos(angle), -4 + 18 * distance * sin(angle) + rng.uniform(-2, 2)


def _chunks(c: Canvas, rng: Rng, count: int, size: float, *colours: str) -> None:
    for x, y in _spots(rng, count):
        with placed(c, x, y, size * rng.uniform(0.75, 1.2), rng.uniform(0, tau)):
            shape(
                c, rng.choice(colours), (-1, -0.6), (0.3, -1), (1.1, 0.1), (0.2, 0.9), (-0.9, 0.6)
            )


def _strawberry_bits(c: Canvas, rng: Rng) -> None:
    for x, y in _spots(rng, 8):
        with placed(c, x, y, rng.uniform(0.65, 1.2), rng.uniform(0, tau)):
            oval(c, fade("#E5506C", 0.25), 0.5, 0.5, 6.5, 5)
            shape(c, "#E5506C", (-4.5, 1), (-3, -4.5, 2, -3), (5, -1, 3.5, 2), (-1, 4, -4.5, 1))
            discs(c, LEMON, [(-1.3, -1, 0.5), (1.4, 0.4, 0.5)])


def _pistachio_pieces(c: Canvas, rng: Rng) -> None:
    for x, y in _spots(rng, 10):
        with placed(c, x, y, rng.uniform(0.75, 1.15), rng.uniform(0, tau)):
            oval(c, "#9A7458", 0, 0.7, 4, 2.5)
            oval(c, "#8DB84A", 0, 0, 3.7, 2.2)


def _zest_and_slice(c: Canvas, rng: Rng) -> None:
    for x, y in _spots(rng, 10):
        with placed(c, x, y, 1.0, rng.uniform(0, tau)):
            line(c, "#EDB927", 1.4, (-2.6, 0), (0, -2.2, 2.6, 0))
    with placed(c, 13, 0, 1.0, 0.3):
        discs(c, "#F2C12E", [(0, 0, 9.5)])
        disc(c, WHITE, 0, 0, 8)
        disc(c, "#FBDD62", 0, 0, 6.8)
        spokes = [(cos(n * tau / 6) * 7, sin(n * tau / 6) * 7) for n in range(3)]
        lines(c, WHITE, 1, [(x, y, -x, -y) for x, y in spokes])


def _chocolate_chips(c: Canvas, rng: Rng) -> None:
    _chunks(c, rng, 11, 3.0, "#472A18", COCOA)


def _shards(c: Canvas, rng: Rng) -> None:
    for x, y in _spots(rng, 17):
        with placed(c, x, y, rng.uniform(0.6, 1.25), rng.uniform(-1.2, 0.4)):
            shape(c, COCOA, (-5, 0.3), (-1, -1.3), (5, -0.4), (1, 1.3))


def _hazelnuts(c: Canvas, rng: Rng) -> None:
    _chunks(c, rng, 9, 1.5, "#F7E3BF")
    for x, y in _spots(rng, 4):
        with placed(c, x, y, 1.0, rng.uniform(-0.8, 0.8)):
            shape(c, "#96562C", (0, -5.6), (7, -2, 5.5, 4.6, 0, 4.6), (-5.5, 4.6, -7, -2, 0, -5.6))
            oval(c, "#F3D9AC", 0, 2.9, 3.6, 1.9)


def _vanilla_seeds(c: Canvas, rng: Rng) -> None:
    line(c, fade("#A9C9E2", 0.55), 2.2, (-20, 2), (-8, -8, 4, 8, 20, -3))
    discs(c, fade(COCOA, 0.7), [(x, y, rng.uniform(0.35, 0.65)) for x, y in _spots(rng, 24)])


def _cherry_swirl(c: Canvas, rng: Rng) -> None:
    start = rng.uniform(0, tau)
    turns = [(start + step * 0.42, 1.5 + 0.92 * step) for step in range(30)]
    spiral = [(radius * cos(angle), -5 + 0.72 * radius * sin(angle)) for angle, radius in turns]
    line(c, fade(CHERRY, 0.18), 6, *spiral)
    line(c, fade("#B92A4C", 0.85), 2, *spiral)
    for x, y in (rng.uniform(10, 16), -16), (21, -7), (rng.uniform(-18, -4), 8):
        disc(c, "#7E1836", x, y, 4.2)
        line(c, fade(PINK, 0.7), 1, (x - 2.4, y - 0.4), (x - 2, y - 2.2, x - 0.2, y - 2.5))


def _mint_leaves(c: Canvas, rng: Rng) -> None:
    _chunks(c, rng, 11, 1.6, "#2F6E62")
    for angle, green in (-0.5, "#3D9A63"), (-1.9, LEAF):
        with placed(c, 9, 6, 1.0, angle):
            shape(c, green, (0, 0), (7, -9, 17, 0), (7, 9, 0, 0))
            line(c, fade(WHITE, 0.55), 0.9, (2, 0), (13, 0))


def _marsala_drizzle(c: Canvas, rng: Rng) -> None:
    zigzag = ((-16, -26, -15, 4), (-13, 14, -6, -14), (-2, -28, 0, 4), (2, 15, 9, -12))
    line(c, "#B4651F", 2.4, (-27, 4), *zigzag, (13, -24, 15, 2), (18, 12, 26, -6))
    _chunks(c, rng, 6, 1.4, "#FFF0C9")


def _coffee_beans(c: Canvas, rng: Rng) -> None:
    for x, y in _spots(rng, 6):
        with placed(c, x, y, 1.0, rng.uniform(0, tau)):
            oval(c, "#472A18", 0, 0, 3.2, 2.2)
            line(c, WAFFLE, 0.6, (-2.4, 0.3), (0, -0.8, 2.4, 0))


def _ice_crystals(c: Canvas, rng: Rng) -> None:
    line(c, fade(WHITE, 0.65), 2.4, (27, 6), (29, -8, 19, -18))
    for x, y in _spots(rng, 9):
        sparkle(c, WHITE, x, y, rng.uniform(2.6, 5.4))


def _coffee_and_cream(c: Canvas, rng: Rng) -> None:
    """Two flavours, marbled into one ball."""
    seam = ((22, -16, -14, -10, -6, 4), (0, 14, -10, 22, -16, 30))
    shape(c, "#F8E2BC", (-40, -36), (2, -36), *seam, (-40, 30))
    line(c, "#F8E2BC", 2.4, (10, -28), (24, -14, 6, -6, 4, 2))
    line(c, "#B98258", 2.2, (-8, -26), (0, -18, -22, -12, -17, 4))
    _coffee_beans(c, rng)


RECIPES = {
    Flavour.FRAGOLA: Recipe(PINK, "#DD7791", _strawberry_bits, "strawberry"),
    Flavour.PISTACCHIO: Recipe(MINT, "#7CB592", _pistachio_pieces, "pistachio"),
    Flavour.LIMONE: Recipe(LEMON, "#D9A334", _zest_and_slice, "lemon"),
    Flavour.CIOCCOLATO: Recipe(BROWN, "#583620", _chocolate_chips, "chocolate"),
    Flavour.STRACCIATELLA: Recipe("#FBF0DC", "#B8935F", _shards, "chocolate shards"),
    Flavour.NOCCIOLA: Recipe("#D9B084", "#A87948", _hazelnuts, "hazelnut"),
    Flavour.FIOR_DI_LATTE: Recipe("#FFFFFF", "#7FA9CF", _vanilla_seeds, "sweet milk"),
    Flavour.AMARENA: Recipe("#FFEDEE", "#D293A2", _cherry_swirl, "sour cherry swirl"),
    Flavour.MENTA: Recipe("#8ADFDA", "#4DAFB0", _mint_leaves, "mint"),
    Flavour.ZABAIONE: Recipe("#F8BE62", "#D68A32", _marsala_drizzle, "egg and Marsala"),
    Flavour.DOPPIO: Recipe("#B98258", "#7F5030", _coffee_and_cream, "double, and heavy!"),
    Flavour.SORBETTO: Recipe("#C79BEA", "#9265C4", _ice_crystals, "slippery!"),
    Flavour.CIALDA: Recipe(WAFFLE, BROWN, lambda c, rng: None, "a steadying wafer"),
}
