"""The tools that are seldom used, folded behind one button."""

from lungomare.browser.dom import Element, KeyboardEvent, MouseEvent
from lungomare.browser.page import find
from lungomare.browser.scope import Scope


class Drawer:
    """A key leaves it open, so that a dialog has a button to give the focus back to."""

    def __init__(self, scope: Scope, root: Element) -> None:
        self._handle = find(root, ".more")
        scope.listen(root, "click", self._clicked)
        scope.listen(find(root, ".tools"), "keydown", self._pressed)

    def _clicked(self, event: MouseEvent) -> None:
        if event.target.closest(".more"):
            self._show(is_open=self._handle.getAttribute("aria-expanded") == "false")
        elif event.detail:
            self._show(is_open=False)

    def _pressed(self, event: KeyboardEvent) -> None:
        if event.key == "Escape":
            self._show(is_open=False)
            self._handle.focus()

    def _show(self, *, is_open: bool) -> None:
        self._handle.setAttribute("aria-expanded", str(is_open).lower())
