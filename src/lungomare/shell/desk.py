"""Opens the dialogs that every screen shares. They are imported late, to start sooner."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from lungomare.browser.dom import Element
from lungomare.browser.host import Boot
from lungomare.browser.input import on_click
from lungomare.browser.scope import Scope
from lungomare.browser.visit import Ending
from lungomare.core.saves import Saves
from lungomare.games import GAMES
from lungomare.shell.loader import Loader

if TYPE_CHECKING:
    from lungomare.shell.scores import ScoresDialog
    from lungomare.shell.settings_dialog import SettingsDialog


class Desk:
    """It works each button that has `data-open="settings"` or `data-open="scores"`."""

    def __init__(
        self,
        scope: Scope,
        root: Element,
        boot: Boot,
        saves: Saves,
        loader: Loader,
        start_again: Callable[[str], object],
    ) -> None:
        self._scope, self._boot, self._saves = scope, boot, saves
        self._loader, self._start_again = loader, start_again
        for button in root.querySelectorAll("[data-open=settings]"):
            on_click(scope, button, lambda: self._settings.open())
        for button in root.querySelectorAll("[data-open=scores]"):
            on_click(scope, button, lambda: self.show_scores(next(iter(GAMES)), "", None))

    def show_scores(self, game: str, mode: str, ending: Ending | None) -> None:
        self._scores.open(game, mode, ending)

    @cached_property
    def _scores(self) -> ScoresDialog:
        from lungomare.shell.scores import ScoresDialog

        return ScoresDialog(self._scope, self._boot, self._saves)

    @cached_property
    def _settings(self) -> SettingsDialog:
        from lungomare.shell.settings_dialog import SettingsDialog

        return SettingsDialog(self._scope, self._boot, self._saves, self._loader, self._start_again)
