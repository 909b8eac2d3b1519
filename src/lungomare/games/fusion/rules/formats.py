"""Everything that Fusion Sandbox stores."""

from dataclasses import dataclass

from lungomare.core.saves import Format
from lungomare.games.fusion.rules.book import Book
from lungomare.games.fusion.rules.scene import Scene


@dataclass(frozen=True, slots=True)
class Settings:
    sound: bool = False


SCENE = Format("fusion.scene", Scene, merge=lambda a, b: a if a.objects else b, check=Scene.check)
BOOK = Format("fusion.book", Book, merge=Book.merged, check=Book.checked)
SETTINGS = Format("fusion.settings", Settings)
