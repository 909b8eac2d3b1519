"""What an object is made of, and the arithmetic that turns ingredients into behaviour.

Throughout the rules, lengths are in pixels and times in ticks, of which a second has 60.
"""

from dataclasses import dataclass
from math import sqrt

from lungomare.games.fusion.rules.items import ITEMS
from lungomare.games.fusion.rules.names import name_of

FUSION_GROWTH = 7.0  # px
MAX_RADIUS = 50.0  # px

GRAVITY = 0.3  # px/tick², or 1,080 px/s²: a fall across a phone takes about a second.
BOUNCE = 0.66  # The share of its speed that a plain item keeps in a bounce.
MAX_BOUNCE = 0.93  # Under 1, so that the springiest fusion still comes to rest.
ROLLING_DRAG = 0.05  # As a share of weight. It stops a plain disc within a few seconds.


@dataclass(frozen=True, slots=True, eq=False)
class Blend:
    """A plain item, or the fusion of two blends. Objects made the same way can share one."""

    label: str
    colour: str
    radius: float
    counts: tuple[int, ...]  # How many of each item went in.
    ingredients: int  # The same, as a set.
    parents: tuple[Blend, Blend] | None
    mass: float
    gravity: float = GRAVITY
    glide: float = 1.0  # The share of its vertical speed that the air leaves it each tick.
    bounce: float = BOUNCE
    rolling_drag: float = ROLLING_DRAG
    # Strengths, as given by `strength`.
    squish: float = 0.0
    roll: float = 0.0
    blast: float = 0.0
    pull: float = 0.0
    hop: float = 0.0


PLAIN = tuple(
    Blend(
        item.name,
        item.colour,
        item.radius,
        tuple(int(other is item) for other in ITEMS),
        1 << index,
        None,
        item.mass,
    )
    for index, item in enumerate(ITEMS)
)


def strength(count: int) -> float:
    """0 without the ingredient, 1 with one of it, and towards 2 with more and more."""
    return 2.0 * count / (count + 1)


def fuse(first: Blend, second: Blend) -> Blend:
    counts = tuple(a + b for a, b in zip(first.counts, second.counts, strict=True))
    melon, apple, bomb, star, cloud, duck, robot, rock = map(strength, counts)
    ingredients = first.ingredients | second.ingredients
    is_pair = first.parents is None and second.parents is None
    repeats = sum(counts) - ingredients.bit_count()
    radius = min(max(first.radius, second.radius) + FUSION_GROWTH, MAX_RADIUS)
    dull_bounce = BOUNCE / (1.0 + 1.2 * melon + 0.9 * rock)
    return Blend(
        label=f"{first.label} + {second.label}" if is_pair else name_of(ingredients, repeats),
        colour=average_colour(first.colour, second.colour),
        radius=radius,
        counts=counts,
        ingredients=ingredients,
        parents=(first, second),
        mass=radius * radius / 600.0 * (1.0 + 5.0 * rock) / (1.0 + cloud),
        gravity=GRAVITY * (1.0 + 0.9 * rock) / (1.0 + 4.0 * cloud),
        glide=1.0 - 0.028 * min(cloud, 1.0) / (1.0 + 0.5 * rock),
        bounce=dull_bounce + (MAX_BOUNCE - dull_bounce) * sqrt(sqrt(sqrt(duck / 2.0))),
        rolling_drag=ROLLING_DRAG * (1.0 + 2.0 * melon) / (1.0 + 2.0 * apple),
        squish=melon,
        roll=apple,
        blast=bomb,
        pull=star,
        hop=robot,
    )


def average_colour(first: str, second: str) -> str:
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes((a + b + 1) // 2 for a, b in channels).hex()
