"""The discovery book's pages."""

from collections.abc import Callable, Iterator
from functools import partial

from lungomare.browser.dom import Element, MouseEvent
from lungomare.browser.input import on_click
from lungomare.browser.page import create, find, find_dialog
from lungomare.browser.scope import Scope
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.book import PAIRS, Book, simplest
from lungomare.games.fusion.rules.challenges import CHALLENGES
from lungomare.games.fusion.rules.items import EVERY_SET, ITEMS, members
from lungomare.games.fusion.view.glyphs import Glyphs

PAGES = ("pairs", "sets", "challenges", "guide")


class Album:
    def __init__(
        self, scope: Scope, root: Element, glyphs: Glyphs, picked: Callable[[Blend], object]
    ) -> None:
        self._dialog, self._glyphs, self._picked = find_dialog(root, ".book"), glyphs, picked
        self._book = Book()
        self._page = PAGES[0]
        self._entries: list[Blend] = []
        for page in PAGES:
            on_click(scope, self._tab(page), partial(self._turn_to, page))
        scope.listen(find(self._dialog, ".pages"), "click", self._clicked)

    def open(self, book: Book) -> None:
        self._book = book
        for page, found, total in (
            ("pairs", len(book.pairs), len(PAIRS)),
            ("sets", len(book.sets), len(EVERY_SET)),
            ("challenges", len(book.challenges), len(CHALLENGES)),
        ):
            find(self._tab(page), "small").textContent = f"{found} of {total}"
        self._turn_to(self._page)
        self._dialog.showModal()
        self._tab(self._page).focus()

    def _tab(self, page: str) -> Element:
        return find(self._dialog, f"[data-page={page}]")

    def _turn_to(self, wanted: str) -> None:
        self._page, self._entries = wanted, []
        for page in PAGES:
            self._tab(page).setAttribute("aria-pressed", str(page == wanted).lower())
            find(self._dialog, f".{page}").hidden = page != wanted
        writers = {"pairs": self._pairs, "sets": self._sets, "challenges": self._challenges}
        if wanted in writers:
            find(self._dialog, f".{wanted}").replaceChildren(*writers[wanted]())
        find(self._dialog, ".pages").scrollTop = 0

    def _clicked(self, event: MouseEvent) -> None:
        if button := event.target.closest("button"):
            self._picked(self._entries[int(button.getAttribute("value"))])

    def _pairs(self) -> Iterator[Element]:
        yield create("p", text="Two plain items, fused in either order.")
        for ingredients in sorted(PAIRS, key=members):
            blend = self._book.pair(ingredients)
            yield self._entry(blend, blend.label, known=ingredients in self._book.pairs)

    def _sets(self) -> Iterator[Element]:
        specimens = self._book.specimens()
        yield create("p", text="Every mix of ingredients, however it was made. Pairs count too.")
        for size in range(1, len(ITEMS) + 1):
            group = sorted((each for each in EVERY_SET if each.bit_count() == size), key=members)
            found = sum(each in specimens for each in group)
            heading = f"{size} ingredients" if size > 1 else "One ingredient, fused with itself"
            yield create("h3", text=f"{heading} · {found} of {len(group)}")
            for each in sorted(group, key=lambda each: each not in specimens):
                blend = specimens.get(each) or simplest(each)
                yield self._entry(blend, self._book.name(each), known=each in specimens)

    def _entry(self, blend: Blend, name: str, *, known: bool) -> Element:
        entry = create("button" if known else "div")
        entry.append(self._glyphs.token(blend, known=known), name if known else "?")
        if known:
            entry.setAttribute("value", str(len(self._entries)))
            self._entries.append(blend)
        else:
            names = ", ".join(ITEMS[item].name for item in members(blend.ingredients))
            entry.setAttribute("role", "img")
            entry.setAttribute("aria-label", f"Not yet found: {names}")
        return entry

    def _challenges(self) -> Iterator[Element]:
        for key, challenge in CHALLENGES.items():
            words = create("p")
            words.append(create("b", text=challenge.title), challenge.goal)
            row = create("li", "done" if key in self._book.challenges else "")
            row.append(words)
            yield row
