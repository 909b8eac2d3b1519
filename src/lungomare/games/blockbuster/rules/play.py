"""The one function through which every input goes."""

from dataclasses import replace

from lungomare.core.errors import BadInputError
from lungomare.core.replay import Input
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.rules import daily_deals, deals, tools
from lungomare.games.blockbuster.rules.board import SIZE, Board, beside, cells_of, in_full_lines
from lungomare.games.blockbuster.rules.events import Dealt, Event, Grew
from lungomare.games.blockbuster.rules.game import Game, Mode
from lungomare.games.blockbuster.rules.pieces import Tray
from lungomare.games.blockbuster.rules.placing import place
from lungomare.games.blockbuster.rules.search import Move


def apply(game: Game, move: Input) -> list[Event]:
    """Inputs are `place slot row column`, `undo`, `hint`, and `hammer` or `cross` `row column`."""
    match move.action:
        case "place":
            slot, row, column = move.integers(3)
            events = _place(game, slot, _cell(row, column))
        case "undo":
            move.integers(0)
            events = tools.undo(game)
        case "hint":
            move.integers(0)
            return tools.hint(game)
        case "hammer":
            events = tools.smash(game, "hammer", _cell(*move.integers(2)))
        case "cross":
            events = tools.smash(game, "cross", _cell(*move.integers(2)))
        case unknown:
            raise BadInputError(f"there is no action called {unknown[:40]!r}")
    game.hinted = None
    return events


def tray_for(mode: Mode, seed: int, number: int, board: Board) -> Tray:
    if mode == "classic":
        return deals.random_tray(seed, number)
    if mode == "jewels":
        return deals.jewelled_tray(seed, number)
    if mode == "daily":
        return daily_deals.deal(seed, number).tray
    return deals.fair_tray(seed, number, board)


def _cell(row: int, column: int) -> int:
    if not (0 <= row < SIZE and 0 <= column < SIZE):
        raise BadInputError(f"rows and columns go from 0 to {SIZE - 1}")
    return row * SIZE + column


def _place(game: Game, slot: int, corner: int) -> list[Event]:
    if game.ending:
        raise BadInputError(f"the game is over: {game.ending}")
    if not 0 <= slot < len(game.now.tray):
        raise BadInputError("the slots are 0, 1 and 2")
    after, events = place(game.now, Move(slot, corner))
    game.earlier.append(game.now)
    game.now = after
    if not any(after.tray) and game.ending == "stuck":
        events += _deal(game)
    return events


def _deal(game: Game) -> list[Event]:
    board = _overgrown(game.now.board, Rng.stream(game.seed, deals.VINES, game.trays))
    shoot = board.vines & ~game.now.board.vines
    tray = tray_for(game.mode, game.seed, game.trays, board)
    game.now = replace(game.now, board=board, tray=tray)
    game.earlier.clear()
    game.trays += 1
    return [Grew(shoot), Dealt(game.trays)] if shoot else [Dealt(game.trays)]


def _overgrown(board: Board, rng: Rng) -> Board:
    """The vines take one empty cell beside them, but never finish a line for the player."""
    empty = (1 << cell for cell in cells_of(beside(board.vines) & ~board.filled))
    options = [cell for cell in empty if not in_full_lines(board.filled | cell)]
    shoot = rng.choice(options) if options else 0
    return replace(board, filled=board.filled | shoot, vines=board.vines | shoot)
