"""How scoops melt, cling and slide."""

from lungomare.core.clock import TICK_SECONDS
from lungomare.core.numbers import clamp
from lungomare.games.torre.rules.tower import Scoop, Tower

HALF_MELTED = 14.0  # Seconds of shade. Melting slows as it goes, and never completes.
GRIP = 0.36  # The steepest slope that two fresh scoops cling to.
MELT_SLIP = 0.72  # The share of its grip that a wholly melted scoop would lose.
# Slope for each radian of tilt. The taller the tower, the less lean it forgives.
LEAN_SLOPE = 0.3
LEAN_SLOPE_PER_SCOOP = 0.038
STRICTEST_HEIGHT = 50
SAFE_LEAN = 115.0  # Units from the cone. Beyond the spade's reach, each one counts as off-centre.
CURVATURE = 1 / 135  # Slope for each unit that a scoop sits off-centre.
CREEP = 140.0  # Units a second for each unit of slope beyond the grip.
SLIDING_SCOOPS = 3  # Below these, weight holds the scoops fast.
WEIGHT_GRIP = 0.5  # Extra grip for each scoop that presses from above.
MOST_SAG = 24.0  # Units off-centre.
OVERHANG = 0.64  # Of the two radii together: any further out and a scoop is gone.


def melt(scoop: Scoop, warmth: float) -> float:
    """From 0 towards 1."""
    exposure = (warmth - scoop.served_at) * scoop.body.melts
    return exposure / (exposure + HALF_MELTED)


def overhangs(tower: Tower, index: int, scoop: Scoop) -> bool:
    return way_out(tower, index, scoop) > 1.0


def way_out(tower: Tower, index: int, scoop: Scoop) -> float:
    """From 0, centred on what is below it, to 1, at the edge."""
    x, radius = tower.support(index)
    return abs(scoop.x - x) / (OVERHANG * (radius + scoop.body.radius))


def slope(tower: Tower, index: int) -> float:
    """Of the contact under a scoop: the tower's lean there, and the curve of the scoop below."""
    scoop = tower.scoops[index]
    strictness = LEAN_SLOPE + LEAN_SLOPE_PER_SCOOP * min(index, STRICTEST_HEIGHT)
    astray = scoop.x - clamp(scoop.x, -SAFE_LEAN, SAFE_LEAN)
    return scoop.tilt * strictness + (scoop.x - tower.support(index)[0] + astray) * CURVATURE


def hold(tower: Tower, index: int, warmth: float) -> float:
    """The steepest slope that the contact under a scoop bears."""
    scoop, below = tower.scoops[index], tower.scoops[max(index - 1, 0)]
    wetness = 0.5 * (melt(scoop, warmth) + melt(below, warmth))
    pressure = 1.0 + WEIGHT_GRIP * (len(tower.scoops) - 1 - index)
    stickiness = scoop.body.grip * (below.body.grip if index else 1.0)
    return GRIP * stickiness * pressure * (1.0 - MELT_SLIP * wetness)


def peril(tower: Tower, warmth: float, strain: float = 1.0) -> float:
    """How far out the top is, where 1 is over the edge. 0 below `strain` of its grip."""
    index = len(tower.scoops) - 1
    if index < 0 or abs(slope(tower, index)) <= strain * hold(tower, index, warmth):
        return 0.0
    return way_out(tower, index, tower.scoops[index])


def creep(tower: Tower, warmth: float) -> None:
    """One tick of sliding. It feeds itself, unless the sway or a new scoop checks it."""
    count = len(tower.scoops)
    for index in range(max(count - SLIDING_SCOOPS, 0), count):
        steepness = slope(tower, index)
        excess = abs(steepness) - hold(tower, index, warmth)
        # A buried scoop only sags: the top is always the first to go.
        sagged = abs(tower.scoops[index].x - tower.support(index)[0]) > MOST_SAG
        if excess > 0.0 and (index == count - 1 or not sagged):
            slide = excess * CREEP * TICK_SECONDS
            tower.scoops[index].shift += slide if steepness > 0.0 else -slide
