"""Opens the saved scene, and keeps it saved."""

from dataclasses import replace

from lungomare.browser.visit import Visit
from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.core.run import Run
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.events import Event
from lungomare.games.fusion.rules.formats import SCENE
from lungomare.games.fusion.rules.scene import Scene
from lungomare.games.fusion.rules.world import World

SAVE_EVERY = TICKS_PER_SECOND  # While anything moves.


class Keeper:
    """Only the scene is saved. It begins a new run, so inputs never pile up between visits."""

    def __init__(self, visit: Visit, width: int, height: int) -> None:
        self._visit = visit
        setup = visit.setup(width=width, height=height)

        def resume(scene: Scene) -> Run[World, Event]:
            return Run(RULES, replace(setup, options=scene.as_options() | setup.options))

        resumed = None if setup.practice else visit.saves.restore(SCENE, resume)
        self.run = resumed or Run(RULES, setup)
        self._saved_at = 0
        self._saved_at_rest = True

    def save(self) -> None:
        self._saved_at, self._saved_at_rest = self.run.tick, self.run.state.at_rest
        if not self.run.setup.practice:
            self._visit.saves.save(SCENE, self.run.state.scene())
            self._visit.records.offer(self.run.state.fusions)

    def save_if_due(self) -> None:
        if not self.run.state.at_rest:
            self._saved_at_rest = False
            if self.run.tick - self._saved_at >= SAVE_EVERY:
                self.save()
        elif not self._saved_at_rest:
            self.save()
