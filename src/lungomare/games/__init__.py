"""The games on the promenade. Each is a folder here and one entry in `GAMES`."""

from dataclasses import dataclass
from importlib import import_module
from typing import cast

from lungomare.core.errors import BadInputError
from lungomare.core.rules import Rules

MAX_NAME = 32  # Characters, on a leaderboard.


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    title: str
    tagline: str
    score_unit: str
    theme_colour: str
    ranked_modes: tuple[str, ...] = ()
    library: str | None = None  # A bundle from web/libraries, loaded before the game mounts.


GAMES = {
    listing.name: listing
    for listing in (
        Listing(
            "torre",
            "Torre di Gelato",
            "Stack it high. Mind the lean.",
            "scoop",
            "#FFF1E6",
            ranked_modes=("classic", "daily"),
        ),
        Listing("fusion", "Fusion Sandbox", "Drop anything. Fuse everything.", "fusion", "#0e1225"),
        Listing(
            "blockbuster",
            "BlockBuster Puzzle",
            "Fit the blocks. Clear the lines.",
            "point",
            "#2a0e45",
            ranked_modes=("classic", "jewels", "daily"),
            library="three",
        ),
    )
}


def rules_of(name: str) -> Rules[object, object]:
    if name not in GAMES:
        raise BadInputError(f"there is no game called {name[:40]!r}")
    return cast("Rules[object, object]", import_module(f"{__name__}.{name}.rules").RULES)
