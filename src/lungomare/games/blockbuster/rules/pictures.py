"""Boards and trays written as text, for levels, practice addresses and tests."""

from lungomare.core.errors import BadInputError
from lungomare.games.blockbuster.rules.board import CELLS, SIZE, Board
from lungomare.games.blockbuster.rules.pieces import COLOURS, Piece, Tray, shape_of

_JEWELLED = "".join(COLOURS).upper()


def read_level(picture: str) -> tuple[Board, str]:
    """A board and its paint. Spaces and line ends are ignored.

    `.` empty, `r o y g c p` a block of that colour, `x` a block of any colour, `i` ice, `#` stone,
    `v` vine, `*` bomb. A capital letter holds a jewel too.
    """
    marks = "".join(picture.split())

    def where(wanted: str) -> int:
        return sum(1 << cell for cell, mark in enumerate(marks) if mark in wanted)

    board = Board(
        filled=((1 << CELLS) - 1) & ~where("."),
        jewels=where(_JEWELLED + "XI"),
        ice=where("iI"),
        stones=where("#"),
        vines=where("v"),
        bombs=where("*"),
    )
    paint = (
        mark if mark in COLOURS else COLOURS[sum(divmod(cell, SIZE)) // 2 % len(COLOURS)]
        for cell, mark in enumerate(marks.lower())
    )
    return board, "".join(paint)


def read_board(text: str) -> tuple[Board, str]:
    if len(text) != CELLS:
        raise BadInputError(f"the board must have {CELLS} cells, not {len(text)}")
    for cell, mark in enumerate(text):
        if mark not in ".x":
            row, column = divmod(cell, SIZE)
            raise BadInputError(
                f"the board has {mark!r} in row {row + 1}, column {column + 1}; a cell is . or x"
            )
    return read_level(text)


def read_tray(text: str) -> Tray:
    pictures = text.split(",")
    if not text or len(pictures) > 3:
        raise BadInputError("the tray must have one, two or three pieces")
    for picture in pictures:
        shape_of(picture)
    first, second, third = [*map(Piece, pictures), None, None][:3]
    return first, second, third


def draw_board(filled: int) -> list[str]:
    marks = "".join(".x"[filled >> cell & 1] for cell in range(CELLS))
    return [marks[start : start + SIZE] for start in range(0, CELLS, SIZE)]
