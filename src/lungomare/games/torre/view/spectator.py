"""Torre with nobody at the controls: it shows a replay."""

from typing import Any

from lungomare.browser.page import find
from lungomare.browser.visit import Visit
from lungomare.games.torre.rules.events import Served
from lungomare.games.torre.view import sounds
from lungomare.games.torre.view.easel import Easel
from lungomare.games.torre.view.ledger import Ledger, TorreRun
from lungomare.games.torre.view.panels.hud import Hud
from lungomare.games.torre.view.panels.switches import Switches
from lungomare.games.torre.view.scene.stage import Stage


class Spectator:
    def __init__(self, visit: Visit, run: TorreRun) -> None:
        root = visit.root
        root.setAttribute("data-phase", "watching")
        for leftover in root.querySelectorAll(".film, .unwritten"):
            leftover.remove()
        self._ledger, self._hud = Ledger(visit.saves, visit.records), Hud(root)
        self._speaker = Switches(visit).speaker
        find(root, ".scene").setAttribute("role", "img")
        find(root, ".scene").setAttribute("aria-label", "A tower of gelato, being built")
        find(root, ".scene").removeAttribute("tabindex")
        self._ticket = find(root, ".ticket")
        self._easel = Easel(visit.scope, root, self._paint)
        self.cut(run)

    def cut(self, run: TorreRun) -> None:
        self._state, self._stage = run.state, Stage(run.state)
        self._chalk_up()
        self._ticket.hidden = not run.state.spoons
        if run.state.held:
            self._hud.show_ticket(run.state.held, run.state)
        self._paint()

    def show(self, events: list[Any], seconds: float, fraction: float) -> bool:
        stage = self._stage
        stage.show.react(events)
        for event in events:
            self._speaker.play(sounds.sound_of(event))
            if isinstance(event, Served):
                self._hud.show_ticket(event.scoop, self._state)
        if events:
            self._chalk_up()
            if not self._state.spoons:
                stage.topple(admire=False)
        stage.advance(seconds, fraction)
        self._paint()
        return bool(stage.show.cascade) and not stage.show.has_fallen

    def _chalk_up(self) -> None:
        self._hud.show_score(self._state, self._ledger.best_today)
        self._hud.show_spoons(self._state.spoons)

    def _paint(self) -> None:
        self._easel.paint(self._stage)
