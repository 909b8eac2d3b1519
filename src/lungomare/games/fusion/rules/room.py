"""How much a world holds, and how it makes room when its window shrinks."""

from collections.abc import Sequence

from lungomare.core.trig import PI
from lungomare.games.fusion.rules.body import Body

MAX_OBJECTS = 600  # However large the window: more would cost frames on a slow machine.
MAX_WINDOW = 20_000  # px a side.
MIN_WINDOW = 120  # px. A smaller one shows part of the world: a sliver would make it miles long.
MIN_SIDE = 240.0  # px. Make chaos needs four discs across, so a smaller window zooms out.

# Poured discs cover about 0.82 of a pile, and less along its walls. A fuller world could jam.
PACKING = 0.77
WALL_LOSS = 1.3  # Of each side, in radii of the largest disc.
ZOOM_STEP = 0.97
MOST_JAMS = 4  # More means a heap wedged under the ceiling, which only more room will free.


def fits(radii: Sequence[float], width: float, height: float) -> bool:
    area = 0.0
    for radius in radii:
        area += PI * radius * radius
    loss = WALL_LOSS * max(radii, default=0.0)
    return area <= PACKING * (width - loss) * (height - loss)


def zoom_to_fit(radii: Sequence[float], window_width: int, window_height: int) -> float:
    """Window pixels for each pixel of the world: 1, unless that leaves too little room."""
    zoom = min(1.0, min(window_width, window_height) / MIN_SIDE)
    while not fits(radii, window_width / zoom, window_height / zoom):
        zoom *= ZOOM_STEP
    return zoom


def rearrange(bodies: Sequence[Body], old: tuple[float, float], new: tuple[float, float]) -> None:
    """Carry bodies into a world of another size. A pile stays on the floor and keeps its area."""
    (old_width, old_height), (width, height) = old, new
    stretch = width / old_width
    top = max((old_height - body.y + body.radius for body in bodies), default=1.0)
    rise = min(max(1.0 / stretch, 1.0), height / top)
    for body in bodies:
        radius = body.radius
        x = (body.x - radius) / (old_width - 2.0 * radius) * (width - 2.0 * radius) + radius
        y = height - radius - (old_height - radius - body.y) * rise
        body.put(min(max(x, radius), width - radius), min(max(y, radius), height - radius))
