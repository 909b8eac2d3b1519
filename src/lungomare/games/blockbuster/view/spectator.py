"""BlockBuster with nobody at the controls: it shows a replay."""

from typing import Any

from lungomare.browser.page import find
from lungomare.browser.visit import Visit
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.view import controls, stores
from lungomare.games.blockbuster.view.display import Display
from lungomare.games.blockbuster.view.scene.dock import Grip
from lungomare.games.blockbuster.view.scene.grid import Marks
from lungomare.games.blockbuster.view.tabletop import Picture


class Spectator:
    def __init__(self, visit: Visit, run: Run[Game, Event]) -> None:
        self._best = visit.records.best(run.state.mode)
        visit.root.classList.add("watching")
        for part in ".bb-tools", ".bb-dock":
            find(visit.root, part).inert = True
        find(visit.root, ".bb-grid").removeAttribute("aria-describedby")
        self._display = display = Display(visit, lambda _: None)
        settings = visit.saves.load(stores.SETTINGS) or stores.Settings()
        display.table.show_patterns(settings.patterns)
        display.on_resize(display.table.fit)
        controls.connect_reading(visit.scope, display.grid)
        self.cut(run)

    def cut(self, run: Run[Game, Event]) -> None:
        self._game = run.state
        self._display.begin(run.state, self._best, "replay")
        self._rest()

    def show(self, events: list[Any], seconds: float, fraction: float) -> bool:
        if events:
            self._display.show_move(self._game, self._position, events)
            self._display.hud.show(self._game, self._best)
            self._rest()
        return False  # The table finishes its own animations.

    def _rest(self) -> None:
        self._position = self._game.now
        self._display.table.show(Picture(self._position, Grip(), Marks()))
