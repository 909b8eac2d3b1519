"""The little wind flag, on a pick behind the scoop on the spade."""

from math import cos, pi, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import disc, line, shape
from lungomare.core.numbers import clamp
from lungomare.games.torre.view.art.heights import beat
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import BROWN, CHERRY, GOLD, WHITE

_PANEL = 13.0
_HOIST = 86.0  # From the foot of the pick to the middle of the flag's edge.
_DROOP = 0.9  # Of a limp flag: how far it falls for each unit of its length.


@art(-4, -_HOIST - 20, 8, _HOIST + 22)
def _pick(c: Canvas) -> None:
    line(c, BROWN, 2.2, (0, -_HOIST - 14), (0, 0))
    disc(c, GOLD, 0, -_HOIST - 16, 3.2)


def _panel(colour: str, near: float, far: float) -> Art:
    """Lying on its side, so that a shear drops its far edge and leaves both edges upright."""

    @art(-near - 3, -_PANEL - 2, 2 * near + 6, _PANEL + 3)
    def panel(c: Canvas) -> None:
        for hem, paint in (2.8, WHITE), (0, colour):
            top, root, tip = -_PANEL - 0.6, near + hem, far + hem
            shape(c, paint, (-root, 0), (-tip, top), (tip, top), (root, 0))

    return panel


_PENNANT = (_panel(CHERRY, 12, 9.5), _panel(GOLD, 9.5, 6), _panel(CHERRY, 6, 0.4))


def draw_flag(lens: Lens, x: float, y: float, angle: float, gust: float, time: float) -> None:
    """`gust` lifts it, from -1 (streaming left) to 1. With none, it hangs to the left."""
    lift = clamp(gust * 2.6, -1.0, 1.0)
    lens.pose(_pick, x, y, angle)
    x, y = x + _HOIST * sin(angle), y - _HOIST * cos(angle)
    out = (1.62 if lift > 0 else 0.78) * lift - 0.45 or 0.01
    for index, panel in enumerate(_PENNANT):
        flutter = 0.08 * beat(time, -index, 2) + 0.4 * lift * beat(time, -1.9 * index, 9)
        fall = _DROOP * (1 - abs(lift)) * (0.8 + 0.2 * index) + flutter
        lens.pose(panel, x, y, pi / 2, 1.0, out, fall / out)
        x, y = x + _PANEL * out, y + _PANEL * fall
