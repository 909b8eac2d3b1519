"""Tells the player things: on a card over the world, and aloud to a screen reader."""

from typing import NamedTuple

from lungomare.browser.dom import Element
from lungomare.browser.page import find, restart_animation
from lungomare.browser.scope import Scope, Timer
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.items import ITEMS, members

READING_SECONDS = 1.8  # A card stays at least this long before the next takes its place.
LONGEST_QUEUE = 3


class Card(NamedTuple):
    kicker: str
    title: str
    text: str
    picture: Element | None = None


class Newsstand:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._toast, self._spoken = find(root, ".toast"), find(root, ".spoken")
        self._timer = Timer(scope, self._next)
        self._queue: list[Card] = []  # The first is showing.

    def say(self, text: str) -> None:
        self._spoken.textContent = text

    def post(self, card: Card) -> None:
        if any(card.title == waiting.title for waiting in self._queue):
            return
        self._queue.append(card)
        del self._queue[1:-LONGEST_QUEUE]
        if len(self._queue) == 1:
            self._show(card)

    def _next(self) -> None:
        del self._queue[0]
        if self._queue:
            self._show(self._queue[0])

    def _show(self, card: Card) -> None:
        for part, text in ("small", card.kicker), ("strong", card.title), ("p", card.text):
            find(self._toast, part).textContent = text
        find(self._toast, ".picture").replaceChildren(*filter(None, [card.picture]))
        restart_animation(self._toast, "shown")
        self.say(f"{card.kicker}. {card.title}. {card.text}")
        self._timer.start(READING_SECONDS)


def traits_in_words(blend: Blend) -> str:
    """Such as "It rolls and attracts." """
    *others, last = (ITEMS[item].trait for item in members(blend.ingredients))
    return f"It {', '.join(others)} and {last}." if others else f"It really {last}."
