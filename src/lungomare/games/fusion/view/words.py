"""Objects, described."""

from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.items import ITEMS, members

# In the palette's order: with two of an ingredient, and with more.
_STRONGER = (
    ("wobbles like jelly", "is all jelly"),
    ("rolls fast", "races away"),
    ("blasts hard", "blasts sky-high"),
    ("attracts from afar", "attracts like a sun"),
    ("floats", "barely falls"),
    ("bounces high", "bounces on and on"),
    ("leaps", "leaps like a flea"),
    ("is very heavy", "weighs a ton"),
)


def trait_in_words(item: int, count: int) -> str:
    return (ITEMS[item].trait, *_STRONGER[item])[min(count, 3) - 1]


def traits_in_words(blend: Blend) -> str:
    """Such as "It rolls and attracts." """
    *others, last = (trait_in_words(n, blend.counts[n]) for n in members(blend.ingredients))
    return f"It {', '.join(others)} and {last}." if others else f"It {last}."


def place_in_words(body: Body, size: tuple[float, float]) -> str:
    """Such as "bottom left"."""
    row = ("top", "middle", "bottom")[int(3 * body.y / size[1])]
    column = ("left", "centre", "right")[int(3 * body.x / size[0])]
    return f"{row} {column}"


def count_in_words(objects: int) -> str:
    return "1 object." if objects == 1 else f"{objects or 'No'} objects."
