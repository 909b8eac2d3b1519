"""The table without WebGL: the grid that screen readers read is painted, and CSS moves it."""

from collections.abc import Callable, Iterable

from lungomare.browser.dom import Element
from lungomare.browser.frames import FrameLoop
from lungomare.browser.page import create, find
from lungomare.browser.scope import Scope
from lungomare.games.blockbuster.rules.board import CELLS, SIZE, in_full_lines
from lungomare.games.blockbuster.rules.events import Cleared, Event, Smashed
from lungomare.games.blockbuster.rules.game import Position
from lungomare.games.blockbuster.rules.pieces import Piece
from lungomare.games.blockbuster.view.art.themes import Theme
from lungomare.games.blockbuster.view.flat.tiles import Tile, lend_faces, lend_motif
from lungomare.games.blockbuster.view.scene.blocks import Look
from lungomare.games.blockbuster.view.tabletop import Picture, measure_layout


class FlatTable:
    """`on_frame(now)` lets others move in step with it, and says whether they still are."""

    def __init__(self, scope: Scope, root: Element, on_frame: Callable[[float], bool]) -> None:
        self._root, self._on_frame = root, on_frame
        self._loop = FrameLoop(scope, self._frame)
        self._cells = list(root.querySelectorAll("[role=gridcell]"))
        self._slots = list(root.querySelectorAll(".bb-slot"))
        self._tiles = [Tile()] * CELLS
        self._pieces: dict[int, tuple[Piece, Element]] = {}
        self._picture: Picture | None = None
        self._drawn: Picture | None = None
        self._burst = 0  # The cells that the last move cleared.
        self._is_patterned = self.is_moving = False
        root.classList.add("flat")
        lend_faces(root)
        self.fit()

    def fit(self) -> None:
        self.layout = measure_layout(self._root)
        self._redraw()

    def slot_at(self, x: float, y: float) -> int | None:
        for slot, (left, top, width, height) in enumerate(self.layout.slots):
            if left <= x < left + width and top <= y < top + height:
                return slot
        return None

    def cell_at(self, x: float, y: float) -> int | None:
        grid, cell = self.layout.grid, self.layout.cell
        row, column = int((y - grid.top) // cell), int((x - grid.left) // cell)
        return row * SIZE + column if 0 <= row < SIZE and 0 <= column < SIZE else None

    def show(self, picture: Picture) -> None:
        if picture != self._picture:
            self._picture = picture
            self.wake()

    def show_patterns(self, is_on: bool) -> None:
        if is_on != self._is_patterned:
            self._is_patterned = is_on
            self._redraw()

    def lay(self, position: Position, theme: Theme) -> None:
        lend_motif(self._root, theme.motif)
        self._burst = 0
        self._root.classList.remove("won")
        self._redraw()

    def restore(self, cells: int) -> None:
        self._burst &= ~cells

    def celebrate(self) -> None:
        self._root.classList.add("won")

    def animate(self, events: Iterable[Event], paint: str) -> None:
        self._burst = 0
        for event in events:
            if isinstance(event, Cleared | Smashed):
                self._burst |= event.before.filled & ~event.after.filled

    def wake(self) -> None:
        self.is_moving = True
        self._loop.wake()

    def _redraw(self) -> None:
        while self._pieces:
            self._pieces.popitem()[1][1].remove()
        self._drawn = None
        self.wake()

    def _frame(self, time_ms: float) -> bool:
        picture, drawn = self._picture, self._drawn
        if picture and picture is not drawn:
            self._drawn = picture
            if not drawn or (picture.position, picture.marks) != (drawn.position, drawn.marks):
                self._draw_board(picture)
            self._root.classList.toggle("lost", picture.is_lost)
            for slot in range(len(self._slots)):
                self._draw_piece(picture, slot)
        self.is_moving = self._on_frame(time_ms / 1000)
        return self.is_moving

    def _draw_board(self, picture: Picture) -> None:
        position, marks, slot = picture.position, picture.marks, picture.grip.slot
        board, held = position.board, None if slot is None else position.tray[slot]
        self._burst &= ~(marks.ghost | marks.aimed | marks.suggested)  # Or it would play again.
        named = {
            "ghost": marks.ghost,
            "lit": in_full_lines(board.filled | marks.ghost) if marks.ghost else 0,
            "suggested": marks.suggested,
            "aimed": marks.aimed,
            "dulled": marks.dulled & board.filled & ~marks.aimed,
            "burst": self._burst & ~board.filled,
        }
        in_use = [(mark, cells) for mark, cells in named.items() if cells]
        for cell, element in enumerate(self._cells):
            if board.filled >> cell & 1:
                look = Look.of(board, position.paint, cell)
                tile = Tile.of(look, is_patterned=self._is_patterned)
            else:
                tile = Tile(paint=held.shape.colour if held and marks.ghost >> cell & 1 else "")
            for mark, cells in in_use:
                if cells >> cell & 1:
                    tile = tile.marked(mark)
            if tile != self._tiles[cell]:
                self._tiles[cell] = tile
                tile.put_on(element)

    def _draw_piece(self, picture: Picture, slot: int) -> None:
        piece, grip, layout = picture.position.tray[slot], picture.grip, self.layout
        is_chosen = slot == grip.slot
        centre = grip.centre if is_chosen else None
        is_glowing = (is_chosen and not centre) or slot == picture.suggested_slot
        self._slots[slot].classList.toggle("glowing", is_glowing)
        if slot in self._pieces and self._pieces[slot][0] is not piece:
            self._pieces.pop(slot)[1].remove()
        if piece is None:
            return
        if slot not in self._pieces:
            self._pieces[slot] = piece, self._build(piece)
        element = self._pieces[slot][1]
        states = {
            "held": bool(centre),
            "gliding": is_chosen and grip.glides,
            "refused": is_chosen and grip.is_refused,
            "unusable": not picture.position.places(slot),
        }
        element.className = " ".join(["bb-piece", *(name for name in states if states[name])])
        x, y = centre or layout.slot_centre(slot)
        scale = 1 if centre else layout.dock_cell(piece.shape) / layout.cell
        element.style.setProperty("transform", f"translate({x}px, {y}px) scale({scale})")

    def _build(self, piece: Piece) -> Element:
        """Its blocks lie around a point, which is the piece's centre."""
        element, shape, size = create("div"), piece.shape, self.layout.cell
        element.style.setProperty("--cell", f"{size}px")
        for offset in shape.offsets:
            row, column = divmod(offset, SIZE)
            top, left = (row - shape.height / 2) * size, (column - shape.width / 2) * size
            look = Look.plastic(shape.colour, False, bool(piece.jewels >> offset & 1))
            block = create("i")
            Tile.of(look, is_patterned=self._is_patterned).put_on(block)
            block.style.setProperty("inset", f"{top}px auto auto {left}px")
            element.append(block)
        find(self._root, ".bb-pieces").append(element)
        return element
