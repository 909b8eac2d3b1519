"""Undo, hint, the hammer (one cell) and the cross (a row and a column)."""

from dataclasses import replace

from lungomare.core.errors import BadInputError
from lungomare.games.blockbuster.rules.board import CELLS, cross
from lungomare.games.blockbuster.rules.events import Event, Smashed, Used
from lungomare.games.blockbuster.rules.game import TOOLS, Game, Position, Tool
from lungomare.games.blockbuster.rules.search import plan

CLEARING_TOOLS: tuple[Tool, ...] = ("hammer", "cross")


def obstacle(game: Game, tool: Tool) -> str | None:
    """Why a tool cannot be used now, if it cannot."""
    if game.ending == "won":
        return "the game is won"
    if game.charges(tool) < 1:
        return f"no {tool} is left; combos earn more"
    if tool == "undo":
        return _obstacle_to_undo(game)
    if tool == "hint":
        return "no move is left" if game.ending else "the hint is showing" if game.hint else None
    return None if game.now.board.filled else "the board is empty"


def span(tool: Tool, cell: int) -> int:
    """The cells that a clearing tool covers, aimed at `cell`."""
    return cross(cell) if tool == "cross" else 1 << cell


def reach(game: Game, tool: Tool, cell: int) -> int:
    """The blocks that it would take."""
    return span(tool, cell) & game.now.board.filled


def undo(game: Game) -> list[Event]:
    _spend(game, "undo")
    game.now = game.earlier.pop()
    return [Used("undo")]


def hint(game: Game) -> list[Event]:
    _spend(game, "hint")
    game.hinted = plan(game.now.board, game.now.tray)[0]
    return [Used("hint")]


def smash(game: Game, tool: Tool, cell: int) -> list[Event]:
    _require(game, tool)
    if not reach(game, tool, cell):
        raise BadInputError(f"there is nothing there for the {tool} to clear")
    before = game.now
    game.earlier.append(before)
    game.now = _smashed(game, tool, cell)
    return [Smashed(tool, cell, before.board, game.now.board)]


def saving_cells(game: Game, tool: Tool) -> int:
    """Where a clearing tool would bring a lost game back, or win it."""
    cells = 0
    for cell in range(CELLS):
        if replace(game, now=_smashed(game, tool, cell)).ending in (None, "won"):
            cells |= 1 << cell
    return cells


def rescues(game: Game) -> list[Tool]:
    """The tools that would bring a lost game back."""

    def would_rescue(tool: Tool) -> bool:
        if tool == "undo":
            return replace(game, now=game.earlier[-1]).ending is None
        return tool in CLEARING_TOOLS and bool(saving_cells(game, tool))

    return [tool for tool in TOOLS if not obstacle(game, tool) and would_rescue(tool)]


def _smashed(game: Game, tool: Tool, cell: int) -> Position:
    now = game.now
    stock = {**now.stock, tool: now.stock[tool] - 1}
    return replace(now, board=now.board.without(reach(game, tool, cell)), stock=stock)


def _obstacle_to_undo(game: Game) -> str | None:
    if not game.earlier:
        return "undo cannot go back past a deal"
    undone = replace(game, now=game.earlier[-1])
    if undone.charges("undo") < 1 or undone.charges("hint") < 0:
        return "that move's prize is already spent"
    return None


def _require(game: Game, tool: Tool) -> None:
    if cause := obstacle(game, tool):
        raise BadInputError(cause)


def _spend(game: Game, tool: Tool) -> None:
    _require(game, tool)
    game.spent[tool] = game.spent.get(tool, 0) + 1
