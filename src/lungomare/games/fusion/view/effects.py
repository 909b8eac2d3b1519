"""What each event looks like: flashes, rings, sparks, wobbles and shakes."""

from dataclasses import dataclass
from math import cos, exp, sin, tau

from lungomare.core.rng import Rng
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.events import (
    Attracted,
    Blasted,
    Event,
    Fused,
    Hit,
    Hopped,
    Spawned,
    Swept,
)
from lungomare.games.fusion.rules.items import CLOUD, DUCK, ITEMS, ROCK, members
from lungomare.games.fusion.view.art import EMBER, ORANGE, SHADOW_WIDTH, WHITE, YELLOW
from lungomare.games.fusion.view.motes import Mote, Shape, Spot

MAX_MOTES = 220  # A chain of blasts must not cost a frame.
WOBBLE_TICKS = 40
DEEPEST_WOBBLE = 0.45  # As a share of the radius.
SHAKE_TICKS = 16
SWEPT_GHOSTS = 60
PULSE_EVERY = 20  # Ticks between the rings that close in on a star.
TRAIL_EVERY = 7  # Ticks.
GLOW_GAP = 8  # Ticks. In a pour, a glow for every item would hide the items.
DUST, VAPOUR, FIRE, SPARK_BLUE = "#8a7460", "#b4d9f7", "#ff6a1f", "#5fe0ff"
CONFETTI = ("#ff5d73", "#ffd35c", "#5ff0a0", "#5fe0ff", "#c08cff", "#ffffff")


@dataclass(slots=True)
class Wobble:
    """A body squashed along the normal of a blow, ringing like jelly."""

    born: float
    depth: float
    nx: float
    ny: float

    def squash(self, now: float) -> float:
        age = max(now - self.born, 0.0)
        return self.depth * exp(-age / 9.0) * sin(0.9 + age * 0.42)


class Effects:
    """Times are in ticks. With `calm`, for reduced motion, nothing flies, wobbles or shakes."""

    def __init__(self, *, calm: bool) -> None:
        self.calm = calm
        self._rng = Rng(1)
        self._motes: list[Mote] = []
        self._shake = (0.0, 0.0)  # When it began, and its size in pixels.
        self._trailed_at = 0.0
        self._glowed_at = -float(GLOW_GAP)
        self._now = 0.0
        self.wobbles: dict[Body, Wobble] = {}

    @property
    def active(self) -> bool:
        return bool(self._motes or self.wobbles)

    def show(self, event: Event, now: float) -> None:
        self._now = now
        match event:
            case Hit(body, other, speed, nx, ny) if speed > 2.0:
                self._struck(body, speed, nx, ny)
                if isinstance(other, Body):
                    self._struck(other, speed, -nx, -ny)
            case Spawned(body) if not self.calm and now >= self._glowed_at + GLOW_GAP:
                self._glowed_at = now
                radii, colour = (body.radius * 1.4, body.radius * 2.0), body.blend.colour
                self._add(Mote("glow", colour, 0, 0, radii, 14, opacity=0.45, follows=body))
            case Fused(body, dragged, other):
                for parent in dragged, other:
                    self._vanish(parent, body.x - parent.x, body.y - parent.y)
                self._flash(body)
            case Blasted(body, reach):
                self._blast(body, reach)
            case Hopped(body):
                self._burst("sparkle", (SPARK_BLUE,), body.x, body.y + body.radius, 8, 50, 10)
                self._wobble(body, -0.2, 0.0, 1.0)
            case Attracted(body, reach) if body.zest % PULSE_EVERY == 0:
                radii = (reach, body.radius)
                self._add(Mote("ring", YELLOW, 0, 0, radii, 44, opacity=0.35, follows=body))
            case Swept(bodies):
                for body in bodies[-SWEPT_GHOSTS:]:
                    self._vanish(body, 0.0, 0.0)

    def celebrate(self, body: Body) -> None:
        self._burst("sparkle", CONFETTI, body.x, body.y, 32, 240, 15, ticks=70, fall=130)

    def spots(self, awake: list[Body], now: float) -> list[Spot]:
        """What is to be seen at a moment. All that has ended by then is forgotten."""
        self._now = now
        if not self.calm and now - self._trailed_at >= TRAIL_EVERY:
            self._trailed_at = now
            for body in awake:
                if body.blend.parents:
                    self._trail(body)
        self.wobbles = {b: w for b, w in self.wobbles.items() if now - w.born < WOBBLE_TICKS}
        self._motes = [mote for mote in self._motes if now - mote.born < mote.ticks]
        return [mote.at(now) for mote in self._motes]

    def shake(self, now: float) -> float:
        """How far down the objects are thrown, in pixels."""
        began, size = self._shake
        age = now - began
        return size * (1 - age / SHAKE_TICKS) * cos(age * 1.5) if 0 <= age < SHAKE_TICKS else 0.0

    def _trail(self, body: Body) -> None:
        """Drifting things leave vapour, and rolling things kick up dust."""
        aloft = self._now - body.touched
        if body.blend.counts[CLOUD] and aloft > TRAIL_EVERY:
            for side in -1, 1:
                turn, size = side * self._rng.uniform(0.2, 1.3), self._rng.uniform(5, 11)
                x, y = body.x + sin(turn) * body.radius, body.y - cos(turn) * body.radius
                self._add(Mote("dot", VAPOUR, x, y, (2, size), 44, 12 * turn, -12, opacity=0.22))
        elif body.zest and body.blend.roll and aloft < 2:
            x, y = body.x - body.vx * 5, body.y + body.radius - 5
            self._add(Mote("glow", DUST, x, y, (6, 18), 24, dy=-14, opacity=0.8))

    def _vanish(self, body: Body, dx: float, dy: float) -> None:
        radii = (body.radius + SHADOW_WIDTH, 4.0)
        self._add(Mote(body.blend, body.blend.colour, body.x, body.y, radii, 16, dx, dy))

    def _struck(self, body: Body, speed: float, nx: float, ny: float) -> None:
        blend = body.blend
        if blend.parents is None:
            return
        x, y = body.x + nx * body.radius, body.y + ny * body.radius
        if blend.squish:
            self._wobble(body, min(0.12 + speed * 0.028 * blend.squish, DEEPEST_WOBBLE), nx, ny)
        elif blend.counts[DUCK] and speed > 4.0:
            self._wobble(body, 0.1, nx, ny)
        if blend.counts[DUCK] and speed > 4.0:
            self._add(Mote("ring", YELLOW, x, y, (4, 14 + speed), 16, opacity=0.8))
        if blend.counts[ROCK] and speed > 6.0:
            self._burst("glow", (DUST,), x, y, 8, 30 + 3 * speed, 16)
            self._jolt(min(speed * 0.25, 5.0))

    def _flash(self, body: Body) -> None:
        radius = body.radius
        colours = tuple(ITEMS[item].colour for item in members(body.blend.ingredients))
        self._add(
            Mote("glow", ORANGE, 0, 0, (radius * 2, radius * 3), 30, opacity=0.4, follows=body)
        )
        self._add(Mote("glow", WHITE, 0, 0, (radius * 1.8, radius), 12, opacity=0.8, follows=body))
        self._add(Mote("sparkle", YELLOW, 0, 0, (radius * 2.6, radius * 0.5), 14, follows=body))
        self._add(Mote("ring", YELLOW, body.x, body.y, (radius, radius + 80), 22, opacity=0.8))
        self._burst("sparkle", (WHITE, *colours), body.x, body.y, 14, radius + 80, 12)

    def _blast(self, body: Body, reach: float) -> None:
        x, y = body.x, body.y
        self._add(Mote("glow", FIRE, x, y, (body.radius * 2, reach), 22, opacity=0.7))
        self._add(Mote("glow", EMBER, x, y, (body.radius * 2.4, body.radius), 12))
        self._add(Mote("ring", ORANGE, x, y, (body.radius, reach), 26))
        self._burst("dot", (ORANGE, YELLOW), x, y, 14, reach * 0.9, 4.5, fall=40)
        self._jolt(6.0)

    def _burst(
        self,
        shape: Shape,
        colours: tuple[str, ...],
        x: float,
        y: float,
        count: int,
        reach: float,
        size: float,
        *,
        ticks: float = 34,
        fall: float = 0.0,
    ) -> None:
        rng = self._rng
        for index in range(0 if self.calm else count):
            turn, far = tau * (index + rng.random()) / count, reach * rng.uniform(0.4, 0.8)
            radii, life = (size, size * rng.uniform(0.3, 0.7)), ticks * rng.uniform(0.7, 1.0)
            dx, dy = far * cos(turn), far * sin(turn)
            # Each starts a little way out: all in one place, they would add up to a white blot.
            start = x + dx / 4, y + dy / 4
            self._add(Mote(shape, rng.choice(colours), *start, radii, life, dx, dy, fall))

    def _wobble(self, body: Body, depth: float, nx: float, ny: float) -> None:
        current = self.wobbles.get(body)
        if not self.calm and not (current and abs(current.squash(self._now)) > abs(depth)):
            self.wobbles[body] = Wobble(self._now, depth, nx, ny)

    def _jolt(self, size: float) -> None:
        if not self.calm:
            self._shake = (self._now, size)

    def _add(self, mote: Mote) -> None:
        if len(self._motes) < MAX_MOTES:
            mote.born = self._now
            self._motes.append(mote)
