"""Fixed steps from a display that runs at any rate."""

from math import floor

from lungomare.core.replay import MAX_LATENESS, SUBTICKS
from lungomare.core.run import Run

TICKS_PER_SECOND = 60
TICK_SECONDS = 1.0 / TICKS_PER_SECOND
_TICKS_PER_MS = TICKS_PER_SECOND / 1000.0
# After a longer stall the game slows down instead of leaping ahead of the player.
MAX_CATCH_UP_TICKS = 7.0


class Clock[State, Event]:
    """Drives a run from the browser's timestamps, in milliseconds."""

    def __init__(self, run: Run[State, Event]) -> None:
        self.run = run
        self._position = float(run.tick)
        self._origin_ms: float | None = None

    @property
    def fraction(self) -> float:
        """How far the latest timestamp is into the current tick, for views to interpolate."""
        return self._position - self.run.tick

    def stop(self) -> None:
        """Ignore the time from now until the next timestamp: for a pause, or a world at rest."""
        self._origin_ms = None

    def advance(self, now_ms: float) -> list[Event]:
        """Simulate every tick that has ended by `now_ms`."""
        self._position = max(self._position, self._ticks_at(now_ms))
        return self.run.advance(floor(self._position))

    def play(self, when_ms: float, action: str, *args: int | str) -> list[Event]:
        """Apply an input at the moment of its event, whenever the next frame may come."""
        events = self.advance(when_ms)
        offset = floor((self._ticks_at(when_ms) - self.run.tick) * SUBTICKS)
        offset = min(max(offset, -MAX_LATENESS), SUBTICKS - 1)
        return events + self.run.play(action, *args, offset=offset)

    def _ticks_at(self, time_ms: float) -> float:
        if self._origin_ms is None:
            self._origin_ms = time_ms - self._position / _TICKS_PER_MS
        ticks = (time_ms - self._origin_ms) * _TICKS_PER_MS
        lost = max(ticks - self._position - MAX_CATCH_UP_TICKS, 0.0)
        self._origin_ms += lost / _TICKS_PER_MS
        return ticks - lost
