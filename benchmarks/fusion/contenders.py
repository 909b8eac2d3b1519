"""Runs in the page. Each contender takes the same discs, and plays one tick for each frame."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Protocol, cast

import js

from benchmarks.fusion.discs import Disc, discs_of
from lungomare.browser import host
from lungomare.browser.dom import CanvasElement
from lungomare.browser.page import copy_template, create_canvas, find, find_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.storage import LocalStorage
from lungomare.browser.surface import SpriteCache
from lungomare.browser.visit import Visit
from lungomare.core import codec
from lungomare.core.clock import TICK_SECONDS, TICKS_PER_SECOND
from lungomare.core.records import Records
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.core.saves import Saves
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.blends import GRAVITY
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.formats import SCENE, SETTINGS, Settings
from lungomare.games.fusion.rules.impacts import FRICTION
from lungomare.games.fusion.rules.physics import AIR_DRAG
from lungomare.games.fusion.rules.scene import Scene
from lungomare.games.fusion.rules.world import World
from lungomare.games.fusion.view import art
from lungomare.games.fusion.view.screen import Sandbox

TICK_MS = 1000.0 * TICK_SECONDS
SEED = 1
METRE = 50.0  # px, which makes discs about a metre across, the size that planck is tuned for.
WALL = 200.0  # px thick, so that nothing in Matter.js goes through.

window = cast(Any, js)  # Matter.js and planck have no types here.


class Contender(Protocol):
    canvas: CanvasElement | None

    def spawn(self, body: Body) -> None: ...
    def frame(self) -> None: ...
    def discs(self) -> Sequence[Disc]: ...


class Rules:
    """Our physics, traits and challenges, with nothing drawn."""

    canvas: CanvasElement | None = None

    def __init__(self, scene: Scene) -> None:
        self.run = Run(RULES, Setup(SEED, options=scene.as_options()))

    @property
    def world(self) -> World:
        return self.run.state

    def spawn(self, body: Body) -> None:
        self.run.play("spawn", body.kind)

    def frame(self) -> None:
        self.run.advance(self.run.tick + 1)

    def discs(self) -> Sequence[Disc]:
        return discs_of(self.world)


class Game(Rules):
    """The screen that players get, with its labels, effects, sound and saving."""

    def __init__(self, scene: Scene, scope: Scope) -> None:
        root = copy_template(host.html(), "#screen-fusion")
        find(host.html(), "#stage").append(root)
        scope.defer(root.remove)
        saves = Saves(LocalStorage(), host.log_error)
        saves.save(SCENE, scene)
        saves.save(SETTINGS, Settings(sound=True))
        records = Records(saves, "fusion")
        self.screen = Sandbox(
            Visit(scope, root, {}, saves, records, None, print, lambda: SEED, print)
        )
        window.dispatchEvent(window.Event.new("pointerup"))  # Opens the speaker.
        self.run = self.screen.run
        self.canvas = find_canvas(root, "canvas")
        self._time_ms = 0.0
        self._asleep = False

    def spawn(self, body: Body) -> None:
        self.screen.session.play("spawn", body.kind, time_ms=self._time_ms)
        self._asleep = False

    def frame(self) -> None:
        self._time_ms += TICK_MS + 1e-6  # Rounding must not cost a tick.
        if not self._asleep:
            self._asleep = not self.screen.frame(self._time_ms)


class Matter:
    """Its own defaults, but for our gravity, bounce and air drag."""

    canvas: CanvasElement | None = None

    def __init__(self, scene: Scene, *, sleeping: bool) -> None:
        self._matter = matter = window.Matter
        self._engine = matter.Engine.create(enableSleeping=sleeping)
        self._engine.gravity.scale = GRAVITY / (TICK_MS * TICK_MS)
        self._update = matter.Engine.update
        self._bodies: list[Any] = []
        width, height = scene.width, scene.height
        for wall in (
            (width / 2, -WALL / 2, width + 2 * WALL, WALL),
            (width / 2, height + WALL / 2, width + 2 * WALL, WALL),
            (-WALL / 2, height / 2, WALL, height),
            (width + WALL / 2, height / 2, WALL, height),
        ):
            matter.Composite.add(self._engine.world, matter.Bodies.rectangle(*wall, isStatic=True))
        for body in Rules(scene).world.bodies:
            self.spawn(body)

    def spawn(self, body: Body) -> None:
        matter = self._matter
        circle = matter.Bodies.circle(
            body.x, body.y, body.radius, restitution=body.blend.bounce, frictionAir=1.0 - AIR_DRAG
        )
        matter.Body.setAngle(circle, body.angle)
        matter.Body.setVelocity(circle, matter.Vector.create(body.vx, body.vy))
        matter.Body.setAngularVelocity(circle, body.spin)
        matter.Composite.add(self._engine.world, circle)
        self._bodies.append(circle)

    def frame(self) -> None:
        self._update(self._engine, TICK_MS)

    def discs(self) -> Sequence[Disc]:
        return [(body.position.x, body.position.y, body.circleRadius) for body in self._bodies]


class Planck:
    """Its own defaults, but for our gravity, bounce, friction and air drag."""

    canvas: CanvasElement | None = None

    def __init__(self, scene: Scene, *, sleeping: bool) -> None:
        self._planck = planck = window.planck
        gravity = planck.Vec2.new(0.0, GRAVITY * TICKS_PER_SECOND**2 / METRE)
        self._world = planck.World.new(gravity=gravity, allowSleep=sleeping)
        self._step = self._world.step
        self._bodies: list[tuple[Any, float]] = []
        corners = [(0.0, 0.0), (scene.width, 0.0), (scene.width, scene.height), (0.0, scene.height)]
        walls = self._world.createBody()
        for start, end in pairwise([*corners, corners[0]]):
            walls.createFixture(planck.Edge.new(self._metres(*start), self._metres(*end)))
        for body in Rules(scene).world.bodies:
            self.spawn(body)

    def spawn(self, body: Body) -> None:
        circle = self._world.createDynamicBody(
            position=self._metres(body.x, body.y),
            angle=body.angle,
            linearVelocity=self._metres(body.vx * TICKS_PER_SECOND, body.vy * TICKS_PER_SECOND),
            angularVelocity=body.spin * TICKS_PER_SECOND,
            linearDamping=(1.0 - AIR_DRAG) * TICKS_PER_SECOND,
        )
        shape = self._planck.Circle.new(body.radius / METRE)
        circle.createFixture(shape, density=1.0, friction=FRICTION, restitution=body.blend.bounce)
        self._bodies.append((circle, body.radius))

    def frame(self) -> None:
        self._step(TICK_SECONDS)

    def discs(self) -> Sequence[Disc]:
        places = ((body.getPosition(), radius) for body, radius in self._bodies)
        return [(place.x * METRE, place.y * METRE, radius) for place, radius in places]

    def _metres(self, x: float, y: float) -> object:
        return self._planck.Vec2.new(x / METRE, y / METRE)


class DrawnMatter(Matter):
    """With its own renderer stamping our sprites. It has no labels, effects, sound or saving."""

    def __init__(self, scene: Scene, scope: Scope, *, sleeping: bool) -> None:
        self._studio = SpriteCache(scope, 1.0)
        self.canvas = create_canvas(1, 1)
        options = {"width": scene.width, "height": scene.height}
        options |= {"wireframes": False, "showSleeping": False}
        self._render = window.Matter.Render.create(
            canvas=self.canvas, options=host.parse_json(codec.dumps(options))
        )
        super().__init__(scene, sleeping=sleeping)
        self._render.engine = self._engine
        self._draw = self._matter.Render.world

    def spawn(self, body: Body) -> None:
        super().spawn(body)
        name = body.blend.label
        box = art.square(body.radius + art.SHADOW_WIDTH)
        sprite = self._studio.sprite(
            name, box, lambda c: art.draw_object(c, body.blend, art.draw_figure)
        )
        setattr(self._render.textures, name, sprite.image)
        self._bodies[-1].render.sprite.texture = name

    def frame(self) -> None:
        super().frame()
        self._draw(self._render)
