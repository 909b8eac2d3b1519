"""Small things that are thrown, rise or blow past, and are soon gone."""

from math import cos, pi, sin
from typing import NamedTuple

from lungomare.core.numbers import overshoot, ramp
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art import flourishes
from lungomare.games.torre.view.art.lens import Art, Lens
from lungomare.games.torre.view.art.palette import SPRINKLES
from lungomare.games.torre.view.art.recipes import RECIPES

MOST_MOTES = 70
_GRAVITY = 820.0


class Mote(NamedTuple):
    art: Art
    born: float
    life: float
    x: float
    y: float
    speed_x: float = 0.0
    speed_y: float = 0.0
    gravity: float = 0.0
    angle: float = 0.0
    spin: float = 0.0
    size: float = 1.0
    is_words: bool = False


class Motes:
    """With `still`, nothing is thrown, and words appear where they are."""

    def __init__(self, rng: Rng, *, still: bool) -> None:
        self._rng, self._still = rng, still
        self._motes: list[Mote] = []

    def sprinkle(self, time: float, x: float, y: float, count: int) -> None:
        for _ in range(count):
            self._throw(flourishes.sprinkle(self._rng.choice(SPRINKLES)), time, x, y, 380, 0.95)

    def splash(
        self, time: float, x: float, y: float, flavour: Flavour, count: int, force: float = 1.0
    ) -> None:
        recipe = RECIPES[flavour]
        for _ in range(count):
            droplet = flourishes.droplet(recipe.colour, recipe.shade)
            self._throw(droplet, time, x, y, 300 * force, 0.55 * force)

    def glint(self, time: float, x: float, y: float) -> None:
        if not self._still:
            self._motes.append(Mote(flourishes.glint, time, 0.5, x, y, spin=2.0))

    def shout(self, time: float, x: float, y: float, words: Art, life: float) -> None:
        rise = 0.0 if self._still else -34 / life
        self._motes.append(Mote(words, time, life, x, y, speed_y=rise, angle=-0.1, is_words=True))

    def hush(self) -> None:
        """Take down what has been shouted, for other words in its place."""
        self._motes = [mote for mote in self._motes if not mote.is_words]

    def _throw(self, art: Art, time: float, x: float, y: float, force: float, life: float) -> None:
        if self._still or len(self._motes) >= MOST_MOTES:
            return
        uniform = self._rng.uniform
        heading, speed = uniform(0.08, 0.92) * pi, uniform(0.45, 1.0) * force
        across, up = cos(heading), sin(heading)
        motion = (0.7 * speed * across, -speed * up, _GRAVITY, heading, uniform(-9, 9))
        start = (x + 26 * across, y - 10 * up)
        self._motes.append(
            Mote(art, time, life * uniform(0.75, 1), *start, *motion, uniform(0.6, 1.1))
        )

    def forget_before(self, time: float) -> None:
        self._motes = [mote for mote in self._motes if time < mote.born + mote.life]

    def draw(self, lens: Lens, time: float) -> None:
        for art, born, life, x, y, speed_x, speed_y, gravity, angle, spin, size, _ in self._motes:
            age = time - born
            if 0 < age < life:
                if not self._still:
                    size *= overshoot(ramp(age, 0, 0.16)) * ramp(age, life, life - 0.16)
                fall = (speed_y + 0.5 * gravity * age) * age
                lens.pose(art, x + speed_x * age, y + fall, angle + spin * age, size)


def draw_wind(lens: Lens, time: float, wind: float) -> None:
    if not wind:
        return
    way, span = (1 if wind > 0 else -1), lens.view.width + 160
    for streak in range(2 + int(span / 220)):
        x = (time * (330 + 47 * (streak % 3)) + streak * 211) % span - span / 2
        y = lens.bottom - 330 - (streak * 137) % 330 + 9 * sin(x / 60)
        lens.pose(flourishes.wind_streak, way * x, y, 0.0, way * min(3.0 * abs(wind), 1.0))
