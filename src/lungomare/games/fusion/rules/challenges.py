"""Twelve things to try, each read from the physics. Most count only after a throw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.core.trig import TAU
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.events import (
    Achieved,
    Attracted,
    Blasted,
    Event,
    Full,
    Fused,
    Hit,
    Hopped,
    Wall,
)
from lungomare.games.fusion.rules.items import ROCK
from lungomare.games.fusion.rules.world import World


class Challenge(NamedTuple):
    title: str
    goal: str


CHALLENGES = {
    "catch": Challenge("Good catch", "Fuse with something in mid-flight."),
    "aloft": Challenge("Featherweight", "Throw something so it stays aloft for five seconds."),
    "boing": Challenge("Boing", "Get ten floor bounces from one throw."),
    "roll": Challenge("On a roll", "Throw a rolling fusion so it turns four circles."),
    "roof": Challenge("Raise the roof", "Throw a heavy fusion at the ceiling."),
    "pinball": Challenge("Pinball", "Hit all four walls with one throw."),
    "cushion": Challenge("Soft landing", "Drop something from high up onto a squishy fusion."),
    "stars": Challenge("Star party", "Drop a fusion where it attracts twelve objects."),
    "dance": Challenge("Robot dance", "With one throw, make three fusions hop together."),
    "blast": Challenge("Big bang", "Throw a fusion whose blast moves twenty objects."),
    "chain": Challenge("Chain reaction", "With one throw, set off three blasts together."),
    "full": Challenge("Full house", "Fill the world until nothing more fits."),
}

FLIGHT_TICKS = 6  # Untouched for this long, a body is in flight.
ALOFT_TICKS = 5 * TICKS_PER_SECOND
BOUNCES = 10
TURNS = 4
HIGH_DROP_SPEED = 11.0  # px/tick: a fall of 200 px.
STAR_CROWD = 12
BLAST_CROWD = 20
TOGETHER = 3  # Different bodies, within a second.
LOOK_EVERY = 10  # Ticks between looks at what no event reports.
EVERY_WALL = Wall.LEFT | Wall.RIGHT | Wall.CEILING | Wall.FLOOR


def judge(world: World, events: Sequence[Event]) -> list[Event]:
    """Each challenge is announced once in a run."""
    achieved: list[Event] = []
    for challenge in _met(world, events):
        if challenge not in world.achieved:
            world.achieved.append(challenge)
            achieved.append(Achieved(challenge))
    return achieved


def _met(world: World, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Fused(other=other) if other.free and world.tick - other.touched >= FLIGHT_TICKS:
                yield "catch"
            case Full():
                yield "full"
    if world.thrown is not None:
        yield from _met_by_throw(world, events, world.thrown)


def _met_by_throw(world: World, events: Sequence[Event], thrown: int) -> Iterator[str]:
    for event in events:
        match event:
            case Hit(other=Body() as other):
                if event.speed >= HIGH_DROP_SPEED and _is_cushioned(event, other, thrown):
                    yield "cushion"
            case Hit() if event.body.id == thrown:
                yield from _met_at_wall(event)
            case Attracted() if event.body.id == thrown and event.pulled >= STAR_CROWD:
                yield "stars"
            case Hopped() if _together(world.recent_hops, world.tick, event.body):
                yield "dance"
            case Blasted():
                if event.body.id == thrown and event.moved >= BLAST_CROWD:
                    yield "blast"
                if _together(world.recent_blasts, world.tick, event.body):
                    yield "chain"
    if world.tick % LOOK_EVERY == 0:
        for body in (body for body in world.space.awake if body.id == thrown):
            if world.tick - body.touched >= ALOFT_TICKS:
                yield "aloft"
            if body.rolled >= TURNS * TAU:
                yield "roll"


def _is_cushioned(hit: Hit, other: Body, thrown: int) -> bool:
    upper, lower = (hit.body, other) if hit.ny > 0.0 else (other, hit.body)
    return upper.id == thrown and abs(hit.ny) > 0.5 and lower.blend.squish > 0.0


def _met_at_wall(hit: Hit) -> Iterator[str]:
    body = hit.body
    if body.walls == EVERY_WALL:
        yield "pinball"
    if body.bounces >= BOUNCES:
        yield "boing"
    if hit.other is Wall.CEILING and body.blend.counts[ROCK] and body.blend.parents:
        yield "roof"


def _together(recent: list[tuple[int, int]], tick: int, body: Body) -> bool:
    recent[:] = [(at, who) for at, who in recent if tick - at < TICKS_PER_SECOND and who != body.id]
    recent.append((tick, body.id))
    return len(recent) >= TOGETHER
