"""A frame loop that sleeps when nothing moves."""

from collections.abc import Callable

import js

from lungomare.browser.scope import Scope


class FrameLoop:
    """Calls `frame(now_ms)` on each display frame for as long as it returns True."""

    def __init__(self, scope: Scope, frame: Callable[[float], bool]) -> None:
        self._scope = scope
        self._frame = frame
        self._callback = scope.callback(self._run)
        self._request = 0
        scope.defer(lambda: js.cancelAnimationFrame(self._request))

    def wake(self) -> None:
        if not self._request and not self._scope.closed:
            self._request = js.requestAnimationFrame(self._callback)

    def _run(self, now_ms: float) -> None:
        self._request = 0
        if self._frame(now_ms):
            self.wake()


def now_ms() -> float:
    """The present, on the clock that stamps frames and events."""
    return js.performance.now()
