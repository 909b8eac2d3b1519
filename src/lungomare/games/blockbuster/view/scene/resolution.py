"""Trades pixels for frames where WebGL is slow."""

SHARPEST_RATIO = 2.5  # Beyond this, more pixels cost much and show nothing.
COARSEST_RATIO = 0.75
STEP = 0.75
SLOW_SECONDS = 1 / 40
FRAMES_JUDGED = 12


class Resolution:
    """Lowers the pixel ratio of moving pictures while most frames are slow."""

    def __init__(self, device_ratio: float) -> None:
        self.sharp = self.moving = min(device_ratio, SHARPEST_RATIO)
        self._slow = self._counted = 0
        self._previous: float | None = None

    def count_frame(self, now: float, *, another_follows: bool) -> None:
        """The gap after a still picture says nothing about speed, so it is not counted."""
        if self._previous is not None:
            self._counted += 1
            self._slow += now - self._previous > SLOW_SECONDS
        self._previous = now if another_follows else None
        if self._counted == FRAMES_JUDGED:
            if 3 * self._slow >= 2 * FRAMES_JUDGED:
                self.moving = max(self.moving * STEP, min(COARSEST_RATIO, self.sharp))
            self._slow = self._counted = 0
