"""A short name for each of the 255 sets of ingredients: one word for each half of the palette."""

from lungomare.games.fusion.rules.items import APPLE, BOMB, CLOUD, DUCK, MELON, ROBOT, ROCK, STAR

_ELEMENTS = {
    (): "Grand",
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


def name_of(ingredients: int) -> str:
    return f"{_word(_ELEMENTS, ingredients)} {_word(_CREATURES, ingredients)}"


def _word(words: dict[tuple[int, ...], str], ingredients: int) -> str:
    half = max(words, key=len)
    return words[tuple(item for item in half if ingredients >> item & 1)]
