"""Drips that grow, let go, run down the tower and pool.

All of it follows from the round's warmth, so it keeps no state, and hurries in the sun.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import atan2, cos, floor, pi, sqrt
from typing import NamedTuple

from lungomare.core.numbers import lerp, ramp, smooth
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.grip import melt
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view.art import cone, gelato
from lungomare.games.torre.view.art import melt as art
from lungomare.games.torre.view.art.heights import COUNTER, RIM
from lungomare.games.torre.view.art.lens import Art, Lens
from lungomare.games.torre.view.scene.jelly import Pose

RUNNING_SPEED = 30.0  # Units for each second of warmth.
POOLING_SCOOPS = 7
_APRON_FROM, _SLUMPING_FROM, _SLUMPED_BY = 0.4, 0.67, 0.7  # Of melt.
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


def look_of(pose: Pose, wet: float) -> Art:
    scoop = pose.scoop
    if wet > _SLUMPED_BY:
        return gelato.melted(scoop.flavour)
    return gelato.scoop(scoop.flavour, pose.storey % gelato.VARIANTS)


def draw_scoop(lens: Lens, pose: Pose, warmth: float) -> None:
    """One look fades into the other as it melts."""
    wet = melt(pose.scoop, warmth)
    if _SLUMPING_FROM < wet <= _SLUMPED_BY:
        share, canvas = ramp(wet, _SLUMPING_FROM, _SLUMPED_BY), lens.canvas
        canvas.globalAlpha = min(3 - 3 * share, 1.0)
        lens.pose(look_of(pose, wet), *pose[2:])
        canvas.globalAlpha = min(1.5 * share, 1.0)
        lens.pose(gelato.melted(pose.scoop.flavour), *pose[2:])
        canvas.globalAlpha = 1.0
    else:
        lens.pose(look_of(pose, wet), *pose[2:])


def draw_drips(lens: Lens, pose: Pose, warmth: float, *, still: bool) -> None:
    """Before the scoop itself, whose skirt hides their roots."""
    scoop = pose.scoop
    size, wet = gelato.size_of(scoop.flavour), melt(scoop, warmth)
    if wet > _APRON_FROM:
        wide = size * pose.wide * (0.92 if pose.storey % 2 else -0.92)
        spread = 1.15 * ramp(wet, _APRON_FROM, 0.9)
        lens.pose(art.apron(scoop.flavour), *pose.point(0, _SKIRT * size), pose.angle, wide, spread)
    for spout in spouts(pose.storey):
        cycles = spout.cycles(scoop, warmth)
        if cycles > 0:
            length = min(cycles, 1.0) * (0.5 + 0.6 * wet) if still else _length(cycles, wet)
            x, y = pose.point(28 * spout.lane * size, (_SKIRT - 5 * spout.lane**2) * size)
            lens.pose(art.drip(scoop.flavour), x, y, 0.0, 0.85 + 0.4 * wet, length)


def draw_loose(lens: Lens, pose: Pose, state: Round) -> None:
    """One that is on the spade or in the air."""
    draw_drips(lens, pose, state.weather.warmth, still=state.calm)
    draw_scoop(lens, pose, state.weather.warmth)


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
                y = pose.y + _SKIRT * gelato.size_of(scoop.flavour) + art.DRIP_LENGTH + run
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
        lens.pose(art.teardrop(scoop.flavour), x, y, 0.0, 1.0, ramp(y, COUNTER + 2, COUNTER - 10))


def _drops_past(y: float, scoop: Scoop, storey: int, warmth: float) -> float:
    """How many drops from a scoop's first spout have run past `y`."""
    journey = (y - RIM + scoop.y - _SKIRT - art.DRIP_LENGTH) / RUNNING_SPEED
    return max(spouts(storey)[0].cycles(scoop, warmth - journey) - 1, 0.0)


def pool_size(scoop: Scoop, storey: int, warmth: float) -> float:
    """It swells a little with each drop that arrives."""
    arrived = _drops_past(COUNTER, scoop, storey, warmth)
    return min(0.34 * sqrt(floor(arrived) + smooth(ramp(arrived % 1, 0, 0.12)) + arrived), 1.05)


def draw_pools(lens: Lens, scoops: Sequence[Scoop], warmth: float) -> None:
    if lens.sees(COUNTER - 20, COUNTER + 30):
        for storey, scoop in enumerate(scoops[:POOLING_SCOOPS]):
            if size := pool_size(scoop, storey, warmth):
                lane = spouts(storey)[0].lane
                x, y = lane * (44 + 40 * size), COUNTER + 13 - 9 * abs(lane) + storey % 3 * 2
                lens.pose(art.puddle(scoop.flavour), x, y, 0.0, size)


def draw_streaks(lens: Lens, scoops: Sequence[Scoop], warmth: float) -> None:
    """Each is drawn out by the first drop to go that way down the cone."""
    if lens.sees(RIM, RIM + art.STREAK_LENGTH):
        for storey, scoop in enumerate(scoops[:POOLING_SCOOPS]):
            lane, _, period = spouts(storey)[0]
            if run := _drops_past(RIM + 6, scoop, storey, warmth) * period * RUNNING_SPEED:
                top, foot = (lane * cone.half_width(y) for y in (RIM, RIM + art.STREAK_LENGTH))
                slant, length = (
                    atan2(top - foot, art.STREAK_LENGTH),
                    min(run / art.STREAK_LENGTH, 1),
                )
                lens.pose(art.streak(scoop.flavour), top, RIM + 4, slant, 1.0, length)
