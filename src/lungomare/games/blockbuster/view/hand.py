"""What the player is holding. Drags, taps and keys all end in the same inputs."""

from dataclasses import dataclass
from math import dist
from typing import Protocol

from lungomare.browser.drawing import Point
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.board import CELLS, SIZE, cells_of
from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.rules.pieces import Shape
from lungomare.games.blockbuster.view.layout import Layout

TAP_SLOP = 9.0  # Pixels that a press may wander and still be a tap.
MIDDLE = CELLS // 2 - SIZE // 2 - 1


class Touch(Protocol):
    """A `browser.input.Pointer`."""

    @property
    def id(self) -> int: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def is_touch(self) -> bool: ...


class Picker(Protocol):
    layout: Layout

    def slot_at(self, x: float, y: float) -> int | None: ...
    def cell_at(self, x: float, y: float) -> int | None: ...


class Owner(Protocol):
    @property
    def game(self) -> Game: ...
    def play(self, action: str, *args: int) -> None: ...
    def picked_up(self) -> None: ...
    def missed(self) -> None: ...


@dataclass(slots=True)
class _Press:
    pointer: int
    start: Point
    is_from_dock: bool
    was_chosen: bool = False
    has_moved: bool = False


class Hand:
    """Holds a piece, a clearing tool or nothing. One pointer has it at a time."""

    def __init__(self, owner: Owner, picker: Picker) -> None:
        self._owner, self._picker = owner, picker
        self._press: _Press | None = None
        self.slot: int | None = None
        self.tool: Tool | None = None
        self.centre: Point | None = None  # Of the piece, unless it waits in the dock.
        self.landing: int | None = None  # The piece's corner or the tool's cell, if legal.
        self.cursor: int | None = None  # Where the keys or a tool point, legal or not.
        self.start = MIDDLE  # The cell by which the keys take up a piece or a tool.

    @property
    def shape(self) -> Shape | None:
        piece = None if self.slot is None else self._owner.game.now.tray[self.slot]
        return piece.shape if piece else None

    @property
    def ghost(self) -> int:
        """The cells that the piece would fill."""
        return self.shape.mask << self.landing if self.shape and self.landing is not None else 0

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    @property
    def is_refused(self) -> bool:
        """Whether the piece is over the board with nowhere to land."""
        if self._press and self._press.is_from_dock and not self._press.has_moved:
            return False
        if not self.shape or not self.centre or self.landing is not None:
            return False
        return self._picker.layout.overlaps_grid(self.shape, self.centre)

    def empty(self) -> None:
        self._press = self.slot = self.tool = self.centre = self.landing = self.cursor = None

    def take_tool(self, tool: Tool) -> None:
        """Taking the tool that is already in hand puts it away."""
        held = self.tool
        self.empty()
        if tool != held:
            self.tool = tool
            self._owner.picked_up()

    def press(self, touch: Touch) -> None:
        if self._press:
            return
        point = touch.x, touch.y
        slot = self._picker.slot_at(*point)
        if slot is not None and self._can_take(slot):
            was_chosen = slot == self.slot
            self._take(slot)
            self._press = _Press(touch.id, point, is_from_dock=True, was_chosen=was_chosen)
        elif (self.shape or self.tool) and self._picker.cell_at(*point) is not None:
            self._press = _Press(touch.id, point, is_from_dock=False)
        else:
            self.empty()
        self.drag(touch)

    def drag(self, touch: Touch) -> None:
        press = self._press
        if not press or press.pointer != touch.id:
            return
        point = touch.x, touch.y
        press.has_moved |= dist(point, press.start) > TAP_SLOP
        if press.is_from_dock and (shape := self.shape):
            layout = self._picker.layout
            self.centre = layout.above_finger(shape, *point) if touch.is_touch else point
            self.landing = layout.snap(shape, self._places, self.centre)
            if not press.has_moved:
                self.landing = None
        else:
            self._point_at(point)

    def hover(self, touch: Touch) -> bool:
        """Says whether anything in hand followed the pointer."""
        if self._press or not (self.shape or self.tool):
            return False
        if self.cursor is not None and self._picker.cell_at(touch.x, touch.y) is None:
            return False  # A nudged mouse must not undo the work of the keys.
        self._point_at((touch.x, touch.y))
        return True

    def release(self, touch: Touch) -> None:
        press = self._press
        if not press or press.pointer != touch.id:
            return
        self.drag(touch)
        self._press = None
        if self.landing is not None:
            self.confirm()
            return
        if press.has_moved or not press.is_from_dock:
            self._owner.missed()
        self.centre = self.cursor = None
        if press.is_from_dock and (press.has_moved or press.was_chosen):
            self.empty()

    def cancel(self, touch: Touch) -> None:
        if self._press and self._press.pointer == touch.id:
            self.empty()

    def choose(self, slot: int) -> None:
        """Take a piece by key. It starts at the legal place nearest to the one in hand."""
        if not self._can_take(slot):
            return
        layout = self._picker.layout
        near = self.centre or layout.cell_centre(self.start)
        self._take(slot)
        if shape := self.shape:
            self._put_cursor(layout.nearest(shape, self._places or shape.corners, near) or 0)

    def step(self, down: int, right: int) -> None:
        if self.cursor is None:
            self._start_cursor()
            return
        height, width = (self.shape.height, self.shape.width) if self.shape else (1, 1)
        row, column = divmod(self.cursor, SIZE)
        row, column = min(row + down, SIZE - height), min(column + right, SIZE - width)
        self._press = None
        self._put_cursor(max(row, 0) * SIZE + max(column, 0))

    def skip(self) -> None:
        """On to the next place where the piece fits, in reading order and round again."""
        if self.cursor is None:
            self._start_cursor()
        elif places := list(cells_of(self._places)):
            self._press = None
            self._put_cursor(next((cell for cell in places if cell > self.cursor), places[0]))
        else:
            self._owner.missed()

    def put_at(self, cell: int) -> None:
        """As a tap on the cell does."""
        if self.shape or self.tool:
            self._press = None
            self._point_at(self._picker.layout.cell_centre(cell))
            if self.landing is None:
                self._owner.missed()
            else:
                self.confirm()

    def confirm(self) -> None:
        if self.landing is None:
            if self.cursor is None:
                self._start_cursor()
            else:
                self._owner.missed()
        elif self.tool:
            self._owner.play(self.tool, *divmod(self.landing, SIZE))
        elif self.slot is not None:
            self._owner.play("place", self.slot, *divmod(self.landing, SIZE))

    @property
    def _places(self) -> int:
        return 0 if self.slot is None else self._owner.game.now.places(self.slot)

    def _can_take(self, slot: int) -> bool:
        game = self._owner.game
        return game.now.tray[slot] is not None and not game.ending

    def _take(self, slot: int) -> None:
        self.empty()
        self.slot = slot
        self._owner.picked_up()

    def _start_cursor(self) -> None:
        if self.tool:
            self._put_cursor(self.start)
        elif self.slot is not None:
            self.choose(self.slot)
        else:
            now = self._owner.game.now
            self.choose(next(filter(now.places, range(len(now.tray))), 0))

    def _put_cursor(self, cell: int) -> None:
        self.cursor = cell
        if self.tool:
            self.landing = cell if tools.reach(self._owner.game, self.tool, cell) else None
        elif shape := self.shape:
            self.centre = self._picker.layout.centre(shape, cell)
            self.landing = cell if self._places >> cell & 1 else None

    def _point_at(self, point: Point) -> None:
        """A chosen piece goes to the nearest place that covers the cell pointed at."""
        self.centre = self.landing = self.cursor = None
        cell = self._picker.cell_at(*point)
        if cell is None:
            return
        if shape := self.shape:
            covering = sum(1 << cell - offset for offset in shape.offsets if offset <= cell)
            self.centre = point
            self.landing = self._picker.layout.nearest(shape, self._places & covering, point)
        else:
            self._put_cursor(cell)
