"""Words and numbers that leap off the board, and the shake that goes with them."""

from collections.abc import Iterable
from itertools import cycle

from lungomare.browser.dom import Element
from lungomare.browser.page import find
from lungomare.core.numbers import clamp
from lungomare.games.blockbuster.rules.events import Cleared, Event, Placed, Smashed
from lungomare.games.blockbuster.rules.placing import COMBO_FACTOR, COMBO_LINES
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.tabletop import Tabletop

PRAISE = {2: "Combo!", 3: "Triple!", 4: "Amazing!", 5: "Incredible!"}
HIGHEST_PRAISE = "BlockBuster!"
POINTS_HEADROOM = 1.8  # Cells that points rise through. Above the board they would meet the advice.


class Shouts:
    def __init__(self, root: Element, table: Tabletop, agenda: Agenda) -> None:
        self._root, self._table, self._agenda = root, table, agenda
        self._banner = find(root, ".bb-shout")
        self._mallet, self._frame = find(root, ".bb-mallet"), find(root, ".bb-frame")
        self._labels = cycle(list(root.querySelectorAll(".bb-points")))

    def announce(self, events: Iterable[Event]) -> None:
        origin = points = 0
        for event in events:
            match event:
                case Placed():
                    origin, points = event.cells, event.points
                case Cleared():
                    points += event.points
                    self._praise(event)
                    self._agenda.replay(self._frame, "cheering")
                case Smashed(tool, cell):
                    self._agenda.replay(self._root, "shaken")
                    if tool == "hammer":
                        self._show_at(self._mallet, *self._table.layout.cell_centre(cell))
        if origin:
            self._float(points, origin)

    def shout(self, headline: str, detail: str = "") -> None:
        find(self._banner, "strong").textContent = headline
        find(self._banner, "span").textContent = detail
        self._agenda.replay(self._banner, "shown")

    def _praise(self, clear: Cleared) -> None:
        count = len(clear.lines)
        is_combo = count >= COMBO_LINES
        detail = f"{count} lines ×{COMBO_FACTOR}" if is_combo else ""  # noqa: RUF001
        if not clear.after.filled:
            self.shout("All clear!", detail)
        elif is_combo:
            self.shout(PRAISE.get(count, HIGHEST_PRAISE), detail)
        elif clear.streak > 1:
            self.shout("Nice!" if clear.streak == 2 else "On a roll!", f"{clear.streak} in a row")
        if is_combo or clear.before.bombs != clear.after.bombs:
            self._agenda.replay(self._root, "shaken")

    def _float(self, points: int, cells: int) -> None:
        label, layout = next(self._labels), self._table.layout
        x, y = layout.centre_of(cells)
        margin = 1.3 * layout.cell
        x = clamp(x, layout.grid.left + margin, layout.grid.left + layout.grid.width - margin)
        y = max(y, layout.grid.top + POINTS_HEADROOM * layout.cell)
        label.textContent = f"+{points:,}"
        # The banner keeps to the other half of the board.
        self._banner.classList.toggle("low", y < layout.grid.top + layout.grid.height / 2)
        label.classList.toggle("large", points >= 100)
        self._show_at(label, x, y)

    def _show_at(self, element: Element, x: float, y: float) -> None:
        element.style.setProperty("inset", f"{y}px auto auto {x}px")
        self._agenda.replay(element, "shown")
