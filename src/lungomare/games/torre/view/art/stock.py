"""The art that any round may suddenly need."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view.art import flourishes, gelato, melt
from lungomare.games.torre.view.art.cone import cone_in_holder
from lungomare.games.torre.view.art.lens import Art
from lungomare.games.torre.view.art.palette import SPRINKLES
from lungomare.games.torre.view.art.recipes import RECIPES

_MELTING = gelato.melted, melt.drip, melt.teardrop, melt.apron, melt.streak
_FALLEN = melt.strand, melt.spatter, melt.puddle, melt.overflow


def soonest_first() -> Iterator[Art]:
    yield from (flourishes.PERFETTO, flourishes.glint, *gelato.TOPPERS.values())
    yield from map(flourishes.sprinkle, SPRINKLES)
    for flavour, recipe in RECIPES.items():
        yield from (gelato.scoop(flavour, variant) for variant in range(gelato.VARIANTS))
        yield flourishes.droplet(recipe.colour, recipe.shade)
    yield from (flourishes.wind_streak, cone_in_holder)
    yield from (
        flourishes.WARNING,
        flourishes.SPLAT,
        flourishes.STEADY,
        flourishes.NEW_BEST,
        *flourishes.LAMENTS,
    )
    yield from flourishes.SPECIALS.values()
    soft = [flavour for flavour in Flavour if flavour is not Flavour.CIALDA]
    yield from (draw(flavour) for draw in (*_MELTING, *_FALLEN) for flavour in soft)
    yield from (melt.splat(flavour, variant) for flavour in soft for variant in range(melt.DOLLOPS))


def for_landing(state: Round, held: Scoop) -> Iterator[Art]:
    if state.height:
        yield gelato.fillet(held.flavour, state.tower.scoops[-1].flavour)
    yield flourishes.streak_count(state.streak + 1)


def for_falling(scoops: Sequence[Scoop]) -> Iterator[Art]:
    """From the top down, as the camera meets them."""
    for upper, lower in pairwise(reversed(scoops)):
        yield gelato.fillet(upper.flavour, lower.flavour)
