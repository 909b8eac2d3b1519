"""Picking up, dragging, throwing and fusing."""

from collections.abc import Iterable
from dataclasses import replace
from math import sqrt

from lungomare.core.errors import BadInputError
from lungomare.core.numbers import clamp
from lungomare.games.fusion.rules import traits
from lungomare.games.fusion.rules.blends import GRAVITY
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.events import Event, Fused, Grabbed, Released
from lungomare.games.fusion.rules.scene import Placed
from lungomare.games.fusion.rules.world import Hand, World

NUDGE = 6.0  # px. A press wobbles by less, and lifting a body brushes its neighbours by less.
BESIDE = 8.0  # px. With a smaller gap at the moment of picking up, two bodies lay together.
TOUCH = 1.0  # px. The physics holds bodies a little apart, so a smaller gap is a touch.

RELEASE_DRIFT = 1.5  # px/tick at most, to either side.
RELEASE_LIFT = 2.5  # px/tick
FUSION_LIFT = 7.5  # px/tick: a leap of 90 px.
FUSION_SPIN = (0.14, 0.22)  # Radians a tick, which is more than a spawn ever has.


def body_at(bodies: Iterable[Body], x: float, y: float, margin: float = 0.0) -> Body | None:
    """What a press picks up: the body that it is deepest in, or within `margin` of."""
    best, best_gap = None, margin
    for body in bodies:
        gap = _distance(body.x - x, body.y - y) - body.radius
        if gap <= best_gap and not body.held:
            best, best_gap = body, gap
    return best


def grab(world: World, hand_id: int, body_id: int, x: int, y: int) -> list[Event]:
    body = world.body(body_id)
    if world.hand(hand_id):
        raise BadInputError(f"hand {hand_id} is already holding something")
    if body.held:
        raise BadInputError(f"object {body_id} is already held")
    world.space.hold(body)
    beside = [Placed.of(other) for other in body.near if _gap(body, other) < BESIDE]
    world.hands.append(Hand(hand_id, body_id, (body.x - x, body.y - y), (body.x, body.y), beside))
    return [Grabbed(body)]


def drag(world: World, hand_id: int, x: int, y: int) -> list[Event]:
    """Move along a straight line, and fuse with the first thing that the line pushes into."""
    hand = _holding(world, hand_id)
    body = world.body(hand.body)
    goal = world.space.inside(x + hand.grip[0], y + hand.grip[1], body.radius)
    hand.carrying |= _distance(goal[0] - hand.start[0], goal[1] - hand.start[1]) > NUDGE
    if other := _first_in_the_way(world, hand, body, goal):
        body.put(*_closest_point(body, goal, other.x, other.y))
        return [_fuse(world, body, other, hand.start)]
    body.put(*goal)
    world.space.relist(body)
    close = {other.id for other in body.near if _gap(body, other) < 2.0 * BESIDE}
    hand.beside = [placed for placed in hand.beside if placed.id in close or not hand.carrying]
    return []


def release(world: World, hand_id: int, vx: float, vy: float) -> list[Event]:
    """Let go, adding the hand's own velocity."""
    hand = _holding(world, hand_id)
    body = world.body(hand.body)
    world.hands.remove(hand)
    body.held = False
    world.space.wake(body)
    body.vx = vx + world.rng.uniform(-RELEASE_DRIFT, RELEASE_DRIFT)
    body.vy = vy - RELEASE_LIFT
    body.spin = clamp(0.5 * body.vx / body.radius, -0.2, 0.2)
    world.thrown = body.id
    traits.excite(world, body)
    return [Released(body)]


def join(world: World, first_id: int, second_id: int) -> list[Event]:
    """Fuse two objects wherever they lie, for players who choose them from a list."""
    if first_id == second_id:
        raise BadInputError("an object cannot fuse with itself")
    first = world.body(first_id)
    return [_fuse(world, first, world.body(second_id), (first.x, first.y))]


def catch(world: World) -> list[Event]:
    """After a tick's motion: whatever has run into a carried body fuses with it."""
    for hand in world.hands:
        if hand.carrying:
            body = world.body(hand.body)
            beside = {placed.id for placed in hand.beside}
            for other in body.near:
                if other.id not in beside and _gap(body, other) < TOUCH:
                    return [_fuse(world, body, other, hand.start)]
    return []


def _holding(world: World, hand_id: int) -> Hand:
    hand = world.hand(hand_id)
    if hand is None:
        raise BadInputError(f"hand {hand_id} is not holding anything")
    return hand


def _first_in_the_way(
    world: World, hand: Hand, body: Body, goal: tuple[float, float]
) -> Body | None:
    dx, dy = goal[0] - body.x, goal[1] - body.y
    length = _distance(dx, dy)
    beside = {placed.id: placed for placed in hand.beside}
    first, first_at = None, 0.0
    span = length + body.radius + world.space.largest + BESIDE
    for other, to_x, to_y in world.space.around(body, span):
        ahead = to_x * dx + to_y * dy
        reach = body.radius + other.radius
        depth = reach - _miss(body, goal, other.x, other.y)
        if (lay := beside.get(other.id)) and depth > -BESIDE:
            # A neighbour rolls away from a slow push, so that is measured from where it lay too.
            depth = max(depth, reach - _miss(body, goal, lay.x, lay.y)) - NUDGE
        if ahead <= 0.0 or depth <= 0.0:
            continue
        along = ahead / length
        aside = to_x * to_x + to_y * to_y - along * along
        touches_at = along - sqrt(max(reach * reach - aside, 0.0))
        if first is None or touches_at < first_at:
            first, first_at = other, touches_at
    return first


def _fuse(world: World, dragged: Body, other: Body, start: tuple[float, float]) -> Fused:
    picked_up = replace(Placed.of(dragged), x=start[0], y=start[1])
    world.remember([picked_up, Placed.of(other)], fusion=world.next_id)
    world.remove(dragged)
    world.remove(other)
    kind = world.kind_of_fusion(dragged, other)
    body = world.create(kind, (dragged.x + other.x) / 2.0, (dragged.y + other.y) / 2.0)
    body.vx = world.rng.uniform(-RELEASE_DRIFT, RELEASE_DRIFT)
    # What falls slowly leaps less, so that it lands, and shows its other traits, soon.
    body.vy = -FUSION_LIFT * sqrt(sqrt(body.blend.gravity / GRAVITY))
    body.spin = world.rng.uniform(*FUSION_SPIN) * (1.0 if other.x > dragged.x else -1.0)
    world.fusions += 1
    traits.excite(world, body)
    return Fused(body, dragged, other)


def _closest_point(
    body: Body, goal: tuple[float, float], x: float, y: float
) -> tuple[float, float]:
    """The point on the way from `body` to `goal` that is nearest to (x, y)."""
    dx, dy = goal[0] - body.x, goal[1] - body.y
    share = clamp(((x - body.x) * dx + (y - body.y) * dy) / (dx * dx + dy * dy or 1.0), 0.0, 1.0)
    return body.x + dx * share, body.y + dy * share


def _miss(body: Body, goal: tuple[float, float], x: float, y: float) -> float:
    closest_x, closest_y = _closest_point(body, goal, x, y)
    return _distance(x - closest_x, y - closest_y)


def _gap(first: Body, second: Body) -> float:
    return _distance(second.x - first.x, second.y - first.y) - first.radius - second.radius


def _distance(dx: float, dy: float) -> float:
    return sqrt(dx * dx + dy * dy)
