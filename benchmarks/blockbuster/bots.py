"""Bots. They use no tools, and see only the board and the tray, as a player does."""

from collections.abc import Callable, Iterator

from lungomare.core.replay import Setup
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES
from lungomare.games.blockbuster.rules.board import SIZE, cells_of
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game, Position
from lungomare.games.blockbuster.rules.placing import place
from lungomare.games.blockbuster.rules.search import Move, Way, cost, plan

Bot = Callable[[Position, Rng], Way]

CARELESSNESS = 10  # The most by which `casual` misjudges a board's cost.


def legal_moves(position: Position) -> Iterator[Move]:
    for slot in range(len(position.tray)):
        yield from (Move(slot, corner) for corner in cells_of(position.places(slot)))


def aimless(position: Position, rng: Rng) -> Way:
    """Any legal move."""
    return (rng.choice(list(legal_moves(position))),)


def casual(position: Position, rng: Rng) -> Way:
    """One piece at a time, judged roughly."""

    def impression(move: Move) -> int:
        board = place(position, move)[0].board
        return cost(board, board.filled) + rng.below(CARELESSNESS + 1)

    return (min(legal_moves(position), key=impression),)


def planner(position: Position, _: Rng) -> Way:
    """The whole tray at once, as the hint plans it. It never misses a way through."""
    return plan(position.board, position.tray)


def steady(position: Position, rng: Rng) -> Way:
    """The planner, except that one decision in three is casual."""
    return (planner if rng.below(3) else casual)(position, rng)


def play(bot: Bot, setup: Setup, luck: int = 0, most_moves: int = 5000) -> Run[Game, Event]:
    run, rng = Run(RULES, setup), Rng.stream(setup.seed, luck)
    game = run.state
    while not game.ending and game.now.moves < most_moves:
        for slot, corner in bot(game.now, rng):
            if not game.ending:
                run.play("place", slot, *divmod(corner, SIZE))
    return run


def level_setup(number: int) -> Setup:
    return Setup(0, "realms", options={"level": number})
