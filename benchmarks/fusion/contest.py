"""Runs in the page: the scenes, and the stopwatch.

Contenders take turns frame by frame, so whatever else the machine does slows them all alike.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, cast

from benchmarks.fusion.contenders import Contender, DrawnMatter, Game, Matter, Planck, Rules
from benchmarks.fusion.discs import deepest_overlap
from lungomare.browser.page import create_canvas
from lungomare.browser.scope import Scope
from lungomare.core import codec
from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.games.fusion.rules.items import ITEMS
from lungomare.games.fusion.rules.scene import Placed, Scene
from lungomare.games.fusion.rules.traits import excite

WORLD = (1226, 820)  # What a window of 1440 by 900 leaves.
LARGEST_WORLD = (2346, 1360)  # The same for 2560 by 1440, where the most objects fit.
BODIES = 200
POUR_EVERY = 2  # Ticks.
LEFT_TICKS = 15 * TICKS_PER_SECOND
WARM_UP_TICKS = PILE_TICKS = 2 * TICKS_PER_SECOND
FUSIONS = [(item, (item + 3) % len(ITEMS)) for item in range(len(ITEMS))]
FUSION_EVERY = 12  # Of the bodies in a pile.
STIR = 0.05  # Radians a tick.


@dataclass(slots=True)
class Timing:
    script_ms: list[float] = field(default_factory=list)
    raster_ms: list[float] = field(default_factory=list)
    overlap: float = 0.0


class Contest:
    def __init__(self, contenders: Mapping[str, Contender]) -> None:
        self._contenders = contenders
        self._timings = {name: Timing() for name in contenders}
        self._pixel = cast(Any, create_canvas(1, 1).getContext("2d"))

    def frame(self, act: Callable[[Contender], object] = lambda _: None) -> None:
        for name, contender in self._contenders.items():
            start = perf_counter()
            act(contender)
            contender.frame()
            drawn = perf_counter()
            self._timings[name].script_ms.append(1000 * (drawn - start))
            if contender.canvas:
                # A canvas only records its calls until something needs its pixels.
                self._pixel.drawImage(contender.canvas, 0, 0)
                self._pixel.getImageData(0, 0, 1, 1)
                self._timings[name].raster_ms.append(1000 * (perf_counter() - drawn))

    def restart(self) -> None:
        self._timings = {name: Timing() for name in self._contenders}

    def report(self) -> str:
        for name, contender in self._contenders.items():
            self._timings[name].overlap = deepest_overlap(contender.discs())
        return codec.dumps(self._timings)


def pile(count: int, size: tuple[int, int]) -> Scene:
    """At rest, with fusions of every trait among its items."""
    objects = []
    columns = size[0] // 64
    for index in range(count):
        row, column = divmod(index, columns)
        kind = index % len(ITEMS)
        if index % FUSION_EVERY == 0:
            kind = len(ITEMS) + index // FUSION_EVERY % len(FUSIONS)
        x, y = 32 + 64 * column + index % 5, size[1] - 32 - 64 * row
        objects.append(Placed(index + 1, kind, x, y, 0.0))
    rules = Rules(Scene(*size, 0, objects, FUSIONS))
    while not rules.world.at_rest:
        rules.frame()
    return rules.world.scene()


def keep_awake(rules: Rules, *, stirred: bool = False) -> None:
    for body in rules.world.bodies:
        rules.world.space.wake(body)
        if stirred:
            body.angle += STIR


def _fail(fault: Exception) -> None:
    raise fault


def landed(drawn: bool) -> str:
    """Nothing may sleep. In the stirred game every disc turns too, so all of it is redrawn."""
    scope, scene = Scope(_fail), pile(BODIES, WORLD)
    rules = Rules(scene)
    ours = {"rules": rules}
    theirs: dict[str, Contender] = {
        "matter": Matter(scene, sleeping=False),
        "planck": Planck(scene, sleeping=False),
    }
    if drawn:
        ours |= {"game": Game(scene, scope), "stirred game": Game(scene, scope)}
        theirs["drawn matter"] = DrawnMatter(scene, scope, sleeping=False)
    for contender in ours.values():
        excite(contender.world, contender.world.bodies[1])  # Lights every fuse.
    contest = Contest({**ours, **theirs})
    for tick in range(WARM_UP_TICKS + PILE_TICKS):
        if tick == WARM_UP_TICKS:
            contest.restart()
        for name, contender in ours.items():
            keep_awake(contender, stirred=name == "stirred game")
        contest.frame()
    scope.close()
    return contest.report()


def poured(drawn: bool) -> str:
    scope, scene = Scope(_fail), Scene(*WORLD)
    contenders: dict[str, Contender] = {
        "rules": Rules(scene),
        "matter": Matter(scene, sleeping=False),
        "sleeping matter": Matter(scene, sleeping=True),
        "sleeping planck": Planck(scene, sleeping=True),
    }
    if drawn:
        contenders["game"] = Game(scene, scope)
        contenders["drawn matter"] = DrawnMatter(scene, scope, sleeping=False)
        contenders["drawn sleeping matter"] = DrawnMatter(scene, scope, sleeping=True)
    contest = Contest(contenders)
    dealer = Rules(scene)  # Never stepped, so its bodies keep the places and speeds of their birth.
    for index in range(BODIES):
        dealer.run.play("spawn", index % len(ITEMS))
        contest.frame(lambda contender: contender.spawn(dealer.world.bodies[-1]))
        for _ in range(POUR_EVERY - 1):
            contest.frame()
    for _ in range(LEFT_TICKS):
        contest.frame()
    scope.close()
    return contest.report()


def scaled(*counts: int) -> str:
    piles = {str(count): Rules(pile(count, LARGEST_WORLD)) for count in counts}
    contest = Contest(piles)
    for _ in range(PILE_TICKS):
        for rules in piles.values():
            keep_awake(rules)
        contest.frame()
    return contest.report()
