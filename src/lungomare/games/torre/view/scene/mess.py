"""Scoops on their way to the counter, and what they leave there."""

from bisect import insort
from math import exp, sqrt
from operator import attrgetter
from typing import NamedTuple

from lungomare.core.numbers import clamp, ramp, smooth
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.art import gelato, melt
from lungomare.games.torre.view.art.heights import COUNTER, RIM
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene.jelly import Pose, ring

MOST_SPLATS = 44  # After these, each new one lands on top of an old one and takes its place.
SPREAD_SECONDS = 3.5
_UNDERSIDE = 20.0


class Spot(NamedTuple):
    depth: float  # The y of the counter beneath it.
    lift: float  # The height of the heap that it lands on.
    x: float

    @property
    def y(self) -> float:
        return self.depth - self.lift


class Flight(NamedTuple):
    start: Pose
    left_at: float
    seconds: float
    speed_x: float
    speed_y: float
    gravity: float
    spin: float
    spot: Spot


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
        x, depth = aim + self._rng.uniform(-18, 18), COUNTER + self._rng.uniform(-24, 15)
        if abs(x) < 64:  # In front of the holder, not inside it.
            depth = COUNTER + 15
        under = [spot for spot in self._spots if abs(spot.x - x) < 30]
        if len(under) > 2:
            depth, lift, _ = max(under, key=attrgetter("lift", "depth"))
            self._spots.append(Spot(depth, lift + 14, x))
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
            if flavour is not Flavour.CIALDA and spot.x:
                # It flies up, and comes down as specks on the marble.
                age = SPREAD_SECONDS if self._still else time - landed_at
                size = (0.8 + 0.6 * (spot.x % 1)) * (1.01 - exp(-25 * age))
                fallen = ramp(age, 0.12, 0.5) ** 2
                y, tall = spot.y + fallen * (spot.lift + 6), size * (1 - 0.72 * fallen)
                lens.pose(melt.spatter(flavour), spot.x, y, 0.0, size, tall)
            if not spot.lift and flavour is not Flavour.CIALDA:
                spread = 1.0 if self._still else sqrt(ramp(time - landed_at, 0, SPREAD_SECONDS))
                size = (0.55 + 0.65 * spread) * gelato.size_of(flavour)
                lens.pose(melt.puddle(flavour), spot.x, spot.depth + 1, 0.0, size, 0.8 * size)

    def draw_splats(self, lens: Lens, time: float, *, in_front: bool) -> None:
        """Those in front of the cone, or those behind it."""
        for spot, flavour, landed_at in self.splats:
            if (spot.depth > COUNTER) != in_front:
                continue
            age = SPREAD_SECONDS if self._still else time - landed_at
            if flavour is Flavour.CIALDA:
                lens.pose(gelato.wafer_disc, spot.x, spot.y - 4, 0.3 * ring(age) + spot.lift / 200)
                continue
            size = gelato.size_of(flavour) * (1 if spot.x % 2 < 1 else -1)
            slump = (0.15 + 0.5 * (spot.x % 1)) * smooth(ramp(age, 0, SPREAD_SECONDS)) + 0.3 * ring(
                age
            )
            wide, tall = (
                1 - 0.35 * exp(-30 * age) + 0.4 * slump,
                1.35 - slump + 0.6 * exp(-30 * age),
            )
            lens.pose(
                melt.splat(flavour), spot.x, spot.y, 0.0, 0.92 * size * wide, 0.9 * abs(size) * tall
            )

    def draw_flights(self, lens: Lens, time: float) -> None:
        for start, left_at, seconds, speed_x, speed_y, gravity, spin, spot in self.flights:
            age = time - left_at
            y = start.y + (speed_y + 0.5 * gravity * age) * age
            if lens.sees(y - 60, y + 60):
                # It sets off as it was thrown, and is steered to its spot on the way.
                share = age / seconds
                thrown = speed_x * 0.5 * (1 - exp(-2 * age))
                x = start.x + thrown + (spot.x - start.x - thrown) * smooth(share)
                stretch = 0.0 if self._still else 0.12 * ring(0.4 * age)
                art = gelato.scoop(start.scoop.flavour, start.storey % gelato.VARIANTS)
                lens.pose(art, x, y, start.angle + spin * age, 1 - stretch, 1 + stretch)
