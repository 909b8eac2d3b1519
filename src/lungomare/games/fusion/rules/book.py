"""The discovery book: what a player has ever made and achieved."""

from dataclasses import dataclass, field
from enum import Enum

from lungomare.core.errors import BadInputError
from lungomare.games.fusion.rules.blends import PLAIN, Blend, fuse
from lungomare.games.fusion.rules.items import EVERY_SET, members
from lungomare.games.fusion.rules.names import name_of

# Two items, or one item twice.
PAIRS = tuple(ingredients for ingredients in EVERY_SET if ingredients.bit_count() <= 2)


class News(Enum):
    PAIR = "pair"
    SET = "set"


@dataclass(slots=True)
class Book:
    """Sets of ingredients are whole numbers, with one bit for each item."""

    pairs: list[int] = field(default_factory=list)
    # Each set, in order of discovery, as the sets of the two things that first made it.
    sets: list[tuple[int, int]] = field(default_factory=list)
    challenges: list[str] = field(default_factory=list)

    def checked(self) -> Book:
        if not set(self.pairs).issubset(PAIRS):
            raise BadInputError("the book lists a pair that does not exist")
        if not all(first in EVERY_SET and second in EVERY_SET for first, second in self.sets):
            raise BadInputError("the book lists a set of ingredients that does not exist")
        for entries in self.pairs, [first | second for first, second in self.sets], self.challenges:
            if len(set(entries)) < len(entries):
                raise BadInputError("the book lists something twice")
        return self

    def merged(self, other: Book) -> Book:
        known = {first | second for first, second in self.sets}
        return Book(
            [*dict.fromkeys(self.pairs + other.pairs)],
            self.sets
            + [(first, second) for first, second in other.sets if first | second not in known],
            [*dict.fromkeys(self.challenges + other.challenges)],
        )

    def record(self, blend: Blend) -> News | None:
        """Write a fusion in, and say what is new about it."""
        if blend.parents is None:
            return None
        first, second = blend.parents
        news = None
        if all(a | b != blend.ingredients for a, b in self.sets):
            self.sets.append((first.ingredients, second.ingredients))
            news = News.SET
        if not (first.parents or second.parents) and blend.ingredients not in self.pairs:
            self.pairs.append(blend.ingredients)
            news = News.PAIR
        return news

    def pair(self, ingredients: int) -> Blend:
        """The way round that the player first made it."""
        for first, second in self.sets:
            if first | second == ingredients and first.bit_count() == second.bit_count() == 1:
                return fuse(simplest(first), simplest(second))
        return pair(ingredients)

    def name(self, ingredients: int) -> str:
        """A set that was made as a pair goes by the name that it had in the world."""
        return self.pair(ingredients).label if ingredients in self.pairs else name_of(ingredients)

    def specimens(self) -> dict[int, Blend]:
        """One blend for each discovered set, built the way that the player first found it."""
        found: dict[int, Blend] = {}

        def parent(ingredients: int) -> Blend:
            if ingredients.bit_count() > 1 and ingredients in found:
                return found[ingredients]
            return simplest(ingredients)

        for first, second in self.sets:
            found.setdefault(first | second, fuse(parent(first), parent(second)))
        return found


def simplest(ingredients: int) -> Blend:
    """One of each ingredient, fused in the palette's order."""
    blend, *others = (PLAIN[item] for item in members(ingredients))
    for other in others:
        blend = fuse(blend, other)
    return blend


def pair(ingredients: int) -> Blend:
    items = members(ingredients)
    return fuse(PLAIN[items[0]], PLAIN[items[-1]])
