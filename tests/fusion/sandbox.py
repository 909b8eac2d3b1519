"""A run with the shorthand that tests need."""

from math import hypot

from benchmarks.fusion.discs import deepest_overlap, discs_of
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.items import ITEMS
from lungomare.games.fusion.rules.scene import Placed, Scene

NUMBERS = {item.name: number for number, item in enumerate(ITEMS)}
SECOND = 60
PHONE = (390, 680)  # The world in a window of 390 by 844.


class Sandbox:
    def __init__(self, *things, size=(800, 600), seed=1):
        """Each thing is `(recipe, x, y)`, such as `("Apple+Star", 100, 200)`."""
        recipes, objects = [], []
        for number, (recipe, x, y) in enumerate(things, 1):
            kind, *others = (NUMBERS[name] for name in recipe.split("+"))
            for other in others:
                recipes.append((kind, other))
                kind = len(ITEMS) + len(recipes) - 1
            objects.append(Placed(number, kind, x, y, 0.0))
        options = {"width": size[0], "height": size[1]}
        if things:
            options = Scene(*size, 0, objects, recipes).as_options()
        self.run = Run(RULES, Setup(seed, options=options))
        self.world = self.run.state
        self.events = []

    @property
    def bodies(self):
        return self.world.bodies

    def play(self, action, *args):
        events = self.run.play(action, *args)
        self.events += events
        return events

    def wait(self, ticks):
        events = self.run.advance(self.run.tick + ticks)
        self.events += events
        return events

    def wait_for(self, kind):
        for _ in range(5 * SECOND):
            for event in self.wait(1):
                if isinstance(event, kind):
                    return event
        raise AssertionError(f"no {kind.__name__} came")

    def settle(self, seconds=10):
        """The ticks that it took."""
        for ticks in range(seconds * SECOND):
            if self.world.at_rest:
                return ticks
            self.wait(1)
        raise AssertionError(f"{len(self.world.space.awake)} objects are still awake")

    def grab(self, body, hand=1):
        self.play("grab", hand, body.id, round(body.x), round(body.y))

    def drag(self, x, y, hand=1):
        return self.play("drag", hand, round(x), round(y))

    def throw(self, body, vx=0, vy=0):
        self.grab(body)
        self.play("release", 1, vx, vy)

    def fuse(self, body, other):
        self.grab(body)
        self.drag(other.x, other.y)
        return self.bodies[-1]

    def pour(self, most=10_000, every=2):
        while len(self.bodies) < most:
            count = len(self.bodies)
            self.play("spawn", count % len(ITEMS))
            if len(self.bodies) == count:
                return
            self.wait(every)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def overlap(self):
        return deepest_overlap(discs_of(self.world))

    def floating(self):
        """Those that are neither on the floor nor on anything."""
        floor = self.world.size[1] - 2
        return [
            body
            for body in self.bodies
            if body.y + body.radius < floor
            and not any(other.y > body.y and gap(body, other) < 6 for other in self.bodies)
        ]

    def strays(self):
        width, height = self.world.size
        return [
            b
            for b in self.bodies
            if not (b.radius <= b.x <= width - b.radius and b.radius <= b.y <= height - b.radius)
        ]


def gap(a, b):
    return hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius
