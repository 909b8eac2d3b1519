"""Random numbers that are the same on every Python and every platform."""

from collections.abc import Sequence
from dataclasses import dataclass

_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15
_TO_UNIT = 1.0 / (1 << 53)


@dataclass(slots=True)
class Rng:
    """SplitMix64. Its whole state is one integer, so it saves and copies with a game's state."""

    state: int

    @classmethod
    def stream(cls, seed: int, *labels: int) -> Rng:
        """A generator that depends only on the seed and the labels, such as a tray's number."""
        rng = cls(seed & _MASK)
        for label in labels:
            rng.state = rng.bits() ^ (label & _MASK)
        return rng

    def bits(self) -> int:
        """The next 64 bits."""
        self.state = mixed = (self.state + _GOLDEN_GAMMA) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def random(self) -> float:
        """From 0 up to, but not including, 1."""
        return (self.bits() >> 11) * _TO_UNIT

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def choice[T](self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle[T](self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
