"""Somebody's run, opened from a link: it is checked, and then watched or raced."""

from collections.abc import Callable, Mapping

from lungomare.browser import host
from lungomare.browser.frames import FrameLoop
from lungomare.browser.input import on_click, on_keys
from lungomare.browser.page import find, find_field, on_visibility
from lungomare.browser.scope import Scope
from lungomare.browser.visit import Viewer
from lungomare.core.clock import MAX_CATCH_UP_TICKS, TICK_SECONDS
from lungomare.core.errors import BadInputError
from lungomare.core.links import Shared
from lungomare.core.playback import Playback
from lungomare.core.run import Run
from lungomare.games import GAMES, rules_of

SPEEDS = (1.0, 2.0, 4.0, 0.5)
TURN_SECONDS = 0.8


class Theatre:
    def __init__(
        self,
        scope: Scope,
        boot: host.Boot,
        shared: Shared,
        open_viewer: Callable[[Run[object, object]], Viewer],
        *,
        race: Callable[[], object],
        refuse: Callable[[BadInputError], object],
    ) -> None:
        rules = rules_of(shared.replay.game)
        self._shared, self._refuse = shared, refuse
        self._playback = Playback(rules, shared.replay)
        self._step_seconds = TICK_SECONDS if rules.step else TURN_SECONDS
        self._viewer = open_viewer(self._playback.run)
        self._bar = bar = find(host.html(), "#theatre")
        self._scrubber = find_field(bar, "input")
        self._phase, self._speed, self._position = "checking", SPEEDS[0], 0.0
        self._last_frame_ms: float | None = None
        self._frames = FrameLoop(scope, self._frame)

        self._scrubber.setAttribute("max", str(self._playback.length))
        find(bar, "bdi").textContent = shared.name or "A player"
        find(bar, ".score").textContent = "checking the run…"
        find(bar, ".speed").textContent = _speed_label(self._speed)
        actions = {".watch": self._toggle, ".toggle": self._toggle, ".speed": self._change_speed}
        for selector, action in {**actions, ".race": race}.items():
            on_click(scope, find(bar, selector), action)
        find(bar, ".leave").setAttribute("href", host.address_of(boot, shared.replay.game))
        scope.listen(self._scrubber, "input", lambda _: self._seek(int(self._scrubber.value)))
        on_keys(scope, {" ": lambda _: self._toggle()})
        on_visibility(scope, lambda _: self._pause())
        scope.defer(lambda: host.html().removeAttribute("data-theatre"))
        self._enter("checking")

    @property
    def run(self) -> Run[object, object]:
        return self._playback.run

    def state(self) -> Mapping[str, object]:
        playback = self._playback
        place = {"position": playback.position, "length": playback.length, "speed": self._speed}
        return {
            "phase": "watching",
            "playback": self._phase,
            "score": self.run.result().score,
            **place,
        }

    def _enter(self, phase: str) -> None:
        self._phase, self._last_frame_ms = phase, None
        host.html().setAttribute("data-theatre", phase)
        find(self._bar, ".toggle").setAttribute(
            "aria-label", "Pause" if phase == "playing" else "Play"
        )
        for control in self._bar.querySelectorAll("button, input"):
            control.disabled = phase == "checking"
        self._frames.wake()

    def _toggle(self) -> None:
        if self._phase == "playing":
            self._enter("paused")
        elif self._phase != "checking":
            if self._playback.position == self._playback.length:
                self._seek(0)
            self._enter("playing")

    def _pause(self) -> None:
        if self._phase == "playing":
            self._enter("paused")

    def _change_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]
        find(self._bar, ".speed").textContent = _speed_label(self._speed)

    def _seek(self, position: int) -> None:
        self._playback.seek(position)
        self._position, self._scrubber.value = float(position), str(position)
        self._viewer.cut(self.run)

    def _frame(self, now_ms: float) -> bool:
        if self._phase == "checking":
            return self._check_some_more()
        if self._phase != "playing":
            return False
        playback = self._playback
        seconds = (now_ms - (self._last_frame_ms or now_ms)) / 1000
        seconds = min(seconds, MAX_CATCH_UP_TICKS * TICK_SECONDS) * self._speed
        self._last_frame_ms = now_ms
        self._position = min(self._position + seconds / self._step_seconds, playback.length)
        events = playback.advance(int(self._position))
        self._scrubber.value = str(playback.position)
        is_moving = self._viewer.show(events, seconds, self._position % 1)
        if playback.position == playback.length and not is_moving:
            self._enter("paused")
        return True

    def _check_some_more(self) -> bool:
        """A stride in each frame, so that a long run never freezes the page."""
        playback = self._playback
        try:
            playback.advance(playback.position + playback.stride)
        except BadInputError as error:
            self._refuse(error)
            return False
        if playback.position == playback.length:
            setup, count = self.run.setup, GAMES[self._shared.replay.game].count
            kind = "practice" if setup.practice else setup.mode
            find(self._bar, ".score").textContent = f"{count(self.run.result().score)}, {kind}"
            self._seek(playback.length)
            self._enter("offered")
            if "watch" in host.query():
                self._toggle()
        return True


def _speed_label(speed: float) -> str:
    return f"{speed:g}\N{MULTIPLICATION SIGN}"
