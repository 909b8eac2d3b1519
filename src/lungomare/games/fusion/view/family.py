"""The family tree of a fusion, a few generations at a time."""

from lungomare.browser.dom import Element, MouseEvent
from lungomare.browser.input import on_click
from lungomare.browser.page import create, find, find_dialog
from lungomare.browser.scope import Scope
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.items import members
from lungomare.games.fusion.view.glyphs import Glyphs
from lungomare.games.fusion.view.words import trait_in_words

GENERATIONS = 3  # Shown at once. An ancestor with more behind it opens its own tree.


class FamilyTree:
    def __init__(self, scope: Scope, root: Element, glyphs: Glyphs) -> None:
        self._dialog, self._glyphs = find_dialog(root, ".family"), glyphs
        self._path: list[Blend] = []  # From the fusion asked about to the ancestor on show.
        self._openable: list[Blend] = []
        on_click(scope, find(self._dialog, ".back"), lambda: self._show(self._path[:-1]))
        scope.listen(find(self._dialog, ".tree"), "click", self._clicked)

    def open(self, blend: Blend) -> None:
        self._show([blend])
        self._dialog.showModal()
        find(self._dialog, "[aria-label=Close]").focus()

    def _clicked(self, event: MouseEvent) -> None:
        if button := event.target.closest("button"):
            self._show([*self._path, self._openable[int(button.getAttribute("value"))]])

    def _show(self, path: list[Blend]) -> None:
        self._path, self._openable = path, []
        blend, dialog = path[-1], self._dialog
        find(dialog, "h2").textContent = blend.label
        find(dialog, ".back").hidden = len(path) == 1
        traits = (self._trait(item, blend.counts[item]) for item in members(blend.ingredients))
        find(dialog, ".strengths").replaceChildren(*traits)
        find(dialog, ".tree").replaceChildren(self._branch(blend, GENERATIONS))
        if dialog.open:
            find(dialog, ".pages").focus()  # The button that was pressed has gone.

    def _trait(self, item: int, count: int) -> Element:
        chip = create("li")
        chip.append(self._glyphs.element(item), f" {trait_in_words(item, count)}")
        return chip

    def _branch(self, blend: Blend, generations: int) -> Element:
        is_cut_short = blend.parents and not generations
        node = create("button" if is_cut_short else "div")
        node.append(self._glyphs.token(blend), blend.label)
        branch = create("li")
        branch.append(node)
        if is_cut_short:
            node.setAttribute("value", str(len(self._openable)))
            self._openable.append(blend)
        elif blend.parents:
            parents = create("ul")
            parents.append(*(self._branch(parent, generations - 1) for parent in blend.parents))
            branch.append(parents)
        return branch
