"""What playing and watching both put on the screen."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import cast

from lungomare.browser.page import find, find_canvas
from lungomare.browser.surface import watch_size
from lungomare.browser.three import Three
from lungomare.browser.three_stage import NoWebGLError, Stage
from lungomare.browser.visit import Visit
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game, Position, Tool
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.art.themes import theme_of
from lungomare.games.blockbuster.view.flat.table import FlatTable
from lungomare.games.blockbuster.view.panels.backdrop import Backdrop
from lungomare.games.blockbuster.view.panels.hud import Hud
from lungomare.games.blockbuster.view.panels.shouts import Shouts
from lungomare.games.blockbuster.view.scene.table import Table
from lungomare.games.blockbuster.view.spoken import phrases
from lungomare.games.blockbuster.view.spoken.grid import ReadableGrid
from lungomare.games.blockbuster.view.spoken.narrator import Narrator
from lungomare.games.blockbuster.view.tabletop import Tabletop


class Display:
    def __init__(self, visit: Visit, use_tool: Callable[[Tool], object]) -> None:
        self.scope, self.root = scope, root = visit.scope, visit.root
        self.agenda = Agenda(self._wake)
        self.grid = ReadableGrid(scope, root)
        self.narrator = Narrator(root, self.agenda)
        self.hud = Hud(scope, root, self.agenda, use_tool)
        self.table = self._open_table(visit)
        self.shouts = Shouts(root, self.table, self.agenda)
        self._backdrop = Backdrop(scope, root)

    def on_resize(self, resized: Callable[[], object]) -> None:
        # In a side panel, the dock also changes size with the header above it.
        for element in self.root, find(self.root, ".bb-dock"):
            watch_size(self.scope, element, lambda _: resized())

    def begin(self, game: Game, best: int, kind: str, whose_best: str = "Best") -> None:
        theme = theme_of(game)
        self._backdrop.show(theme)
        self.table.lay(game.now, theme)
        self.hud.begin(game, best, kind, whose_best)
        self.agenda.in_turn(partial(self.grid.show, game.now))

    def show_move(self, game: Game, before: Position, events: list[Event]) -> None:
        self.table.animate(events, game.now.paint)
        self.agenda.after_picture(partial(self.shouts.announce, events))
        self.agenda.in_turn(partial(self.grid.show, game.now))
        self.narrator.tell(partial(phrases.move_in_words, copy(game), before, events))

    def _open_table(self, visit: Visit) -> Tabletop:
        canvas = find_canvas(self.root, ".bb-scene")
        try:
            stage = Stage(self.scope, cast(Three, visit.library), canvas)
        except NoWebGLError:
            return FlatTable(self.scope, self.root, self._on_frame)
        return Table(stage, self.root, self._on_frame)

    def _wake(self) -> None:
        self.table.wake()

    def _on_frame(self, now: float) -> bool:
        # In this order, because a job on the agenda can give the score further to count.
        return self.agenda.advance() | self.hud.count(now)
