"""Torre on the page: one button, and the phases that it moves the game through."""

from collections.abc import Mapping
from enum import Enum
from functools import partial
from time import localtime

from lungomare.browser import host
from lungomare.browser.dom import MouseEvent
from lungomare.browser.frames import FrameLoop
from lungomare.browser.input import Pointers, on_click, on_keys
from lungomare.browser.page import find, on_visibility, prefers_reduced_motion
from lungomare.browser.visit import Ending, Visit
from lungomare.core.clock import MAX_CATCH_UP_TICKS, TICK_SECONDS, Clock
from lungomare.core.numbers import clamp, ramp
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.games.torre.rules import RULES
from lungomare.games.torre.rules.events import Event
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view import sounds
from lungomare.games.torre.view.attract import AttractLoop
from lungomare.games.torre.view.easel import Easel
from lungomare.games.torre.view.ledger import PROGRESS, SETTINGS, UNFINISHED, Ledger, TorreRun
from lungomare.games.torre.view.order import Order
from lungomare.games.torre.view.panels.album import Album
from lungomare.games.torre.view.panels.hud import Hud
from lungomare.games.torre.view.panels.receipt import Receipt
from lungomare.games.torre.view.panels.switches import Switches
from lungomare.games.torre.view.panels.verdicts import verdict
from lungomare.games.torre.view.scene.ghost import Ghost
from lungomare.games.torre.view.scene.mess import SPREAD_SECONDS
from lungomare.games.torre.view.scene.stage import Stage
from lungomare.games.torre.view.scorer import Scorer
from lungomare.games.torre.view.spectator import Spectator

_RECEIPT_DELAY = 0.6  # Seconds to admire the mess.
_HURRY_AFTER, _HURRY = 1.5, 3.0  # A tap this many seconds into the fall speeds it up so much.


class Phase(Enum):
    ATTRACT = "attract"
    PLAYING = "playing"
    PAUSED = "paused"
    TOPPLING = "toppling"
    RECEIPT = "receipt"


class TorreScreen:
    def __init__(self, visit: Visit) -> None:
        self._visit, scope, root = visit, visit.scope, visit.root
        self._order = Order.read(visit)
        self._ledger = Ledger(visit.saves, visit.records, self._order.mode)
        self._switches = Switches(visit)
        self._speaker = self._switches.speaker
        self._hud, self._receipt = Hud(root), Receipt(visit)
        self._album = Album(scope, root, self._practise)
        self._frames = FrameLoop(scope, self._frame)
        self._easel = Easel(scope, root, self._paint)
        self._film = root.querySelector(".film")
        self._last_frame_ms: float | None = None
        self._toppled_at = self._fallen_for = 0.0
        self._scorer: Scorer | None = None
        self._attract = AttractLoop(calm=prefers_reduced_motion())
        self._clock = Clock(self._attract.run)
        self._stage = Stage(self.run.state)
        self._enter(Phase.ATTRACT)
        self._show_title()
        if self._order.starts_at_once:
            self._begin()
            self._stage.cut()
        self._listen()
        self._paint()  # Makes the sprites while the film still hides the canvas.

    @property
    def run(self) -> TorreRun:
        return self._clock.run

    def state(self) -> Mapping[str, object]:
        state, stage = self.run.state, self._stage
        on_page = partial(self._easel.on_page, stage)
        scoop = self._droppable
        return {
            "phase": self._phase,
            "tick": self.run.tick,
            "scoops": state.height if state.spoons else state.score,
            "spoons": state.spoons,
            "drops": state.drops,
            "held": scoop and on_page(*stage.show.arm.scoop_at, scoop.body.radius),
            "top": on_page(*stage.show.top, state.tower.support(state.height)[1]),
            "flag": state.weather.flag,
            "perfetti": state.perfetti,
        }

    @property
    def _droppable(self) -> Scoop | None:
        """Nothing while the cone arrives, so that a double tap to start costs no spoon."""
        return None if self._stage.is_arriving else self.run.state.held

    def _listen(self) -> None:
        scope, root = self._visit.scope, self._visit.root
        Pointers(scope, find(root, ".scene"), down=lambda pointer: self._press(pointer.time_ms))
        scope.listen(find(root, ".scene"), "click", self._on_click)
        press = dict.fromkeys((" ", "enter"), lambda key: self._press(key.time_ms))
        on_keys(scope, {**press, "p": lambda _: self._toggle_pause()})
        on_visibility(scope, lambda _: self._pause())
        buttons = {
            ".pause": self._toggle_pause,
            ".continue": self._continue,
            ".ancora": self._begin,
            ".scores": self._show_scores,
            ".from-cone": self._leave_practice,
            ".postcards": lambda: self._album.open(self._ledger.highest),
        }
        for selector, action in buttons.items():
            for button in root.querySelectorAll(selector):
                on_click(scope, button, action)

    def _show_title(self) -> None:
        root = self._visit.root
        self._hud.show_score(None, self._ledger.best_today)
        root.setAttribute("data-kind", self._order.kind)
        if not self._order.is_practice and (saved := self._ledger.unfinished()):
            find(root, ".continue b").textContent = str(saved.state.height)
            find(root, ".continue").hidden = False

    def _enter(self, phase: Phase) -> None:
        self._phase, self._pace = phase, 1.0
        root = self._visit.root
        root.setAttribute("data-phase", phase.value)
        pause = find(root, ".pause")
        pause.setAttribute("aria-pressed", str(phase is Phase.PAUSED).lower())
        pause.disabled = phase not in (Phase.PLAYING, Phase.PAUSED)
        self._switches.hush()
        self._frames.wake()

    def _press(self, when_ms: float) -> None:
        match self._phase:
            case Phase.ATTRACT:
                self._begin()
            case Phase.PLAYING:
                self._drop(when_ms)
            case Phase.PAUSED:
                self._enter(Phase.PLAYING)
            case Phase.TOPPLING if self._stage.time > self._toppled_at + _HURRY_AFTER:
                self._pace = _HURRY
            case Phase.RECEIPT if self._receipt.armed:
                self._begin()
            case Phase.RECEIPT:
                self._receipt.hold_off()

    def _on_click(self, event: MouseEvent) -> None:
        """For one with no press before it: a screen reader's, or a tap while Python booted."""
        if event.detail:
            event.target.blur()  # Or the next key would frame the whole window as focused.
        if self._phase is Phase.ATTRACT or not event.detail:
            self._press(event.timeStamp)

    def _practise(self, start: int) -> None:
        self._order = Order(self._order.mode, start)
        self._begin()

    def _begin(self) -> None:
        setup = self._order.setup(self._visit.random_seed, calm=prefers_reduced_motion())
        if not setup.practice and (given_up := self._ledger.unfinished()):
            self._ledger.close(given_up)
        self._play(Run(RULES, setup))

    def _leave_practice(self) -> None:
        self._order = Order(self._order.mode)
        host.replace_query(self._order.query)
        self._begin()

    def _show_scores(self) -> None:
        ending = Ending(self.run) if self._phase is Phase.RECEIPT else None
        self._visit.show_scores(self._order.mode, ending)

    def _continue(self) -> None:
        if saved := self._ledger.unfinished():
            self._play(saved)
        else:  # Another tab has finished it.
            self._begin()

    def _play(self, run: TorreRun) -> None:
        self._clock, self._fallen_for = Clock(run), 0.0
        self._stage.change_to(run.state)
        self._hud.show_rival(self._order.rival)
        self._scorer = Scorer(run, self._ledger, self._hud, self._speaker, self._stage.show)
        self._receipt.tear_off()
        self._visit.root.setAttribute("data-kind", self._order.kind)
        rival = self._order.rival
        self._stage.ghost = Ghost(rival.replay) if rival else None
        self._enter(Phase.PLAYING)

    def _drop(self, when_ms: float) -> None:
        self._react(self._clock.advance(when_ms))
        if self._droppable:
            self._react(self._clock.play(when_ms, "drop"))

    def _pause(self) -> None:
        if self._phase is Phase.PLAYING:
            self._ledger.keep(self.run)
            self._clock.stop()
            self._enter(Phase.PAUSED)

    def _toggle_pause(self) -> None:
        if self._phase is Phase.PAUSED:
            self._enter(Phase.PLAYING)
        else:
            self._pause()

    def _react(self, events: list[Event]) -> None:
        self._stage.show.react(events)
        if self._scorer:
            self._scorer.react(events)
            if not self.run.state.spoons:
                self._stage.topple(admire=self._scorer.close())
                self._toppled_at = self._stage.time
                self._enter(Phase.TOPPLING)

    def _frame(self, now_ms: float) -> bool:
        self._take_over_from_film()
        seconds = (now_ms - (self._last_frame_ms or now_ms)) / 1000
        seconds = self._pace * clamp(seconds, 0.0, MAX_CATCH_UP_TICKS * TICK_SECONDS)
        match self._phase:
            case Phase.ATTRACT:
                self._run_attract_loop(now_ms, seconds)
            case Phase.PLAYING:
                self._run_round(now_ms)
            case Phase.PAUSED:
                seconds = 0.0
            case _ if self._stage.show.has_fallen:
                seconds = self._settle(seconds)
        splats = self._stage.advance(seconds, self._clock.fraction)
        if splats and self._scorer:
            self._scorer.hear(splats[0], self._stage.camera.scroll)
        self._paint()
        moving = self._phase is not Phase.PAUSED and self._fallen_for < SPREAD_SECONDS + 1
        self._last_frame_ms = now_ms if moving else None
        return moving

    def _take_over_from_film(self) -> None:
        if not self._film:
            return
        playing = next(iter(self._film.getAnimations(subtree=True)), None)
        if playing and self._phase is Phase.ATTRACT:
            self._stage.time = playing.currentTime / 1000
            self._attract.seek(self._stage.time)
            self._clock = Clock(self._attract.run)
        self._film.remove()
        self._film = None

    def _run_round(self, now_ms: float) -> None:
        self._switches.guide(self.run.state)
        self._react(self._clock.advance(now_ms))
        ghost = self._stage.ghost
        if ghost and ghost.keep_up(self.run.tick, self._stage.time):
            self._hud.show_rival_height(ghost.height)

    def _run_attract_loop(self, now_ms: float, seconds: float) -> None:
        if self.run.state.calm != prefers_reduced_motion():
            self._attract = AttractLoop(calm=prefers_reduced_motion())
        self._react(self._clock.advance(now_ms))
        self._react(self._attract.play(seconds))
        if self._attract.run is not self.run:
            self._clock = Clock(self._attract.run)
            self._stage.change_to(self.run.state)
        elif self._attract.has_toppled and not self._stage.show.cascade:
            self._stage.topple(admire=False)

    def _settle(self, seconds: float) -> float:
        """After the fall. Gives the seconds that pass in a scene which is slowing to rest."""
        self._fallen_for += seconds
        if self._scorer and self._phase is Phase.TOPPLING and self._fallen_for > _RECEIPT_DELAY:
            tale = self._scorer.tale(self._order.start or 0, localtime().tm_hour)
            words = verdict(tale, Rng(self._visit.random_seed()))
            footnote = self._scorer.footnote(self._stage.ghost)
            self._receipt.print(tale, words, footnote, is_best=self._scorer.is_admirable)
            self._speaker.play(sounds.PRINTER)
            self._hud.say(f"The tower has fallen. {words} Space plays again.")
            self._enter(Phase.RECEIPT)
        return seconds * ramp(self._fallen_for, SPREAD_SECONDS + 1, SPREAD_SECONDS - 1)

    def _paint(self) -> None:
        self._easel.paint(self._stage)


def mount(visit: Visit) -> TorreScreen:
    return TorreScreen(visit)


watch = Spectator
FORMATS = (PROGRESS, SETTINGS, *UNFINISHED.values())
