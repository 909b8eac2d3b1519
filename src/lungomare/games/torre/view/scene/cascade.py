"""The end of a round: the tower bows, peels apart from the top, and falls on the counter."""

from math import atan

from lungomare.core.numbers import clamp, ramp
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import PITCH
from lungomare.games.torre.view.art.heights import COUNTER, RIM
from lungomare.games.torre.view.scene.jelly import Pose
from lungomare.games.torre.view.scene.mess import Mess

BOW_SECONDS = 1.25  # Before the first scoop lets go.
BOWED_SCOOPS = 13
PEEL_RATE = 7.5  # Scoops a second, until the falling ones overtake it.
SLOWEST_GRAVITY = 380.0
LONGEST_FALL = 3.6  # Seconds, for any height.
_LEAD = 4.0  # Scoops by which the peeling keeps ahead of the first to fall.


class Cascade:
    def __init__(self, poses: list[Pose], side: float, begins: float, rng: Rng) -> None:
        self._standing, self._side, self._begins, self._rng = poses, side, begins, rng
        self._count = len(poses)
        self._top = poses[-1].y if poses else RIM
        self._gravity = max(SLOWEST_GRAVITY, 2 * (COUNTER - self._top) / LONGEST_FALL**2)
        self._reach = min(9.0 * self._count + 14, 118.0)

    @property
    def over(self) -> bool:
        return not self._standing

    def front(self, time: float) -> tuple[float, float]:
        """The y and the speed of the first scoop to fall."""
        age = max(time - self._begins - BOW_SECONDS, 0.0)
        return self._top + 0.5 * self._gravity * age * age, self._gravity * age

    def release(self, mess: Mess, time: float) -> None:
        peel, speed = self._peel(time), self.front(time)[1]
        uniform = self._rng.uniform
        while self._standing and self._standing[-1].storey > peel:
            pose = self._bowed(self._standing.pop(), time, peel)
            # Most go the way of the bow. Some are squeezed out behind it.
            way = (
                self._side if self._count - pose.storey < 4 or uniform(0, 1) < 0.6 else -self._side
            )
            thrown = (
                way * uniform(30, 120 if way == self._side else 330),
                speed * uniform(0.3, 0.8),
            )
            mess.launch(pose, time, thrown, self._gravity, way * uniform(20, self._reach + 45))

    def poses(self, time: float, top: float, bottom: float) -> list[Pose]:
        peel = self._peel(time)
        in_view = (pose for pose in self._standing if top - 120 < pose.y < bottom + 60)
        return [self._bowed(pose, time, peel) for pose in in_view]

    def _peel(self, time: float) -> float:
        """The storey down to which the tower has come apart."""
        age = max(time - self._begins - BOW_SECONDS, 0.0)
        fallen = (self.front(time)[0] - self._top) / PITCH + _LEAD * ramp(age, 0, 1)
        return self._count - 1 - max(PEEL_RATE * age, fallen)

    def _bowed(self, pose: Pose, time: float, peel: float) -> Pose:
        # It rocks back a little first, and then there is no stopping it.
        share = ramp(time - self._begins, 0, BOW_SECONDS)
        bow = self._side * share * share * (2.6 * share - 1.6)
        span = clamp(peel + 1.5, 1.0, BOWED_SCOOPS)
        along = clamp(1 - (peel - pose.storey) / span, 0.0, 1.0)
        reach = bow * min(self._reach, 16.0 * span)
        slope = 2.5 * reach * along**1.5 / (span * PITCH)
        across = reach * along**2.5
        return pose._replace(
            x=pose.x * (1 - 0.5 * share) + across,
            y=pose.y + 0.35 * slope * across,
            angle=pose.angle + 1.4 * atan(slope),
            wide=1.0,
            tall=1.0,
            shear=0.35 * slope,
        )
