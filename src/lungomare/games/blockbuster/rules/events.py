"""What an input caused, for a view to show."""

from typing import NamedTuple

from lungomare.games.blockbuster.rules.board import Board
from lungomare.games.blockbuster.rules.game import Tool


class Placed(NamedTuple):
    slot: int
    cells: int
    points: int


class Cleared(NamedTuple):
    lines: tuple[int, ...]  # Indexes into `LINES`.
    before: Board  # With the piece on it.
    after: Board
    origin: int  # The cells of the piece.
    points: int  # Jewels included.
    streak: int


class Smashed(NamedTuple):
    tool: Tool
    cell: int
    before: Board
    after: Board


class Earned(NamedTuple):
    tool: Tool


class Grew(NamedTuple):
    cells: int


class Dealt(NamedTuple):
    number: int


class Used(NamedTuple):
    """An undo or a hint."""

    tool: Tool


Event = Placed | Cleared | Smashed | Earned | Grew | Dealt | Used
