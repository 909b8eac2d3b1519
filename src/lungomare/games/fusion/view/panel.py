"""The buttons, their keys, and the parts of the page that mirror the world."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from lungomare.browser import host
from lungomare.browser.dom import Element, KeyboardEvent
from lungomare.browser.input import Key, is_behind_dialog, on_click, on_keys
from lungomare.browser.page import find
from lungomare.browser.scope import Scope
from lungomare.games.fusion.rules.items import ITEMS

Action = Callable[[], object]


class Readout(NamedTuple):
    objects: int
    fusions: int
    can_undo: bool
    has_family: bool


class Panel:
    """Each button names its action in `data-do`, and its key in `aria-keyshortcuts`."""

    def __init__(
        self,
        scope: Scope,
        root: Element,
        spawn: Callable[[int], object],
        actions: Mapping[str, Action],
    ) -> None:
        self._root = root
        self._shown: Readout | None = None
        tiles: list[tuple[Element, Action]] = [
            (find(root, f"[data-item='{n}']"), partial(spawn, n)) for n in range(len(ITEMS))
        ]
        buttons = [(self._button(name), action) for name, action in actions.items()]
        for button, action in (*tiles, *buttons):
            on_click(scope, button, action)
        on_keys(scope, _shortcuts(tiles), repeat=True)  # Holding a number pours.
        on_keys(scope, _shortcuts(buttons))

        def undo_by_habit(event: KeyboardEvent) -> None:
            chord = (event.ctrlKey or event.metaKey) and not event.shiftKey and event.key == "z"
            if chord and not is_behind_dialog():
                event.preventDefault()
                actions["undo"]()

        scope.listen(host.html(), "keydown", undo_by_habit)

    def show(self, readout: Readout) -> None:
        if readout == self._shown:
            return
        self._shown = readout
        status = f"Objects: {readout.objects} · Fusions: {readout.fusions}"
        find(self._root, ".status").textContent = status
        find(self._root, ".empty").hidden = readout.objects > 0
        self._button("undo").disabled = not readout.can_undo
        self._button("family").disabled = not readout.has_family

    def show_sound(self, *, on: bool) -> None:
        self._button("sound").setAttribute("aria-pressed", str(on).lower())

    def show_unread(self, *, unread: bool) -> None:
        self._button("book").classList.toggle("unread", unread)

    def _button(self, name: str) -> Element:
        return find(self._root, f"[data-do={name}]")


def _shortcuts(controls: Sequence[tuple[Element, Action]]) -> dict[str, Callable[[Key], object]]:
    def ignoring_key(action: Action) -> Callable[[Key], object]:
        return lambda _: action()

    return {
        button.getAttribute("aria-keyshortcuts").lower(): ignoring_key(action)
        for button, action in controls
    }
