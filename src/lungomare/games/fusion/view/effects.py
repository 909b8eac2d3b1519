"""Flashes, rings, sparks and wobbles. Each is a function of its age, so none needs stepping."""

from dataclasses import dataclass
from math import atan2, cos, exp, sin, tau
from typing import Literal

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import disc, glow, mix, sparkle
from lungomare.browser.sprites import Sprite, Studio
from lungomare.core.numbers import lerp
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
from lungomare.games.fusion.rules.items import CLOUD, DUCK, ITEMS, ROCK
from lungomare.games.fusion.view.art import ORANGE, WHITE, YELLOW, draw_ring, square

Shape = Literal["glow", "sparkle", "dot", "ring"]

MAX_MOTES = 220  # A chain of blasts must not cost a frame.
MOTE_RADIUS = 32  # px, as painted. Each is stamped at its own size.
WOBBLE_TICKS = 40
SHAKE_TICKS = 16
SWEPT_RINGS = 40
PULSE_EVERY = 20  # Ticks between the rings that close in on a star.
TRAIL_EVERY = 7  # Ticks.
DUST, SPARK_BLUE = "#b8aca0", "#5fe0ff"


@dataclass(slots=True)
class Mote:
    """It flies `dx`, `dy` and goes from one radius to the other, slowing and fading."""

    shape: Shape
    colour: str
    x: float
    y: float
    radii: tuple[float, float]
    ticks: float
    dx: float = 0.0
    dy: float = 0.0
    fall: float = 0.0
    opacity: float = 1.0
    follows: Body | None = None  # Its place is then measured from this body.
    born: float = 0.0


@dataclass(slots=True)
class Wobble:
    """A body squashed along `angle`, ringing like jelly."""

    born: float
    depth: float
    angle: float

    def squash(self, now: float) -> float:
        age = max(now - self.born, 0.0)
        return self.depth * exp(-age / 9.0) * sin(0.9 + age * 0.42)


class Effects:
    """Times are in ticks. With `calm`, for reduced motion, nothing flies, wobbles or shakes."""

    def __init__(self, studio: Studio, *, calm: bool) -> None:
        self._studio, self._calm = studio, calm
        self._rng = Rng(1)
        self._motes: list[Mote] = []
        self._shake = (0.0, 0.0)  # When it began, and its size in pixels.
        self._trailed_at = 0.0
        self._now = 0.0
        self.wobbles: dict[Body, Wobble] = {}

    @property
    def active(self) -> bool:
        return bool(self._motes or self.wobbles)

    def show(self, event: Event, now: float) -> None:
        self._now = now
        match event:
            case Hit():
                if event.speed > 2.0:
                    self._struck(event.body, event.speed, event.nx, event.ny)
                    if isinstance(event.other, Body):
                        self._struck(event.other, event.speed, -event.nx, -event.ny)
            case Spawned(body):
                self._ripple(body, body.blend.colour, 24)
            case Fused(body):
                self._flash(body)
            case Blasted(body, reach):
                self._blast(body, reach)
            case Hopped(body):
                self._burst("sparkle", (SPARK_BLUE,), body.x, body.y + body.radius, 6, 44, 8)
                self._wobble(body, -0.2, tau / 4)
            case Attracted(body, reach) if body.zest % PULSE_EVERY == 0:
                radii = (reach, body.radius)
                self._add(Mote("ring", YELLOW, 0, 0, radii, 44, opacity=0.4, follows=body))
            case Swept(bodies):
                for body in bodies[-SWEPT_RINGS:]:
                    self._add(Mote("dot", body.blend.colour, body.x, body.y, (body.radius, 4), 14))

    def celebrate(self, body: Body) -> None:
        colours = tuple(item.colour for item in ITEMS)
        self._burst("sparkle", colours, body.x, body.y, 30, 230, 13, ticks=70, fall=130)

    def trail(self, awake: list[Body], now: float) -> None:
        """Drifting things leave vapour, and rolling things kick up dust."""
        if self._calm or now - self._trailed_at < TRAIL_EVERY:
            return
        self._now = self._trailed_at = now
        for body in awake:
            if body.blend.parents is None:
                continue
            if body.blend.counts[CLOUD] and now - body.touched > TRAIL_EVERY:
                x = body.x + self._rng.uniform(-0.8, 0.8) * body.radius
                y = body.y - body.radius * 0.8
                self._add(Mote("glow", "#dcecff", x, y, (10, 24), 46, dy=-12, opacity=0.4))
            elif body.zest and body.blend.roll and now - body.touched < 2:
                x, y = body.x - body.vx * 5, body.y + body.radius - 5
                self._add(Mote("glow", DUST, x, y, (6, 16), 24, dy=-14, opacity=0.6))

    def shake(self, now: float) -> float:
        """How far down the picture is thrown, in pixels."""
        began, size = self._shake
        age = now - began
        return size * (1 - age / SHAKE_TICKS) * cos(age * 1.5) if 0 <= age < SHAKE_TICKS else 0.0

    def draw(self, c: Canvas, now: float) -> None:
        """In the world's units."""
        self.wobbles = {b: w for b, w in self.wobbles.items() if now - w.born < WOBBLE_TICKS}
        self._motes = [mote for mote in self._motes if now - mote.born < mote.ticks]
        stamp = c.drawImage
        for mote in self._motes:
            age = max(now - mote.born, 0.0) / mote.ticks
            gone = 1.0 - (1.0 - age) ** 3
            x, y = mote.x + mote.dx * gone, mote.y + mote.dy * gone + mote.fall * age * age
            if mote.follows:
                x, y = x + mote.follows.x, y + mote.follows.y
            closing = mote.shape == "ring" and mote.radii[0] > mote.radii[1]
            radius = lerp(*mote.radii, age * age if closing else gone)
            c.globalAlpha = mote.opacity * (sin(age * tau / 2) if closing else 1.0 - age * age)
            if mote.shape == "ring":
                draw_ring(c, mote.colour, x, y, radius, 1.5 if closing else 0.5 + 5 * (1.0 - gone))
            else:
                image = self.sprite(mote.shape, mote.colour).image
                stamp(image, x - radius, y - radius, 2 * radius, 2 * radius)
        c.globalAlpha = 1.0

    def sprite(self, shape: Shape, colour: str) -> Sprite:
        def paint(c: Canvas) -> None:
            if shape == "glow":
                glow(c, colour, 1.0, 0, 0, MOTE_RADIUS)
            else:
                (sparkle if shape == "sparkle" else disc)(c, colour, 0, 0, MOTE_RADIUS)

        return self._studio.sprite((shape, colour), square(MOTE_RADIUS), paint)

    def _struck(self, body: Body, speed: float, nx: float, ny: float) -> None:
        blend = body.blend
        if blend.parents is None:
            return
        x, y = body.x + nx * body.radius, body.y + ny * body.radius
        if blend.squish:
            self._wobble(body, min(0.12 + speed * 0.028 * blend.squish, 0.48), atan2(ny, nx))
        elif blend.counts[DUCK] and speed > 4.0:
            self._wobble(body, 0.1, atan2(ny, nx))
        if blend.counts[DUCK] and speed > 4.0:
            self._add(Mote("ring", YELLOW, x, y, (4, 14 + speed), 16, opacity=0.8))
        if blend.counts[ROCK] and speed > 6.0:
            self._burst("glow", (DUST,), x, y, 8, 30 + 3 * speed, 16)
            self._jolt(min(speed * 0.25, 5.0))

    def _flash(self, body: Body) -> None:
        radius, tint = body.radius, mix(body.blend.colour, WHITE, 0.45)
        self._add(Mote("glow", tint, 0, 0, (radius * 2, radius * 3), 36, opacity=0.5, follows=body))
        self._add(Mote("glow", WHITE, 0, 0, (radius * 2.2, radius * 1.2), 14, follows=body))
        self._ripple(body, WHITE, 70)
        self._burst("sparkle", (WHITE, YELLOW, tint), body.x, body.y, 14, radius + 80, 12)

    def _blast(self, body: Body, reach: float) -> None:
        x, y = body.x, body.y
        self._add(Mote("glow", ORANGE, x, y, (body.radius * 2, reach), 22, opacity=0.65))
        self._add(Mote("glow", "#fff3c4", x, y, (body.radius * 2.4, body.radius), 12))
        self._add(Mote("ring", "#ffe2b0", x, y, (body.radius, reach), 26))
        self._burst("dot", (ORANGE, YELLOW), x, y, 14, reach * 0.9, 4.5, fall=40)
        self._jolt(6.0)

    def _ripple(self, body: Body, colour: str, spread: float) -> None:
        radii = (body.radius, body.radius + spread)
        self._add(Mote("ring", colour, body.x, body.y, radii, 22, opacity=0.8))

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
        for index in range(0 if self._calm else count):
            turn, far = tau * (index + rng.random()) / count, reach * rng.uniform(0.5, 1.0)
            radii, life = (size, size * rng.uniform(0.3, 0.7)), ticks * rng.uniform(0.7, 1.0)
            dx, dy = far * cos(turn), far * sin(turn)
            self._add(Mote(shape, rng.choice(colours), x, y, radii, life, dx, dy, fall))

    def _wobble(self, body: Body, depth: float, angle: float) -> None:
        current = self.wobbles.get(body)
        if not self._calm and not (current and abs(current.squash(self._now)) > abs(depth)):
            self.wobbles[body] = Wobble(self._now, depth, angle)

    def _jolt(self, size: float) -> None:
        if not self._calm:
            self._shake = (self._now, size)

    def _add(self, mote: Mote) -> None:
        if len(self._motes) < MAX_MOTES:
            mote.born = self._now
            self._motes.append(mote)
