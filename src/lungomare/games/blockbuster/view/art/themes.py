"""How the endless modes and each realm look and sound."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lungomare.browser.canvas import Canvas
from lungomare.browser.sprites import Painter
from lungomare.games.blockbuster.rules import pieces
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.rules.realms import realm_of
from lungomare.games.blockbuster.view.art import faces
from lungomare.games.blockbuster.view.art.backdrops import (
    canyon,
    festa,
    garden,
    glacier,
    lagoon,
    pier,
)
from lungomare.games.blockbuster.view.art.backdrops.scenery import View
from lungomare.games.blockbuster.view.sound import grooves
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
    board: str
    raised: str  # Buttons, cards and the board's frame.
    rim: str
    motif: Painter  # Embossed on each block.
    backdrop: Callable[[Canvas, View], None]
    music: Style


PIER = Theme(
    board="#2a0e45",
    raised="#6230c4",
    rim="#b48cff",
    motif=faces.no_motif,
    backdrop=pier.draw,
    music=Style(tempo=74, key=0, lead="sine", tune=1, groove=grooves.BOOM_BAP),
)
MODE_THEMES = {
    "jewels": PIER._replace(
        board="#061f2e",
        raised="#0c6468",
        rim="#6ff0c8",
        backdrop=partial(pier.draw, hour=pier.MIDNIGHT),
    ),
    "relaxed": PIER._replace(
        board="#16305c",
        raised="#2a66b8",
        rim="#ffe2b8",
        backdrop=partial(pier.draw, hour=pier.MORNING),
    ),
}
REALM_THEMES = {
    "lagoon": Theme(
        board="#07304a",
        raised="#0a6f96",
        rim="#5fe8e6",
        motif=faces.wave_motif,
        backdrop=lagoon.draw,
        music=Style(tempo=70, key=-2, lead="sine", tune=2, groove=grooves.DRIFT),
    ),
    "glacier": Theme(
        board="#14245a",
        raised="#3558bd",
        rim="#bfe6ff",
        motif=faces.snow_motif,
        backdrop=glacier.draw,
        music=Style(tempo=66, key=4, lead="sine", tune=3, groove=grooves.SLEIGH),
    ),
    "canyon": Theme(
        board="#3a1620",
        raised="#9c3d32",
        rim="#ffb06b",
        motif=faces.spiral_motif,
        backdrop=canyon.draw,
        music=Style(tempo=78, key=-3, lead="triangle", tune=4, groove=grooves.HOOFBEAT),
    ),
    "garden": Theme(
        board="#0c2a26",
        raised="#1b7048",
        rim="#a5e86b",
        motif=faces.flower_motif,
        backdrop=garden.draw,
        music=Style(tempo=82, key=2, lead="triangle", tune=5, groove=grooves.BOSSA),
    ),
    "festa": Theme(
        board="#1a1033",
        raised="#8a2670",
        rim="#ffcf5c",
        motif=faces.star_motif,
        backdrop=festa.draw,
        music=Style(tempo=88, key=3, lead="triangle", tune=6, groove=grooves.PARADE),
    ),
}


def theme_of(game: Game) -> Theme:
    if game.level:
        return REALM_THEMES[realm_of(game.level).key]
    return MODE_THEMES.get(game.mode, PIER)
