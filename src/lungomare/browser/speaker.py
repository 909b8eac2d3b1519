"""A screen's audio output: opened by a gesture, silent in a hidden tab, closed on leaving."""

from collections.abc import Callable, Iterable

import js

from lungomare.browser.dom import Promise
from lungomare.browser.page import on_visibility
from lungomare.browser.scope import Scope
from lungomare.browser.sound import Synth, Voice
from lungomare.browser.webaudio import Context

# A touch counts as a gesture when it ends, a mouse press when it begins.
_GESTURES = ("mousedown", "pointerup", "keydown")


class Speaker:
    """`opened` is called once, when there is first a synthesiser: the moment to start music."""

    def __init__(
        self, scope: Scope, *, enabled: bool, opened: Callable[[Synth], object] | None = None
    ) -> None:
        self._scope = scope
        self._opened = opened
        self._context: Context | None = None
        self.synth: Synth | None = None
        self.enabled = enabled
        for gesture in _GESTURES:
            # iOS interrupts contexts for calls and alarms, so every gesture resumes.
            scope.listen(js.window, gesture, lambda _: self._wake())
        on_visibility(scope, lambda visible: self._resume() if visible else self._suspend())
        scope.defer(self._close)

    def enable(self, enabled: bool) -> None:
        """Call this from the gesture that works the switch."""
        self.enabled = enabled
        if enabled:
            self._wake()
        else:
            self._suspend()

    def play(self, voices: Iterable[Voice]) -> None:
        if self.enabled and self.synth and not js.document.hidden:
            self.synth.play(voices, self.synth.context.currentTime)

    def _wake(self) -> None:
        if self.enabled and not self._context and hasattr(js, "AudioContext"):
            self._context = js.AudioContext.new()
            self.synth = Synth(self._context)
            if self._opened:
                self._opened(self.synth)
        self._resume()

    def _resume(self) -> None:
        if self.enabled and self._context and self._context.state != "running":
            self._request(self._context.resume())

    def _suspend(self) -> None:
        if self._context:
            self._request(self._context.suspend())

    def _close(self) -> None:
        if self._context:
            self._request(self._context.close())

    def _request(self, change: Promise[None]) -> None:
        # A refusal only means silence until the next gesture.
        self._scope.then(change, lambda _: None, lambda _: None)
