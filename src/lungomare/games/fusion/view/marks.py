"""Light that shows what the player is doing: what is held, what it is about to meet, and what the
keyboard has chosen.
"""

from collections.abc import Iterator, Mapping
from math import hypot

from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.world import World
from lungomare.games.fusion.view.art import EMBER, ORANGE, YELLOW
from lungomare.games.fusion.view.motes import Spot
from lungomare.games.fusion.view.poses import Pose

SPARK_GAP = 70.0  # px. From this close, a spark grows between a carried object and the next.


def marks(world: World, poses: Mapping[Body, Pose], chosen: Body | None) -> Iterator[Spot]:
    for hand in world.hands:
        body = world.body(hand.body)
        yield Spot("glow", ORANGE, body.x, body.y, body.radius * 2.0, 0.2)
        yield Spot("ring", YELLOW, body.x, body.y, body.radius + 1, 0.9, 3.0)
        if hand.carrying:
            yield from _spark(world, body)
    if chosen:
        pose = poses[chosen]
        yield Spot("ring", YELLOW, pose.x, pose.y, chosen.radius + 6, 1.0, 3.0)


def _spark(world: World, body: Body) -> Iterator[Spot]:
    around = world.space.around(body, body.radius + world.space.largest + SPARK_GAP)
    gaps = [(hypot(dx, dy) - body.radius - other.radius, dx, dy) for other, dx, dy in around]
    gap, dx, dy = min(gaps, default=(SPARK_GAP, 0.0, 0.0))
    if 0.0 < gap < SPARK_GAP:
        heat = 1.0 - gap / SPARK_GAP
        share = (body.radius + gap / 2) / hypot(dx, dy)
        x, y = body.x + dx * share, body.y + dy * share
        yield Spot("glow", ORANGE, x, y, 12 + 26 * heat, 0.7 * heat)
        yield Spot("sparkle", EMBER, x, y, 3 + 14 * heat, heat)
