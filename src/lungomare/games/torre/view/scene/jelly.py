"""The softness that the rules leave out: each scoop's squash, sag and jiggle."""

from bisect import bisect_left
from collections import deque
from math import exp, inf, sin, sqrt
from typing import NamedTuple

from lungomare.core.numbers import clamp, lerp, ramp, smooth
from lungomare.games.torre.rules.flavours import PITCH, Flavour
from lungomare.games.torre.rules.grip import melt
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view.art.heights import RIM, beat

SQUASH = 0.2  # The share of its height that a landing scoop loses.
WAVE_DELAY = 0.04  # Seconds for the compression to pass down one scoop.
WAVE_DEPTH = 9  # Scoops, by which it has died away.
JIGGLE_LAG = 0.85  # Radians by which each scoop's jiggle trails the one below.
SNAKE_LAG = 0.56  # Likewise, for the slower wave that bends the whole tower into an S.
SAG = 0.44  # The share by which a wholly melted scoop would spread.
HOOK = 2.7  # How far the bend of the top is exaggerated.
HOOK_SCOOPS = 12.0
_TILT_SHOWN = 1.2
_RING_SECONDS = 1.4
_ROLL = 0.011  # Radians that a scoop turns for each unit that it sits off-centre.
# As shares of two scoops' sizes together: the oval that one slides on, and how far it may go.
_DOME_WIDTH, _DOME_HEIGHT, _FURTHEST = 0.76, 0.55, 0.6
_STEEPEST = 0.8  # Radians.


class Pose(NamedTuple):
    """A scoop as drawn. From `x` on, these are the arguments of `Lens.pose`."""

    scoop: Scoop
    storey: int
    x: float
    y: float
    angle: float = 0.0
    wide: float = 1.0
    tall: float = 1.0
    shear: float = 0.0

    def point(self, across: float, down: float) -> tuple[float, float]:
        """Where a point of the scoop's art is, for the small angles of a standing tower."""
        across, down = across * self.wide, down * self.tall
        return self.x + across - down * (
            self.angle + self.shear
        ), self.y + down + across * self.angle


class _Landing(NamedTuple):
    storey: int
    time: float
    offset: float
    heft: float


def ring(age: float) -> float:
    """A damped wobble that peaks at 1, some 70 ms after its cause."""
    return exp(-5.5 * age) * sin(17.0 * age) / 0.633 if 0.0 < age < _RING_SECONDS else 0.0


class Jelly:
    def __init__(self) -> None:
        self._landings: deque[_Landing] = deque(maxlen=4)
        self._shuddered_at = -inf

    def shudder(self, time: float) -> None:
        """The top scoop trembles as it starts to go."""
        self._shuddered_at = time

    def land(self, state: Round, offset: float, time: float) -> None:
        if not state.calm:
            heft = sqrt(state.tower.scoops[-1].body.mass)
            self._landings.append(_Landing(state.height - 1, time, offset, heft))

    def poses(
        self, state: Round, time: float, ahead: float, top: float, bottom: float
    ) -> list[Pose]:
        """The scoops between two heights of the canvas, `ahead` seconds after the last tick."""
        scoops, base, warmth = state.tower.scoops, state.tower.base, state.weather.warmth
        first = bisect_left(scoops, RIM - bottom - 60, key=_height)
        last = bisect_left(scoops, RIM - top + 60, key=_height)
        bend = base.x - scoops[base.count - 1].x if base.count else 0.0
        speed = sum(scoop.spin * scoop.body.thickness for scoop in scoops[base.count : first])
        landings = [landing for landing in self._landings if time - landing.time < 2.0]
        jiggle = 0.0 if state.calm else self._unrest(state, time)
        snake, crest = (0.0, 0.0) if state.calm else self._snake(state, time)
        span = clamp(crest, 1.0, HOOK_SCOOPS)
        hook = 0.0 if state.calm or not scoops else clamp(HOOK * scoops[-1].tilt, -0.45, 0.45)
        poses, sunk, over = [], 0.0, _wave(first - 0.5, crest, time)
        for storey in range(first, last):
            scoop = scoops[storey]
            thickness, x, spin = scoop.body.thickness, scoop.x, scoop.spin
            if storey < base.count:
                x, spin = x + bend * ((storey + 1) / base.count) ** 2, 0.0
            speed += spin * thickness
            squash = 0.0
            shear = jiggle * beat(time, -JIGGLE_LAG * storey, 5) - clamp(0.9 * spin, -0.14, 0.14)
            for landing in landings:
                depth = landing.storey - storey
                if 0 <= depth < WAVE_DEPTH:
                    age, fading = time - landing.time - depth * WAVE_DELAY, 1 - depth / WAVE_DEPTH
                    squash += ring(age) * SQUASH * (0.5 * landing.heft * fading**2 if depth else 1)
                    shear += ring(0.7 * age) * 0.007 * landing.offset * fading
            if storey == len(scoops) - 1 and not state.calm:
                shear += 0.14 * sin(38 * time) * ramp(time - self._shuddered_at, 1.4, 0.6)
            sag = SAG * melt(scoop, warmth) ** 4
            if scoop.flavour is Flavour.CIALDA:
                squash = shear = 0.0
            sunk += squash * thickness
            y = RIM - scoop.y + sunk - 0.5 * (squash - 0.7 * sag) * thickness
            angle = _TILT_SHOWN * (scoop.tilt + spin * ahead) + _ROLL * scoop.shift
            under, over = over, _wave(storey + 0.5, crest, time)
            angle += snake * (over - under) / PITCH
            x += speed * ahead + 24.0 * shear + snake * (over + under) / 2
            # The top hooks over the way that it leans, and the middle bellies out behind it.
            down = ramp(crest - storey, 0, span)
            x -= hook * span * PITCH * down * (1 - down) ** 2
            angle += hook * (1 - down) * (1 - 3 * down)
            poses.append(
                Pose(
                    scoop,
                    storey,
                    x,
                    y,
                    clamp(angle, -_STEEPEST, _STEEPEST),
                    1 + 0.9 * squash + sag,
                    1 - squash - 0.7 * sag,
                    shear,
                )
            )
        _level_wafers(poses)
        _seat(poses)
        return poses

    def _snake(self, state: Round, time: float) -> tuple[float, float]:
        """The wave's size, which follows how well the last scoops landed, and where it ends."""
        crest, stirred, steadied = state.height - 1.0, 0.0, 0.0
        for landing in self._landings:
            age = time - landing.time
            swell = ramp(age, 0, 0.3)
            stirred += min(0.5 * abs(landing.offset), 8.0) * swell * exp(-0.7 * age)
            if not landing.offset:
                steadied = max(steadied, swell * ramp(age, 2.0, 1.0))
            crest -= 1 - swell
        return (5.0 + 17.0 * ramp(crest, 2, 11) + stirred) * (1 - 0.6 * steadied), crest

    def _unrest(self, state: Round, time: float) -> float:
        """The jiggle's size: greater in a tall tower, and for a while after a landing."""
        stirred = sum(
            ramp(time - landing.time, 0, 0.2) * exp(1.6 * (landing.time - time))
            for landing in self._landings
        )
        return 0.02 + 0.06 * ramp(state.height, 3, 14) + 0.06 * stirred


def _level_wafers(poses: list[Pose]) -> None:
    """A wafer is a platform: it lies nearly flat, sunk in the scoop below, and bears the next."""
    for index, pose in enumerate(poses):
        if index and pose.scoop.flavour is Flavour.CIALDA:
            below = poses[index - 1]
            poses[index - 1] = below._replace(
                x=lerp(below.x, pose.x, 0.3), angle=0.5 * below.angle, wide=1.14 * below.wide
            )
            y = below.y - 0.5 * below.scoop.body.thickness * below.tall
            poses[index] = pose._replace(y=y, angle=0.15 * pose.angle)
        elif index and poses[index - 1].scoop.flavour is Flavour.CIALDA:
            y = poses[index - 1].y - 0.54 * pose.scoop.body.thickness * pose.tall
            poses[index] = pose._replace(y=y, angle=0.3 * pose.angle)


def _seat(poses: list[Pose]) -> None:
    """Keep each scoop on the dome below, however far the lean would part them."""
    for index in range(len(poses) - 1, 0, -1):  # From the top, which stays where one aims.
        upper, lower = poses[index], poses[index - 1]
        most = _FURTHEST * (upper.scoop.body.radius + lower.scoop.body.radius)
        if abs(lower.x - upper.x) > most:
            poses[index - 1] = lower._replace(x=clamp(lower.x, upper.x - most, upper.x + most))
    for index in range(1, len(poses)):
        upper, lower = poses[index], poses[index - 1]
        above, below = upper.scoop.body, lower.scoop.body
        out = (upper.x - lower.x) / (_DOME_WIDTH * (above.radius + below.radius))
        y = lower.y - _DOME_HEIGHT * (above.thickness + below.thickness) * sqrt(1 - out * out)
        if upper.y < y:
            poses[index] = upper._replace(y=y)


def _wave(storey: float, crest: float, time: float) -> float:
    """It runs up the tower, sparing the cone and the top, which is what the player aims at."""
    slack = smooth(ramp(crest - storey, 0.5, 4.0)) * smooth(ramp(storey, -1.5, 3.0))
    return slack * beat(time, -SNAKE_LAG * storey, 2)


def _height(scoop: Scoop) -> float:
    return scoop.y
