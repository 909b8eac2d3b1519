"""How each object was last drawn, so that only those that have visibly moved cost anything."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import cos, inf, sin

from lungomare.core.numbers import lerp, overshoot, ramp
from lungomare.games.fusion.rules.blends import MAX_RADIUS
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.world import World
from lungomare.games.fusion.view.effects import Wobble
from lungomare.games.fusion.view.wardrobe import Outfit, Wardrobe

# A settling pile creeps by fractions of a pixel. Drawn all together, now and then, such moves
# leave the frames in between nothing to paint.
CREEP, UNSEEN = 0.5, 0.1  # px
CREEP_EVERY = 8  # Ticks.
POP_TICKS = 12  # A new object swells to its size in this long.
MOST_STRETCH = 1.5  # Swelling and wobbling never take a sprite further from its centre than this.

Matrix = tuple[float, float, float, float, float, float]
Places = list[float]  # x, y, x, y: flat, so that slices find their bounds with no loop.


@dataclass(slots=True, eq=False)
class Pose:
    """`x` and `y` are in the world; `matrix` and `label` are in the canvas's own pixels."""

    body: Body
    x: float
    y: float
    outfit: Outfit
    armed: bool
    angle: float = inf  # Unlike any real angle, which forces a new pose.
    matrix: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
    lift: int | None = 0  # How far its label has made way. None where there is no room for it.
    label: tuple[int, int] | None = None


class Poses:
    """With `calm`, for reduced motion, nothing swells."""

    def __init__(self, wardrobe: Wardrobe, *, calm: bool) -> None:
        self._wardrobe, self.calm = wardrobe, calm
        self._distorted: list[Body] = []
        self._lens = (0.0, 0.0)
        self.of: dict[Body, Pose] = {}  # From back to front.
        self.largest = 0.0  # The radius of the largest that has been drawn.

    def dress(self, poses: Iterable[Pose]) -> None:
        for pose in poses:
            pose.armed = pose.body.armed
            pose.outfit = self._wardrobe.outfit(pose.body.blend, pose.armed)

    def update(
        self,
        world: World,
        fraction: float,
        lens: tuple[float, float],
        wobbles: Mapping[Body, Wobble],
    ) -> tuple[list[Pose], Places]:
        """The poses that changed, and the places that they left and reached.

        `lens` is the canvas's pixels for each of the world's, and how far down it is shaken.
        """
        places = self._forget_departed(world)
        grown_by = world.tick - POP_TICKS
        distorted = [b for b in world.bodies if b.born > grown_by or b in wobbles]
        for body in self.of if lens != self._lens else self._distorted + distorted:
            if body in self.of:
                self.of[body].angle = inf
        self._lens, self._distorted = lens, distorted
        slack = CREEP if world.tick % CREEP_EVERY and not world.at_rest else UNSEEN
        moved = self._follow(world.bodies, 1.0 - fraction, slack, places)
        for body in distorted:
            self._distort(self.of[body], world.tick + fraction, wobbles.get(body))
        for hand in world.hands:
            held = world.body(hand.body)
            self.of[held] = self.of.pop(held)
        return moved, places

    def _forget_departed(self, world: World) -> Places:
        departed = [self.of.pop(body) for body in self.of.keys() - world.bodies]
        return [along for pose in departed for along in (pose.x, pose.y)]

    def _follow(
        self, bodies: list[Body], behind: float, slack: float, places: Places
    ) -> list[Pose]:
        pose_of, (scale, drop) = self.of.get, self._lens
        back, turn = -slack, slack / MAX_RADIUS
        moved = []
        for body in bodies:
            x, y = body.x, body.y
            x -= (x - body.last_x) * behind
            y -= (y - body.last_y) * behind
            angle = body.angle - body.spin * behind
            pose = pose_of(body) or self._enter(body)
            if pose.armed is not body.armed:
                self.dress([pose])
            elif (
                abs(angle - pose.angle) < turn
                and back < x - pose.x < slack
                and back < y - pose.y < slack
            ):
                continue
            places += pose.x, pose.y, x, y
            moved.append(pose)
            pose.x, pose.y, pose.angle = x, y, angle
            along, across = cos(angle) * scale, sin(angle) * scale
            pose.matrix = (along, across, -across, along, x * scale, y * scale + drop)
        return moved

    def _enter(self, body: Body) -> Pose:
        outfit = self._wardrobe.outfit(body.blend, body.armed)
        self.largest = max(self.largest, body.radius)
        pose = self.of[body] = Pose(body, body.x, body.y, outfit, body.armed)
        return pose

    def _distort(self, pose: Pose, now: float, wobble: Wobble | None) -> None:
        body, size = pose.body, 1.0
        if not self.calm:
            size = lerp(0.55, 1.0, overshoot(ramp(now, body.born, body.born + POP_TICKS)))
        squash = wobble.squash(now) if wobble else 0.0
        nx, ny = (wobble.nx, wobble.ny) if wobble else (0.0, 1.0)
        # Shorter along the blow and wider across it, with the struck side staying where it is.
        along, across = size * (1.0 - squash), size * (1.0 + 0.7 * squash)
        xx = along * nx * nx + across * ny * ny
        yy = along * ny * ny + across * nx * nx
        xy = (along - across) * nx * ny
        a, b, c, d, x, y = pose.matrix
        shift = squash * body.radius * self._lens[0]
        pose.matrix = (
            xx * a + xy * b,
            xy * a + yy * b,
            xx * c + xy * d,
            xy * c + yy * d,
            x + nx * shift,
            y + ny * shift,
        )
