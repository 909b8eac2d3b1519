"""The mouse and each finger, as hands in the world."""

from dataclasses import dataclass
from itertools import count

from lungomare.browser.dom import Element
from lungomare.browser.input import Pointer, Pointers
from lungomare.browser.scope import Scope
from lungomare.games.fusion.rules.hands import body_at
from lungomare.games.fusion.view.session import Session

FINGER_MARGIN = 10.0  # px. A finger that just misses a disc still picks it up.
FLICK_MS = 90.0  # A throw has the hand's mean velocity over this long before it lets go.
SHORTEST_FLICK_MS = 12.0  # Events that arrive in a bunch say nothing about speed.


@dataclass(slots=True)
class Drag:
    hand: int
    trail: list[Pointer]  # Within the last FLICK_MS.


class Dragging:
    def __init__(self, scope: Scope, canvas: Element, session: Session) -> None:
        self._canvas, self._session = canvas, session
        self._drags: dict[int, Drag] = {}
        self._cursor = ""
        Pointers(
            scope,
            canvas,
            down=self._down,
            move=self._move,
            up=self._up,
            cancel=self._cancel,
            hover=self._hover,
        )

    def _down(self, pointer: Pointer) -> None:
        # Picked before time moves on, so that it is what the player saw.
        world, (x, y) = self._session.world, self._place(pointer)
        body = body_at(world.bodies, x, y, FINGER_MARGIN / world.zoom if pointer.is_touch else 0.0)
        self._session.advance(pointer.time_ms)
        if body and body in world.bodies:
            busy = {drag.hand for drag in self._drags.values()}
            hand = next(hand for hand in count(1) if hand not in busy)
            self._drags[pointer.id] = Drag(hand, [pointer])
            self._session.play("grab", hand, body.id, x, y, time_ms=pointer.time_ms)
        self._hover(pointer)

    def _move(self, pointer: Pointer) -> None:
        if drag := self._live_drag(pointer):
            drag.trail = [*_recent(drag.trail, pointer), pointer]
            self._session.play("drag", drag.hand, *self._place(pointer), time_ms=pointer.time_ms)
        self._hover(pointer)

    def _up(self, pointer: Pointer) -> None:
        self._let_go(pointer, throw=True)

    def _cancel(self, pointer: Pointer) -> None:
        self._let_go(pointer, throw=False)

    def _let_go(self, pointer: Pointer, *, throw: bool) -> None:
        if drag := self._live_drag(pointer):
            vx, vy = flick(drag.trail, pointer) if throw else (0.0, 0.0)
            zoom = self._session.world.zoom
            velocity = round(vx / zoom), round(vy / zoom)
            self._session.play("release", drag.hand, *velocity, time_ms=pointer.time_ms)
        self._drags.pop(pointer.id, None)
        self._hover(pointer)

    def _hover(self, pointer: Pointer) -> None:
        drag = self._drags.get(pointer.id)
        if drag and self._session.world.hand(drag.hand):
            cursor = "grabbing"
        else:
            cursor = "grab" if body_at(self._session.world.bodies, *self._place(pointer)) else ""
        if cursor != self._cursor:
            self._cursor = cursor
            self._canvas.style.setProperty("cursor", cursor)

    def _live_drag(self, pointer: Pointer) -> Drag | None:
        """A fusion, or a button pressed by another finger, ends a drag before its pointer lifts."""
        drag = self._drags.get(pointer.id)
        if drag is None or not self._session.world.hand(drag.hand):
            return None
        self._session.advance(pointer.time_ms)
        return drag if self._session.world.hand(drag.hand) else None

    def _place(self, pointer: Pointer) -> tuple[int, int]:
        zoom = self._session.world.zoom
        return round(pointer.x / zoom), round(pointer.y / zoom)


def flick(trail: list[Pointer], release: Pointer) -> tuple[float, float]:
    """The hand's velocity in pixels a second."""
    first = next(iter(_recent(trail, release)), release)
    seconds = max(release.time_ms - first.time_ms, SHORTEST_FLICK_MS) / 1000.0
    return (release.x - first.x) / seconds, (release.y - first.y) / seconds


def _recent(trail: list[Pointer], now: Pointer) -> list[Pointer]:
    return [pointer for pointer in trail if now.time_ms - pointer.time_ms <= FLICK_MS]
