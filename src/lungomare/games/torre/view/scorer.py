"""Follows one round: chalks up the board, rings the bells, and enters it in the ledger."""

from lungomare.browser.speaker import Speaker
from lungomare.core import daily
from lungomare.core.clock import TICK_SECONDS, TICKS_PER_SECOND
from lungomare.core.numbers import ramp
from lungomare.games.torre.rules.events import Event, Landed, Lost, Released, Served, Stuck
from lungomare.games.torre.view import landmarks, sounds
from lungomare.games.torre.view.ledger import Ledger, TorreRun
from lungomare.games.torre.view.panels.hud import Hud
from lungomare.games.torre.view.panels.verdicts import Tale
from lungomare.games.torre.view.scene.ghost import Ghost
from lungomare.games.torre.view.scene.mess import Splat
from lungomare.games.torre.view.scene.show import Show

_WORTH_ADMIRING = 3  # Scoops.


class Scorer:
    def __init__(
        self, run: TorreRun, ledger: Ledger, hud: Hud, speaker: Speaker, show: Show
    ) -> None:
        self._run, self._ledger, self._hud = run, ledger, hud
        self._speaker, self._show = speaker, show
        self._ranked = not run.setup.practice
        self._best_before, self._highest = ledger.best, ledger.highest
        self._best_today = ledger.best_today
        self._celebrated = run.state.score
        self._heard_at, self._keep_at = 0.0, run.tick
        self._losses: list[Lost] = []
        self._gusting = self._is_best = False
        self._chalk_up()
        if run.state.held:
            hud.show_ticket(run.state.held, run.state)

    def react(self, events: list[Event]) -> None:
        state = self._run.state
        gusting = state.weather.flag != 0
        if gusting and not self._gusting:
            self._speaker.play(sounds.GUST)
            self._hud.say(f"Gust to the {'right' if state.weather.flag > 0 else 'left'}.")
        self._gusting = gusting
        for event in events:
            self._speaker.play(sounds.sound_of(event))
            match event:
                case Served(scoop):
                    self._hud.show_ticket(scoop, state)
                case Landed():
                    self._chalk_up()
                    self._hud.say(f"{state.height}{', perfetto' * bool(event.streak)}.")
                case Stuck():
                    self._chalk_up()
                case Lost():
                    self._losses.append(event)
                    self._hud.say(f"Lost a scoop. Spoons left: {state.spoons}.")
                    self._chalk_up()
        # One that lands on a scoop still sticking raises the score by two.
        while self._ranked and self._celebrated < state.score:
            self._celebrate(self._celebrated + 1)
        # What follows from a drop can be worked out again, so a busy frame leaves it to the next.
        if any(isinstance(event, Landed | Lost) for event in events):
            self._keep_at = self._run.tick
        is_due = Released() in events or (not events and self._run.tick >= self._keep_at)
        if state.spoons and is_due:
            self._keep_at = self._run.tick + TICKS_PER_SECOND
            self._ledger.keep(self._run)

    def hear(self, splat: Splat, distance: float) -> None:
        if splat.time >= self._heard_at + sounds.SPLAT_GAP:
            self._heard_at = splat.time
            self._speaker.play(sounds.splat(ramp(distance, 1500, 0), splat.spot.x % 1))

    def close(self) -> bool:
        """At the last spoon. Says whether the tower is a record to stand back and look at."""
        self._is_best = self._ledger.close(self._run)
        self._best_today = self._ledger.best_today
        self._chalk_up()
        if self.is_admirable:
            self._speaker.play(sounds.RECORD)
        return self.is_admirable

    @property
    def is_admirable(self) -> bool:
        return self._is_best and self._run.state.score >= _WORTH_ADMIRING

    def tale(self, start: int, hour: int) -> Tale:
        run = self._run
        seconds = run.tick * TICK_SECONDS
        before = self._best_before, start, run.setup.practice
        return Tale(run.state, self._losses[-1], seconds, hour, *before)

    def footnote(self, ghost: Ghost | None) -> str:
        if ghost:
            lead = self._run.state.score - ghost.finish()
            self._hud.show_rival_height(ghost.height)
            outcome = f"{'won' if lead > 0 else 'lost'} by {abs(lead)}" if lead else "a dead heat"
            return f"the race: {outcome}"
        if not self._ranked:
            return "a practice round"
        record = "best daily" if self._run.setup.mode == daily.MODE else "best ever"
        bests = f"best today {self._best_today} · {record} {self._ledger.best}"
        beaten = self._is_best and self._best_before
        return f"previous best: {self._best_before}" if beaten else bests

    def _chalk_up(self) -> None:
        state = self._run.state
        self._hud.show_score(state, max(self._best_today, state.score * self._ranked))
        self._hud.show_spoons(state.spoons)

    def _celebrate(self, height: int) -> None:
        self._celebrated, self._keep_at = height, self._run.tick
        if height > self._highest and height in landmarks.AT_HEIGHT:
            self._hud.show_postcard(landmarks.AT_HEIGHT[height])
            self._speaker.play(sounds.POSTCARD)
        if height == self._best_before + 1 > _WORTH_ADMIRING:
            self._show.announce_best()
