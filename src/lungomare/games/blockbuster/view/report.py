"""What `window.lungomare.state()` tells bots and tests."""

from lungomare.games.blockbuster.rules.board import SIZE, cells_of
from lungomare.games.blockbuster.rules.game import TOOLS, Game
from lungomare.games.blockbuster.rules.pictures import draw_board
from lungomare.games.blockbuster.view.hand import Hand
from lungomare.games.blockbuster.view.layout import Layout


def describe(game: Game, hand: Hand, layout: Layout) -> dict[str, object]:
    tray: list[object] = []
    for slot, piece in enumerate(game.now.tray):
        x, y = layout.slot_centre(slot)
        tray.append(piece and {"cells": _pairs(piece.shape.mask), "x": x, "y": y})
    return {
        "phase": "over" if game.ending else "playing",
        "ending": game.ending,
        "mode": game.mode,
        "level": game.level_number or None,
        "score": game.now.score,
        "board": draw_board(game.now.board.filled),
        "grid": {"x": layout.grid.left, "y": layout.grid.top, "size": layout.grid.width},
        "tray": tray,
        "ghost": _pairs(hand.ghost) or None,
        "chosen": hand.slot,
        "armed": hand.tool,
        "tools": {tool: game.charges(tool) for tool in TOOLS},
    }


def _pairs(cells: int) -> list[tuple[int, int]]:
    return [divmod(cell, SIZE) for cell in cells_of(cells)]
