"""Gusts, and the sun going in and out."""

from dataclasses import dataclass

from lungomare.core import trig
from lungomare.core.clock import TICK_SECONDS
from lungomare.core.numbers import clamp, ramp, smooth
from lungomare.core.rng import Rng

FIRST_GUST_HEIGHT = 6
FULL_GUST_HEIGHT = 60
GUST_WARNING = 1.0  # Seconds by which the flag is ahead of the push.
GUST_SECONDS = 3.6
LULL_SECONDS = 3.0, 8.0
BREEZE_SECONDS = 3.4  # Near a tall tower's own period, so that it is never quite still.

SUNNY_SECONDS = 7.0, 12.0
CLOUDY_SECONDS = 5.0, 9.0
CLOUD_SECONDS = 2.0  # For the cloud to cross the sun.
SUN_WARMTH = 2.2  # Melting in full sun, where shade is 1.
NIGHT_HEIGHT = 84  # The sun does not come out above this.


@dataclass(slots=True)
class Weather:
    rng: Rng
    gust: float = 0.0  # The peak of the present or next gust, from -1 (leftward) to 1.
    gust_age: float = GUST_SECONDS + GUST_WARNING  # Negative during the lull before it.
    breeze_phase: float = 0.0
    sunny: bool = True
    sky_changes_in: float = SUNNY_SECONDS[0]
    sunshine: float = 1.0  # From 0, behind the cloud, to 1.
    warmth: float = 0.0  # All the melting so far, in seconds of shade.

    @property
    def flag(self) -> float:
        return self._gust_at(self.gust_age)

    @property
    def wind(self) -> float:
        return self._gust_at(self.gust_age - GUST_WARNING)

    def step(self, height: int) -> None:
        self.breeze_phase += trig.TAU * TICK_SECONDS / BREEZE_SECONDS
        self.gust_age += TICK_SECONDS
        if self.gust_age >= GUST_SECONDS + GUST_WARNING and height >= FIRST_GUST_HEIGHT:
            most = 0.5 + 0.5 * ramp(height, FIRST_GUST_HEIGHT, FULL_GUST_HEIGHT)
            self.gust = most * self.rng.uniform(0.6, 1.0) * self.rng.choice((-1.0, 1.0))
            self.gust_age = -self.rng.uniform(*LULL_SECONDS)

        self.sky_changes_in -= TICK_SECONDS
        if self.sky_changes_in <= 0.0:
            self.sunny = not self.sunny
            self.sky_changes_in = self.rng.uniform(*SUNNY_SECONDS if self.sunny else CLOUDY_SECONDS)
        change = TICK_SECONDS / CLOUD_SECONDS
        shining = self.sunny and height < NIGHT_HEIGHT
        self.sunshine = clamp(self.sunshine + (change if shining else -change), 0.0, 1.0)
        self.warmth += (1.0 + (SUN_WARMTH - 1.0) * self.sunshine) * TICK_SECONDS

    def _gust_at(self, age: float) -> float:
        if not 0.0 < age < GUST_SECONDS:
            return 0.0
        # It rises over the first third, holds, and dies over the last.
        return self.gust * smooth(min(3.0 * min(age, GUST_SECONDS - age) / GUST_SECONDS, 1.0))
