"""Scoops in the air. Each one's place follows from its age, and from those that it jostles."""

from collections.abc import Sequence
from itertools import combinations
from math import atan2, exp, hypot, sin, sqrt
from typing import NamedTuple

from lungomare.core.numbers import ramp, smooth
from lungomare.games.torre.rules import grip
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art import melt
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene import melting
from lungomare.games.torre.view.scene.jelly import Pose

_STRAND_SECONDS = 0.3
_TOUCHING = 64.0  # Between centres.
_MOST_JOSTLING = 16  # With more in view, the camera is too far back to see it.


class Spot(NamedTuple):
    depth: float  # The y of the counter beneath it.
    lift: float  # The height of the heap that it lands on.
    x: float

    @property
    def y(self) -> float:
        return self.depth - self.lift


class Flight(NamedTuple):
    start: Pose
    left_at: float
    seconds: float
    speed_x: float
    speed_y: float
    gravity: float
    spin: float
    spot: Spot

    def place(self, time: float) -> tuple[float, float]:
        """It sets off as it was thrown, and is steered to its spot on the way."""
        age = time - self.left_at
        thrown = self.start.x + self.speed_x * 0.5 * (1 - exp(-2 * age))
        x = thrown + (self.spot.x - thrown) * smooth(age / self.seconds)
        return x, self.start.y + (self.speed_y + 0.5 * self.gravity * age) * age


def jostle(places: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """How far each is pushed aside by those that it would overlap, and how hard it is pressed."""
    pushes, presses = [0.0] * len(places), [0.0] * len(places)
    if len(places) <= _MOST_JOSTLING:
        for (one, (x, y)), (other, (u, v)) in combinations(enumerate(places), 2):
            overlap = sqrt(max(_TOUCHING**2 - (y - v) ** 2, 0.0)) - abs(x - u)
            if overlap > 0:
                # Eased through nought, so that two which cross do not jump.
                push = 0.62 * overlap * (x - u) / (abs(x - u) + 5) * ramp(abs(y - v), 64, 34)
                pushes[one] += push
                pushes[other] -= push
                presses[one] += abs(push)
                presses[other] += abs(push)
    return list(zip(pushes, presses, strict=True))


def draw_flights(
    lens: Lens, flights: Sequence[Flight], time: float, warmth: float, *, still: bool
) -> None:
    placed = ((flight, flight.place(time)) for flight in flights)
    seen = [
        (flight, place) for flight, place in placed if lens.sees(place[1] - 130, place[1] + 130)
    ]
    jostled = jostle([place for _, place in seen])
    for (flight, (x, y)), (push, press) in zip(seen, jostled, strict=True):
        start, age = flight.start, time - flight.left_at
        free = ramp(age, 0.0, 0.3) * ramp(age, flight.seconds, flight.seconds - 0.25)
        x += push * free
        stretch = shear = 0.0
        if not still and start.scoop.flavour is not Flavour.CIALDA:
            stretch = 0.1 * sin(11 * age + flight.spin) + 0.16 * ramp(press, 0, 20) * free
            shear = 0.16 * sin(8 * age)
            _draw_trail(lens, start, x, y, age, flight.speed_y + flight.gravity * age)
        angle = start.angle + flight.spin * age
        look = melting.look_of(start, grip.melt(start.scoop, warmth))
        lens.pose(look, x, y, angle, 1 - stretch, 1 + stretch, shear)


def _draw_trail(lens: Lens, start: Pose, x: float, y: float, age: float, speed: float) -> None:
    """A strand back to where the scoop stood, and once that snaps, the drops that it sheds."""
    flavour = start.scoop.flavour
    if age < _STRAND_SECONDS and start.angle:
        across, down = start.x - x, start.y + 30 - y
        thickness, length = 1.2 * ramp(age, _STRAND_SECONDS, 0.1), hypot(across, down) / 40
        lens.pose(melt.strand(flavour), x, y, atan2(-across, down), thickness, length)
    elif behind := 46 * ramp(speed, 40, 420):
        for across, share in (-14, 0.6), (11, 1.0):
            lens.pose(melt.teardrop(flavour), x + across, y - 22 - behind * share, 0.0, 1.2)
