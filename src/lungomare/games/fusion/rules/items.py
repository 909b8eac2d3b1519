"""The eight things on the palette."""

from typing import NamedTuple


class Item(NamedTuple):
    name: str
    emoji: str
    colour: str
    mass: float
    trait: str  # What a fusion that contains it does. Plain items have no trait.

    @property
    def radius(self) -> float:
        return 25.0 + 3.0 * self.mass


ITEMS = (
    Item("Melon", "🍈", "#6fcf7c", 1.2, "squishes"),
    Item("Apple", "🍎", "#f0565e", 1.0, "rolls"),
    Item("Bomb", "💣", "#66728f", 1.5, "blasts"),
    Item("Star", "⭐", "#ffdb4d", 0.8, "attracts"),
    Item("Cloud", "☁️", "#b4d9f7", 0.7, "drifts"),
    Item("Duck", "🦆", "#efae32", 0.9, "bounces"),
    Item("Robot", "🤖", "#8ea6c6", 1.3, "hops"),
    Item("Rock", "🪨", "#93857a", 2.0, "is heavy"),
)
MELON, APPLE, BOMB, STAR, CLOUD, DUCK, ROBOT, ROCK = range(len(ITEMS))

# A set of ingredients is a whole number, with one bit for each item.
EVERY_SET = range(1, 1 << len(ITEMS))


def members(ingredients: int) -> list[int]:
    return [item for item in range(len(ITEMS)) if ingredients >> item & 1]
