"""The daily's trays: the same for everyone, and known to have a way through them all."""

from functools import lru_cache
from typing import NamedTuple

from lungomare.core.rng import Rng
from lungomare.games.blockbuster.rules import deals
from lungomare.games.blockbuster.rules.board import Board, swept
from lungomare.games.blockbuster.rules.pieces import Tray
from lungomare.games.blockbuster.rules.search import Way, plan

TRAYS = 30


class Deal(NamedTuple):
    """A tray, and one way to place it after the ways of all the trays before."""

    tray: Tray
    way: Way
    board_after: Board


@lru_cache(maxsize=4 * TRAYS)
def deal(seed: int, number: int) -> Deal:
    board = deal(seed, number - 1).board_after if number else Board()
    tray = deals.jewelled_tray(seed, number)
    way = plan(board, tray, beam=1)
    if len(way) < len(tray):
        fitting = deals.fitting_tray(Rng.stream(seed, deals.FITTING, number), board)
        tray = deals.with_jewels(fitting, seed, number)
        way = plan(board, tray, beam=1)
    for slot, corner in way:
        if piece := tray[slot]:
            board = swept(board, board.filled | piece.shape.mask << corner)
    return Deal(tray, way, board)
