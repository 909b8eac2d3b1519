"""Opens the saved scene, and keeps it saved."""

import sys
from dataclasses import replace

from lungomare.browser.page import on_visibility
from lungomare.browser.visit import Ending, Visit
from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.events import Event
from lungomare.games.fusion.rules.formats import SCENE
from lungomare.games.fusion.rules.scene import Scene
from lungomare.games.fusion.rules.world import World

SAVE_EVERY = TICKS_PER_SECOND  # While anything moves.
SAVE_SOON = TICKS_PER_SECOND // 3  # During a stream of inputs.


class Keeper:
    """Only the scene is saved. It begins a new run, so inputs never pile up between visits."""

    def __init__(self, visit: Visit, width: int, height: int) -> None:
        self._visit = visit
        setup = visit.setup(width=width, height=height)

        def resume(scene: Scene) -> Run[World, Event]:
            return Run(RULES, replace(setup, options=scene.as_options() | setup.options))

        resumed = None if setup.practice else visit.saves.restore(SCENE, resume)
        self.run = resumed or Run(RULES, setup)
        if visit.shared:
            visit.notify("This is a shared scene. Yours is safe: go home and back to return to it.")
        self._due_at = SAVE_EVERY
        self._streamed_at = -SAVE_SOON
        self._saved_at_rest = True
        # A page that is hidden gets no more frames, and may be about to close.
        on_visibility(visit.scope, lambda _: self._save_any_change())
        visit.scope.defer(self._save_any_change)

    def save(self) -> None:
        self._due_at, self._saved_at_rest = self.run.tick + SAVE_EVERY, self.run.state.at_rest
        if not self.run.setup.practice:
            self._visit.saves.save(SCENE, self.run.state.scene())
            self._visit.records.offer(self.run.state.fusions)

    def share(self) -> None:
        setup = Setup(self.run.setup.seed, options=self.run.state.scene().stilled().as_options())
        self._visit.show_scores(setup.mode, Ending(Run(RULES, setup)))

    def save_soon(self) -> None:
        """At once, unless this input follows hard on another."""
        previous, self._streamed_at = self._streamed_at, self.run.tick
        if self.run.tick - previous >= SAVE_SOON:
            self.save()
        else:
            self._due_at = min(self._due_at, self.run.tick + SAVE_SOON)

    def save_if_due(self) -> None:
        if not self.run.state.at_rest:
            self._saved_at_rest = False
            if self.run.tick >= self._due_at:
                self.save()
        elif not self._saved_at_rest:
            self.save()

    def _save_any_change(self) -> None:
        """Not while a fault is closing the game: it may have left the world half changed."""
        if sys.exception() is None and not (self._saved_at_rest and self.run.state.at_rest):
            self.save()
