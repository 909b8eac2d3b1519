"""Overlap, measured the same way whichever engine placed the discs."""

from collections.abc import Sequence
from itertools import combinations
from math import hypot

from lungomare.games.fusion.rules.world import World

Disc = tuple[float, float, float]  # Its centre and radius.


def discs_of(world: World) -> list[Disc]:
    return [(body.x, body.y, body.radius) for body in world.bodies]


def deepest_overlap(discs: Sequence[Disc]) -> float:
    """Over every pair, so that it trusts no broad phase."""
    pairs = combinations(discs, 2)
    return max(
        (ar + br - hypot(ax - bx, ay - by) for (ax, ay, ar), (bx, by, br) in pairs), default=0.0
    )
