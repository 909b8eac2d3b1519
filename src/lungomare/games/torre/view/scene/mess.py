"""Where falling scoops land on the counter, and what they leave there."""

from bisect import insort
from math import exp, sqrt
from operator import attrgetter
from typing import NamedTuple

from lungomare.core.numbers import clamp, ramp, smooth
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.round import SPOONS
from lungomare.games.torre.view.art import gelato, melt
from lungomare.games.torre.view.art.heights import COUNTER, COUNTER_FRONT, RIM
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene.flights import Flight, Spot
from lungomare.games.torre.view.scene.jelly import Pose, ring

MOST_SPLATS = 44  # After these, each new one lands on top of an old one and takes its place.
SPREAD_SECONDS = 3.5
_UNDERSIDE = 20.0
_LAYER = 17.0


class Splat(NamedTuple):
    spot: Spot
    flavour: Flavour
    time: float


class Mess:
    def __init__(self, rng: Rng, *, still: bool) -> None:
        self._rng, self._still = rng, still
        self.flights: list[Flight] = []
        self.splats: list[Splat] = []  # From the back of the counter to the front.
        self._spots: list[Spot] = []

    def launch(
        self, pose: Pose, time: float, speed: tuple[float, float], gravity: float, aim: float
    ) -> None:
        """Let a scoop fall, to land near the x of `aim`."""
        spot = self._claim_spot(aim)
        speed_x, speed_y = speed
        fall = max(spot.y - _UNDERSIDE - pose.y, 1.0)
        seconds = (sqrt(speed_y * speed_y + 2 * gravity * fall) - speed_y) / gravity
        spin = clamp(speed_x / 30, -4, 4) * self._rng.uniform(0.5, 1.2)
        self.flights.append(Flight(pose, time, seconds, speed_x, speed_y, gravity, spin, spot))

    def flatten(self, pose: Pose, time: float) -> None:
        """The lowest scoop stays, squashed over the cone's rim."""
        spot = Spot(COUNTER + 1, COUNTER - RIM - 3, 0.0)
        self.flights.append(Flight(pose, time, 0.01, 0.0, 0.0, 0.0, 0.0, spot))

    def _claim_spot(self, aim: float) -> Spot:
        if len(self._spots) == MOST_SPLATS:
            return self._rng.choice(self._spots[-14:])
        # Those lost in play land at the back, where the ticket and the spoons do not hide them.
        front = -18 if len(self._spots) < SPOONS - 1 else 15
        x, depth = aim + self._rng.uniform(-18, 18), COUNTER + self._rng.uniform(-24, front)
        if abs(x) < 64:  # In front of the holder, not inside it.
            depth = COUNTER + 15
        # It stays on top only where there is something to hold up both of its sides.
        sides = [[it for it in self._spots if 0 <= way * (it.x - x) < 38] for way in (-1, 1)]
        if all(sides) and sum(map(len, sides)) > 2:
            left, right = (max(side, key=attrgetter("lift", "depth")) for side in sides)
            lift = min((left.lift + right.lift) / 2, left.lift + 8, right.lift + 8) + _LAYER
            self._spots.append(Spot(max(left.depth, right.depth), lift, x))
        else:
            self._spots.append(Spot(depth, 0.0, x))
        return self._spots[-1]

    def land_by(self, time: float) -> list[Splat]:
        """End the flights that are over, and give their splats."""
        over = [flight for flight in self.flights if time >= flight.left_at + flight.seconds]
        landed = [Splat(flight.spot, flight.start.scoop.flavour, time) for flight in over]
        if landed:
            self.flights = [f for f in self.flights if time < f.left_at + f.seconds]
        for splat in landed:
            self.splats = [old for old in self.splats if old.spot != splat.spot]
            insort(self.splats, splat, key=attrgetter("spot"))
        return landed

    def draw_puddles(self, lens: Lens, time: float) -> None:
        for spot, flavour, landed_at in self.splats:
            if not spot.lift and flavour is not Flavour.CIALDA:
                # It flies up, and comes down as specks on the marble.
                age = SPREAD_SECONDS if self._still else time - landed_at
                size = (0.8 + 0.6 * (spot.x % 1)) * (1.01 - exp(-25 * age))
                fallen = ramp(age, 0.12, 0.5) ** 2
                y, tall = spot.y + fallen * 6, size * (1 - 0.72 * fallen)
                lens.pose(melt.spatter(flavour), spot.x, y, 0.0, size, tall)
                spread = sqrt(ramp(age, 0, SPREAD_SECONDS))
                size = (0.55 + 0.65 * spread) * gelato.size_of(flavour)
                lens.pose(melt.puddle(flavour), spot.x, spot.depth + 1, 0.0, size, 0.8 * size)
                if spot.depth > COUNTER + 9 and (run := ramp(spread, 0.45, 1.0)):
                    wide = (0.5 + 0.5 * run) * (1 if spot.x % 2 < 1 else -1)
                    tall = run * (0.6 + 0.4 * (spot.x % 1))
                    lens.pose(melt.overflow(flavour), spot.x, COUNTER_FRONT - 1, 0.0, wide, tall)

    def draw_splats(self, lens: Lens, time: float, *, in_front: bool) -> None:
        """Those in front of the cone, or those behind it."""
        for spot, flavour, landed_at in self.splats:
            if (spot.depth > COUNTER) != in_front:
                continue
            age = SPREAD_SECONDS if self._still else time - landed_at
            if flavour is Flavour.CIALDA:
                lens.pose(gelato.wafer_disc, spot.x, spot.y - 4, 0.3 * ring(age) + spot.lift / 200)
                continue
            if not spot.x:  # The one that is left on the cone.
                squash = 0.2 * smooth(ramp(age, 0, 1)) + 0.2 * ring(age)
                y = spot.y - 20 * (1 - squash)
                lens.pose(gelato.melted(flavour), 0, y, 0.9 * squash, 1 + squash, 1 - squash)
                continue
            size, facing = gelato.size_of(flavour), 1 if spot.x % 2 < 1 else -1
            slump = (0.1 + 0.3 * (spot.x % 1)) * smooth(ramp(age, 0, SPREAD_SECONDS))
            slump, impact = slump + 0.3 * ring(age), exp(-30 * age)
            wide, tall = 0.85 - 0.3 * impact + 0.3 * slump, 1.45 - slump + 0.6 * impact
            if spot.lift:  # The heap has cushioned it, so it keeps some of its shape.
                tilt, tall = 1.1 * (spot.x * 3 % 1 - 0.5), 0.62 * tall
                lens.pose(gelato.melted(flavour), spot.x, spot.y - 12, tilt, facing * wide, tall)
            else:
                dollop = melt.splat(flavour, int(spot.x * 7) % melt.DOLLOPS)
                lens.pose(dollop, spot.x, spot.y, 0.0, facing * size * wide, size * tall)
