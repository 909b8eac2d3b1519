"""The art that any round may suddenly need."""

from collections.abc import Iterator

from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art import flourishes, gelato, melt
from lungomare.games.torre.view.art.lens import Art
from lungomare.games.torre.view.art.palette import CHERRY, SPRINKLES
from lungomare.games.torre.view.art.recipes import RECIPES


def soonest_first() -> Iterator[Art]:
    yield from (flourishes.shout("perfetto!", CHERRY), flourishes.glint, *gelato.TOPPERS.values())
    yield from map(flourishes.sprinkle, SPRINKLES)
    for flavour, recipe in RECIPES.items():
        yield from (gelato.scoop(flavour, variant) for variant in range(gelato.VARIANTS))
        yield flourishes.droplet(recipe.colour, recipe.shade)
    for draw in melt.drip, melt.teardrop, melt.apron, melt.splat, melt.spatter, melt.puddle:
        yield from (draw(flavour) for flavour in Flavour if flavour is not Flavour.CIALDA)
