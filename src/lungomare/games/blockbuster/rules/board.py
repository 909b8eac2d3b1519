"""The board. A set of cells is one int, in which cell `row * SIZE + column` is that bit."""

from collections.abc import Iterator
from dataclasses import dataclass

SIZE = 10
CELLS = SIZE * SIZE
EVERYWHERE = (1 << CELLS) - 1
ROWS = tuple(((1 << SIZE) - 1) << row * SIZE for row in range(SIZE))
COLUMNS = tuple(EVERYWHERE // ROWS[0] << column for column in range(SIZE))
LINES = ROWS + COLUMNS

_TOP, _LEFT, _RIGHT = ROWS[0], COLUMNS[0], COLUMNS[-1]


@dataclass(frozen=True, slots=True)
class Board:
    """Every other set lies within `filled`."""

    filled: int = 0
    jewels: int = 0  # Pay a bonus when a clear takes them.
    ice: int = 0  # A clear takes the ice and leaves the block inside.
    stones: int = 0  # Help to fill a line, and outlast it.
    vines: int = 0  # Spread at each deal.
    bombs: int = 0  # When cleared, they clear the eight cells around them, stones included.

    @property
    def targets(self) -> int:
        """What a level wants gone."""
        return self.jewels | self.ice | self.vines | self.bombs

    def without(self, cells: int) -> Board:
        return _kept(self, self.filled, ~cells, ~cells)


def cells_of(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def cross(cell: int) -> int:
    """The row and the column through a cell."""
    return ROWS[cell // SIZE] | COLUMNS[cell % SIZE]


def beside(cells: int) -> int:
    """The cells themselves, and those that share an edge with one."""
    return (_widened(cells) | cells << SIZE | cells >> SIZE) & EVERYWHERE


def around(cells: int) -> int:
    """The cells themselves, and those that share an edge or a corner with one."""
    wide = _widened(cells)
    return (wide | wide << SIZE | wide >> SIZE) & EVERYWHERE


def in_full_lines(filled: int) -> int:
    """The cells of every full row and column.

    Each `&` with a shifted copy lengthens the run that a bit vouches for: 2, 4, 8, then 10 cells.
    Multiplying copies the surviving first cell of a line along it.
    """
    two = filled & filled >> 1
    four = two & two >> 2
    rows = four & four >> 4 & two >> 8 & _LEFT
    two = filled & filled >> 10
    four = two & two >> 20
    columns = four & four >> 40 & two >> 80
    return rows * _TOP | columns * _LEFT


def full_lines(filled: int) -> tuple[int, ...]:
    """Indexes into `LINES`."""
    return tuple(index for index, line in enumerate(LINES) if filled & line == line)


def swept(board: Board, filled: int) -> Board:
    """`board` with `filled` as its blocks, and then every full line cleared at once."""
    struck, blasted = in_full_lines(filled), 0
    while (reach := around((struck | blasted) & board.bombs)) != blasted:
        blasted = reach
    gone = (struck & ~board.stones | blasted) & ~board.ice
    return _kept(board, filled, ~gone, ~(struck | blasted))


def _kept(board: Board, filled: int, blocks: int, ice: int) -> Board:
    return Board(
        filled & blocks,
        board.jewels & blocks,
        board.ice & ice,
        board.stones & blocks,
        board.vines & blocks,
        board.bombs & blocks,
    )


def _widened(cells: int) -> int:
    return cells | (cells & ~_RIGHT) << 1 | (cells & ~_LEFT) >> 1
