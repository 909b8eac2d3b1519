"""What the rest of the view asks of a table, whether WebGL or the DOM draws it."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from lungomare.browser.dom import Element
from lungomare.browser.page import find
from lungomare.browser.sprites import Box
from lungomare.browser.surface import measure
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Position
from lungomare.games.blockbuster.view.art.themes import Theme
from lungomare.games.blockbuster.view.hand import Picker
from lungomare.games.blockbuster.view.layout import Layout, middle_of
from lungomare.games.blockbuster.view.scene.dock import Grip
from lungomare.games.blockbuster.view.scene.grid import Marks


class Picture(NamedTuple):
    """All that the table shows when nothing is in motion."""

    position: Position
    grip: Grip
    marks: Marks
    suggested_slot: int | None = None
    is_lost: bool = False


class Tabletop(Picker, Protocol):
    is_moving: bool

    def fit(self) -> None: ...
    def wake(self) -> None: ...
    def show(self, picture: Picture) -> None: ...
    def show_patterns(self, is_on: bool) -> None: ...
    def animate(self, events: Iterable[Event], paint: str) -> None: ...
    def celebrate(self) -> None: ...

    def lay(self, position: Position, theme: Theme) -> None:
        """Begin afresh from a position."""

    def restore(self, cells: int) -> None:
        """Bring back the blocks that an undone move cleared."""


def measure_layout(root: Element) -> Layout:
    slots = tuple(map(_box, root.querySelectorAll(".bb-slot")))
    grid, score = (_box(find(root, name)) for name in (".bb-grid", ".bb-score"))
    return Layout(measure(root).height, grid, slots, middle_of(score))


def _box(element: Element) -> Box:
    box = element.getBoundingClientRect()
    return Box(box.x, box.y, box.width, box.height)
