"""The pendulum that carries the next scoop."""

from dataclasses import dataclass
from itertools import pairwise

from lungomare.core import trig
from lungomare.core.clock import TICK_SECONDS
from lungomare.core.numbers import lerp, ramp

# At a height in scoops: the swing's reach to either side, and its seconds there and back.
SWINGS = (
    (0, 70.0, 3.1),
    (12, 86.0, 2.75),
    (38, 94.0, 2.74),
    (56, 124.0, 1.5),
    (100, 132.0, 1.2),
    (200, 136.0, 1.05),
)
ARM = 520.0  # The pendulum's length.
CLEARANCE = 104.0  # From the tower's crown to the held scoop's centre, at mid-swing.
FOLLOW = 5.0  # Per second: how quickly the arm takes up a new height and swing.


def swing_at(height: int) -> tuple[float, float]:
    """The reach, and the speed in radians a second."""
    spans = pairwise(SWINGS)
    low, high = next((span for span in spans if height < span[1][0]), SWINGS[-2:])
    share = ramp(height, low[0], high[0])
    return lerp(low[1], high[1], share), trig.TAU / lerp(low[2], high[2], share)


@dataclass(slots=True)
class Spade:
    phase: float
    reach: float
    speed: float
    level: float
    climb: float = 0.0  # Units a tick.

    def position(self, ticks_ahead: float = 0.0) -> tuple[float, float]:
        """The held scoop's centre at any moment near this tick."""
        x = self.reach * trig.sin(self.phase + self.speed * ticks_ahead * TICK_SECONDS)
        return x, self.level + self.climb * ticks_ahead + x * x / (2.0 * ARM)

    def step(self, swing: tuple[float, float], crown: float) -> None:
        self.phase = (self.phase + self.speed * TICK_SECONDS) % trig.TAU
        share = FOLLOW * TICK_SECONDS
        self.reach = lerp(self.reach, swing[0], share)
        self.speed = lerp(self.speed, swing[1], share)
        self.level += self.climb
        self.climb = (crown + CLEARANCE - self.level) * share
