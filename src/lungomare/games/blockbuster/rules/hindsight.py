"""What could have been done with the last tray of a lost game."""

from dataclasses import replace

from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.rules.placing import place
from lungomare.games.blockbuster.rules.search import Way, plan


def way_out(game: Game) -> Way | None:
    """Moves from the last deal that would have won the level, or else kept the game going.

    A way to place the whole tray is never missed. A way to win can be.
    """
    position = game.as_dealt
    way = plan(position.board, position.tray)
    for made, move in enumerate(way, 1):
        position, _ = place(position, move)
        ending = replace(game, now=position).ending
        if ending == "won":
            return way[:made]
        if ending == "out of moves":
            return None
    return None if any(position.tray) else way
