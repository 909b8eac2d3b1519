"""Each object's name, on a pill below it. Labels make way for each other and stay inside."""

from collections.abc import Collection, Iterable, Iterator

from lungomare.browser.canvas import Canvas
from lungomare.browser.surface import Size
from lungomare.games.fusion.rules.world import World
from lungomare.games.fusion.view.poses import Pose
from lungomare.games.fusion.view.wardrobe import LABEL_HEIGHT

DELAY_TICKS = 72  # 1.2 seconds.
FADE_TICKS = 10
TUCK = 3  # px by which a label covers its disc's rim, so that in a pile it is clear whose it is.
LIFTS = (0, 4, 8, 12, 16, 28)  # px. The places that a fusion's label tries, from its usual one up.
GRAZE = 3.0  # px of another disc's rim that a plain item's label may cover.
ARRANGE_EVERY = 16  # Ticks. More often would only make labels flicker between places.
CELL = 4  # px. The grain of the map of what is taken.
PLAIN_ZOOM = 0.7  # Further out, labels would bury the discs, so only fusions keep theirs.
CROWD = 20  # Objects.
ROWS = 4  # Of that map, for each label.


class Labels:
    """Lengths are in the window's pixels, so that text keeps its size when the world zooms."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._arranged_at = -ARRANGE_EVERY
        self._in_disorder = False
        self._appearing: list[Pose] = []

    @property
    def changing(self) -> bool:
        return self._in_disorder or bool(self._appearing)

    def update(self, poses: Collection[Pose], moved: list[Pose], size: Size) -> list[Pose]:
        """Follow the poses that have moved, and give any others whose labels have changed."""
        tick = self._world.tick
        shown_by = tick - DELAY_TICKS - FADE_TICKS
        changed = [pose for pose in self._appearing if pose.body.born <= tick - DELAY_TICKS]
        self._appearing = [pose for pose in poses if pose.body.born > shown_by]
        if tick - self._arranged_at >= ARRANGE_EVERY and (moved or self._in_disorder):
            changed += self._arrange(poses, size)
        elif moved:
            self._in_disorder = True
        self.place(moved + changed, size)
        return changed

    def place(self, poses: Iterable[Pose], size: Size) -> None:
        """On whole pixels of the canvas, to keep the letters sharp."""
        ratio, due = size.ratio, self._world.tick - DELAY_TICKS
        for pose, left, top in self._corners(poses, size):
            lift = pose.lift
            if lift is None or pose.body.born > due:
                pose.label = None
            else:
                pose.label = int(left * ratio), int((top - lift) * ratio)

    def draw(self, c: Canvas, poses: Iterable[Pose], fraction: float) -> None:
        c.setTransform(1, 0, 0, 1, 0, 0)
        due = self._world.tick - DELAY_TICKS
        for pose in poses:
            if label := pose.label:
                shown = due - pose.body.born
                if shown >= FADE_TICKS:
                    pose.outfit.stamp_label(*label)
                else:
                    c.globalAlpha = (shown + fraction) / FADE_TICKS
                    pose.outfit.stamp_label(*label)
                    c.globalAlpha = 1.0

    def _arrange(self, poses: Iterable[Pose], size: Size) -> list[Pose]:
        """Fusions choose first. Each row of the map is a whole number, with a bit for each cell."""
        self._arranged_at, self._in_disorder = self._world.tick, False
        taken = [0] * (int(size.height / CELL) + ROWS)
        shifted = []
        in_order = sorted(poses, key=lambda pose: pose.body.blend.parents is None)
        for pose, left, top in self._corners(in_order, size):
            cells = ((1 << int(pose.outfit.label_width / CELL)) - 1) << int(left / CELL + 0.5)
            found = None
            for lift in self._lifts(pose):
                row = int((top - lift) / CELL)
                if top >= lift and not (taken[row] | taken[row + ROWS - 1]) & cells:
                    for covered in range(row, row + ROWS):
                        taken[covered] |= cells
                    found = lift
                    break
            if found != pose.lift:
                pose.lift = found
                shifted.append(pose)
        return shifted

    def _lifts(self, pose: Pose) -> tuple[int, ...]:
        """A plain item's emoji says what it is, so in a crowd its name covers no other object."""
        body, zoom = pose.body, self._world.zoom
        if body.blend.parents:
            return LIFTS
        if zoom < PLAIN_ZOOM:
            return ()
        if len(self._world.bodies) <= CROWD:
            return LIFTS
        corner = 0.5 * LABEL_HEIGHT / zoom
        half = 0.5 * pose.outfit.label_width / zoom - corner
        x, y = body.x, body.y + body.radius + corner - TUCK
        for other in body.near:
            dx, dy = abs(other.x - x) - half, other.y - y
            reach = other.radius + corner - GRAZE
            if (dx * dx if dx > 0.0 else 0.0) + dy * dy < reach * reach:
                return ()
        return LIFTS[:1]

    def _corners(self, poses: Iterable[Pose], size: Size) -> Iterator[tuple[Pose, float, float]]:
        """Each label's top left, before it makes way."""
        zoom, right, lowest = self._world.zoom, size.width, size.height - LABEL_HEIGHT
        for pose in poses:
            width = pose.outfit.label_width
            left = pose.x * zoom - 0.5 * width
            if left > right - width:
                left = right - width
            top = (pose.y + pose.body.radius) * zoom - TUCK
            yield pose, left if left > 0.0 else 0.0, top if top < lowest else lowest
