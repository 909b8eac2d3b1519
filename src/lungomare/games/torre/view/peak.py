"""The greatest height that a player saw a tower hold, which a slide can put above the score."""

from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.games.torre.view.landmarks import AT_HEIGHT

_SETTLED_TICKS = TICKS_PER_SECOND  # A scoop that is gone sooner looked like a miss.


class Peak:
    def __init__(self) -> None:
        self.height = self._settles_at = 0

    def land(self, tick: int) -> None:
        self._settles_at = tick + _SETTLED_TICKS

    def slide_from(self, height: int, tick: int) -> None:
        if tick >= self._settles_at or height in AT_HEIGHT:  # A landmark is cheered at once.
            self.height = max(self.height, height)
