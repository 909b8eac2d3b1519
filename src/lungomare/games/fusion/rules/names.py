"""A short name for each of the 255 sets of ingredients: one word for each half of the palette."""

from lungomare.games.fusion.rules.items import APPLE, BOMB, CLOUD, DUCK, MELON, ROBOT, ROCK, STAR

_ELEMENTS = {
    (): "Pure",
    (BOMB,): "Boom",
    (STAR,): "Starry",
    (CLOUD,): "Fluffy",
    (ROCK,): "Stone",
    (BOMB, STAR): "Nova",
    (BOMB, CLOUD): "Thunder",
    (BOMB, ROCK): "Lava",
    (STAR, CLOUD): "Aurora",
    (STAR, ROCK): "Meteor",
    (CLOUD, ROCK): "Hail",
    (BOMB, STAR, CLOUD): "Firework",
    (BOMB, STAR, ROCK): "Comet",
    (BOMB, CLOUD, ROCK): "Volcano",
    (STAR, CLOUD, ROCK): "Lunar",
    (BOMB, STAR, CLOUD, ROCK): "Cosmic",
}
_CREATURES = {
    (): "Orb",
    (MELON,): "Melon",
    (APPLE,): "Apple",
    (DUCK,): "Duck",
    (ROBOT,): "Robot",
    (MELON, APPLE): "Smoothie",
    (MELON, DUCK): "Pelican",
    (MELON, ROBOT): "Juicer",
    (APPLE, DUCK): "Puffin",
    (APPLE, ROBOT): "Peeler",
    (DUCK, ROBOT): "Drone",
    (MELON, APPLE, DUCK): "Picnic",
    (MELON, APPLE, ROBOT): "Blender",
    (MELON, DUCK, ROBOT): "Pedalo",
    (APPLE, DUCK, ROBOT): "Cuckoo",
    (MELON, APPLE, DUCK, ROBOT): "Carnival",
}
_RANKS = ("Big", "Super", "Mega", "Ultra", "Hyper", "Giga", "Epic", "Royal", "Mythic", "Omega")


def name_of(ingredients: int, repeats: int = 0) -> str:
    """Each ingredient that is there again raises the rank, so no fusion has a parent's name."""
    name = f"{_word(_ELEMENTS, ingredients)} {_word(_CREATURES, ingredients)}"
    if not repeats:
        return name
    lap, rank = divmod(repeats - 1, len(_RANKS))
    return f"{_RANKS[rank]} {name} {lap + 1}" if lap else f"{_RANKS[rank]} {name}"


def _word(words: dict[tuple[int, ...], str], ingredients: int) -> str:
    half = max(words, key=len)
    return words[tuple(item for item in half if ingredients >> item & 1)]
