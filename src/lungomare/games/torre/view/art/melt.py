"""What becomes of a scoop: drips, streaks, puddles and splats."""

from functools import cache
from math import cos, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    disc,
    discs,
    fade,
    glow,
    line,
    linear,
    lines,
    mix,
    oval,
    placed,
    radial,
    shape,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art.lens import Art, art
from lungomare.games.torre.view.art.palette import WHITE
from lungomare.games.torre.view.art.recipes import RECIPES

DRIP_LENGTH = 30.0
STREAK_LENGTH = 92.0
# A slumped hump, a burst one, and one that has run. Each goes clockwise from its left toe.
_DOLLOPS = (
    (
        *((-40, 0), (-30, -6, -32, -29, -10, -29), (8, -29, 8, -15, 20, -14)),
        *((32, -13, 30, -4, 42, -1), (54, 3, 44, 12, 30, 10), (20, 9, 22, 17, 8, 16)),
        *((-2, 15, -2, 9, -14, 11), (-30, 14, -54, 10, -40, 0)),
    ),
    (
        *((-42, 1), (-34, -4, -34, -22, -18, -22), (-8, -22, -6, -13, 2, -14)),
        *((8, -15, 10, -24, 21, -22), (34, -19, 30, -5, 41, -2), (55, 2, 46, 9, 34, 9)),
        *((26, 9, 24, 14, 12, 12), (2, 10, -2, 18, -16, 16), (-26, 14, -22, 8, -34, 9)),
        (-48, 10, -50, 5, -42, 1),
    ),
    (
        *((-38, -3), (-32, -8, -30, -23, -12, -24), (12, -26, 16, -12, 32, -7)),
        *((44, -3, 52, 2, 44, 7), (36, 11, 32, 6, 26, 11), (20, 19, 6, 18, 2, 12)),
        *((-4, 7, -12, 15, -26, 12), (-46, 8, -48, 3, -38, -3)),
    ),
)
DOLLOPS = len(_DOLLOPS)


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
        left = ((-5, 25, 1.5, 45, -1.2, 62), (-3, 76, -0.9, STREAK_LENGTH - 5))
        bead = (-4, STREAK_LENGTH + 3, 4, STREAK_LENGTH + 3, 0.9, STREAK_LENGTH - 5)
        right = ((-1, 76, 1.2, 62), (5, 45, -1, 25, 4.5, 0))
        for x, colour in (0.8, recipe.shade), (0.0, recipe.colour):
            with placed(c, x, 0):
                shape(c, colour, (-4.5, 0), *left, bead, *right)

    return track


@cache
def strand(flavour: Flavour) -> Art:
    """Stretched between a scoop that is pulling away and where it stood, 40 below the origin."""
    colour, shade = RECIPES[flavour].colour, RECIPES[flavour].shade

    @art(-16, -1, 33, 42)
    def thread(c: Canvas) -> None:
        for x, paint in (1.0, shade), (0.0, colour):
            with placed(c, x, 0):
                shape(c, paint, (-15, 0), (9, 20, -15, 40), (15, 40), (-9, 20, 15, 0))

    return thread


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
def splat(flavour: Flavour, variant: int) -> Art:
    """What is left of a scoop on the counter. Its origin is the middle of its base."""
    recipe = RECIPES[flavour]
    light, dusk = mix(recipe.colour, WHITE, 0.35), mix(recipe.colour, recipe.shade, 0.55)
    outline = _DOLLOPS[variant]

    @art(-52, -32, 104, 52)
    def dollop(c: Canvas) -> None:
        with placed(c, 0.8, 2):
            shape(c, recipe.shade, *outline)
        c.save()
        shape(c, radial(c, -12, -16, 2, 62, light, recipe.colour, recipe.colour, dusk), *outline)
        c.clip()
        glow(c, recipe.shade, 0.4, 12, 0, 30, 7)
        c.globalAlpha = 0.8
        c.transform(1.15, 0.12, -0.55, 0.62, -3, -5)  # Whatever was stirred in is smeared.
        recipe.flecks(c, Rng.stream(len(flavour.value), variant))
        c.restore()
        line(c, fade(WHITE, 0.7), 2.4, (-23, -9), (-21, -16, -14, -18))
        line(c, fade(WHITE, 0.5), 1.5, (14, 6), (20, 8, 26, 6))

    return dollop


@cache
def overflow(flavour: Flavour) -> Art:
    """A puddle's run over the edge of the counter. It hangs from its origin."""
    recipe = RECIPES[flavour]
    runs = ((-19, 2, -22, 19, -15, 19), (-9, 19, -13, 5, -7, 5), (0, 5, -5, 32, 2, 32))
    more = ((9, 32, 3, 6, 10, 6), (14, 6, 12, 14, 16, 14), (21, 14, 17, 1, 27, 0))
    outline = ((-27, 0), *runs, *more, (24, -9, -24, -9, -27, 0))

    @art(-28, -8, 57, 43)
    def runnels(c: Canvas) -> None:
        with placed(c, 0.7, 1.2):
            shape(c, recipe.shade, *outline)
        shape(c, recipe.colour, *outline)
        lines(c, fade(WHITE, 0.65), 1.3, [(0.6, 23, 0.6, 28), (-16.5, 12, -16.5, 15)])

    return runnels
