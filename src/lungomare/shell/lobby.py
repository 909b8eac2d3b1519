"""The lobby is plain HTML. Python only chalks up the player's bests."""

from lungomare.browser.dom import Element
from lungomare.browser.page import find
from lungomare.core.records import Records
from lungomare.core.saves import Saves
from lungomare.games import GAMES


def mount(root: Element, saves: Saves) -> None:
    for game in GAMES.values():
        best = Records(saves, game.name).best()
        unit = game.score_unit if best == 1 else f"{game.score_unit}s"
        board = find(root, f"[data-best={game.name}]")
        board.textContent = f"Best: {best:,} {unit}" if best else "No best yet"
