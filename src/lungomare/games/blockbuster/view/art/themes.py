"""How the endless modes and each realm look and sound. themes.css has the matching skies."""

from typing import NamedTuple

from lungomare.browser.sprites import Painter
from lungomare.games.blockbuster.rules import pieces
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.rules.realms import realm_of
from lungomare.games.blockbuster.view.art import backdrops, faces
from lungomare.games.blockbuster.view.sound.score import Style

PAINTS = {
    pieces.RED: "#ff3355",
    pieces.ORANGE: "#ff8a1c",
    pieces.YELLOW: "#ffd817",
    pieces.GREEN: "#35dc52",
    pieces.CYAN: "#14cff5",
    pieces.PURPLE: "#ae4dff",
}


class Theme(NamedTuple):
    key: str
    board: str
    rim: str
    motif: Painter
    backdrop: Painter
    music: Style


PIER = Theme(
    "pier", "#2a0e45", "#a273ff", faces.no_motif, backdrops.draw_pier, Style(74, 0, "sine", 1)
)
THEMES = (
    PIER,
    Theme(
        "lagoon",
        "#07304a",
        "#4fe3e0",
        faces.wave_motif,
        backdrops.draw_lagoon,
        Style(70, -2, "sine", 2),
    ),
    Theme(
        "glacier",
        "#14245a",
        "#bfe6ff",
        faces.snow_motif,
        backdrops.draw_glacier,
        Style(66, 4, "sine", 3),
    ),
    Theme(
        "canyon",
        "#3a1620",
        "#ffb06b",
        faces.spiral_motif,
        backdrops.draw_canyon,
        Style(78, -3, "triangle", 4),
    ),
    Theme(
        "garden",
        "#0c2a26",
        "#a5e86b",
        faces.flower_motif,
        backdrops.draw_garden,
        Style(82, 2, "triangle", 5),
    ),
    Theme(
        "festa",
        "#1a1033",
        "#ffcf5c",
        faces.star_motif,
        backdrops.draw_festa,
        Style(88, 3, "triangle", 6),
    ),
)


def theme_of(game: Game) -> Theme:
    key = realm_of(game.level).key if game.level else PIER.key
    return next(theme for theme in THEMES if theme.key == key)
