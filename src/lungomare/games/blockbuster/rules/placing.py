"""Putting a piece down, and what it scores."""

from dataclasses import replace
from math import isqrt

from lungomare.core.errors import BadInputError
from lungomare.games.blockbuster.rules.board import full_lines, swept
from lungomare.games.blockbuster.rules.events import Cleared, Earned, Event, Placed
from lungomare.games.blockbuster.rules.game import Position, Tool
from lungomare.games.blockbuster.rules.search import Move

PIECE_POINTS = 10
LINE_POINTS = 100
JEWEL_POINTS = 50
COMBO_LINES = 2
COMBO_FACTOR = 2
PRIZES: tuple[Tool, ...] = ("hammer", "undo", "hint", "cross")


def place(before: Position, move: Move) -> tuple[Position, list[Event]]:
    piece = before.tray[move.slot]
    if piece is None:
        raise BadInputError(f"slot {move.slot} is empty")
    if not before.places(move.slot) >> move.corner & 1:
        raise BadInputError(f"the {piece.shape.name} does not fit there")
    cells = piece.shape.mask << move.corner
    paint = list(before.paint)
    for offset in piece.shape.offsets:
        paint[move.corner + offset] = piece.shape.colour
    tray = list(before.tray)
    tray[move.slot] = None
    board = before.board
    landed = replace(
        before,
        board=replace(
            board, filled=board.filled | cells, jewels=board.jewels | piece.jewels << move.corner
        ),
        paint="".join(paint),
        tray=(tray[0], tray[1], tray[2]),
        score=before.score + PIECE_POINTS,
        moves=before.moves + 1,
    )
    after, events = _clear_lines(landed, cells)
    return after, [Placed(move.slot, cells, PIECE_POINTS), *events]


def next_prize(combos: int) -> tuple[Tool, int]:
    """The prize that comes next after so many combos, and how many more it takes.

    Combos 1, 3, 6, 10, 15 and so on pay `PRIZES` in turn. The gaps must grow: at a steady rate,
    good play earns rescues faster than it needs them.
    """
    won = (isqrt(8 * combos + 1) - 1) // 2
    return PRIZES[won % len(PRIZES)], (won + 1) * (won + 2) // 2 - combos


def _clear_lines(landed: Position, origin: int) -> tuple[Position, list[Event]]:
    lines = full_lines(landed.board.filled)
    if not lines:
        return replace(landed, streak=0), []
    board = swept(landed.board, landed.board.filled)
    is_combo = len(lines) >= COMBO_LINES
    points = LINE_POINTS * len(lines) * (COMBO_FACTOR if is_combo else 1)
    points += JEWEL_POINTS * (landed.board.jewels & ~board.jewels).bit_count()
    events: list[Event] = [Cleared(lines, landed.board, board, origin, points, landed.streak + 1)]
    stock = landed.stock
    reward, combos_needed = next_prize(landed.combos)
    if is_combo and combos_needed == 1:
        stock = {**stock, reward: stock[reward] + 1}
        events.append(Earned(reward))
    after = replace(
        landed,
        board=board,
        stock=stock,
        score=landed.score + points,
        lines=landed.lines + len(lines),
        combos=landed.combos + is_combo,
        streak=landed.streak + 1,
    )
    return after, events
