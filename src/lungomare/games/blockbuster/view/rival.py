"""Somebody's run, as the score to beat at each move."""

from lungomare.core.links import Shared
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES


class Rival:
    def __init__(self, shared: Shared) -> None:
        self.name, self.setup = shared.name or "Rival", shared.replay.setup
        run = Run.at_start_of(RULES, shared.replay)
        self._scores = [0]
        for count in range(len(shared.replay.inputs)):
            run.follow(shared.replay, count + 1)
            self._scores[run.state.now.moves :] = [run.state.now.score]  # An undo shortens it.

    @property
    def final_score(self) -> int:
        return self._scores[-1]

    def score_after(self, moves: int) -> int:
        return self._scores[min(moves, len(self._scores) - 1)]
