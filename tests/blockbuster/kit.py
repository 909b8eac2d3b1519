"""Positions drawn as text, and a player's moves in the browser."""

import json
from dataclasses import replace

from benchmarks.blockbuster.solve import SOLUTIONS
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES, pictures
from lungomare.games.blockbuster.rules.realms import level_numbered
from lungomare.games.blockbuster.view.layout import FINGER_GAP
from tests.pictures import screenshot

# Pieces of one cell fit here and nothing else does. No line is near to full.
CHEQUERED = " ".join(["x.x.x.x.x.", ".x.x.x.x.x"] * 5)
TWO_GAPS = "xxxx..xxxx xxxx..xxxx"


def cells(picture):
    """The rows that are not drawn are empty."""
    return "".join(picture.split()).ljust(100, ".")


def posed(picture="", tray="x,x,x", **position):
    """A run from a picture, which may use the marks of levels."""
    run = Run(RULES, Setup(1, practice=True, options={"tray": tray}))
    board, paint = pictures.read_level(cells(picture))
    run.state.now = replace(run.state.now, board=board, paint=paint, **position)
    return run


def drawn(run):
    return "".join(pictures.draw_board(run.state.now.board.filled))


def random_blocks(rng, share):
    return sum(1 << cell for cell in range(100) if rng.random() < share)


def solution(level):
    """Each move as slot, row and column."""
    moves = json.loads(SOLUTIONS.read_text())[level_numbered(level).name]
    return [tuple(map(int, move)) for move in moves.split()]


def address(picture="", tray="x,x,x"):
    return f"blockbuster/?seed=1&board={cells(picture)}&tray={tray}"


def visit(player, path):
    """Go to another address as a link does, without booting Python again."""
    player.page.evaluate(
        "url => { history.pushState(null, '', url); dispatchEvent(new PopStateEvent('popstate')) }",
        player.site + path,
    )
    player.ready()


def click(player, name, role="button"):
    player.page.get_by_role(role, name=name).last.click()


def keys(player, names):
    for name in names.split():
        player.page.keyboard.press(name)


def colours_at(player, *points):
    """What is on screen, once nothing moves."""
    player.until("!s.moving")
    picture = screenshot(player.page)
    return [picture.getpixel((round(x), round(y))) for x, y in points]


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
        down = 2 * down + 1 + 2 * FINGER_GAP
    player.press(piece["x"], piece["y"])
    player.move(*point(state, row + down / 2, column + across / 2))


def drop(player, slot, row, column):
    hold(player, slot, row, column)
    player.release()
