"""Each game's best score in each mode."""

from dataclasses import dataclass, field

from lungomare.core.saves import Format, Saves


@dataclass(slots=True)
class Bests:
    by_mode: dict[str, int] = field(default_factory=dict)


def highest(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in sorted(one | other)}


def format_for(game: str) -> Format[Bests]:
    return Format(f"{game}.best", Bests, merge=lambda a, b: Bests(highest(a.by_mode, b.by_mode)))


class Records:
    def __init__(self, saves: Saves, game: str) -> None:
        self._saves = saves
        self._format = format_for(game)

    def best(self, mode: str = "classic") -> int:
        return self._load().by_mode.get(mode, 0)

    def offer(self, score: int, mode: str = "classic") -> bool:
        """Keep the score if it beats the stored best, and say whether it did."""
        bests = self._load()
        if score <= bests.by_mode.get(mode, 0):
            return False
        bests.by_mode[mode] = score
        self._saves.save(self._format, bests)
        return True

    def _load(self) -> Bests:
        return self._saves.load(self._format) or Bests()
