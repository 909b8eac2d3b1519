"""The album: a postcard from each landmark reached, from which to practise."""

from collections.abc import Callable
from functools import partial

from lungomare.browser.dom import CanvasElement, Element
from lungomare.browser.input import on_click
from lungomare.browser.page import copy_template, find, find_canvas, find_dialog
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box
from lungomare.browser.surface import free
from lungomare.games.torre.rules.flavours import ORDINARY
from lungomare.games.torre.view.art import gelato
from lungomare.games.torre.view.art.heights import level
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.landmarks import LANDMARKS, Landmark
from lungomare.games.torre.view.panels import snapshots
from lungomare.games.torre.view.panels.messages import MESSAGES

_WIDTH, _HEIGHT = 435.0, 290.0  # Of the world on a card.
_PAST_THE_TITLE = 198.0  # The x of the tower on the awning's card.
_SMALL, _LARGE = (450, 300), (1080, 720)  # Pixels.


class Album:
    def __init__(self, scope: Scope, root: Element, practise: Callable[[int], None]) -> None:
        self._scope, self._practise = scope, practise
        self._dialog = find_dialog(root, ".album")
        self._cards = {mark: self._add_card(root, mark) for mark in LANDMARKS}
        self._painted: set[Landmark] = set()
        on_click(scope, find(self._dialog, ".close"), self._dialog.close)
        self._large, self._in_hand = find(self._dialog, ".in-hand"), LANDMARKS[0]
        scope.defer(partial(free, find_canvas(self._large, "canvas")))
        on_click(scope, find(self._large, ".back"), self._put_back)
        on_click(scope, find(self._large, ".practise"), self._choose)

    def open(self, highest: int) -> None:
        earned = sum(mark.scoops <= highest for mark in LANDMARKS)
        find(self._dialog, ".tally").textContent = f"{earned} of {len(LANDMARKS)}"
        for index, mark in enumerate(LANDMARKS):
            self._paint(mark, earned=index < earned, is_next=index == earned)
        self._large.hidden = True
        self._dialog.showModal()

    def _add_card(self, root: Element, mark: Landmark) -> Element:
        card = copy_template(root, ".album-card")
        self._scope.defer(partial(free, find_canvas(card, "canvas")))
        find(self._dialog, ".cards").append(card)
        on_click(self._scope, card, partial(self._pick_up, mark))
        return card

    def _paint(self, mark: Landmark, *, earned: bool, is_next: bool) -> None:
        if mark in self._painted:
            return
        card = self._cards[mark]
        card.disabled = not earned
        label = f"{mark.scoops} scoops" if earned else f"arrives at {mark.scoops} scoops"
        find(card, "b").textContent = (
            mark.greeting if earned else mark.name if is_next else "\N{NO-BREAK SPACE}"
        )
        find(card, "small").textContent = label
        if not earned:
            return
        self._photograph(mark, find_canvas(card, "canvas"), _SMALL)
        self._painted.add(mark)

    def _photograph(self, mark: Landmark, picture: CanvasElement, pixels: tuple[int, int]) -> None:
        picture.width, picture.height = pixels
        left, top = mark.subject[0] - _WIDTH / 2, mark.subject[1] - _HEIGHT / 2
        with snapshots.scenery(self._scope, picture, Box(left, top, _WIDTH, _HEIGHT)) as lens:
            _draw_tower(lens, mark.scoops + 1, _PAST_THE_TITLE if mark.ledge else -20)

    def _pick_up(self, mark: Landmark) -> None:
        self._in_hand, large = mark, self._large
        self._photograph(mark, find_canvas(large, "canvas"), _LARGE)
        find(large, "h3").textContent = mark.greeting
        find(large, "q").textContent = MESSAGES[mark.scoops]
        find(large, ".practise").textContent = f"Practise from {mark.scoops}"
        large.hidden = False
        find(large, ".practise").focus()

    def _put_back(self) -> None:
        self._large.hidden = True
        self._cards[self._in_hand].focus()

    def _choose(self) -> None:
        self._dialog.close()
        self._practise(self._in_hand.scoops)


def _draw_tower(lens: Lens, height: int, x: float) -> None:
    """The top of one, leaning into the picture."""
    for storey in range(height - 8, height):
        lean = (storey - height + 8) / 8
        scoop = gelato.scoop(ORDINARY[storey * 3 % len(ORDINARY)], storey % gelato.VARIANTS)
        lens.pose(scoop, x + 30 * lean**3, level(storey + 0.5), 0.3 * lean**2)
