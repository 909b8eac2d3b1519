"""Drips that grow, let go, run down the tower and pool.

All of it follows from the round's warmth, so it keeps no state, and hurries in the sun.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import cos, floor, pi, sqrt
from typing import NamedTuple

from lungomare.core.numbers import lerp, ramp, smooth
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.grip import melt
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view.art import cone, gelato
from lungomare.games.torre.view.art.heights import COUNTER, RIM
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene.jelly import Pose

RUNNING_SPEED = 30.0  # Units for each second of warmth.
POOLING_SCOOPS = 7
_SKIRT = 23.0  # Below a scoop's centre.
_SPRING_BACK = 0.06  # The share of its cycle in which a drip recoils from letting go.


class Spout(NamedTuple):
    """A place on the skirt that drips. Times are in seconds of warmth."""

    lane: float  # From -1, the left edge, to 1.
    begins: float
    period: float

    def cycles(self, scoop: Scoop, warmth: float) -> float:
        """The whole part counts the drops that have let go."""
        exposure = (warmth - scoop.served_at) * scoop.body.melts
        return (exposure - self.begins) / self.period


@cache
def _spouts(pattern: int) -> tuple[Spout, Spout]:
    rng = Rng.stream(31, pattern)
    side = 1 if pattern % 2 else -1
    early = Spout(side * rng.uniform(0.45, 0.85), rng.uniform(3, 6), rng.uniform(11, 15))
    return early, Spout(-side * rng.uniform(0.1, 0.75), rng.uniform(9, 14), rng.uniform(17, 24))


def spouts(storey: int) -> tuple[Spout, Spout]:
    return _spouts(storey % 14)


def draw_drips(lens: Lens, pose: Pose, warmth: float, *, still: bool) -> None:
    """Before the scoop itself, whose skirt hides their roots."""
    scoop = pose.scoop
    size, wet = gelato.size_of(scoop.flavour), melt(scoop, warmth)
    for spout in spouts(pose.storey):
        cycles = spout.cycles(scoop, warmth)
        if cycles > 0:
            length = min(cycles, 1.0) * (0.5 + 0.6 * wet) if still else _length(cycles, wet)
            x, y = pose.point(28 * spout.lane * size, (_SKIRT - 5 * spout.lane**2) * size)
            lens.pose(gelato.drip(scoop.flavour), x, y, 0.0, 0.85 + 0.4 * wet, length)


def _length(cycles: float, wet: float) -> float:
    if cycles < 1:
        return 0.15 + 0.95 * cycles
    stub, share = 0.35 + 0.4 * wet, cycles % 1
    return lerp(stub, 1.1, max(share * share, 1 - share / _SPRING_BACK))


class Teardrop(NamedTuple):
    scoop: Scoop
    x: float
    y: float


def teardrops(poses: Sequence[Pose], warmth: float, bottom: float) -> Iterator[Teardrop]:
    bottom = min(bottom, COUNTER)
    for place, pose in enumerate(poses):
        scoop = pose.scoop
        for spout in spouts(pose.storey):
            cycles = spout.cycles(scoop, warmth)
            for drop in range(floor(cycles), 0, -1):
                run = (cycles - drop) * spout.period / scoop.body.melts * RUNNING_SPEED
                y = pose.y + _SKIRT * gelato.size_of(scoop.flavour) + gelato.DRIP_LENGTH + run
                if y > bottom:
                    break
                middle, half = _silhouette(poses, place, y)
                # It leaves from the tip of its drip, and then finds the surface.
                tip = pose.x + 28 * spout.lane
                yield Teardrop(scoop, lerp(tip, middle + spout.lane * half, ramp(run, 0, 20)), y)


def _silhouette(poses: Sequence[Pose], place: int, y: float) -> tuple[float, float]:
    """The middle and the half-width of what stands at `y`, somewhere below `poses[place]`."""
    while place and poses[place - 1].y < y:
        place -= 1
    upper = poses[place]
    radius = upper.scoop.body.radius * upper.wide
    if not place:
        share = 0.0 if upper.storey else ramp(y, upper.y, RIM)
        return upper.x * (1 - share), lerp(radius, cone.half_width(y), share)
    lower = poses[place - 1]
    share = ramp(y, upper.y, lower.y)
    waist = 1.0 + 0.16 * cos(2 * pi * (share - 0.2)) - 0.1
    return lerp(upper.x, lower.x, share), waist * lerp(radius, lower.scoop.body.radius, share)


def draw_teardrops(lens: Lens, poses: Sequence[Pose], warmth: float) -> None:
    for scoop, x, y in teardrops(poses, warmth, lens.bottom + 10):
        lens.pose(
            gelato.teardrop(scoop.flavour), x, y, 0.0, 1.0, ramp(y, COUNTER + 2, COUNTER - 10)
        )


def pool_size(scoop: Scoop, storey: int, warmth: float) -> float:
    """It swells a little with each drop that arrives."""
    spout = spouts(storey)[0]
    journey = (COUNTER - RIM + scoop.y - _SKIRT - gelato.DRIP_LENGTH) / RUNNING_SPEED
    arrived = max(spout.cycles(scoop, warmth - journey) - 1, 0.0)
    drops = floor(arrived) + smooth(ramp(arrived % 1, 0, 0.12))
    return min(0.27 * sqrt(drops), 0.95)


def draw_pools(lens: Lens, scoops: Sequence[Scoop], warmth: float) -> None:
    if lens.sees(COUNTER - 20, COUNTER + 30):
        for storey, scoop in enumerate(scoops[:POOLING_SCOOPS]):
            if size := pool_size(scoop, storey, warmth):
                lane = spouts(storey)[0].lane
                x, y = lane * (44 + 30 * size), COUNTER + 11 - 9 * abs(lane) + storey % 3 * 2
                lens.pose(gelato.puddle(scoop.flavour), x, y, 0.0, size)
