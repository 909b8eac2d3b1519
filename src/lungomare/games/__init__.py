"""The games on the promenade. Each is a folder here and one entry in `GAMES`."""

from dataclasses import dataclass
from importlib import import_module
from typing import cast

from lungomare.core.errors import BadInputError
from lungomare.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    title: str
    tagline: str
    score_unit: str
    theme_colour: str
    rules_version: int
    ranked_modes: tuple[str, ...] = ()
    daily: str = ""  # What the lobby calls its daily, if it has one.
    library: str | None = None  # A bundle from web/libraries, loaded before the game mounts.

    def count(self, score: int) -> str:
        return f"{score:,} {self.score_unit}{'s' * (score != 1)}"


GAMES = {
    listing.name: listing
    for listing in (
        Listing(
            "torre",
            "Torre di Gelato",
            "Stack it high. Mind the lean.",
            "scoop",
            "#FFF1E6",
            rules_version=3,
            ranked_modes=("classic", "daily"),
            daily="Daily tower",
        ),
        Listing(
            "fusion",
            "Fusion Sandbox",
            "Drop anything. Fuse everything.",
            "fusion",
            "#0e1225",
            rules_version=1,
        ),
        Listing(
            "blockbuster",
            "BlockBuster Puzzle",
            "Fit the blocks. Clear the lines.",
            "point",
            "#2a0e45",
            rules_version=1,
            ranked_modes=("classic", "jewels", "daily"),
            daily="Daily puzzle",
            library="three",
        ),
    )
}


def rules_of(name: str) -> Rules[object, object]:
    if name not in GAMES:
        raise BadInputError(f"there is no game called {name[:40]!r}")
    return cast("Rules[object, object]", import_module(f"{__name__}.{name}.rules").RULES)
