"""The tower: a chain of scoops joined by angular springs.

Each scoop is a link with a tilt. The joint under it carries the moment

    M = stiffness * (tilt - tilt below) - gravity's torque on everything above it

and the link turns by the difference between the moments at its two ends. At rest every M is zero,
which is exact statics; in motion a nudge travels along the chain as a wave, so each scoop swings a
beat behind its neighbour. Weight packs the lower scoops hard: a joint with n scoops on it has
stiffness K * (n + HEADROOM)^2. Bend one joint by a radian and gravity adds a torque there, its
leverage. The column cannot buckle while leverage / stiffness, summed over the joints, is below 1
(Dunkerley's bound). K is chosen to make that sum SOFTNESS, so a straight tower of any height and
weight stands, and is equally tender.

Only the top LIVE scoops are links. Those below are one more link, the base, that bends as one.
"""

from dataclasses import dataclass, field
from enum import Enum

from lungomare.core.clock import TICK_SECONDS
from lungomare.games.torre.rules.flavours import BODIES, PITCH, RADIUS, Body, Flavour

LIVE = 27  # 24 are still live after three have slid off.
HEADROOM = 3.0  # Scoops. Keeps the top joint from being infinitely soft.
SOFTNESS = 0.98  # Below 1, or a straight tower could buckle.
STUB_FLEX = 45.0  # Units. Added to that sum, it firms up a tower of only a few scoops.
WAVE_SPEED = 9.0  # Scoops a second, on a bare cone.
WAVE_SPEED_PER_SCOOP = 0.8  # Keeps a tall tower's period near three seconds.
AIR_DAMPING = 0.45  # Per second. Light, so that the tower overcorrects.
STEADY_DAMPING = 4.5  # Per second, after a perfetto.
JOINT_DAMPING = 0.012  # Seconds. Quiets the quick ripples and spares the slow sway.
CALM_SETTLING = 0.3  # The share of the way to rest that a calm tower goes in each tick.

BASE_LEVER = 60.0  # Units that the base's top moves for each radian of its tilt.
BASE_RECENTRING = 0.12  # Per second: the base creeps back over the cone, out of sight.
CONE_SEAT = -4.0  # Where a scoop's underside rests, relative to the rim.
CONE_RADIUS = RADIUS + 3.0


class Topper(Enum):
    WAFER = "wafer"
    CHERRY = "cherry"


@dataclass(slots=True)
class Scoop:
    flavour: Flavour
    served_at: float  # The round's warmth when it left the freezer.
    x: float = 0.0
    y: float = 0.0
    shift: float = 0.0  # How far it sits to the right of the axis of the scoop below.
    tilt: float = 0.0  # Radians, clockwise.
    spin: float = 0.0  # Radians a second.
    topper: Topper | None = None
    body: Body = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self.body = BODIES[self.flavour]


@dataclass(slots=True)
class Base:
    count: int = 0
    height: float = CONE_SEAT
    drift: float = 0.0
    tilt: float = 0.0
    spin: float = 0.0

    @property
    def x(self) -> float:
        return self.drift + self.tilt * BASE_LEVER


_GROUND = Base()
# A link, what it stands on, the joint's share of stiffness, and the torque on it.
_Joint = tuple[Scoop | Base, Scoop | Base, float, float]


@dataclass(slots=True)
class Tower:
    scoops: list[Scoop] = field(default_factory=list)
    base: Base = field(default_factory=Base)
    crown: float = CONE_SEAT  # The height on which the next scoop's underside lands.

    @property
    def live(self) -> list[Scoop]:
        return self.scoops[self.base.count :]

    def support(self, index: int) -> tuple[float, float]:
        """The x and radius of what the scoop at `index` rests on, or would."""
        if index == 0:
            return 0.0, CONE_RADIUS
        below = self.scoops[index - 1]
        return below.x, below.body.radius

    def add(self, scoop: Scoop, offset: float) -> None:
        """Seat a scoop `offset` to the right of the top's centre, moving with it."""
        if self.scoops:
            scoop.tilt, scoop.spin = self.scoops[-1].tilt, self.scoops[-1].spin
        scoop.shift = offset - scoop.body.thickness * _sine(scoop.tilt)
        self.scoops.append(scoop)
        if len(self.scoops) - self.base.count > LIVE:
            self._pack_lowest()
        self.place()

    def remove_top(self) -> Scoop:
        scoop = self.scoops.pop()
        self.place()
        return scoop

    def knock(self, speed: float) -> None:
        """Set the top moving sideways, in units a second. The highest links turn most."""
        live = self.live
        count = len(live)
        per_step = 2.0 * speed / (PITCH * count * (count + 1))
        for step, scoop in enumerate(live, 1):
            scoop.spin += per_step * step

    def straighten(self, share: float) -> None:
        for scoop in self.live:
            scoop.shift -= scoop.shift * share

    def place(self) -> None:
        """Work out positions from tilts and shifts."""
        x, y = self.base.x, self.base.height
        for scoop in self.live:
            tilt, thickness = scoop.tilt, scoop.body.thickness
            square = tilt * tilt
            across = scoop.shift + thickness * tilt * (1.0 - square / 6.0)
            # A scoop that sits off-centre also sits lower, on the shoulder of the one below.
            rise = thickness * (1.0 - across * across * 0.00016)
            scoop.x = x = x + across
            y += rise
            scoop.y = y - 0.5 * thickness
        self.crown = y

    def sway(self, wind: float, *, steadied: bool) -> None:
        """One tick. `wind` is a sideways load, as a share of gravity."""
        joints, compliance = self._joints(wind)
        speed = WAVE_SPEED + WAVE_SPEED_PER_SCOOP * len(joints)
        response = speed * speed * TICK_SECONDS
        keep = 1.0 - (STEADY_DAMPING if steadied else AIR_DAMPING) * TICK_SECONDS
        moment_above = 0.0
        for link, below, packing, torque in joints:
            strain = link.tilt - below.tilt + JOINT_DAMPING * (link.spin - below.spin)
            moment = packing * strain - compliance * torque
            link.spin = spin = (link.spin + response * (moment_above - moment) / packing) * keep
            link.tilt += spin * TICK_SECONDS
            moment_above = moment
        self._finish_tick()

    def settle(self, wind: float) -> None:
        """One tick of the calm variant: the same lean, reached with no wobble."""
        joints, compliance = self._joints(wind)
        resting_tilt = 0.0
        for link, _, packing, torque in reversed(joints):
            resting_tilt += compliance * torque / packing
            link.tilt += (resting_tilt - link.tilt) * CALM_SETTLING
        self._finish_tick()

    def _joints(self, wind: float) -> tuple[list[_Joint], float]:
        """The joints from the top down, and the compliance 1 / K that they share."""
        live = self.live
        if not live:
            return [], 0.0
        joints: list[_Joint] = []
        mass = mass_moment = leverage = flex = 0.0
        depth = HEADROOM
        supports: list[Scoop | Base] = [*live[-2::-1], self.base]
        for scoop, below in zip(reversed(live), supports, strict=True):
            body = scoop.body
            mass += body.mass
            mass_moment += body.mass * scoop.x
            leverage += body.thickness * mass
            depth += 1.0
            packing = depth * depth
            flex += leverage / packing
            joints.append((scoop, below, packing, mass_moment - mass * below.x + wind * leverage))
        if self.base.count:
            leverage += BASE_LEVER * mass
            flex += leverage / packing
            torque = mass_moment - mass * self.base.drift + wind * leverage
            joints.append((self.base, _GROUND, packing, torque))
        return joints, SOFTNESS / (flex + STUB_FLEX)

    def _finish_tick(self) -> None:
        self.base.drift -= self.base.drift * BASE_RECENTRING * TICK_SECONDS
        self.place()

    def _pack_lowest(self) -> None:
        base, lowest = self.base, self.scoops[self.base.count]
        base.count += 1
        base.height = lowest.y + 0.5 * lowest.body.thickness
        base.tilt, base.spin = lowest.tilt, lowest.spin
        base.drift = lowest.x - base.tilt * BASE_LEVER


def _sine(tilt: float) -> float:
    """Good to a part in a thousand at the tilts that a standing tower reaches."""
    return tilt * (1.0 - tilt * tilt / 6.0)
