"""Trades pixels for frames where WebGL is slow."""

from math import inf

SHARPEST_RATIO = 2.5  # Beyond this, more pixels cost much and show nothing.
COARSEST_RATIO = 0.75
STEP = 0.75
SLOW_SECONDS = 1 / 40
CAPPED_SECONDS = 1 / 27  # A phone that is saving power shows 30 frames a second, however cheap.
FRAMES_JUDGED = 6
LARGE_SHARE = 0.15  # A frame that redraws less of the screen than this is cheap at any ratio.


class Resolution:
    """Lowers the pixel ratio while frames are slow, and remembers it for the next large change.

    Where that gains nothing because the display itself is slow, it goes back for good.
    """

    def __init__(self, device_ratio: float) -> None:
        self._sharp = self._affordable = self.ratio = min(device_ratio, SHARPEST_RATIO)
        self._gaps: list[float] = []
        self._previous: float | None = None
        self._gap_when_sharp = inf
        self._slow_gap = SLOW_SECONDS

    @property
    def is_lowered(self) -> bool:
        return self.ratio < self._sharp

    def sharpen(self) -> None:
        self.ratio = self._sharp

    def count_frame(self, now: float, redrawn_share: float, *, another_follows: bool) -> None:
        """The gap after a still picture says nothing about speed, so it is not counted."""
        if self._previous is not None:
            self._gaps.append(now - self._previous)
        self._previous = now if another_follows else None
        if len(self._gaps) == FRAMES_JUDGED:
            self._judge(sorted(self._gaps)[1])  # All but one were at least this slow.
            self._gaps.clear()
        if redrawn_share > LARGE_SHARE:
            self.ratio = self._affordable

    def _judge(self, gap: float) -> None:
        if gap <= self._slow_gap:
            return
        if not self.is_lowered:
            self._gap_when_sharp = gap
        if self.ratio > COARSEST_RATIO:
            self.ratio = max(self.ratio * STEP, COARSEST_RATIO)
        elif max(gap, self._gap_when_sharp) < CAPPED_SECONDS:
            self.ratio, self._slow_gap = self._sharp, CAPPED_SECONDS
        self._affordable = self.ratio
