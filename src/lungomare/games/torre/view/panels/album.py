"""The album: a postcard from each landmark reached, from which to practise."""

from collections.abc import Callable
from functools import partial

from lungomare.browser.dom import Element
from lungomare.browser.input import on_click
from lungomare.browser.page import copy_template, find, find_canvas, find_dialog
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box
from lungomare.browser.surface import free
from lungomare.games.torre.view.landmarks import LANDMARKS, Landmark
from lungomare.games.torre.view.panels import snapshots

_PIXELS = 450, 300
_VIEW_HEIGHT = 290.0


class Album:
    def __init__(self, scope: Scope, root: Element, practise: Callable[[int], None]) -> None:
        self._scope, self._practise = scope, practise
        self._dialog = find_dialog(root, ".album")
        self._cards = {mark: self._add_card(root, mark) for mark in LANDMARKS}
        self._painted: set[Landmark] = set()
        on_click(scope, find(self._dialog, ".close"), self._dialog.close)

    def open(self, highest: int) -> None:
        earned = [mark for mark in LANDMARKS if mark.scoops <= highest]
        find(self._dialog, ".tally").textContent = f"{len(earned)} of {len(LANDMARKS)}"
        for mark in earned:
            if mark not in self._painted:
                self._paint(mark)
        self._dialog.showModal()

    def _add_card(self, root: Element, mark: Landmark) -> Element:
        card = copy_template(root, ".album-card")
        find(card, "small").textContent = f"reach {mark.scoops} scoops"
        find(self._dialog, ".cards").append(card)
        on_click(self._scope, card, partial(self._choose, mark))
        return card

    def _paint(self, mark: Landmark) -> None:
        card = self._cards[mark]
        card.disabled = False
        find(card, "b").textContent = mark.greeting
        find(card, "small").textContent = f"practise from {mark.scoops}"
        picture = find_canvas(card, "canvas")
        picture.width, picture.height = _PIXELS
        self._scope.defer(partial(free, picture))
        width, (x, y) = _VIEW_HEIGHT * _PIXELS[0] / _PIXELS[1], mark.subject
        view = Box(x - width / 2, y - _VIEW_HEIGHT / 2, width, _VIEW_HEIGHT)
        with snapshots.scenery(self._scope, picture, view):
            self._painted.add(mark)

    def _choose(self, mark: Landmark) -> None:
        self._dialog.close()
        self._practise(mark.scoops)
