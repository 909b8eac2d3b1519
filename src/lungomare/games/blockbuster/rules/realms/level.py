"""What a level and a realm are."""

from typing import NamedTuple


class Level(NamedTuple):
    """Won by clearing every jewel, ice, vine and bomb in the picture, and at least `lines` lines.

    `pictures.read_level` gives the key to the picture.
    """

    name: str
    moves: int
    par: int  # The most moves that still earn three stars.
    picture: str
    lines: int = 0

    @property
    def star_limits(self) -> tuple[int, int, int]:
        """The most moves for one, two and three stars."""
        return self.moves, (self.moves + self.par) // 2, self.par

    def stars(self, moves: int) -> int:
        return sum(moves <= limit for limit in self.star_limits)


class Realm(NamedTuple):
    key: str
    name: str
    idea: str
    levels: tuple[Level, ...]
