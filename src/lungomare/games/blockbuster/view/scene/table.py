"""The scene as a whole: it turns events into motion, and draws only while something moves."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lungomare.browser.dom import Element
from lungomare.browser.drawing import Point
from lungomare.browser.frames import FrameLoop, now_ms
from lungomare.browser.page import find, prefers_reduced_motion
from lungomare.browser.scope import Timer
from lungomare.browser.sprites import Box
from lungomare.browser.surface import measure
from lungomare.browser.three_stage import Stage
from lungomare.games.blockbuster.rules.board import SIZE, cells_of
from lungomare.games.blockbuster.rules.events import Cleared, Dealt, Event, Grew, Placed, Smashed
from lungomare.games.blockbuster.rules.game import Position
from lungomare.games.blockbuster.rules.placing import COMBO_LINES
from lungomare.games.blockbuster.view.art.themes import Theme
from lungomare.games.blockbuster.view.layout import Layout, middle_of
from lungomare.games.blockbuster.view.scene.blocks import PAINT_LIGHTS
from lungomare.games.blockbuster.view.scene.clears import GOLD, Clears
from lungomare.games.blockbuster.view.scene.dock import Dock, Grip
from lungomare.games.blockbuster.view.scene.grid import Grid, Marks
from lungomare.games.blockbuster.view.scene.props import Props
from lungomare.games.blockbuster.view.scene.resolution import Resolution

SHARPEN_SECONDS = 0.6
SWING_SECONDS = 0.08  # For the mallet to come down.


class Picture(NamedTuple):
    """All that the table shows when nothing is in motion."""

    position: Position
    grip: Grip
    marks: Marks
    suggested_slot: int | None = None
    is_lost: bool = False


class Table:
    """`on_frame(now)` lets others move in step with it, and says whether they still are."""

    def __init__(self, stage: Stage, root: Element, on_frame: Callable[[float], bool]) -> None:
        self._stage, self._root, self._on_frame = stage, root, on_frame
        self._loop = FrameLoop(stage.scope, self._frame)
        stage.on_restored(self.wake)
        self._props = Props(stage)
        is_calm = prefers_reduced_motion()
        self._grid = Grid(self._props, is_calm=is_calm)
        self._dock = Dock(self._props, is_calm=is_calm)
        self._clears = Clears(self._props, is_calm=is_calm)
        self._sharpener = Timer(stage.scope, self._sharpen)
        self._picture: Picture | None = None
        self.is_moving = False
        self.fit()
        self._stage.warm_up()

    def fit(self) -> None:
        size = measure(self._root)
        slots = tuple(map(_box, self._root.querySelectorAll(".bb-slot")))
        grid, score = (_box(find(self._root, name)) for name in (".bb-grid", ".bb-score"))
        self.layout = Layout(size.height, grid, slots, middle_of(score))
        self._resolution = Resolution(size.ratio)
        self._stage.resize(size)
        for part in self._grid, self._dock, self._clears:
            part.rescale(self.layout)
        self.wake()

    def slot_at(self, x: float, y: float) -> int | None:
        return self._stage.pick(self._props.slots.mesh, x, y)

    def cell_at(self, x: float, y: float) -> int | None:
        return self._stage.pick(self._props.cells.mesh, x, y)

    def centre_of(self, cells: int) -> Point:
        across, down = zip(*map(self.layout.cell_centre, cells_of(cells)), strict=True)
        return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2

    def show(self, picture: Picture) -> None:
        if picture != self._picture:
            self._picture = picture
            self._grid.fade(_now(), picture.is_lost)
            self.wake()

    def lay(self, position: Position, theme: Theme) -> None:
        """Begin afresh from a position."""
        self._props.dress(theme)
        self._clears.forget()
        self._grid.sprout(_now(), position.board.filled)
        self._dock.deal(_now())
        self.wake()

    def restore(self, cells: int) -> None:
        self._clears.forget()
        self._grid.sprout(_now(), cells)

    def celebrate(self) -> None:
        self._clears.confetti(_now())
        self.wake()

    def animate(self, events: Iterable[Event], paint: str) -> None:
        now = _now()
        for event in events:
            match event:
                case Placed(slot, cells):
                    self._grid.land(now, cells, self.centre_of(cells), self._dock.centre(slot))
                    self._clears.twinkle(now, cells)
                case Cleared(lines, before, after, origin):
                    dye = PAINT_LIGHTS[paint[origin.bit_length() - 1]]
                    self._clears.sweep(now, before, after, paint, self.centre_of(origin), dye)
                    for line in lines:
                        self._clears.beam(now, line, dye)
                    if len(lines) >= COMBO_LINES:
                        self._clears.shockwave(now, self.centre_of(origin), 4 * len(lines), dye)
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


def _box(element: Element) -> Box:
    box = element.getBoundingClientRect()
    return Box(box.x, box.y, box.width, box.height)


def _now() -> float:
    return now_ms() / 1000
