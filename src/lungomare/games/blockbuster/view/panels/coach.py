"""The line of advice above the board, and the finger that shows a move."""

from lungomare.browser.dom import Element
from lungomare.browser.page import find
from lungomare.browser.scope import Scope, Timer
from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.rules.realms import realm_of
from lungomare.games.blockbuster.rules.search import Move
from lungomare.games.blockbuster.view import lessons
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.layout import Layout
from lungomare.games.blockbuster.view.panels.words import goals_of

REMARK_SECONDS = 2.6
LONGEST_ADVICE = 46  # Letters that fit on one line of the narrowest phone.
AIMING = {"hammer": "Choose a block to smash", "cross": "Choose a row and column to clear"}
WELCOMES = {
    "jewels": "Clear a jewel's line for 50 more points",
    "relaxed": "Every tray here can be placed, in some order",
}


class Coach:
    def __init__(self, scope: Scope, root: Element, agenda: Agenda) -> None:
        self._line, self._finger = find(root, ".bb-advice"), find(root, ".bb-finger")
        self._agenda = agenda
        self._timer = Timer(scope, self._resume)
        self._advice = ""

    def advise(self, game: Game, learnt: int, armed: Tool | None) -> None:
        lesson = None if game.ending or armed else lessons.current(learnt)
        welcome = "" if game.ending else _welcome(game)
        self.hold(AIMING[armed] if armed else welcome or (lesson.text if lesson else ""))

    def point_out(self, move: Move, game: Game, layout: Layout) -> None:
        if piece := game.now.tray[move.slot]:
            ends = *layout.slot_centre(move.slot), *layout.centre(piece.shape, move.corner)
            for name, value in zip(("from-x", "from-y", "to-x", "to-y"), ends, strict=True):
                self._finger.style.setProperty(f"--{name}", f"{value}px")
            self._finger.hidden = False
            self._agenda.replay(self._finger, "shown")

    def make_way(self, *, is_piece_chosen: bool) -> None:
        self._finger.classList.toggle("aside", is_piece_chosen)

    def hold(self, advice: str) -> None:
        self._timer.cancel()
        self._advice = advice
        self._finger.hidden = True
        self._say(advice)

    def remark(self, text: str) -> None:
        """Say something for a moment, then go back to the advice."""
        self._say(text)
        self._timer.start(REMARK_SECONDS)

    def _resume(self) -> None:
        self._line.textContent = self._advice

    def _say(self, text: str) -> None:
        if text != self._line.textContent:
            self._line.textContent = text
            self._agenda.replay(self._line, "shown")


def _welcome(game: Game) -> str:
    """A line for each of the first trays: a mode's or a new realm's idea, then a level's goal."""
    if level := game.level:
        realm, goal = realm_of(level), f"Clear {goals_of(game)}"
        if len(goal) > LONGEST_ADVICE:
            goal = "Clear everything listed at the top"
        script = [realm.idea, goal] if level == realm.levels[0] else [goal]
    else:
        script = [WELCOMES.get(game.mode, "")]
    return script[game.trays - 1] if game.trays <= len(script) else ""
