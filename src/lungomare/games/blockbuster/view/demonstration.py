"""Show me: plays the last tray of a lost game again, the way it could have gone."""

from collections.abc import Callable, Iterator

from lungomare.browser.scope import Scope, Timer
from lungomare.games.blockbuster.rules.game import Game, Position
from lungomare.games.blockbuster.rules.placing import place
from lungomare.games.blockbuster.rules.search import Way
from lungomare.games.blockbuster.view.art.themes import theme_of
from lungomare.games.blockbuster.view.scene.blocks import PAINT_LIGHTS
from lungomare.games.blockbuster.view.scene.dock import GLIDE_SECONDS, Grip
from lungomare.games.blockbuster.view.scene.grid import Marks
from lungomare.games.blockbuster.view.sound.band import Band
from lungomare.games.blockbuster.view.tabletop import Picture, Tabletop

PAUSE_SECONDS = 0.7


class Demonstration:
    """It plays on copies of positions, so the run never knows."""

    def __init__(
        self, scope: Scope, table: Tabletop, band: Band, ended: Callable[[], object]
    ) -> None:
        self._table, self._band, self._ended = table, band, ended
        self._timer = Timer(scope, self._continue)
        self._script: Iterator[float] = iter(())
        self.position: Position | None = None

    def start(self, game: Game, way: Way) -> None:
        self._table.lay(game.as_dealt, theme_of(game))
        self._script = self._act(game.as_dealt, way)
        self._continue()

    def stop(self) -> None:
        if self.position:
            self._timer.cancel()
            self.position = None
            self._ended()

    def _continue(self) -> None:
        if pause := next(self._script, None):
            self._timer.start(pause)
        else:
            self.stop()

    def _act(self, position: Position, way: Way) -> Iterator[float]:
        """Yields the seconds to wait before going on."""
        self._rest(position)
        for move in way:
            yield PAUSE_SECONDS
            if piece := position.tray[move.slot]:
                shape = piece.shape
                grip = Grip(move.slot, self._table.layout.centre(shape, move.corner), glides=True)
                marks = Marks(shape.mask << move.corner, PAINT_LIGHTS[shape.colour])
                self._table.show(Picture(position, grip, marks))
            yield GLIDE_SECONDS + 0.15
            position, events = place(position, move)
            self._table.animate(events, position.paint)
            self._band.accompany(events)
            self._rest(position)
        yield 2 * PAUSE_SECONDS

    def _rest(self, position: Position) -> None:
        self.position = position
        self._table.show(Picture(position, Grip(), Marks()))
