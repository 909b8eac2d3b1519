"""What the table shows for a game and the hand that is playing it."""

from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.rules.search import Move
from lungomare.games.blockbuster.view.hand import Hand
from lungomare.games.blockbuster.view.scene.blocks import PAINT_LIGHTS
from lungomare.games.blockbuster.view.scene.dock import Grip
from lungomare.games.blockbuster.view.scene.grid import Marks
from lungomare.games.blockbuster.view.tabletop import Picture


def picture_of(game: Game, hand: Hand, hint: Move | None) -> Picture:
    is_lost = game.ending not in (None, "won")
    if hand.tool:
        useless = ~tools.saving_cells(game, hand.tool) if is_lost else 0
        aimed = 0 if hand.cursor is None else tools.span(hand.tool, hand.cursor)
        return Picture(game.now, Grip(), Marks(aimed=aimed, dulled=useless))
    marks = Marks(hand.ghost, PAINT_LIGHTS[hand.shape.colour]) if hand.shape else Marks()
    if hint and hand.slot in (None, hint.slot) and (piece := game.now.tray[hint.slot]):
        marks = marks._replace(suggested=piece.shape.mask << hint.corner)
    grip = Grip(hand.slot, hand.centre, hand.is_refused)
    glowing = hint.slot if hint and hand.slot is None else None
    return Picture(game.now, grip, marks, glowing, is_lost)
