"""One tick of motion, in three passes over the bodies that are awake.

1. Fly: each body moves to where gravity and its speed aim it.
2. Part: from the floor upwards, overlapping bodies are moved apart. A deep overlap is a collision,
   and goes to `impacts`. A shallow one is a resting contact, in which the upper body gives way
   more. That carries the floor's support to the top of a pile of any depth in one pass, where an
   even split would need a pass for every layer.
3. Land: how far a body ended from its aim is the net push on it, which changes its speed. Its
   direction is the surface that the body rolls on, so friction is worked out once for each body
   instead of once for each contact.

These loops are the game's running cost, which is why they keep to local names and few calls.
"""

from math import sqrt
from operator import attrgetter

from lungomare.core.numbers import lerp, ramp
from lungomare.games.fusion.rules.body import MAX_SPEED, Body
from lungomare.games.fusion.rules.events import Hit
from lungomare.games.fusion.rules.impacts import (
    BOUNCE_SPEED,
    GIVE_WAY,
    SLIP_TO_SPEED,
    bounce_off_walls,
    collide,
)
from lungomare.games.fusion.rules.space import SLACK, Space

AIR_DRAG = 0.997  # The share of horizontal speed and of spin that is left after a tick.
CONTACT_DRAG = 0.99  # The same, for the whole speed of a body that is touching something.
GRIP = 0.5  # The most friction for each unit of push.

SKIN = 0.6  # px. Bodies push from this far apart, so that the give under a pile's weight is unseen.
RESTING_DEPTH = 1.0  # px. A shallower overlap cannot be a collision, so its speed is not looked at.
CRUSHED_DEPTH = 4.0  # px. Weight never presses this far; undone at once, it would launch them.

# A body falls asleep once it has stayed near one spot for long enough, and overlaps nothing.
CALM_DISTANCE = (1.5, 6.0)  # px, at first and once the world has tired.
CALM_TICKS = 24
SLEEP_OVERLAP = 0.8  # px
BRAKE_TICKS = 6  # A body that has gone nowhere for this long is wedged, and stops turning.
BRAKE = 0.8  # The share of its spin that is then left after a tick.
# A row that is jammed between the walls has nothing to buckle it, so one of its bodies pops up.
JAM_TICKS = 40
POP_SPEED = 5.0  # px/tick
# Friction alone would let a disc fall asleep balanced on top of another, so it is tipped off.
PROP_GAP = 2.0  # px. What is closer than this props a body up.
TOPPLE_SPEED = 0.5  # px/tick
# Parting a wedged body can lift it, only for it to slide back, for ever. So a world that is left
# alone tires: larger moves count as staying in one spot, and nothing more is tipped off.
PATIENCE = 240  # Ticks.

_height = attrgetter("y")


def advance(space: Space, tick: int) -> list[Hit]:
    hits: list[Hit] = []
    space.left_alone += 1
    _fly(space, hits)
    space.awake.sort(key=_height, reverse=True)
    _part(space, hits)
    _land(space, tick)
    for hit in hits:
        hit.body.touched = tick
        if isinstance(hit.other, Body):
            hit.other.touched = tick
    return hits


def _fly(space: Space, hits: list[Hit]) -> None:
    speed_limit, slack = MAX_SPEED * MAX_SPEED, SLACK * SLACK
    for body in space.awake:  # It grows as bodies wake, and they take their turn too.
        blend = body.blend
        vx = body.vx * AIR_DRAG
        vy = body.vy * blend.glide + blend.gravity
        if vx * vx + vy * vy > speed_limit:
            scale = MAX_SPEED / sqrt(vx * vx + vy * vy)
            vx *= scale
            vy *= scale
        body.vx = vx
        body.vy = vy
        body.last_x = x = body.x
        body.last_y = y = body.y
        body.x = body.aim_x = x = x + vx
        body.y = body.aim_y = y = y + vy
        x -= body.listed_x
        y -= body.listed_y
        if x * x + y * y > slack:
            bounce_off_walls(space, body, hits)
            space.relist(body)
        elif body.by_wall:
            bounce_off_walls(space, body, hits)


def _part(space: Space, hits: list[Hit]) -> None:
    for body in space.awake:
        x = body.x
        y = body.y
        radius = body.radius + SKIN
        for other in body.near:
            dx = other.x - x
            dy = other.y - y
            reach = radius + other.radius
            squared = dx * dx + dy * dy
            if squared >= reach * reach:
                continue
            distance = sqrt(squared)
            depth = reach - distance
            if depth > RESTING_DEPTH and (
                depth > CRUSHED_DEPTH
                or (body.vx - other.vx) * dx + (body.vy - other.vy) * dy > BOUNCE_SPEED * distance
            ):
                body.x, body.y = x, y
                nx, ny = (dx / distance, dy / distance) if distance else (1.0, 0.0)
                collide(space, body, other, nx, ny, depth, hits)
                x, y = body.x, body.y
            elif other.free:
                depth /= distance
                own = depth * (0.5 + GIVE_WAY * dy / distance)
                x -= dx * own
                y -= dy * own
                depth -= own
                other.x += dx * depth
                other.y += dy * depth
            else:
                depth /= distance
                x -= dx * depth
                y -= dy * depth
        if body.by_wall:
            x, y = space.inside(x, y, body.radius)
        body.x = x
        body.y = y


def _land(space: Space, tick: int) -> None:
    calm_distance = lerp(*CALM_DISTANCE, ramp(space.left_alone, PATIENCE, 2 * PATIENCE))
    calm_distance *= calm_distance
    width, height = space.width, space.height
    drowsy = []
    for body in space.awake[:]:
        x = body.x
        y = body.y
        radius = body.radius
        if not (radius <= x <= width - radius and radius <= y <= height - radius):
            body.x, body.y = x, y = space.inside(x, y, radius)
        push_x = x - body.aim_x
        push_y = y - body.aim_y
        spin = body.spin * AIR_DRAG
        if push_x or push_y:
            body.touched = tick
            vx = body.vx + push_x
            vy = body.vy + push_y
            push = sqrt(push_x * push_x + push_y * push_y)
            # Along the surface, pointing the way that a clockwise spin rolls.
            along_x = -push_y / push
            along_y = push_x / push
            speed = vx * along_x + vy * along_y
            limit = push * GRIP
            rub = (spin * radius - speed) * SLIP_TO_SPEED
            rub = limit if rub > limit else -limit if rub < -limit else rub
            spin -= 2.0 * rub / radius
            speed += rub
            limit = push * body.blend.rolling_drag
            rub -= limit if speed > limit else -limit if speed < -limit else speed
            body.vx = (vx + along_x * rub) * CONTACT_DRAG
            body.vy = (vy + along_y * rub) * CONTACT_DRAG
        body.spin = spin
        body.angle += spin

        dx = x - body.calm_x
        dy = y - body.calm_y
        if dx * dx + dy * dy > calm_distance:
            body.calm_x = x
            body.calm_y = y
            body.calm = 0
            for other in body.near:
                if not other.free:
                    space.wake(other)
        else:
            body.calm += 1
            if body.calm > BRAKE_TICKS and (push_x or push_y):
                body.spin = spin * BRAKE
            if body.calm >= CALM_TICKS:
                drowsy.append(body)
    if drowsy:
        for body in drowsy:
            _doze(space, body, tick)
        space.awake = [body for body in space.awake if body.free]


def _doze(space: Space, body: Body, tick: int) -> None:
    if body.zest or body.touched < tick:
        return
    is_tired = space.left_alone > PATIENCE
    if not is_tired and (way := _way_down(space, body)):
        body.vx += way * TOPPLE_SPEED
        body.spin += way * TOPPLE_SPEED / body.radius
        body.calm = 0
        return
    for other in body.near:
        if other.free and other.calm < CALM_TICKS // 2:
            return
        dx, dy = other.x - body.x, other.y - body.y
        closest = body.radius + other.radius - SLEEP_OVERLAP
        if dx * dx + dy * dy < closest * closest:
            if not other.free:
                space.wake(other)
            if body.calm > JAM_TICKS:
                space.jams += is_tired
                body.vy = -POP_SPEED
                other.calm = body.calm = 0
            return
    body.free = False
    body.vx = body.vy = body.spin = 0.0
    body.put(body.x, body.y)


def _way_down(space: Space, body: Body) -> int:
    """-1 or 1 for a body off the floor with nothing on that side of it, and otherwise 0."""
    reach = body.radius + PROP_GAP
    if body.y > space.height - reach:
        return 0
    left, right = body.x < reach, body.x > space.width - reach
    for other in body.near:
        dx, dy, limit = other.x - body.x, other.y - body.y, reach + other.radius
        if dx * dx + dy * dy < limit * limit:
            left, right = left or dx < 0.0, right or dx >= 0.0
    return left - right
