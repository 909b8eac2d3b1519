"""Positions drawn as text, and a player's moves in the browser."""

from dataclasses import replace

from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES, pictures

# Pieces of one cell fit here and nothing else does. No line is near to full.
CHEQUERED = " ".join(["x.x.x.x.x.", ".x.x.x.x.x"] * 5)


def cells(picture):
    """The rows that are not drawn are empty."""
    return "".join(picture.split()).ljust(100, ".")


def posed(picture="", tray="x,x,x", seed=1):
    """A run from a picture, which may use the marks of levels."""
    run = Run(RULES, Setup(seed, practice=True, options={"tray": tray}))
    board, paint = pictures.read_level(cells(picture))
    run.state.now = replace(run.state.now, board=board, paint=paint)
    return run


def drawn(run):
    return "".join(pictures.draw_board(run.state.now.board.filled))


def address(picture="", tray="x,x,x"):
    return f"blockbuster/?seed=1&board={cells(picture)}&tray={tray}"


def point(state, row, column):
    """The middle of a cell, in the viewport."""
    grid = state["grid"]
    cell = grid["size"] / 10
    return grid["x"] + (column + 0.5) * cell, grid["y"] + (row + 0.5) * cell


def hold(player, slot, row, column):
    """Drag a piece until its top left corner is over a cell, and keep hold of it."""
    state = player.state()
    piece = state["tray"][slot]
    down, across = (max(axis) for axis in zip(*piece["cells"], strict=True))
    if player.touch:
        down = 2 * down + 1 + 2 * 1.3  # The finger goes 1.3 cells below the piece.
    player.press(piece["x"], piece["y"])
    player.move(*point(state, row + down / 2, column + across / 2))


def drop(player, slot, row, column):
    hold(player, slot, row, column)
    player.release()
