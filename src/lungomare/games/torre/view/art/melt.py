"""What becomes of a scoop: drips, streaks, puddles and splats."""

from functools import cache
from math import cos, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    disc,
    discs,
    fade,
    fill,
    line,
    linear,
    lines,
    mix,
    oval,
    placed,
    shape,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art.lens import Art, art
from lungomare.games.torre.view.art.palette import WHITE
from lungomare.games.torre.view.art.recipes import RECIPES

DRIP_LENGTH = 30.0
STREAK_LENGTH = 92.0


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
def apron(flavour: Flavour) -> Art:
    """Melt that spreads from under a skirt, over whatever is below. It hangs from its origin."""
    recipe = RECIPES[flavour]
    lobes = ((-33, 22, -22, 22, -21, 11), (-20, 6, -15, 8, -14, 14), (-13, 25, -2, 25, -1, 13))
    more = ((0, 8, 5, 8, 6, 11), (8, 18, 14, 18, 15, 11), (17, 6, 20, 9, 21, 14))
    outline = ((-33, -6), *lobes, *more, (23, 26, 34, 20, 33, -6))

    @art(-35, -7, 70, 33)
    def sauce(c: Canvas) -> None:
        with placed(c, 0.5, 1.4):
            shape(c, mix(recipe.colour, recipe.shade, 0.75), *outline)
        shape(c, linear(c, (0, -2), (0, 16), recipe.shade, recipe.colour, recipe.colour), *outline)
        lines(c, fade(WHITE, 0.65), 1.4, [(-28, 12, -27, 15), (-10, 15, -9, 18), (25, 14, 26, 16)])

    return sauce


@cache
def teardrop(flavour: Flavour) -> Art:
    """A running drop, with its wet trail above it."""
    recipe = RECIPES[flavour]

    @art(-6, -34, 12, 40)
    def tear(c: Canvas) -> None:
        for x, colour in (0.7, recipe.shade), (0.0, recipe.colour):
            with placed(c, x, x):
                thinning = linear(c, (0, -34), (0, -6), fade(colour, 0), colour)
                left = ((-7, 4, -1.6, -3, -1.6, -12), (-1, -34))
                shape(c, thinning, (1, -34), (1.6, -12), (1.6, -3, 7, 4, 0, 4.4), *left)
        disc(c, fade(WHITE, 0.8), -1.3, 0.6, 1)

    return tear


@cache
def streak(flavour: Flavour) -> Art:
    """The track that drops leave down the cone."""
    recipe = RECIPES[flavour]

    @art(-6, 0, 12, STREAK_LENGTH + 3)
    def track(c: Canvas) -> None:
        course = ((-3, 25, 3, 45, 0, 62), (-2, 76, 0, STREAK_LENGTH))
        line(
            c,
            recipe.shade,
            4,
            (0.6, 0),
            *((*step[:-2], step[-2] + 0.6, step[-1]) for step in course),
        )
        line(c, recipe.colour, 3.2, (0, 0), *course)

    return track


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
def spatter(flavour: Flavour) -> Art:
    """What a splat throws up. The splat is at its origin."""
    recipe = RECIPES[flavour]

    @art(-72, -112, 144, 112)
    def blots(c: Canvas) -> None:
        rng = Rng(sum(flavour.value.encode()))
        for step in range(9):
            angle, far = (step - 4) / 5.2 + rng.uniform(-0.1, 0.1), rng.uniform(40, 88)
            x, y, size = far * sin(angle), -1.15 * far * cos(angle), rng.uniform(1.6, 4.6)
            for drop, colour in (0.8, recipe.shade), (0.0, recipe.colour):
                oval(c, colour, x, y + drop, size, 1.5 * size, angle)
                disc(c, colour, 0.82 * x, 0.82 * y + drop, 0.45 * size)

    return blots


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
