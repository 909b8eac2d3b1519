"""Scoops, wafers and toppers. Each is drawn around its own centre."""

from functools import cache
from itertools import pairwise
from math import cos, pi, sin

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
    oval,
    placed,
    radial,
    shape,
    stroke,
    trace,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import BODIES, RADIUS, Flavour
from lungomare.games.torre.rules.tower import Topper
from lungomare.games.torre.view.art.cone import draw_waffle
from lungomare.games.torre.view.art.lens import Art, art
from lungomare.games.torre.view.art.palette import BROWN, CHERRY, COCOA, LEAF, SLATE, WAFFLE, WHITE
from lungomare.games.torre.view.art.recipes import RECIPES, Recipe

VARIANTS = 2
_SLUMPED = (
    *((0, -31), (23, -31, 33, -17, 34, 0), (35, 11, 42, 12, 41, 21), (40, 29, 31, 24, 27, 27)),
    *((23, 35, 15, 34, 12, 29), (8, 25, 3, 27, -1, 30), (-6, 38, -15, 35, -17, 29)),
    *((-20, 25, -24, 29, -30, 29), (-44, 28, -42, 16, -37, 11), (-35, 3, -38, -31, 0, -31)),
)


def size_of(flavour: Flavour) -> float:
    return BODIES[flavour].radius / RADIUS


@cache
def scoop(flavour: Flavour, variant: int = 0) -> Art:
    if flavour is Flavour.CIALDA:
        return wafer_disc
    size = size_of(flavour)

    @art(-43 * size, -38 * size, 86 * size, 72 * size)
    def whole(c: Canvas) -> None:
        recipe, rng = RECIPES[flavour], Rng.stream(len(flavour.value), variant)
        c.scale(size, size)
        _draw_dome(c, recipe, rng)
        _draw_skirt(c, recipe, rng)

    return whole


@cache
def melted(flavour: Flavour) -> Art:
    """A scoop that has lost its ruffle and its edges, and shines wet."""
    size, recipe = size_of(flavour), RECIPES[flavour]
    light, dusk = mix(recipe.colour, WHITE, 0.35), mix(recipe.colour, recipe.shade, 0.3)

    @art(-43 * size, -38 * size, 86 * size, 76 * size)
    def slump(c: Canvas) -> None:
        c.scale(size, size)
        block(c, radial(c, 1, 6, 26, 39, fade(SLATE, 0.3), fade(SLATE, 0)), -40, -34, 82, 56)
        with placed(c, 0.5, 1.7):
            shape(c, mix(recipe.colour, recipe.shade, 0.85), *_SLUMPED)
        c.save()
        shape(c, radial(c, -9, -8, 2, 58, light, recipe.colour, dusk, recipe.shade), *_SLUMPED)
        c.clip()
        c.transform(0.95, 0, 0.08, 1.25, 0, 5)  # What was stirred in is sliding down.
        recipe.flecks(c, Rng.stream(len(flavour.value), 0))
        c.restore()
        line(c, fade(WHITE, 0.8), 3, (-14, -18), (-22, -12, -23, -1))
        line(c, fade(WHITE, 0.6), 1.8, (-34, 19), (-33, 24, -28, 24))
        line(c, fade(WHITE, 0.45), 1.6, (27, 2), (28, 10, 33, 15))
        discs(c, fade(WHITE, 0.75), [(-24.5, 5, 1.5), (-10, 29, 1.2), (18, 27, 1.2)])

    return slump


def _draw_dome(c: Canvas, recipe: Recipe, rng: Rng) -> None:
    light, dusk = mix(recipe.colour, WHITE, 0.3), mix(recipe.colour, recipe.shade, 0.28)
    # A soft shadow keeps the pale flavours from vanishing into the cream sky.
    halo = radial(c, 1.5, 1, 28, 39, fade(SLATE, 0.7), fade(SLATE, 0.14), fade(SLATE, 0))
    block(c, halo, -40, -38, 82, 56)
    c.save()
    _trace_dome(c, rng)
    c.clip()
    block(c, radial(c, -9, -12, 2, 52, light, recipe.colour, dusk, recipe.shade), -37, -35, 74, 64)
    _draw_drag_marks(c, recipe, rng)
    recipe.flecks(c, rng)
    shape(c, fade(recipe.shade, 0.26), (8, -35), (38, -14, 26, 14, 4, 26), (40, 26), (40, -35))
    glow(c, recipe.shade, 0.5, 0, 20, 44, 9)
    rim = radial(c, 0, 3, 27, 35, fade(recipe.shade, 0), fade(recipe.shade, 0.6))
    block(c, rim, -37, -35, 74, 64)
    c.restore()
    glow(c, WHITE, 0.45, -14, -14, 15, 11)
    line(c, fade(WHITE, 0.5), 3.4, (-22, -10), (-20, -16, -15, -19))


def _trace_dome(c: Canvas, rng: Rng) -> None:
    """Never quite round."""
    angles = [pi - 0.75 + step * (pi + 1.5) / 12 for step in range(13)]
    swells = [rng.uniform(0.975, 1.06) for _ in angles]
    rim = [(RADIUS * s * cos(a), 3 + 34 * s * sin(a)) for a, s in zip(angles, swells, strict=True)]
    trace(c, rim[0], *((x, y, (x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(rim)))
    c.lineTo(*rim[-1])


def _draw_drag_marks(c: Canvas, recipe: Recipe, rng: Rng) -> None:
    """The small tears and pores that the spade leaves."""
    for row in range(-22, 16, 6):
        for left in rng.uniform(-30, -12), rng.uniform(-2, 18):
            y, length = row + rng.uniform(-2, 2), rng.uniform(5, 12)
            for drop, paint in (0, fade(recipe.shade, 0.24)), (1.2, fade(WHITE, 0.2)):
                tear = (left + length / 2, y + drop + 2.4, left + length, y + drop - left / 16)
                line(c, paint, 1.1, (left, y + drop), tear)
    pores = [(rng.uniform(-28, 28), rng.uniform(-24, 14), rng.uniform(0.4, 0.9)) for _ in range(14)]
    discs(c, fade(recipe.shade, 0.3), pores)


def _draw_skirt(c: Canvas, recipe: Recipe, rng: Rng) -> None:
    """The ruffle that is pressed out around a scoop's base: one band, pinched into lobes."""
    places = [-1.0, *(step / 3.5 - 1 + rng.uniform(-0.08, 0.08) for step in range(1, 7)), 1.0]
    pinches = [(36 * place, 26 - 7 * place * place + rng.uniform(-1, 1)) for place in places]
    hem = []
    for (x, y), (u, v) in pairwise(pinches):
        droop = rng.uniform(4, 9)
        hem.append((x - 1, y + droop, u + 1, v + droop, u, v))
    seam = [(31 * place, 17 - 8 * place * place + rng.uniform(-1.3, 1.3)) for place in places[::-1]]
    torn = [((x + u) / 2, min(y, v) - rng.uniform(0, 4), u, v) for (x, y), (u, v) in pairwise(seam)]
    outline = (pinches[0], *hem, (44, 18, 40, 9, *seam[0]), *torn, (-40, 9, -44, 18, *pinches[0]))
    with placed(c, 0.2, 0.9, 1.03):
        shape(c, mix(recipe.colour, recipe.shade, 0.8), *outline)
    lit, unlit = mix(recipe.colour, WHITE, 0.22), mix(recipe.colour, recipe.shade, 0.35)
    shape(c, linear(c, (-30, 0), (40, 0), lit, recipe.colour, unlit), *outline)
    for x, y in pinches[1:-1]:
        line(
            c, fade(recipe.shade, 0.55), 1.3, (x, y), (x + 1, y - 3, 0.9 * x, y - rng.uniform(4, 8))
        )
        line(c, fade(WHITE, 0.3), 1.8, (x + 3.5, y - 3), (x + 6, y - 4.5))


@art(-49, -15, 98, 32)
def wafer_disc(c: Canvas) -> None:
    for y, colour in (5, "#B98246"), (1.5, "#FFF3DA"):
        oval(c, colour, 0, y, 46, 10)
    c.save()
    oval(c, "#EBBE7E", 0, -2, 46, 10.5)
    stroke(c, BROWN, 1)
    c.clip()
    c.scale(1, 0.3)
    draw_waffle(c, 50, 13)
    c.restore()


@cache
def fillet(upper: Flavour, lower: Flavour) -> Art:
    """Where two scoops merge, with the upper one's shadow. Its origin is the contact."""
    above, below = RECIPES[upper], RECIPES[lower]
    blend = mix(mix(above.colour, below.colour, 0.55), below.shade, 0.55)

    @art(-34, -17, 68, 39)
    def neck(c: Canvas) -> None:
        merge = linear(c, (0, 2), (0, 19), blend, fade(blend, 0.55), fade(blend, 0.0))
        left, right = ((-31, -8, -28, 2), (-26, 9, -32, 20)), ((26, 9, 28, 2), (31, -8, 22, -16))
        shape(c, merge, (-22, -16), *left, (32, 20), *right)
        glow(c, COCOA, 0.22, 1, 6, 28, 8)

    return neck


@art(-11, -32, 30, 43)
def _cherry(c: Canvas) -> None:
    line(c, "#5C8A4A", 1.8, (0, -6), (1, -22, 10, -28))
    shape(c, LEAF, (7, -26), (14, -32, 18, -22), (11, -20, 7, -26))
    disc(c, radial(c, -3, -3, 0, 13, "#F2637B", CHERRY, "#99203C"), 0, 0, 9)
    oval(c, fade(WHITE, 0.85), -3.2, -3.6, 2.6, 1.6, -0.7)


@art(-20, -46, 40, 54)
def _wafer_fan(c: Canvas) -> None:
    shape(c, "#EFC68A", (0, 6), (-18, -36), (0, -52, 18, -36))
    stroke(c, BROWN, 1)
    c.clip()
    with placed(c, 0, -22, 0.6):
        draw_waffle(c, 42, 11)
    line(c, WAFFLE, 3, (-18, -35), (0, -50, 18, -35))


TOPPERS = {Topper.CHERRY: _cherry, Topper.WAFER: _wafer_fan}
