"""Mouse, touch, pen and keyboard, reduced to what games need."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import js

from lungomare.browser.dom import Element, Event, KeyboardEvent, MouseEvent, PointerEvent
from lungomare.browser.scope import Scope

_CONTROLS = "a, button, summary"
_TEXT_FIELDS = "input, select, textarea"


class Pointer(NamedTuple):
    """A position in CSS pixels from the top left of the element that is listened to."""

    id: int
    x: float
    y: float
    time_ms: float
    is_touch: bool


class Key(NamedTuple):
    name: str
    time_ms: float
    shift: bool


PointerHandler = Callable[[Pointer], object]


def _ignore(_: Pointer) -> None:
    pass


class Pointers:
    """Every `down` is followed by exactly one `up` or `cancel`, wherever the pointer goes.

    Presses on links and buttons inside the element are left to them.
    """

    def __init__(
        self,
        scope: Scope,
        element: Element,
        *,
        down: PointerHandler,
        move: PointerHandler = _ignore,
        up: PointerHandler = _ignore,
        cancel: PointerHandler = _ignore,
        hover: PointerHandler | None = None,
    ) -> None:
        self._element = element
        self._down, self._move, self._up, self._cancel, self._hover = down, move, up, cancel, hover
        self._pressed: dict[int, Pointer] = {}
        scope.listen(element, "pointerdown", self._on_down)
        scope.listen(element, "pointerup", self._on_up)
        scope.listen(element, "pointercancel", self._on_lost)
        scope.listen(element, "lostpointercapture", self._on_lost)
        scope.listen(element, "contextmenu", _prevent)
        scope.listen(js.window, "blur", self._cancel_all)
        if move is not _ignore or hover:
            scope.listen(element, "pointermove", self._on_move)

    def _read(self, event: PointerEvent) -> Pointer:
        box = self._element.getBoundingClientRect()
        x, y = event.clientX - box.x, event.clientY - box.y
        return Pointer(event.pointerId, x, y, event.timeStamp, event.pointerType == "touch")

    def _on_down(self, event: PointerEvent) -> None:
        if event.button != 0 or event.target.closest(_CONTROLS):
            return
        js.window.focus()  # In an iframe, a press that a game prevents would not bring the keys.
        self._on_lost(event)  # In case this pointer's last release never reached us.
        pointer = self._pressed[event.pointerId] = self._read(event)
        self._element.setPointerCapture(pointer.id)
        self._down(pointer)

    def _on_move(self, event: PointerEvent) -> None:
        if event.pointerId in self._pressed:
            pointer = self._pressed[event.pointerId] = self._read(event)
            self._move(pointer)
        elif self._hover:
            self._hover(self._read(event))

    def _on_up(self, event: PointerEvent) -> None:
        if self._pressed.pop(event.pointerId, None):
            self._up(self._read(event))

    def _on_lost(self, event: PointerEvent) -> None:
        if pointer := self._pressed.pop(event.pointerId, None):
            self._cancel(pointer._replace(time_ms=event.timeStamp))

    def _cancel_all(self, event: Event) -> None:
        while self._pressed:
            self._cancel(self._pressed.popitem()[1]._replace(time_ms=event.timeStamp))


def on_keys(
    scope: Scope, handlers: Mapping[str, Callable[[Key], object]], *, repeat: bool = False
) -> None:
    """Handle keys by their lower-case `KeyboardEvent.key`, such as "p", " " or "arrowleft".

    Browser shortcuts, typing, modal dialogs, and Space or Enter on a control are left alone.
    """

    def on_key(event: KeyboardEvent) -> None:
        target = event.target
        # First, because filling a field from its suggestions sends a keydown that has no key.
        if target.closest(f"dialog[open], {_TEXT_FIELDS}"):
            return
        name = event.key.lower()
        if name not in handlers or event.ctrlKey or event.metaKey or event.altKey:
            return
        if is_behind_dialog() or (name in (" ", "enter") and target.closest(_CONTROLS)):
            return
        event.preventDefault()
        if repeat or not event.repeat:
            handlers[name](Key(name, event.timeStamp, event.shiftKey))

    scope.listen(js.window, "keydown", on_key)


def is_behind_dialog() -> bool:
    """The focus does not say: a click inside a modal dialog can leave it on the page's body."""
    return bool(js.document.body.querySelector("dialog:modal"))


def on_click(scope: Scope, control: Element, action: Callable[[], object]) -> None:
    """A control pressed by pointer gives up the focus, so Space and Enter still reach the game."""

    def clicked(event: MouseEvent) -> None:
        if event.detail:
            control.blur()
        action()

    scope.listen(control, "click", clicked)


def _prevent(event: Event) -> None:
    event.preventDefault()
