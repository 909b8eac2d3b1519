"""Bursts of chips and sparks. A particle's place is a function of its age: nothing steps."""

from math import cos, sin, tau
from typing import NamedTuple

from lungomare.browser.drawing import Point
from lungomare.browser.three_batches import Cloud, Light
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.view.layout import Layout

DRAG_SECONDS = 0.3  # A particle flies this long at its first speed, in all.
FADE_SECONDS = 0.2
THROWS, LARGEST_BURST = 97, 30

_Throw = tuple[float, float, float]  # Across and down at unit speed, and seconds of life.


class _Burst(NamedTuple):
    born: float
    centre: Point
    reach: float
    colour: Light
    throws: list[_Throw]


class Particles:
    """`gravity` is in cells a second squared."""

    def __init__(self, cloud: Cloud, size: float, gravity: float, seconds: float) -> None:
        self._cloud, self._size, self._gravity, self._seconds = cloud, size, gravity, seconds
        self._bursts: list[_Burst] = []
        # Bursts take turns through one table, since a large clear makes hundreds of particles.
        rng = Rng(1)
        self._throws = [_throw(rng, seconds) for _ in range(THROWS + LARGEST_BURST)]
        self._next = 0
        self._cell, self._floor = 1.0, 0.0

    def rescale(self, layout: Layout) -> None:
        self._cell, self._floor = layout.cell, layout.grid.top + layout.grid.height
        self._cloud.material.size = layout.cell * self._size

    def burst(self, when: float, centre: Point, colour: Light, count: int, speed: float) -> None:
        """`speed` is the most, in cells a second."""
        if count:
            throws = self._throws[self._next : self._next + count]
            self._next = (self._next + count) % THROWS
            reach = speed * self._cell * DRAG_SECONDS
            self._bursts.append(_Burst(when, centre, reach, colour, throws))

    def draw(self, now: float) -> bool:
        """Says whether any are left. None falls past the board, onto the buttons."""
        self._bursts = [burst for burst in self._bursts if burst.born + self._seconds > now]
        add, fall, floor = self._cloud.add, self._gravity * self._cell / 2, self._floor
        for born, (x, y), reach, colour, throws in self._bursts:
            if (age := now - born) > 0:
                flown, sunk = reach * age / (age + DRAG_SECONDS / 2), y + fall * age * age
                for across, down, life in throws:
                    if life > age and (level := sunk + down * flown) < floor:
                        opacity = (life - age) / FADE_SECONDS
                        add(x + across * flown, level, colour, opacity if opacity < 1 else 1.0)
        return bool(self._bursts)


def _throw(rng: Rng, seconds: float) -> _Throw:
    heading, vigour, life = (byte / 255 for byte in rng.bits().to_bytes(8)[:3])
    speed = 0.3 + 0.7 * vigour
    across, down = cos(heading * tau) * speed, (sin(heading * tau) - 0.3) * speed
    return across, down, (0.6 + 0.4 * life) * seconds
