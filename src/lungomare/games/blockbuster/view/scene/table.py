"""The scene as a whole: it turns events into motion, and draws only while something moves."""

from collections.abc import Callable, Iterable

from lungomare.browser.dom import Element
from lungomare.browser.frames import FrameLoop, now_ms
from lungomare.browser.page import prefers_reduced_motion
from lungomare.browser.scope import Timer
from lungomare.browser.surface import measure
from lungomare.browser.three_stage import Stage
from lungomare.games.blockbuster.rules.board import SIZE
from lungomare.games.blockbuster.rules.events import Cleared, Dealt, Event, Grew, Placed, Smashed
from lungomare.games.blockbuster.rules.game import Position
from lungomare.games.blockbuster.rules.placing import COMBO_LINES
from lungomare.games.blockbuster.view.art.themes import Theme
from lungomare.games.blockbuster.view.scene.blocks import PAINT_LIGHTS
from lungomare.games.blockbuster.view.scene.clears import GOLD, Clears
from lungomare.games.blockbuster.view.scene.dock import Dock
from lungomare.games.blockbuster.view.scene.grid import Grid
from lungomare.games.blockbuster.view.scene.props import Props
from lungomare.games.blockbuster.view.scene.resolution import Resolution
from lungomare.games.blockbuster.view.tabletop import Picture, measure_layout

SHARPEN_SECONDS = 0.6
SWING_SECONDS = 0.08  # For the mallet to come down.


class Table:
    """`on_frame(now)` lets others move in step with it, and says whether they still are."""

    def __init__(self, stage: Stage, root: Element, on_frame: Callable[[float], bool]) -> None:
        self._stage, self._root, self._on_frame = stage, root, on_frame
        self._loop = FrameLoop(stage.scope, self._frame)
        stage.on_restored(self.wake)
        self._props = Props(stage)
        self._grid = Grid(self._props)
        self._dock = Dock(self._props)
        self._clears = Clears(self._props)
        self._sharpener = Timer(stage.scope, self._sharpen)
        self._picture: Picture | None = None
        self.is_moving = False
        self.fit()
        self._stage.warm_up()

    def fit(self) -> None:
        size = measure(self._root)
        self.layout = measure_layout(self._root)
        self._resolution = Resolution(size.ratio)
        self._stage.resize(size)
        for part in self._grid, self._dock, self._clears:
            part.rescale(self.layout)
        self.wake()

    def slot_at(self, x: float, y: float) -> int | None:
        return self._stage.pick(self._props.slots.mesh, x, y)

    def cell_at(self, x: float, y: float) -> int | None:
        return self._stage.pick(self._props.cells.mesh, x, y)

    def show(self, picture: Picture) -> None:
        if picture != self._picture:
            self._picture = picture
            self._grid.fade(self._begin(), picture.is_lost)
            self.wake()

    def show_patterns(self, is_on: bool) -> None:
        self._props.show_patterns(is_on)
        self.wake()

    def lay(self, position: Position, theme: Theme) -> None:
        self._props.dress(theme)
        self._clears.forget()
        self._grid.sprout(self._begin(), position.board.filled)
        self._dock.deal(self._begin())
        self.wake()

    def restore(self, cells: int) -> None:
        self._clears.forget()
        self._grid.sprout(self._begin(), cells)

    def celebrate(self) -> None:
        self._clears.confetti(self._begin())
        self.wake()

    def animate(self, events: Iterable[Event], paint: str) -> None:
        now = self._begin()
        for event in events:
            match event:
                case Placed(slot, cells):
                    self._grid.land(
                        now, cells, self.layout.centre_of(cells), self._dock.centre(slot)
                    )
                    self._clears.twinkle(now, cells)
                case Cleared(lines, before, after, origin):
                    dye = PAINT_LIGHTS[paint[origin.bit_length() - 1]]
                    self._clears.sweep(
                        now, before, after, paint, self.layout.centre_of(origin), dye
                    )
                    for line in lines:
                        self._clears.beam(now, line, dye)
                    if len(lines) >= COMBO_LINES:
                        self._clears.shockwave(
                            now, self.layout.centre_of(origin), 4 * len(lines), dye
                        )
                case Smashed(tool, cell, before, after):
                    blow = now + (SWING_SECONDS if tool == "hammer" else 0)
                    centre = self.layout.cell_centre(cell)
                    self._clears.sweep(blow, before, after, paint, centre, None)
                    self._clears.shockwave(blow, centre, 4, GOLD)
                    if tool == "cross":
                        self._clears.slash(now, cell // SIZE)
                        self._clears.slash(now, SIZE + cell % SIZE)
                case Grew(cells):
                    self._grid.sprout(now + 0.25, cells)
                case Dealt():
                    self._dock.deal(now)
        self.wake()

    def wake(self) -> None:
        self.is_moving = True
        self._loop.wake()

    def _frame(self, time_ms: float) -> bool:
        if self._picture is None:
            return False
        now = time_ms / 1000
        self._props.is_calm = prefers_reduced_motion()
        position, grip, marks, suggested_slot, _ = self._picture
        moving = (
            self._grid.draw(now, position, marks),
            self._dock.draw(now, position, grip, suggested_slot),
            self._clears.draw(now),
            self._on_frame(now),
        )
        self._props.show()
        self.is_moving = any(moving)
        stage, resolution = self._stage, self._resolution
        resolution.count_frame(now, stage.damaged_share, another_follows=self.is_moving)
        stage.render(resolution.ratio)
        if resolution.is_lowered:
            self._sharpener.start(SHARPEN_SECONDS)
        return self.is_moving

    def _sharpen(self) -> None:
        """A still picture has all the time it needs."""
        self._resolution.sharpen()
        self._stage.render(self._resolution.ratio)

    def _begin(self) -> float:
        """The time at which a motion starts. The motion switch may have changed since the last."""
        self._props.is_calm = prefers_reduced_motion()
        return now_ms() / 1000
