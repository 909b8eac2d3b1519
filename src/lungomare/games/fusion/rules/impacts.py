"""Deep overlaps. Fast ones bounce, with true masses and friction; slow ones are eased apart."""

from lungomare.core.numbers import clamp
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.events import Hit, Wall
from lungomare.games.fusion.rules.space import Space

BOUNCE_SPEED = 1.0  # px/tick. Anything slower just stops.
BOUNCE_TOLL = 0.3  # px/tick lost in each bounce, so that bouncing ends instead of fading for ever.
HIT_SPEED = 1.5  # px/tick. Slower collisions are too faint to tell anyone about.
FRICTION = 0.3  # The most sideways impulse for each unit of head-on impulse.
FLOOR_SCRUB = 0.94  # The share of its horizontal speed that a body keeps in a floor bounce.
SLIP_TO_SPEED = 1.0 / 3.0  # A solid disc rolls once this share of its slip has left its speed.

GIVE_WAY = 0.4  # A body at rest on top of another takes this much more than half their overlap.
PUSH_OUT = 5.0  # px. Bodies that are inside each other ease apart by this much at a time.
LEVEL = 0.4  # The sine of the slope below which two such bodies count as side by side.


def collide(
    space: Space, a: Body, b: Body, nx: float, ny: float, depth: float, hits: list[Hit]
) -> None:
    """Part two bodies without adding speed, and bounce them. The normal points from `a` to `b`."""
    if not b.free:
        space.wake(b)
    dvx, dvy = a.vx - b.vx, a.vy - b.vy
    speed = dvx * nx + dvy * ny
    # Deeper than its speed explains, it is a crush. By mass, the light body would take all of the
    # push, a wall behind it would undo that, and the heavy one would sink in.
    if speed <= BOUNCE_SPEED or depth > speed + PUSH_OUT:
        _ease_apart(a, b, nx, ny, min(depth, PUSH_OUT), speed)
        return

    blend_a, blend_b = a.blend, b.blend
    share_a = 1.0 if b.held else blend_b.mass / (blend_a.mass + blend_b.mass)
    share_b = 1.0 - share_a
    push = min(depth, speed)
    _shift(a, -nx * push * share_a, -ny * push * share_a)
    _shift(b, nx * push * share_b, ny * push * share_b)
    softest = blend_a.squish or blend_b.squish
    bounce = (min if softest else max)(blend_a.bounce, blend_b.bounce)
    impulse = speed + max(speed * bounce - BOUNCE_TOLL, 0.0)
    if speed > HIT_SPEED:
        hits.append(Hit(a, b, speed, nx, ny))
    slip = dvy * nx - dvx * ny + a.spin * a.radius + b.spin * b.radius
    rub = clamp(slip * SLIP_TO_SPEED, -FRICTION * impulse, FRICTION * impulse)
    kick_x, kick_y = nx * impulse - ny * rub, ny * impulse + nx * rub
    a.vx -= kick_x * share_a
    a.vy -= kick_y * share_a
    a.spin -= 2.0 * rub * share_a / a.radius
    b.vx += kick_x * share_b
    b.vy += kick_y * share_b
    b.spin -= 2.0 * rub * share_b / b.radius


def _ease_apart(a: Body, b: Body, nx: float, ny: float, push: float, speed: float) -> None:
    share_a = 1.0 if b.held else 0.5 + GIVE_WAY * ny
    share_b = 1.0 - share_a
    _shift(a, -nx * push * share_a, -ny * push * share_a)
    _shift(b, nx * push * share_b, ny * push * share_b)
    if speed > 0.0:
        a.vx -= nx * speed * share_a
        a.vy -= ny * speed * share_a
        b.vx += nx * speed * share_b
        b.vy += ny * speed * share_b
    if abs(ny) < LEVEL:
        # There may be no room to either side, but there is always room above.
        _shift(b if ny < 0.0 and not b.held else a, 0.0, -push)


def bounce_off_walls(space: Space, body: Body, hits: list[Hit]) -> None:
    """Bring a body back inside. One that came too slowly to bounce is left pressed to the wall."""
    radius = body.radius
    if body.x < radius:
        body.x = radius
        _rebound(body, Wall.LEFT, -1.0, 0.0, hits)
    elif body.x > space.width - radius:
        body.x = space.width - radius
        _rebound(body, Wall.RIGHT, 1.0, 0.0, hits)
    if body.y < radius:
        body.y = radius
        _rebound(body, Wall.CEILING, 0.0, -1.0, hits)
    elif body.y > space.height - radius:
        body.y = space.height - radius
        _rebound(body, Wall.FLOOR, 0.0, 1.0, hits)


def _rebound(body: Body, wall: Wall, nx: float, ny: float, hits: list[Hit]) -> None:
    speed = body.vx * nx + body.vy * ny
    if speed <= BOUNCE_SPEED:
        return
    impulse = speed + max(speed * body.blend.bounce - BOUNCE_TOLL, 0.0)
    slip = body.vy * nx - body.vx * ny + body.spin * body.radius
    rub = clamp(slip * SLIP_TO_SPEED, -FRICTION * impulse, FRICTION * impulse)
    body.vx -= nx * impulse - ny * rub
    body.vy -= ny * impulse + nx * rub
    body.spin -= 2.0 * rub / body.radius
    if wall is Wall.FLOOR:
        body.vx *= FLOOR_SCRUB
        body.bounces += 1
    body.walls |= wall
    if nx:
        body.aim_x = body.x
    else:
        body.aim_y = body.y
    hits.append(Hit(body, wall, speed, nx, ny))


def _shift(body: Body, dx: float, dy: float) -> None:
    body.x += dx
    body.y += dy
    body.aim_x += dx
    body.aim_y += dy
