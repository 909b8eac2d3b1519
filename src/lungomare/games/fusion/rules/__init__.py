"""The rules of Fusion Sandbox.

| Input | Whole numbers |
|---|---|
| `spawn` | item |
| `clear`, `chaos`, `undo` | |
| `resize` | the window's width and height |
| `grab` | hand, object, the pointer's x and y in the world |
| `drag` | hand, x, y |
| `release` | hand, its velocity in x and y in pixels a second |
| `fuse` | two objects |
"""

from collections.abc import Callable
from dataclasses import dataclass

from lungomare.core import codec
from lungomare.core.clock import TICK_SECONDS
from lungomare.core.errors import BadInputError
from lungomare.core.replay import Input, Setup
from lungomare.core.rng import Rng
from lungomare.core.rules import Result, Rules
from lungomare.games import GAMES
from lungomare.games.fusion.rules import actions, challenges, hands, physics, traits
from lungomare.games.fusion.rules.events import Event
from lungomare.games.fusion.rules.scene import MAX_ID, Scene
from lungomare.games.fusion.rules.world import World


@dataclass(frozen=True, slots=True)
class Options:
    """What `Setup.options` may hold: the window's size, and a scene to begin with."""

    width: int = 800
    height: int = 600
    scene: Scene | None = None


def start(setup: Setup) -> World:
    options = codec.decode(Options, setup.options, "options")
    window = actions.checked_window(options.width, options.height)
    scene = options.scene
    if scene is None:
        world = World(Rng.stream(setup.seed), window)
        world.refit(window)
        return world
    scene.check()
    next_id = max((placed.id for placed in scene.objects), default=0) + 1
    world = World(Rng.stream(setup.seed), window, next_id=next_id, recipes=scene.recipes)
    world.bring_back(scene)
    return world


def _release(world: World, hand: int, vx: int, vy: int) -> list[Event]:
    return hands.release(world, hand, vx * TICK_SECONDS, vy * TICK_SECONDS)


# Each action, and how many whole numbers it takes.
_ACTIONS: dict[str, tuple[Callable[..., list[Event]], int]] = {
    "spawn": (actions.spawn, 1),
    "clear": (actions.clear, 0),
    "chaos": (actions.chaos, 0),
    "undo": (actions.undo, 0),
    "resize": (actions.resize, 2),
    "grab": (hands.grab, 4),
    "drag": (hands.drag, 3),
    "release": (_release, 3),
    "fuse": (hands.join, 2),
}


def apply(world: World, move: Input) -> list[Event]:
    if move.action not in _ACTIONS:
        raise BadInputError(f"there is no action called {move.action[:40]!r}")
    action, count = _ACTIONS[move.action]
    numbers = move.integers(count)
    if any(abs(number) >= MAX_ID for number in numbers):
        raise BadInputError(f"{move.action} takes numbers smaller than {MAX_ID}")
    events = action(world, *numbers)
    world.space.left_alone = world.space.jams = 0
    return events + challenges.judge(world, events)


def step(world: World) -> list[Event]:
    world.tick += 1
    if world.at_rest:
        return []
    events = traits.drive(world)
    hits = physics.advance(world.space, world.tick)
    events += hits
    events += traits.react(world, hits)
    events += hands.catch(world)
    world.free_any_jam()
    return events + challenges.judge(world, events)


def result(world: World) -> Result:
    return Result(world.fusions, finished=False)


RULES = Rules("fusion", GAMES["fusion"].rules_version, start, apply, result, step)
