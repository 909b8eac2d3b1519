"""The gull that lands on a record tower, which is more than it can bear."""

from math import sin

from lungomare.core.numbers import ramp
from lungomare.games.torre.view.art.birds import draw_flying_gull, perched_gull
from lungomare.games.torre.view.art.heights import VIEW_HEIGHT
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene.cascade import BOW_SECONDS, Cascade
from lungomare.games.torre.view.scene.jelly import ring

_APPROACH_SECONDS = 1.1
_PERCHED_SECONDS = BOW_SECONDS - 0.15


def draw_gull(lens: Lens, cascade: Cascade, time: float) -> None:
    """It flies in the way that the tower will go, rides the bow, and leaves just in time."""
    since = time - cascade.bows_at
    if not -_APPROACH_SECONDS < since < _PERCHED_SECONDS + 2.0:
        return
    top, side = cascade.top(min(time, cascade.bows_at + _PERCHED_SECONDS)), cascade.side
    # It grows as the camera pulls back, or it would be a speck.
    size = min(1.15 * lens.view.height / VIEW_HEIGHT, 2.6)
    x, y = top.point(0, -0.55 * top.scoop.body.thickness)
    if 0 <= since < _PERCHED_SECONDS:
        lens.pose(perched_gull, x, y, 0.4 * top.angle, side * size, size * (1 - 0.2 * ring(since)))
        return
    away = -(ramp(since, 0, -_APPROACH_SECONDS) ** 2) + max(since - _PERCHED_SECONDS, 0.0) ** 1.5
    x += side * away * (0.5 * lens.view.width + 200)
    y -= size * (22 + abs(away) * (40 if away < 0 else 160))
    draw_flying_gull(lens, x, y, side * size, sin(17 * since))
