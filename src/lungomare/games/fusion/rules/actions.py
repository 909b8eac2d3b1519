"""What the palette and the buttons do."""

from lungomare.core.errors import BadInputError
from lungomare.core.trig import PI
from lungomare.games.fusion.rules import traits
from lungomare.games.fusion.rules.blends import PLAIN
from lungomare.games.fusion.rules.events import Event, Full, Spawned, Swept
from lungomare.games.fusion.rules.room import MAX_WINDOW, MIN_WINDOW
from lungomare.games.fusion.rules.scene import Placed
from lungomare.games.fusion.rules.world import World

SPAWN_HEIGHT = 0.3  # As a share of the world, from the top.
SPAWN_SCATTER = 45.0  # px at most, to either side of the middle.
SPAWN_DRIFT = 1.8  # px/tick at most, to either side.
SPAWN_LIFT = (2.0, 5.0)  # px/tick
SPAWN_TILT = PI / 8.0  # At most, either way.
SPAWN_SPIN = 0.06  # Radians a tick at most, either way.

CHAOS_COLUMNS, CHAOS_ROWS = 4, 3
CHAOS_PITCH = 84.0  # px between centres, where the world has room.
CHAOS_JITTER = 6.0  # px
CHAOS_DRIFT = 9.0  # px/tick at most, to either side.
CHAOS_LIFT = (3.0, 12.0)  # px/tick


def spawn(world: World, item: int) -> list[Event]:
    if not 0 <= item < len(PLAIN):
        raise BadInputError(f"an item is a number from 0 to {len(PLAIN) - 1}")
    if not world.has_room_for(PLAIN[item]):
        return [Full()]
    width, height = world.size
    x = width / 2.0 + world.rng.uniform(-SPAWN_SCATTER, SPAWN_SCATTER)
    return [_toss(world, item, x, height * SPAWN_HEIGHT, SPAWN_DRIFT, SPAWN_LIFT)]


def clear(world: World) -> list[Event]:
    if not (world.bodies or world.fusions):
        return []
    swept = _sweep(world)
    world.fusions = 0
    return [swept]


def chaos(world: World) -> list[Event]:
    events: list[Event] = [_sweep(world)]
    width, height = world.size
    across = min(CHAOS_PITCH, width / CHAOS_COLUMNS)
    down = min(CHAOS_PITCH, height / CHAOS_ROWS)
    left = (width - across * (CHAOS_COLUMNS - 1)) / 2.0
    top = max(height * SPAWN_HEIGHT - down, down / 2.0)
    for index in range(CHAOS_COLUMNS * CHAOS_ROWS):
        row, column = divmod(index, CHAOS_COLUMNS)
        x = left + column * across + world.rng.uniform(-CHAOS_JITTER, CHAOS_JITTER)
        y = top + row * down + world.rng.uniform(-CHAOS_JITTER, CHAOS_JITTER)
        events.append(_toss(world, index % len(PLAIN), x, y, CHAOS_DRIFT, CHAOS_LIFT))
    return events


def undo(world: World) -> list[Event]:
    if not world.history:
        raise BadInputError("there is nothing to undo")
    change = world.history.pop()
    if change.fusion is None:
        removed = world.remove_all()
    else:
        removed = [world.body(change.fusion)]
        world.remove(removed[0])
    world.bring_back(change.before)
    return [Swept(removed)]


def resize(world: World, width: int, height: int) -> list[Event]:
    world.refit(checked_window(width, height))
    return []


def checked_window(width: int, height: int) -> tuple[int, int]:
    if not (0 < width <= MAX_WINDOW and 0 < height <= MAX_WINDOW):
        raise BadInputError(f"a window's sides are from 1 to {MAX_WINDOW} pixels")
    return max(width, MIN_WINDOW), max(height, MIN_WINDOW)


def _sweep(world: World) -> Swept:
    world.remember([Placed.of(body) for body in world.bodies])
    return Swept(world.remove_all())


def _toss(
    world: World, item: int, x: float, y: float, drift: float, lift: tuple[float, float]
) -> Spawned:
    body, rng = world.create(item, x, y), world.rng
    body.vx, body.vy = rng.uniform(-drift, drift), -rng.uniform(*lift)
    body.angle = rng.uniform(-SPAWN_TILT, SPAWN_TILT)
    body.spin = rng.uniform(-SPAWN_SPIN, SPAWN_SPIN)
    traits.excite(world, body)
    return Spawned(body)
