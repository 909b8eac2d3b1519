"""Plays a recorded round in the browser, pressing Space at each of its moments."""

from collections.abc import Iterable
from itertools import cycle

from lungomare.core.clock import TICK_SECONDS
from lungomare.core.replay import SUBTICKS, Replay
from tools.driver import SteppedPlayer


class Pilot:
    """Takes over a round that has begun but has not yet had a frame."""

    def __init__(self, player: SteppedPlayer, gaps_ms: Iterable[float] = (1000 / 60,)) -> None:
        self._player, self._gaps = player, cycle(gaps_ms)
        player.frames(1)
        self._now_ms, self._next_frame_ms = 0.0, next(self._gaps)

    def play(self, replay: Replay, drops: int | None = None) -> None:
        for tick, offset, _, _ in replay.inputs[:drops]:
            self.run_to(tick + (offset + 0.5) / SUBTICKS)
            self._player.page.keyboard.press("Space")
        if drops is None:
            self.run_to(replay.ticks + 8)

    def run_to(self, ticks: float) -> None:
        until_ms, gaps = 1000 * TICK_SECONDS * ticks, []
        while self._next_frame_ms <= until_ms:
            gaps.append(self._next_frame_ms - self._now_ms)
            self._now_ms = self._next_frame_ms
            self._next_frame_ms += next(self._gaps)
        self._player.frames_after(gaps)
        self._player.wait(until_ms - self._now_ms)
        self._now_ms = until_ms
