"""Scoops, and what becomes of them. Each is drawn around its own centre."""

from functools import cache
from math import pi, tau

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fade,
    fill,
    glow,
    line,
    linear,
    mix,
    oval,
    placed,
    radial,
    shape,
    stroke,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import BODIES, RADIUS, Flavour
from lungomare.games.torre.rules.tower import Topper
from lungomare.games.torre.view.art.cone import draw_waffle
from lungomare.games.torre.view.art.lens import Art, art
from lungomare.games.torre.view.art.palette import BROWN, CHERRY, COCOA, LEAF, SLATE, WAFFLE, WHITE
from lungomare.games.torre.view.art.recipes import RECIPES, Recipe

VARIANTS = 2
DRIP_LENGTH = 30.0


def size_of(flavour: Flavour) -> float:
    return BODIES[flavour].radius / RADIUS


@cache
def scoop(flavour: Flavour, variant: int = 0) -> Art:
    if flavour is Flavour.CIALDA:
        return wafer_disc
    size = size_of(flavour)

    @art(-42 * size, -38 * size, 84 * size, 70 * size)
    def whole(c: Canvas) -> None:
        c.scale(size, size)
        _draw_scoop(c, RECIPES[flavour], Rng.stream(len(flavour.value), variant))

    return whole


def _draw_scoop(c: Canvas, recipe: Recipe, rng: Rng) -> None:
    light = mix(recipe.colour, WHITE, 0.42)
    # A soft shadow keeps the pale flavours from vanishing into the cream sky.
    halo = radial(c, 1.5, 1, 28, 39, fade(SLATE, 0.42), fade(SLATE, 0.1), fade(SLATE, 0))
    block(c, halo, -40, -38, 82, 58)
    c.save()
    _trace_dome(c)
    c.clip()
    dusk = mix(recipe.colour, recipe.shade, 0.3)
    block(c, radial(c, -9, -12, 2, 50, light, recipe.colour, dusk, recipe.shade), -35, -33, 70, 60)
    recipe.flecks(c, rng)
    # The curl that the spade leaves, and the turn of the dome away from the light.
    line(c, fade(recipe.shade, 0.3), 1.3, (-27, 7), (-17, 12, -6, 11))
    shape(c, fade(recipe.shade, 0.28), (8, -33), (38, -14, 26, 14, 4, 24), (40, 24), (40, -33))
    shape(c, fade(recipe.shade, 0.22), (-36, 24), (-30, -14, -26, -14, -14, -29), (-40, -33))
    glow(c, recipe.shade, 0.55, 0, 19, 44, 9)
    c.restore()
    glow(c, WHITE, 0.6, -14, -13, 14, 11)
    line(c, fade(WHITE, 0.85), 3.0, (-23, -7), (-21, -15, -14, -19))
    _draw_skirt(c, recipe, light, rng)


def _trace_dome(c: Canvas) -> None:
    c.beginPath()
    c.ellipse(0, 3, RADIUS, 34, 0, pi - 0.55, tau + 0.55)
    c.quadraticCurveTo(0, 30, -28, 21)


def _draw_skirt(c: Canvas, recipe: Recipe, light: str, rng: Rng) -> None:
    """The ruffle that is pressed out around a scoop's base."""
    places = (-1.0, 1.0, -0.8, 0.8, -0.55, 0.55, -0.28, 0.28, 0.0)
    for place in places:
        x = 33 * place + rng.uniform(-1, 1)
        y = 22.5 - 7 * place * place + rng.uniform(-1.2, 1.2)
        radius = rng.uniform(6.2, 7.8) - abs(place)
        lit = mix(recipe.colour, recipe.shade, 0.16 + 0.16 * place)
        oval(c, mix(recipe.colour, recipe.shade, 0.75), x + 0.4, y + 1, radius + 0.7, radius - 0.2)
        oval(c, lit, x, y - 0.6, radius, radius - 1.1)
        oval(c, fade(light, 0.8), x - 1.4, y - 2.6, radius * 0.5, radius * 0.26, -0.3)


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

    @art(-34, -4, 68, 26)
    def neck(c: Canvas) -> None:
        merge = linear(c, (0, 2), (0, 19), blend, fade(blend, 0.55), fade(blend, 0.0))
        shape(c, merge, (-32, -3), (-24, 7, -32, 20), (32, 20), (24, 7, 32, -3))
        glow(c, COCOA, 0.22, 1, 6, 28, 8)

    return neck


@cache
def drip(flavour: Flavour) -> Art:
    """A scallop of the skirt, lengthened. It hangs from its origin."""
    recipe = RECIPES[flavour]

    @art(-8, -2, 16, DRIP_LENGTH + 4)
    def tongue(c: Canvas) -> None:
        for x, colour in (0.9, mix(recipe.colour, recipe.shade, 0.7)), (0.0, recipe.colour):
            with placed(c, x, x):
                down = (-1.4, 4, -2.4, 14, -3.4, 24)
                shape(c, colour, (-7, -2), down, (-4, 32, 4, 32, 3.4, 24), (2.4, 14, 1.4, 4, 7, -2))
        line(c, fade(WHITE, 0.7), 1.2, (-1.2, 21), (-1.4, 26))

    return tongue


@cache
def teardrop(flavour: Flavour) -> Art:
    recipe = RECIPES[flavour]

    @art(-6, -11, 12, 17)
    def tear(c: Canvas) -> None:
        for x, colour in (0.7, recipe.shade), (0.0, recipe.colour):
            with placed(c, x, x):
                shape(c, colour, (0, -10), (2, -4, 7.5, 4, 0, 4.4), (-7.5, 4, -2, -4, 0, -10))
        disc(c, fade(WHITE, 0.8), -1.3, 0.6, 1)

    return tear


@cache
def puddle(flavour: Flavour) -> Art:
    recipe = RECIPES[flavour]

    @art(-58, -15, 116, 34)
    def pool(c: Canvas) -> None:
        lobes = [(0, 0, 38), (-30, 10, 24), (30, -6, 25), (10, 22, 24), (-16, -20, 22)]
        lobes += [(-52, -22, 5), (50, 30, 6), (-20, 46, 5)]
        c.scale(1, 0.3)
        discs(c, mix(recipe.colour, recipe.shade, 0.6), [(x, y + 6, r) for x, y, r in lobes])
        discs(c, recipe.colour, lobes)
        line(c, fade(WHITE, 0.6), 4, (-42, 12), (-36, 26, -24, 26))

    return pool


@cache
def splat(flavour: Flavour) -> Art:
    """What is left of a scoop on the counter. Its origin is the middle of its base."""
    recipe = RECIPES[flavour]

    @art(-46, -32, 92, 46)
    def heap(c: Canvas) -> None:
        rng = Rng(len(flavour.value))
        lobes = [(x + rng.uniform(-3, 3), 3 - abs(x) / 9, 8) for x in range(-32, 33, 13)]
        discs(c, recipe.shade, [(x, y + 1.4, r) for x, y, r in lobes])
        discs(c, recipe.colour, lobes)
        c.beginPath()
        c.moveTo(-36, 2)
        c.bezierCurveTo(-22, -6, -22, -27, -3, -27)
        c.bezierCurveTo(18, -27, 18, -8, 36, 2)
        light = mix(recipe.colour, WHITE, 0.35)
        fill(c, linear(c, (-16, -24), (26, 14), light, recipe.colour, recipe.shade))
        c.clip()
        with placed(c, 0, -7, 0.8):
            recipe.flecks(c, rng)
        line(c, fade(WHITE, 0.75), 2.4, (-17, -13), (-14, -20, -8, -22))

    return heap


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
