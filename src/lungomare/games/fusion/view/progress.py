"""Writes discoveries and challenges into the book, and announces the new ones."""

from lungomare.browser.page import create
from lungomare.core.saves import Saves
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.book import PAIRS, Book, News
from lungomare.games.fusion.rules.challenges import CHALLENGES
from lungomare.games.fusion.rules.formats import BOOK
from lungomare.games.fusion.rules.items import EVERY_SET
from lungomare.games.fusion.view.glyphs import Glyphs
from lungomare.games.fusion.view.news import Card
from lungomare.games.fusion.view.words import traits_in_words


class Progress:
    """The book is read afresh each time, so that two tabs add to it instead of overwriting it."""

    def __init__(self, saves: Saves, glyphs: Glyphs) -> None:
        self._saves, self._glyphs = saves, glyphs

    def book(self) -> Book:
        return self._saves.restore(BOOK, Book.checked) or Book()

    def made(self, blend: Blend) -> Card | None:
        book = self.book()
        news = book.record(blend)
        if news is None:
            return None
        self._saves.save(BOOK, book)
        found, total = (book.pairs, PAIRS) if news is News.PAIR else (book.sets, EVERY_SET)
        kicker = f"New {news.value} · {len(found)} of {len(total)}"
        return Card(kicker, blend.label, traits_in_words(blend), self._glyphs.token(blend))

    def achieved(self, key: str) -> Card | None:
        book = self.book()
        if key in book.challenges:
            return None
        book.challenges.append(key)
        self._saves.save(BOOK, book)
        kicker = f"Challenge done · {len(book.challenges)} of {len(CHALLENGES)}"
        return Card(kicker, *CHALLENGES[key], create("span", "medal", "✓"))
