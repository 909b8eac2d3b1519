"""The title screen's first swing, filmed by the build so that it plays while Python boots."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.scenery import Film
from lungomare.browser.sprites import Box, Studio
from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.games.torre.view.art.heights import BEAT_SECONDS
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.attract import AttractLoop
from lungomare.games.torre.view.scene.stage import Stage

_WIDEST = Box(-1040, -880, 2080, 880)


def _draw(canvas: Canvas, studio: Studio, time: float) -> None:
    loop = AttractLoop()
    loop.seek(time)
    stage = Stage(loop.run.state, time)
    stage.advance(0.0, time * TICKS_PER_SECOND % 1)
    lens = Lens(canvas, studio, _WIDEST, 1.0, (0, 0), snap=False)
    stage.draw_scenery(lens, minutes=0)
    stage.draw_show(lens, studio)


OPENING = Film(_WIDEST, BEAT_SECONDS, _draw)
