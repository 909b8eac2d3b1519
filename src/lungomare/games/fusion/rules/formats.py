"""Everything that Fusion Sandbox stores."""

from dataclasses import dataclass

from lungomare.core.saves import Format
from lungomare.games.fusion.rules.book import Book
from lungomare.games.fusion.rules.scene import Scene


@dataclass(frozen=True, slots=True)
class Settings:
    sound: bool = False


SCENE = Format("fusion.scene", Scene)
BOOK = Format("fusion.book", Book)
SETTINGS = Format("fusion.settings", Settings)
