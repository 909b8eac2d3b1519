"""The board and the dock as elements that can be read, focused and activated."""

from collections.abc import Callable

from lungomare.browser.dom import Element, Event, MouseEvent
from lungomare.browser.page import create, find
from lungomare.browser.scope import Scope
from lungomare.games.blockbuster.rules.board import EVERYWHERE, SIZE, Board, cells_of
from lungomare.games.blockbuster.rules.game import Position
from lungomare.games.blockbuster.view.hand import MIDDLE
from lungomare.games.blockbuster.view.spoken import phrases


class ReadableGrid:
    """One cell at a time is the grid's tab stop."""

    def __init__(self, scope: Scope, root: Element) -> None:
        self._scope = scope
        self._grid, self._dock = find(root, ".bb-grid"), find(root, ".bb-dock")
        row, cell = create("div"), create("div")
        row.setAttribute("role", "row")
        cell.setAttribute("role", "gridcell")
        cell.setAttribute("tabindex", "-1")
        row.append(*(cell.cloneNode(False) for _ in range(SIZE)))
        self._grid.replaceChildren(*(row.cloneNode(True) for _ in range(SIZE)))
        self._grid.removeAttribute("aria-busy")
        self._cells = list(self._grid.querySelectorAll("[role=gridcell]"))
        self._slots = list(self._dock.querySelectorAll(".bb-slot"))
        self._position: Position | None = None
        self._chosen: int | None = None
        self.stop = MIDDLE
        self._cells[MIDDLE].setAttribute("tabindex", "0")
        scope.listen(self._grid, "focusin", self._on_focus)

    @property
    def has_focus(self) -> bool:
        return self._grid.matches(":focus-within")

    @property
    def focused_slot(self) -> int | None:
        return next((n for n, slot in enumerate(self._slots) if slot.matches(":focus")), None)

    def focus(self, cell: int | None = None) -> None:
        self._move_stop(self.stop if cell is None else cell)
        self._cells[self.stop].focus(preventScroll=True)

    def step(self, down: int, right: int) -> None:
        row, column = divmod(self.stop, SIZE)
        row, column = (min(max(index, 0), SIZE - 1) for index in (row + down, column + right))
        self.focus(row * SIZE + column)

    def on_activation(self, cell: Callable[[int], object], slot: Callable[[int], object]) -> None:
        """Assistive software can click with no pointer. A pointer's own click is not repeated."""

        def clicked(event: MouseEvent) -> None:
            if event.detail:
                return
            if event.target in self._cells:
                cell(self._cells.index(event.target))
            elif event.target in self._slots:
                slot(self._slots.index(event.target))

        for part in self._grid, self._dock:
            self._scope.listen(part, "click", clicked)

    def show(self, position: Position) -> None:
        shown, self._position = self._position, position
        if position is shown:
            return
        board = position.board
        for cell in cells_of(_differences(shown.board, board) if shown else EVERYWHERE):
            label = f"{phrases.contents_of(board, cell)}, {phrases.place_of(cell)}"
            self._cells[cell].setAttribute("aria-label", label)
        for slot, element in enumerate(self._slots):
            element.setAttribute("aria-label", phrases.slot_in_words(position, slot))
            element.setAttribute("aria-disabled", "false" if position.tray[slot] else "true")

    def show_chosen(self, chosen: int | None) -> None:
        if chosen != self._chosen:
            self._chosen = chosen
            for slot, element in enumerate(self._slots):
                element.setAttribute("aria-pressed", "true" if slot == chosen else "false")

    def _move_stop(self, cell: int) -> None:
        if cell != self.stop:
            self._cells[self.stop].setAttribute("tabindex", "-1")
            self._cells[cell].setAttribute("tabindex", "0")
            self.stop = cell

    def _on_focus(self, event: Event) -> None:
        """A screen reader can move the focus by itself."""
        if event.target != self._cells[self.stop] and event.target in self._cells:
            self._move_stop(self._cells.index(event.target))


def _differences(one: Board, other: Board) -> int:
    changed = 0
    for name in "filled", "jewels", "ice", "stones", "vines", "bombs":
        changed |= getattr(one, name) ^ getattr(other, name)
    return changed
