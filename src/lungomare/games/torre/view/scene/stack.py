"""Draws a tower of posed scoops, with their fillets, drips and toppers."""

from collections.abc import Sequence
from math import atan2

from lungomare.core.numbers import lerp
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import Topper
from lungomare.games.torre.view.art import gelato
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene import melting
from lungomare.games.torre.view.scene.jelly import Pose

DETAILED_SCOOPS = 22  # With more than these in view, fillets and drips are hard to see.
RUNNING_SCOOPS = 16


def draw_stack(
    lens: Lens,
    poses: Sequence[Pose],
    state: Round,
    arrival: float = 1.0,
    most_detailed: int = DETAILED_SCOOPS,
) -> None:
    """As `arrival` goes to 1, the top scoop's topper pops up, and the one below is pushed aside."""
    warmth, detailed = state.weather.warmth, len(poses) <= most_detailed
    below: Pose | None = None
    for pose in poses:
        if detailed:
            if below:
                _draw_fillet(lens, pose, below)
            melting.draw_drips(lens, pose, warmth, still=state.calm)
        melting.draw_scoop(lens, pose, warmth)
        below = pose
    for pose in poses:
        if pose.scoop.topper:
            depth = state.height - 1 - pose.storey
            size, aside = ((arrival, 0.0), (1.0, arrival), (1.0, 1.0))[min(depth, 2)]
            _draw_topper(lens, pose, pose.scoop.topper, size, aside)
    if detailed and not state.calm:
        melting.draw_teardrops(lens, poses[-RUNNING_SCOOPS:], warmth)


def _draw_fillet(lens: Lens, upper: Pose, lower: Pose) -> None:
    above, below = upper.scoop, lower.scoop
    if Flavour.CIALDA in (above.flavour, below.flavour):
        return
    across, down = lower.x - upper.x, lower.y - upper.y
    share = above.body.thickness / (above.body.thickness + below.body.thickness)
    size = gelato.size_of(min(above.flavour, below.flavour, key=gelato.size_of))
    wide = size * upper.wide * max(1 - abs(across) / 90, 0.3)
    fillet = gelato.fillet(above.flavour, below.flavour)
    lens.pose(
        fillet, upper.x + share * across, upper.y + share * down, atan2(-across, down), wide, size
    )


def _draw_topper(lens: Lens, pose: Pose, topper: Topper, size: float, aside: float) -> None:
    """On the crown, or `aside` on the shoulder, where the next scoop leaves it showing."""
    side, body = (1 if pose.storey % 4 < 2 else -1), pose.scoop.body
    rise = lerp(0.98 * body.radius if body.melts else 12, 0.16 * body.thickness, aside * aside)
    x, y = pose.point(side * 0.86 * body.radius * aside, -rise)
    lean = side * (0.85 if topper is Topper.WAFER else 0.35) * (0.3 + 0.7 * aside)
    lens.pose(gelato.TOPPERS[topper], x, y, pose.angle + lean + 2 * pose.shear, side * size)
