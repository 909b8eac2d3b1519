"""A run in real time: inputs go in stamped with their moment, and events come out."""

from collections.abc import Callable

from lungomare.browser.frames import now_ms
from lungomare.core.clock import Clock
from lungomare.core.run import Run
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.events import Event
from lungomare.games.fusion.rules.world import World


class Session:
    def __init__(
        self,
        run: Run[World, Event],
        happened: Callable[[list[Event]], object],
        played: Callable[[str], object],
    ) -> None:
        self.world = run.state
        self.clock = Clock(run)
        self._happened, self._played = happened, played

    def advance(self, time_ms: float) -> None:
        """Do this before deciding on an input: the ticks that are due may end a drag."""
        self._happened(self.clock.advance(time_ms))

    def play(self, action: str, *args: int, time_ms: float | None = None) -> None:
        self._happened(self.clock.play(now_ms() if time_ms is None else time_ms, action, *args))
        self._played(action)

    def let_go(self) -> None:
        """Open every hand, for when the world changes under them or goes out of sight."""
        if self.world.hands:
            time_ms = now_ms()
            self.advance(time_ms)
            while self.world.hands:
                self.play("release", self.world.hands[0].id, 0, 0, time_ms=time_ms)

    def held_by(self, hand_id: int) -> Body | None:
        hand = self.world.hand(hand_id)
        return self.world.body(hand.body) if hand else None
