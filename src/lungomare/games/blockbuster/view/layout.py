"""Where things are, in CSS pixels. The stylesheet decides; this is measured from it."""

from dataclasses import dataclass
from math import dist

from lungomare.browser.drawing import Point
from lungomare.browser.sprites import Box
from lungomare.games.blockbuster.rules.board import SIZE, cells_of
from lungomare.games.blockbuster.rules.pieces import LONGEST, Shape

# In cells. Under one, so that a piece held squarely over a taken place never jumps beside it.
SNAP_REACH = 0.92
FINGER_GAP = 1.3
LARGEST_DOCK_SCALE = 0.7


def middle_of(box: Box) -> Point:
    return box.left + box.width / 2, box.top + box.height / 2


@dataclass(frozen=True, slots=True)
class Layout:
    height: float
    grid: Box
    slots: tuple[Box, ...]
    score: Point

    @property
    def cell(self) -> float:
        return self.grid.width / SIZE

    def dock_cell(self, shape: Shape) -> float:
        """Pieces share one scale, except that the longest shrink further to fit their slot."""
        _, _, width, height = self.slots[0]
        usual = min(self.cell * LARGEST_DOCK_SCALE, min(width, height) / (LONGEST - 0.8))
        return min(usual, width / (shape.width + 1), height / (shape.height + 1.3))

    def slot_centre(self, slot: int) -> Point:
        return middle_of(self.slots[slot])

    def cell_centre(self, cell: int) -> Point:
        row, column = divmod(cell, SIZE)
        return self.grid.left + (column + 0.5) * self.cell, self.grid.top + (row + 0.5) * self.cell

    def centre(self, shape: Shape, corner: int) -> Point:
        x, y = self.cell_centre(corner)
        return x + (shape.width - 1) * self.cell / 2, y + (shape.height - 1) * self.cell / 2

    def centre_of(self, cells: int) -> Point:
        across, down = zip(*map(self.cell_centre, cells_of(cells)), strict=True)
        return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2

    def above_finger(self, shape: Shape, x: float, y: float) -> Point:
        """The gap closes near the foot of the screen, or the last row could be out of reach."""
        gap = min(FINGER_GAP * self.cell, max(self.height - y, 0.0))
        return x, y - gap - shape.height * self.cell / 2

    def overlaps_grid(self, shape: Shape, centre: Point) -> bool:
        left, top, size, _ = self.grid
        across, down = abs(centre[0] - left - size / 2), abs(centre[1] - top - size / 2)
        return 2 * across < size + shape.width * self.cell and (
            2 * down < size + shape.height * self.cell
        )

    def nearest(self, shape: Shape, corners: int, centre: Point) -> int | None:
        """Which of `corners` puts the shape closest to `centre`."""
        return min(
            cells_of(corners), key=lambda c: dist(self.centre(shape, c), centre), default=None
        )

    def snap(self, shape: Shape, corners: int, centre: Point) -> int | None:
        corner = self.nearest(shape, corners, centre)
        if corner is None or dist(self.centre(shape, corner), centre) > SNAP_REACH * self.cell:
            return None
        return corner
