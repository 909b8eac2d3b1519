"""Trades pixels for frames where WebGL is slow."""

from math import inf

SHARPEST_RATIO = 2.5  # Beyond this, more pixels cost much and show nothing.
COARSEST_RATIO = 0.75
STEP = 0.75
SLOW_SECONDS = 1 / 40
FRAMES_JUDGED = 12
WORTHWHILE = 0.85  # The coarsest picture must take less than this share of the sharpest's time.


class Resolution:
    """Lowers the pixel ratio of moving pictures while most frames are slow.

    Where that gains nothing, as on a phone saving power at 30 frames a second, it goes back.
    """

    def __init__(self, device_ratio: float) -> None:
        self.sharp = self.moving = min(device_ratio, SHARPEST_RATIO)
        self._gaps: list[float] = []
        self._previous: float | None = None
        self._gap_when_sharp = inf
        self._slow_gap = SLOW_SECONDS

    def count_frame(self, now: float, *, another_follows: bool) -> None:
        """The gap after a still picture says nothing about speed, so it is not counted."""
        if self._previous is not None:
            self._gaps.append(now - self._previous)
        self._previous = now if another_follows else None
        if len(self._gaps) == FRAMES_JUDGED:
            self._judge(sorted(self._gaps)[FRAMES_JUDGED // 3])
            self._gaps.clear()

    def _judge(self, usual_gap: float) -> None:
        if usual_gap <= self._slow_gap:
            return
        if self.moving == self.sharp:
            self._gap_when_sharp = usual_gap
        if self.moving > COARSEST_RATIO:
            self.moving = max(self.moving * STEP, COARSEST_RATIO)
        elif usual_gap > WORTHWHILE * self._gap_when_sharp:
            self.moving, self._slow_gap = self.sharp, usual_gap / WORTHWHILE
