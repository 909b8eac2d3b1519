"""The little wind flag, which hangs on a cord beside the spade's swing."""

from math import cos, pi, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import discs, line, lines, shape
from lungomare.core.numbers import clamp
from lungomare.games.torre.view.art.heights import beat
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import BROWN, CHERRY, GOLD, WHITE

FLAG_X, FLAG_HEIGHT = -136.0, 650.0  # From the middle of the foot of the view.
_PANEL = 14.0
_CORD = 320


@art(-6, -_CORD, 12, _CORD + 52)
def _staff(c: Canvas) -> None:
    line(c, BROWN, 1.3, (0, -_CORD), (0, -20))
    line(c, WHITE, 6, (0, -18), (0, 44))
    line(c, BROWN, 3.4, (0, -18), (0, 44))
    discs(c, GOLD, [(0, -21, 4.6), (0, 46, 4.6)])


def _panel(colour: str, near: float, far: float) -> Art:
    @art(-3, -near - 2, _PANEL + 6, 2 * near + 4)
    def panel(c: Canvas) -> None:
        end = _PANEL + 1.5
        lines(c, WHITE, 3, [(0, -near, end, -far), (0, near, end, far)])
        shape(c, colour, (-1.5, -near), (end, -far), (end, far), (-1.5, near))

    return panel


_PENNANT = (
    _panel(CHERRY, 15, 12),
    _panel(GOLD, 12, 8.5),
    _panel(CHERRY, 8.5, 4.5),
    _panel(GOLD, 4.5, 0.5),
)


def draw_flag(lens: Lens, x: float, y: float, gust: float, time: float) -> None:
    """`gust` lifts it, from -1 (streaming left) to 1."""
    lift = clamp(gust * 2.6, -1.0, 1.0)
    lens.stamp(_staff, x, y)
    y -= 14 * (1 - abs(lift))
    for index, panel in enumerate(_PENNANT):
        flutter = 0.07 * beat(time, -index, 2) + 0.22 * lift * beat(time, -1.5 * index, 9)
        heading = pi / 2 * (1 - lift) + flutter * (index + 1) / 2
        lens.pose(panel, x, y, heading, 1.0, 0.55 + 0.45 * abs(lift))
        x, y = x + _PANEL * cos(heading), y + _PANEL * sin(heading)
