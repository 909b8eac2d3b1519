"""Looking ahead through a tray: whether it can all be placed, and how best."""

from operator import itemgetter
from typing import NamedTuple

from lungomare.games.blockbuster.rules.board import (
    COLUMNS,
    LINES,
    ROWS,
    SIZE,
    Board,
    cells_of,
    in_full_lines,
    swept,
)
from lungomare.games.blockbuster.rules.pieces import Shape, Tray

EXHAUSTIVE = 1 << 20  # More placements than any tray allows before its last piece.
BEAM = 6

_TARGET_COST = 60
_NOT_RIGHT, _NOT_BOTTOM = sum(COLUMNS[:-1]), sum(ROWS[:-1])
_SIDES, _ENDS = COLUMNS[0] | COLUMNS[-1], ROWS[0] | ROWS[-1]


class Move(NamedTuple):
    slot: int
    corner: int


Way = tuple[Move, ...]
_Waiting = tuple[tuple[int, Shape], ...]


def find_way(board: Board, tray: Tray, budget: int = EXHAUSTIVE) -> Way | None:
    """Some order and places for the whole tray, counting the clears in between.

    None means that there is no way, or that none was found in `budget` placements.
    """
    dead_ends: set[tuple[int, int, int, int]] = set()

    def search(board: Board, filled: int, waiting: _Waiting) -> Way | None:
        nonlocal budget
        for index, (slot, shape) in enumerate(waiting):
            rest = waiting[:index] + waiting[index + 1 :]
            slots = sum(1 << other for other, _ in rest)
            for corner in cells_of(shape.places(filled)):
                if not rest:
                    return (Move(slot, corner),)
                if budget == 0:
                    return None
                budget -= 1
                after, blocks = _land(board, filled | shape.mask << corner)
                if (key := (blocks, after.ice, after.bombs, slots)) in dead_ends:
                    continue
                if way := search(after, blocks, rest):
                    return (Move(slot, corner), *way)
                dead_ends.add(key)
        return None

    # The largest piece is the likeliest not to fit, so it goes first.
    largest_first = sorted(_waiting(tray), key=lambda entry: -len(entry[1].offsets))
    return search(board, board.filled, tuple(largest_first))


def plan(board: Board, tray: Tray, beam: int = BEAM) -> Way:
    """A good way through the whole tray if there is any way, or else as far as it gets."""
    waiting = _waiting(tray)
    best: list[tuple[int, Board, int, Way]] = [(0, board, board.filled, ())]
    for _ in waiting:
        reached: dict[tuple[int, int], tuple[int, Board, int, Way]] = {}
        for _cost, before, filled, way in best:
            used = sum(1 << move.slot for move in way)
            for slot, shape in waiting:
                if used >> slot & 1:
                    continue
                for corner in cells_of(shape.places(filled)):
                    after, blocks = _land(before, filled | shape.mask << corner)
                    if (key := (blocks, used | 1 << slot)) not in reached:
                        further = (*way, Move(slot, corner))
                        reached[key] = (cost(after, blocks), after, blocks, further)
        if not reached:
            return find_way(board, tray) or best[0][-1]
        best = sorted(reached.values(), key=itemgetter(0))[:beam]
    return best[0][-1]


def cost(board: Board, filled: int) -> int:
    """How bad a board looks: many blocks, a ragged outline, and targets far from a full line."""
    outline = (
        ((filled ^ filled >> 1) & _NOT_RIGHT).bit_count()
        + ((filled ^ filled >> SIZE) & _NOT_BOTTOM).bit_count()
        - (filled & _SIDES).bit_count()
        - (filled & _ENDS).bit_count()
    )
    total = 2 * outline + filled.bit_count()
    if targets := board.targets:
        total += _TARGET_COST * (targets.bit_count() + (board.ice & board.jewels).bit_count())
        fullest = sorted((filled & line).bit_count() for line in LINES if line & targets)[-3:]
        total -= sum(count * count for count in fullest) // 4
    return total


def _waiting(tray: Tray) -> _Waiting:
    return tuple((slot, piece.shape) for slot, piece in enumerate(tray) if piece)


def _land(board: Board, filled: int) -> tuple[Board, int]:
    """Most placements clear nothing, so the blocks travel beside the board to save copying it."""
    if in_full_lines(filled):
        board = swept(board, filled)
        return board, board.filled
    return board, filled
