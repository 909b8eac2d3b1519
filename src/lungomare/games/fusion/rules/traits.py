"""The traits that act: rolling, attracting, hopping and blasting.

Drifting, weight, bounce and squish are only numbers in a blend. The four here add energy, so each
draws on a store that only the player refills.
"""

from math import sqrt

from lungomare.games.fusion.rules.blends import GRAVITY
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.events import Attracted, Blasted, Event, Hit, Hopped, Wall
from lungomare.games.fusion.rules.world import World

ZEST_TICKS = 200  # How long a fusion rolls or attracts after it is made or let go.
BIRTH_TICKS = 10  # A new fusion neither hops nor blasts while it shoulders its way out of a pile.

ROLL_SPEED = 5.0  # px/tick at the rim, for each unit of strength.
ROLL_DRIVE = 0.12  # The share of the spin that it lacks that it gains in a tick.

PULL_REACH = 170.0  # px beyond its rim, for each unit of strength.
PULL = 0.5  # px/tick² at its rim, fading to nothing at its reach. It beats gravity only close in.
PULL_EVERY = 4  # Ticks. Looking around is the costly part, and a pull need not be smoother.

HOPS = 3
HOP_SPEED = (5.5, 3.0)  # px/tick upwards: a base, and more for each unit of strength.
HOP_SWERVE = 3.0  # px/tick
HOP_PAUSE = 12  # Ticks.

HARD_HIT = 5.0  # px/tick: a fall of 40 px. What falls more slowly than usual needs less.
BLAST_REACH = (110.0, 90.0)  # px beyond its rim: a base, and more for each unit of strength.
BLAST_SPEED = 17.0  # px/tick given to a unit of mass at its rim, for each unit of strength.
BLAST_LIFT = 0.55  # Upwards, as a share of the kick. None is downwards: the floor would take it.
BLAST_RECOIL = 5.0  # px/tick upwards.
BLAST_PAUSE = 45  # Ticks.


def excite(world: World, body: Body) -> None:
    """The player has made or thrown `body`. It starts afresh, and all the rest are wound up."""
    blend = body.blend
    body.zest = ZEST_TICKS if blend.roll or blend.pull else 0
    body.ready = max(body.ready, body.born + BIRTH_TICKS)
    body.walls = body.bounces = 0
    body.touched, body.rolled = world.tick, 0.0
    for other in world.bodies:
        other.armed = other.blend.blast > 0.0
        other.hops = HOPS if other.blend.hop else 0


def drive(world: World) -> list[Event]:
    """Before a tick's motion."""
    events: list[Event] = []
    for body in [body for body in world.space.awake if body.zest]:
        body.zest -= 1
        if body.blend.roll:
            _roll(body, world.space.width)
        if body.blend.pull and body.zest % PULL_EVERY == 0:
            events.append(_attract(world, body))
    return events


def react(world: World, hits: list[Hit]) -> list[Event]:
    """After a tick's motion."""
    events: list[Event] = []
    for hit in hits:
        for body in hit.body, hit.other:
            if isinstance(body, Wall) or not (body.armed or body.hops):
                continue
            if not body.free or world.tick < body.ready:
                continue
            if body.armed and hit.speed >= HARD_HIT * min(body.blend.gravity / GRAVITY, 1.0):
                events.append(_blast(world, body))
            elif body.hops and hit.other is not Wall.CEILING:
                events.append(_hop(world, body))
    return events


def _roll(body: Body, width: float) -> None:
    """It keeps turning the way that it is, and turns back at a wall."""
    room = body.radius + 1.0
    leftwards = body.x > width - room or (body.spin < 0.0 and body.x > room)
    spin = ROLL_SPEED * body.blend.roll / body.radius
    body.spin += ((-spin if leftwards else spin) - body.spin) * ROLL_DRIVE
    body.rolled += abs(body.spin)


def _attract(world: World, star: Body) -> Attracted:
    reach = star.radius + PULL_REACH * star.blend.pull
    pulled = 0
    for body, dx, dy in world.space.around(star, reach):
        distance = sqrt(dx * dx + dy * dy)
        pulled += 1
        if body.held or distance < star.radius + body.radius + 2.0:
            continue  # Pulling on what already touches it would only push the star along.
        fading = (reach - distance) / (reach - star.radius)
        kick = PULL * PULL_EVERY * sqrt(fading) / distance
        world.space.wake(body)
        body.vx -= dx * kick
        body.vy -= dy * kick
    return Attracted(star, reach, pulled)


def _hop(world: World, body: Body) -> Hopped:
    body.hops -= 1
    body.ready = world.tick + HOP_PAUSE
    base, more = HOP_SPEED
    body.vy = min(body.vy, -base - more * body.blend.hop)
    body.vx += world.rng.uniform(-HOP_SWERVE, HOP_SWERVE)
    return Hopped(body)


def _blast(world: World, bomb: Body) -> Blasted:
    bomb.armed = False
    bomb.ready = world.tick + BLAST_PAUSE
    bomb.vy = min(bomb.vy, -BLAST_RECOIL)
    base, more = BLAST_REACH
    reach = bomb.radius + base + more * bomb.blend.blast
    moved = 0
    for body, dx, dy in world.space.around(bomb, reach):
        if body.held:
            continue
        distance = max(sqrt(dx * dx + dy * dy), 1.0)
        fading = sqrt(max(1.0 - distance / reach, 0.0))
        kick = BLAST_SPEED * bomb.blend.blast * fading / sqrt(body.blend.mass)
        world.space.wake(body)
        body.vx += kick * dx / distance
        body.vy += kick * (min(dy / distance, 0.0) - BLAST_LIFT)
        moved += 1
    return Blasted(bomb, reach, moved)
