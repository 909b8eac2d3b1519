"""Every object as a button in a list, so that fusing needs neither sight nor aim."""

from collections.abc import Callable

from lungomare.browser.dom import Element, MouseEvent
from lungomare.browser.page import create, find, find_dialog
from lungomare.browser.scope import Scope
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.view.glyphs import Glyphs
from lungomare.games.fusion.view.session import Session
from lungomare.games.fusion.view.words import place_in_words

PROMPT = "Choose two objects to fuse them."
TOO_FEW = "It takes two objects to fuse. Close this list and spawn some."


class Roster:
    """Nothing is held while it is open, so only its own fusions change what there is."""

    def __init__(
        self,
        scope: Scope,
        root: Element,
        glyphs: Glyphs,
        session: Session,
        say: Callable[[str], object],
    ) -> None:
        self._dialog, self._glyphs = find_dialog(root, ".roster"), glyphs
        self._session, self._say = session, say
        self._first: int | None = None
        scope.listen(find(self._dialog, "ul"), "click", self._clicked)

    def open(self) -> None:
        self._dialog.showModal()
        self._list()
        self._say(PROMPT if len(self._session.world.bodies) > 1 else TOO_FEW)

    def _list(self) -> None:
        """The newest comes first, and takes the focus."""
        self._first = None
        objects = find(self._dialog, "ul")
        objects.replaceChildren(*map(self._row, reversed(self._session.world.bodies)))
        if newest := objects.querySelector("button"):
            newest.focus()

    def _row(self, body: Body) -> Element:
        button = create("button")
        button.setAttribute("value", str(body.id))
        button.setAttribute("aria-pressed", "false")
        place = create("small", text=place_in_words(body, self._session.world.size))
        button.append(self._glyphs.token(body.blend), f"{body.blend.label} ", place)
        row = create("li")
        row.append(button)
        return row

    def _clicked(self, event: MouseEvent) -> None:
        button = event.target.closest("button")
        # The second click of a double click would land on a list that has changed.
        if not button or event.detail > 1:
            return
        chosen = int(button.getAttribute("value"))
        if self._first is None:
            self._first = chosen
            button.setAttribute("aria-pressed", "true")
            self._say(f"Fuse {self._session.world.body(chosen).blend.label} with what?")
        elif self._first == chosen:
            self._first = None
            button.setAttribute("aria-pressed", "false")
            self._say(PROMPT)
        else:
            self._session.play("fuse", self._first, chosen)
            self._list()
