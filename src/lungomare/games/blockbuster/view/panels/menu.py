"""The menu: modes and switches, the map of the realms, and the help."""

from collections.abc import Callable
from functools import partial

from lungomare.browser.dom import Element, MouseEvent
from lungomare.browser.input import on_click
from lungomare.browser.page import find, find_dialog
from lungomare.browser.scope import Scope
from lungomare.games.blockbuster.rules.game import Mode
from lungomare.games.blockbuster.rules.realms import LEVELS
from lungomare.games.blockbuster.view.choice import Choice
from lungomare.games.blockbuster.view.keeper import Keeper
from lungomare.games.blockbuster.view.panels.realm_map import RealmMap
from lungomare.games.blockbuster.view.stores import Settings

TILED_MODES: tuple[Mode, ...] = ("classic", "jewels", "relaxed", "daily")
SWITCHES = ("music", "effects", "haptics", "patterns")
NEW_GAME = "New game"
PAGES = {"play": "BlockBuster", "map": "Realms", "help": "How to play"}


class Menu:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        keeper: Keeper,
        settings: Settings,
        choose: Callable[[Choice], object],
        switched: Callable[[], object],
        *,
        restart: Callable[[], object],
        teach: Callable[[], object],
        scores: Callable[[], object],
    ) -> None:
        self._dialog = dialog = find_dialog(root, ".bb-menu")
        self._keeper, self._settings = keeper, settings
        self._map = RealmMap(scope, dialog)
        self._choose, self._switched = choose, switched
        on_click(scope, find(root, "[data-do=menu]"), self.open)
        on_click(scope, find(dialog, "[data-do=close]"), dialog.close)
        scope.listen(dialog, "click", self._on_click)
        for page in PAGES:
            on_click(scope, find(dialog, f"[data-open={page}]"), partial(self.open, page))
        for mode in TILED_MODES:
            start = partial(self._leave_for, partial(choose, Choice(mode)))
            on_click(scope, find(dialog, f"[data-mode={mode}]"), start)
        for name in SWITCHES:
            on_click(scope, find(dialog, f"[data-switch={name}]"), partial(self._flip, name))
        on_click(scope, find(dialog, "[data-do=teach]"), partial(self._leave_for, teach))
        on_click(scope, find(dialog, "[data-do=scores]"), partial(self._leave_for, scores))
        on_click(scope, find(dialog, "[data-open=settings]"), dialog.close)
        self._again = find(dialog, "[data-do=again]")
        on_click(scope, self._again, partial(self._confirm, restart))

    def open(self, page: str = "play", note: str = "") -> None:
        dialog = self._dialog
        line = find(dialog, ".bb-note")
        line.textContent, line.hidden = note, not note
        find(dialog, "h2").textContent = PAGES[page]
        find(dialog, "[data-open=play]").hidden = page == "play"
        for name in PAGES:
            find(dialog, f"[data-page={name}]").hidden = name != page
        if not dialog.open:
            dialog.showModal()
        find(dialog, "[data-do=close]").focus()
        if page == "play":
            self._fill_play()
        elif page == "map":
            self._map.show(self._keeper.progress)

    def _leave_for(self, action: Callable[[], object]) -> None:
        self._dialog.close()
        action()

    def _confirm(self, restart: Callable[[], object]) -> None:
        """A game under way is given up only at the second press."""
        game = self._keeper.run.state
        if game.now.moves and not game.ending and self._again.textContent == NEW_GAME:
            self._again.textContent = "End this one?"
        else:
            self._leave_for(restart)

    def _on_click(self, event: MouseEvent) -> None:
        """Level buttons come and go, so the dialog listens for them all."""
        if button := event.target.closest("[data-level]"):
            level = int(button.getAttribute("data-level"))
            self._leave_for(partial(self._choose, Choice("realms", level)))
        elif event.target.matches("dialog"):  # Only its backdrop is left uncovered.
            self._dialog.close()

    def _flip(self, name: str) -> None:
        setattr(self._settings, name, not getattr(self._settings, name))
        self._switched()
        self._fill_play()

    def _fill_play(self) -> None:
        dialog, keeper = self._dialog, self._keeper
        self._again.textContent = NEW_GAME
        for mode in TILED_MODES:
            is_current = keeper.choice == Choice(mode)
            find(dialog, f"[data-mode={mode}]").setAttribute("aria-current", _word(is_current))
        stars = sum(keeper.progress.stars.values())
        find(dialog, "[data-open=map] em").textContent = f"{stars} of {3 * len(LEVELS)} stars"
        for name in SWITCHES:
            is_on = getattr(self._settings, name)
            find(dialog, f"[data-switch={name}]").setAttribute("aria-checked", _word(is_on))


def _word(is_true: bool) -> str:
    return "true" if is_true else "false"
