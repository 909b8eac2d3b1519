"""The keyboard as one more hand: choose an object, pick it up, carry it, throw it, fuse it."""

from collections.abc import Callable
from math import hypot

from lungomare.browser.input import Key, on_keys
from lungomare.browser.scope import Scope
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.view.session import Session

HAND = 0  # Pointers count from 1.
STEP = 22  # px carried for each press or repeat of an arrow.
THROW_SPEED = 1400  # px/s
ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}


class Keyboard:
    """The choice follows whatever was last made or touched, but shows only once keys are used."""

    def __init__(self, scope: Scope, session: Session, chose: Callable[[Body], object]) -> None:
        self._session, self._chose = session, chose
        self._chosen: Body | None = None
        self.in_use = False
        on_keys(scope, dict.fromkeys(ARROWS, self._arrow), repeat=True)
        on_keys(scope, {" ": self._toggle, "enter": self._toggle, "f": self._fuse})
        on_keys(scope, {"escape": self._drop})

    @property
    def chosen(self) -> Body | None:
        bodies = self._session.world.bodies
        if self._chosen not in bodies:
            self._chosen = bodies[-1] if bodies else None
        return self._chosen

    def follow(self, body: Body) -> None:
        if not self._session.world.hand(HAND):
            self._chosen = body

    def _arrow(self, key: Key) -> None:
        dx, dy = ARROWS[key.name]
        was_in_use = self.in_use
        body = self._begin(key)
        if body is None:
            return
        if key.shift:
            if self._hold(body, key):
                self._play(key, "release", dx * THROW_SPEED, dy * THROW_SPEED)
        elif self._session.world.hand(HAND):
            self._play(key, "drag", round(body.x) + dx * STEP, round(body.y) + dy * STEP)
        else:
            self._chosen = self._next(body, dx, dy) if was_in_use else body
            self._chose(self._chosen)

    def _toggle(self, key: Key) -> None:
        body = self._begin(key)
        if self._session.world.hand(HAND):
            self._play(key, "release", 0, 0)
        elif body:
            self._hold(body, key)

    def _drop(self, key: Key) -> None:
        self._session.advance(key.time_ms)
        if self._session.world.hand(HAND):
            self._play(key, "release", 0, 0)

    def _fuse(self, key: Key) -> None:
        body = self._begin(key)
        others = [other for other in self._session.world.bodies if other is not body]
        if body and others and self._hold(body, key):
            nearest = min(others, key=lambda o: hypot(o.x - body.x, o.y - body.y) - o.radius)
            self._play(key, "drag", round(nearest.x), round(nearest.y))
            self._drop(key)

    def _begin(self, key: Key) -> Body | None:
        self.in_use = True
        self._session.advance(key.time_ms)
        return self.chosen

    def _hold(self, body: Body, key: Key) -> bool:
        """False if a finger has it."""
        if not body.held:
            self._play(key, "grab", body.id, round(body.x), round(body.y))
        return self._session.held_by(HAND) is body

    def _next(self, body: Body, dx: int, dy: int) -> Body:
        """The nearest in a direction, where straying from that direction counts double."""

        def ahead(other: Body) -> float:
            return (other.x - body.x) * dx + (other.y - body.y) * dy

        def cost(other: Body) -> float:
            return ahead(other) + 2.0 * abs((other.x - body.x) * dy + (other.y - body.y) * dx)

        candidates = (other for other in self._session.world.bodies if ahead(other) > 1.0)
        return min(candidates, key=cost, default=body)

    def _play(self, key: Key, action: str, *args: int) -> None:
        self._session.play(action, HAND, *args, time_ms=key.time_ms)
