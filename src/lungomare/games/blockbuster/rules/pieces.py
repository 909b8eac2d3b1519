"""The pieces. Each is known by its picture: rows of `x` and `.`, split by `-`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lungomare.core.errors import BadInputError
from lungomare.games.blockbuster.rules.board import COLUMNS, ROWS, SIZE, beside, cells_of

LONGEST = 5
COLOURS = RED, ORANGE, YELLOW, GREEN, CYAN, PURPLE = tuple("roygcp")


class Family(NamedTuple):
    name: str
    picture: str
    colour: str
    weight: int  # How many go into each bag of pieces.

    @property
    def orientations(self) -> list[str]:
        rows, pictures = self.picture.split("-"), set()
        for _ in range(4):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
            pictures.add("-".join(rows))
        return sorted(pictures)


FAMILIES = (
    Family("dot", "x", CYAN, 3),
    Family("line of two", "xx", CYAN, 4),
    Family("line of three", "xxx", CYAN, 4),
    Family("line of four", "xxxx", CYAN, 3),
    Family("line of five", "xxxxx", CYAN, 2),
    Family("small square", "xx-xx", YELLOW, 4),
    Family("large square", "xxx-xxx-xxx", YELLOW, 2),
    Family("small corner", "x.-xx", RED, 4),
    Family("large corner", "x..-x..-xxx", RED, 2),
    Family("L", "x.-x.-xx", ORANGE, 2),
    Family("J", ".x-.x-xx", ORANGE, 2),
    Family("T", "xxx-.x.", PURPLE, 3),
    Family("S", ".xx-xx.", GREEN, 2),
    Family("Z", "xx.-.xx", GREEN, 2),
)
FAMILY_OF = {picture: family for family in FAMILIES for picture in family.orientations}


@dataclass(frozen=True, slots=True)
class Shape:
    """A shape is placed by the top left corner of its picture: `mask << corner` is its cells."""

    name: str
    colour: str
    height: int
    width: int
    mask: int
    offsets: tuple[int, ...]
    corners: int  # Where it lies wholly on an empty board.

    def places(self, filled: int) -> int:
        """Every corner at which it fits, found for the whole board at once."""
        blocked = 0
        for offset in self.offsets:
            blocked |= filled >> offset
        return self.corners & ~blocked


@dataclass(frozen=True, slots=True)
class Piece:
    picture: str
    jewels: int = 0  # Cells of its shape's mask.

    @property
    def shape(self) -> Shape:
        return shape_of(self.picture)


Tray = tuple[Piece | None, Piece | None, Piece | None]


@lru_cache(maxsize=128)
def shape_of(picture: str) -> Shape:
    """Any joined shape within five cells square will do: practice is not limited to `FAMILIES`."""
    rows = picture.split("-")
    height, width = len(rows), len(rows[0])
    what = f"the piece {picture[:30]!r}"
    if set(picture) - set("x.-") or "x" not in picture:
        raise BadInputError(f"{what} must be drawn with x for a block and . for a gap")
    if any(len(row) != width for row in rows):
        raise BadInputError(f"{what} has rows of different lengths")
    if max(height, width) > LONGEST:
        raise BadInputError(f"{what} is more than {LONGEST} cells long")
    marks = "".join(row.ljust(SIZE) for row in rows)
    mask = sum(1 << cell for cell, mark in enumerate(marks) if mark == "x")
    if not all(mask & edge for edge in (ROWS[0], ROWS[height - 1], COLUMNS[0], COLUMNS[width - 1])):
        raise BadInputError(f"{what} has an empty row or column at its edge")
    if not _is_joined(mask):
        raise BadInputError(f"{what} has blocks that are not joined")
    family = FAMILY_OF.get(picture, Family("odd piece", picture, PURPLE, 0))
    corners = sum(ROWS[: SIZE + 1 - height]) & sum(COLUMNS[: SIZE + 1 - width])
    return Shape(family.name, family.colour, height, width, mask, tuple(cells_of(mask)), corners)


def _is_joined(cells: int) -> bool:
    reached = cells & -cells
    while (further := beside(reached) & cells) != reached:
        reached = further
    return reached == cells
