"""BlockBuster with nobody at the controls: it shows a replay."""

from typing import Any, cast

from lungomare.browser.page import find, find_canvas
from lungomare.browser.surface import watch_size
from lungomare.browser.three import Three
from lungomare.browser.three_stage import NoWebGLError, Stage
from lungomare.browser.visit import Visit
from lungomare.core.errors import BadInputError
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.art.themes import theme_of
from lungomare.games.blockbuster.view.panels.backdrop import Backdrop
from lungomare.games.blockbuster.view.panels.hud import Hud
from lungomare.games.blockbuster.view.panels.shouts import Shouts
from lungomare.games.blockbuster.view.scene.dock import Grip
from lungomare.games.blockbuster.view.scene.grid import Marks
from lungomare.games.blockbuster.view.scene.table import Picture, Table


class Spectator:
    def __init__(self, visit: Visit, run: Run[Game, Event]) -> None:
        scope, root = visit.scope, visit.root
        try:
            stage = Stage(scope, cast(Three, visit.library), find_canvas(root, ".bb-scene"))
        except NoWebGLError as error:
            raise BadInputError("watching needs WebGL") from error
        self._best = visit.records.best(run.state.mode)
        root.classList.add("watching")
        find(root, ".bb-tools").inert = True
        self._agenda = Agenda(lambda: self._table.wake())
        self._hud = Hud(scope, root, self._agenda, lambda _: None)
        self._table: Table = Table(stage, root, self._on_frame)
        self._shouts = Shouts(root, self._table, self._agenda)
        Backdrop(scope, root).show(theme_of(run.state))
        for element in root, find(root, ".bb-dock"):
            watch_size(scope, element, lambda _: self._table.fit())
        self.cut(run)

    def cut(self, run: Run[Game, Event]) -> None:
        self._game = game = run.state
        self._table.lay(game.now, theme_of(game))
        self._hud.begin(game, self._best, "replay")
        self._rest()

    def show(self, events: list[Any], seconds: float, fraction: float) -> bool:
        if events:
            self._table.animate(events, self._game.now.paint)
            self._shouts.announce(events)
            self._hud.show(self._game, self._best)
            self._rest()
        return False  # The table finishes its own animations.

    def _rest(self) -> None:
        self._table.show(Picture(self._game.now, Grip(), Marks()))

    def _on_frame(self, now: float) -> bool:
        return self._hud.count(now) | self._agenda.advance()
