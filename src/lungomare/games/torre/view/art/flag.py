"""The little wind flag, in a little cloud that hangs between the board and the buttons."""

from math import pi

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import disc, discs, line, shape
from lungomare.core.numbers import clamp
from lungomare.games.torre.view.art.heights import beat
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import BLUE, BROWN, CHERRY, GOLD, WHITE

_PANEL = 10.0
_CORD = 130
_HOIST = -12.0  # The middle of the flag's edge on the mast.
_DROOP = 0.8  # Of a limp flag: how far it falls for each unit of its length.


@art(-40, -_CORD, 80, _CORD + 39)
def _sign(c: Canvas) -> None:
    line(c, BROWN, 1.3, (0, -_CORD), (0, -24))
    puffs = [(-24, 8, 14), (-19, -12, 15), (1, -16, 18), (21, -9, 15), (25, 9, 13)]
    puffs += [(-10, 12, 16), (9, 13, 16)]
    discs(c, BLUE, [(x, y + 1.5, radius + 1) for x, y, radius in puffs])
    discs(c, WHITE, puffs)
    line(c, BROWN, 2.6, (0, -24), (0, 22))
    disc(c, GOLD, 0, -27, 3.4)


def _panel(colour: str, near: float, far: float) -> Art:
    """Lying on its side, so that a shear drops its far edge and leaves both edges upright."""

    @art(-near - 1, -_PANEL - 2, 2 * near + 2, _PANEL + 3)
    def panel(c: Canvas) -> None:
        shape(c, colour, (-near, 0), (-far, -_PANEL - 0.6), (far, -_PANEL - 0.6), (near, 0))

    return panel


_PENNANT = (_panel(CHERRY, 11, 8.5), _panel(GOLD, 8.5, 5.5), _panel(CHERRY, 5.5, 0.4))


def draw_flag(lens: Lens, x: float, y: float, gust: float, time: float) -> None:
    """`gust` lifts it, from -1 (streaming left) to 1. With none, it hangs to the right."""
    lift = clamp(gust * 2.6, -1.0, 1.0)
    lens.stamp(_sign, x, y)
    y += _HOIST
    out = 0.65 + (0.5 if lift > 0 else 1.8) * lift or 0.01
    for index, panel in enumerate(_PENNANT):
        flutter = 0.08 * beat(time, -index, 2) + 0.4 * lift * beat(time, -1.9 * index, 9)
        fall = _DROOP * (1 - abs(lift)) * (0.8 + 0.2 * index) + flutter
        lens.pose(panel, x, y, pi / 2, 1.0, out, fall / out)
        x, y = x + _PANEL * out, y + _PANEL * fall
