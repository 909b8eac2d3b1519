"""The tutorial. Each lesson is learnt by doing it in a real game, and none holds play up."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lungomare.games.blockbuster.rules.board import cells_of, full_lines, in_full_lines
from lungomare.games.blockbuster.rules.events import Cleared, Dealt, Event, Placed
from lungomare.games.blockbuster.rules.game import Game, Position
from lungomare.games.blockbuster.rules.search import Move, plan


class Lesson(NamedTuple):
    text: str
    learnt_by: type[Event]
    example: Callable[[Position], Move | None] = lambda _: None


def _clearing_move(position: Position) -> Move | None:
    """The move that clears the most lines, if any clears one."""
    best, most = None, 0
    for slot, piece in enumerate(position.tray):
        for corner in cells_of(position.places(slot)):
            filled = position.board.filled | (piece.shape.mask << corner if piece else 0)
            if in_full_lines(filled) and (lines := len(full_lines(filled))) > most:
                best, most = Move(slot, corner), lines
    return best


def _good_move(position: Position) -> Move | None:
    return _clearing_move(position) or next(iter(plan(position.board, position.tray, beam=1)), None)


LESSONS = (
    Lesson("Drag a piece onto the board", Placed, _good_move),
    Lesson("Fill a row or a column to clear it", Cleared, _clearing_move),
    Lesson("Two lines at once score double and earn tools", Placed),
    Lesson("Leave room: the game ends when nothing fits", Dealt),
    Lesson("Realms and more ways to play are in the menu", Dealt),
)


def learnt_after(learnt: int, events: Sequence[Event]) -> int:
    lesson = current(learnt)
    return learnt + bool(lesson and any(isinstance(event, lesson.learnt_by) for event in events))


def suggestion(game: Game, learnt: int) -> Move | None:
    """The move to point out: a hint that was paid for, or else the lesson's example."""
    lesson = None if game.ending else current(learnt)
    return game.hint or (lesson.example(game.now) if lesson else None)


def current(learnt: int) -> Lesson | None:
    return LESSONS[learnt] if 0 <= learnt < len(LESSONS) else None
