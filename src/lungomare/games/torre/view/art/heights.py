"""Where things stand. On the canvas y runs down from 0, the foot of the opening screen."""

from math import sin, tau

from lungomare.games.torre.rules.flavours import PITCH
from lungomare.games.torre.rules.spade import SWINGS

# The least of the world that any screen shows. screen.css sizes the opening film to match.
VIEW_WIDTH, VIEW_HEIGHT = 390.0, 844.0

COUNTER_FRONT = -36.0
COUNTER = -64.0  # Where the cone's holder stands.
COUNTER_BACK = -106.0
RIM = -235.0
METRE = 4 * PITCH  # Of gelato.
HORIZON = -318.0
PAVEMENT = -146.0  # Where the houses stand.
KIOSK_REACH, TOWN_REACH = 624.0, 1358.0  # To either side.

# Whatever moves in the opening film repeats in one swing of the spade.
BEAT_SECONDS = SWINGS[0][2]


def unit_for(width: float, height: float) -> float:
    """The pixels to a unit, on a screen of that many."""
    return min(width / VIEW_WIDTH, height / VIEW_HEIGHT)


def level(scoops: float) -> float:
    """The y of the top of a straight tower."""
    return RIM - scoops * PITCH


def beat(time: float, phase: float = 0.0, times: int = 1) -> float:
    """A sine wave that the opening film can loop."""
    return sin(tau * times * time / BEAT_SECONDS + phase)
