"""Tells the player things: on a card over the world, and aloud to a screen reader."""

from typing import NamedTuple

from lungomare.browser.dom import Element
from lungomare.browser.frames import now_ms
from lungomare.browser.page import find, restart_animation

READING_MS = 1800.0  # For this long a card is fresh: it is added to, and not shown over again.


class Card(NamedTuple):
    kicker: str
    title: str
    text: str
    picture: Element | None = None


class Newsstand:
    """Nothing queues, so the card is always about what has just happened."""

    def __init__(self, root: Element) -> None:
        self._root, self._toast = root, find(root, ".toast")
        self._card: Card | None = None
        self._posted_ms = 0.0

    def say(self, text: str) -> None:
        # What lies behind an open dialog is not read out.
        spoken = self._root.querySelector("dialog[open] .spoken") or find(self._root, ".spoken")
        spoken.textContent = text

    def post(self, card: Card) -> None:
        if card == self._fresh():
            return
        self._card, self._posted_ms = card, now_ms()
        parts = {"small": card.kicker, "strong": card.title, "p": card.text, ".also": ""}
        for part, text in parts.items():
            find(self._toast, part).textContent = text
        find(self._toast, ".picture").replaceChildren(*filter(None, [card.picture]))
        restart_animation(self._toast, "shown")
        self.say(_aloud(card))

    def add(self, card: Card) -> None:
        """As a line on the card that is being read, or else as a card of its own."""
        if fresh := self._fresh():
            find(self._toast, ".also").append(f"✓ {card.title} ")
            self.say(f"{_aloud(fresh)} {_aloud(card)}")
        else:
            self.post(card)

    def withdraw(self) -> None:
        self._card = None
        self._toast.classList.remove("shown")

    def _fresh(self) -> Card | None:
        return self._card if now_ms() - self._posted_ms < READING_MS else None


def _aloud(card: Card) -> str:
    return f"{card.kicker}. {card.title}. {card.text}"
