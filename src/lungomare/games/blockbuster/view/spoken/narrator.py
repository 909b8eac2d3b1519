"""The live region. What it says is put into words after the picture, so no move waits for it."""

from collections.abc import Callable

from lungomare.browser.dom import Element
from lungomare.browser.page import create, find
from lungomare.games.blockbuster.view.agenda import Agenda


class Narrator:
    def __init__(self, root: Element, agenda: Agenda) -> None:
        self._region, self._agenda = find(root, ".bb-narrator"), agenda
        self._news: list[Callable[[], str]] = []
        self._aim: Callable[[], str] | None = None

    def tell(self, news: Callable[[], str]) -> None:
        """Nothing that happens within one frame is lost: it is all said together."""
        self._news.append(news)
        self._aim = None
        self._agenda.in_turn(self._speak)

    def follow(self, aim: Callable[[], str]) -> None:
        """Of where the hand is, only the latest is worth saying."""
        self._aim = aim
        self._agenda.in_turn(self._speak)

    def _speak(self) -> None:
        due, self._news, self._aim = [*self._news, self._aim], [], None
        if text := " ".join(filter(None, (words() for words in due if words))):
            # A new node, so that the same words twice are spoken twice.
            self._region.replaceChildren(create("span", text=text))
