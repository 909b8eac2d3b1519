"""Bursts of tiny cubes and sparks. A particle's place is a function of its age: nothing steps."""

from math import cos, sin, tau
from typing import NamedTuple

from lungomare.browser.drawing import Point
from lungomare.browser.three_batches import Cloud, Light
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.view.scene.props import MOST_PARTICLES

DRAG_SECONDS = 0.3  # A particle flies this long at its first speed, in all.


class _Particle(NamedTuple):
    born: float
    dies: float
    x: float
    y: float
    throw_x: float
    throw_y: float
    colour: Light


class Particles:
    """`gravity` is in cells a second squared."""

    def __init__(self, cloud: Cloud, size: float, gravity: float, seconds: float) -> None:
        self._cloud, self._size, self._gravity, self._seconds = cloud, size, gravity, seconds
        self._particles: list[_Particle] = []
        self._rng = Rng(1)
        self._cell = 1.0

    def rescale(self, cell: float) -> None:
        self._cell = cell
        self._cloud.material.size = cell * self._size

    def burst(self, when: float, centre: Point, colour: Light, count: int, speed: float) -> None:
        """`speed` is the most, in cells a second."""
        rng = self._rng
        for _ in range(min(count, MOST_PARTICLES - len(self._particles))):
            # Three numbers from one draw, since a large clear makes hundreds of particles.
            heading, vigour, life = (byte / 255 for byte in rng.bits().to_bytes(8)[:3])
            throw = (0.3 + 0.7 * vigour) * speed * self._cell * DRAG_SECONDS
            dies = when + (0.6 + 0.4 * life) * self._seconds
            across, down = cos(heading * tau) * throw, (sin(heading * tau) - 0.3) * throw
            self._particles.append(_Particle(when, dies, *centre, across, down, colour))

    def draw(self, now: float) -> bool:
        """Says whether any are left."""
        self._particles = [particle for particle in self._particles if particle.dies > now]
        add, fall = self._cloud.add, self._gravity * self._cell / 2
        for born, dies, x, y, throw_x, throw_y, colour in self._particles:
            if (age := now - born) > 0:
                flown = age / (age + DRAG_SECONDS / 2)
                opacity = min((dies - now) * 5, 1.0)
                add(x + throw_x * flown, y + throw_y * flown + fall * age * age, colour, opacity)
        return bool(self._particles)
