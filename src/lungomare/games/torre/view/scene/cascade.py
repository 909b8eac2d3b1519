"""The end of a round: the tower bows, peels apart from the top, and falls on the counter."""

from math import atan, inf

from lungomare.core.numbers import clamp, lerp, ramp
from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import PITCH
from lungomare.games.torre.view.art.heights import COUNTER, RIM
from lungomare.games.torre.view.scene.jelly import Pose
from lungomare.games.torre.view.scene.mess import Mess

BOW_SECONDS = 1.5  # Before the first scoop lets go.
_CREEP = 0.15  # The share of the bow for each second before it.
BOWED_SCOOPS = 13
PEEL_RATE = 5.5  # Scoops a second, until the falling ones overtake it.
SLOWEST_GRAVITY = 340.0
LONGEST_FALL = 3.6  # Seconds, for any height.


class Cascade:
    def __init__(
        self, poses: list[Pose], side: float, begins: float, delay: float, rng: Rng
    ) -> None:
        """For the first `delay` seconds it only creeps over."""
        self._standing, self.side, self._rng = poses, side, rng
        self._begins, self.bows_at = begins, begins + delay
        self._peels, self._crown = self.bows_at + BOW_SECONDS, poses[-1:]
        self._count = len(poses)
        self._emptied_at = inf
        self._top = poses[-1].y if poses else RIM
        self._gravity = max(SLOWEST_GRAVITY, 2 * (COUNTER - self._top) / LONGEST_FALL**2)
        self._reach = min(9.0 * self._count + 14, 112.0)
        self._drift = 0.8 * side * self._reach + (0.2 * poses[-1].x if poses else 0.0)

    @property
    def over(self) -> bool:
        return not self._standing

    def drift(self, time: float) -> float:
        """How far to the side the camera should be, to keep the bow in view."""
        aloft = ramp(self.front(time)[0], RIM, RIM - 350)
        return self._drift * ramp(time, self._begins, self._peels) * aloft

    def front(self, time: float) -> tuple[float, float]:
        """The y and the speed of the first scoop to fall."""
        age = max(time - self._peels, 0.0)
        return self._top + 0.5 * self._gravity * age * age, self._gravity * age

    def focus(self, time: float) -> tuple[float, float]:
        """The y and the speed of the thick of it, which trails the first scoop."""
        y, speed = self.front(time)
        return lerp(self._top, y, 0.88) - 130 * ramp(y - self._top, 150, 900), 0.88 * speed

    def top(self, time: float) -> Pose:
        """Of a tower that has one, until it lets go."""
        return self._bowed(self._crown[0], time, self._count - 1)

    def spilt(self, time: float) -> float:
        """The seconds of melting that the wreck is worth, in streaks down the cone."""
        return 8.0 * max(time - self._emptied_at, 0.0)

    def release(self, mess: Mess, time: float) -> list[Pose]:
        """Launch the scoops whose turn has come, and give them."""
        released = []
        peel, speed = self._peel(time), self.front(time)[1]
        uniform = self._rng.uniform
        while self._standing and self._standing[-1].storey > peel:
            pose = self._bowed(self._standing.pop(), time, peel)
            # The first few go the way of the bow. After them, some are squeezed out behind it.
            follows = self._count - pose.storey < 3 or pose.storey % 3
            way = self.side if follows else -self.side
            across = way * (uniform(20, 250) if follows else uniform(220, 400))
            aim = way * uniform(45, self._reach + 38)
            if pose.storey:
                down = speed * uniform(0.0, 0.6) - uniform(0, 130)
                mess.launch(pose, time, (across, down), self._gravity, aim)
            else:
                mess.flatten(pose, time)
                self._emptied_at = time
            released.append(pose)
        return released

    def poses(self, time: float, top: float, bottom: float) -> list[Pose]:
        peel = self._peel(time)
        in_view = (pose for pose in self._standing if top - 120 < pose.y < bottom + 60)
        return [self._bowed(pose, time, peel) for pose in in_view]

    def _peel(self, time: float) -> float:
        """The storey down to which the tower has come apart."""
        age = max(time - self._peels, 0.0)
        fallen = 0.92 * (self.front(time)[0] - self._top) / PITCH
        return self._count - 1 - max(PEEL_RATE * age, fallen)

    def _bowed(self, pose: Pose, time: float, peel: float) -> Pose:
        crept = _CREEP * (min(time, self.bows_at) - self._begins)
        share = lerp(crept, 1.0, ramp(time, self.bows_at, self._peels))
        bow = self.side * share * (0.25 + 0.75 * share)
        span = clamp(peel + 1.5, 1.0, BOWED_SCOOPS)
        along = clamp(1 - (peel - pose.storey) / span, 0.0, 1.0)
        reach = bow * min(self._reach, 16.0 * span)
        slope = 2.5 * reach * along**1.5 / (span * PITCH)
        across = reach * along**2.5
        return pose._replace(
            x=pose.x * (1 - 0.7 * share) + across,
            y=pose.y + 0.35 * slope * across,
            angle=pose.angle + 1.4 * atan(slope),
            shear=0.35 * slope,
        )
