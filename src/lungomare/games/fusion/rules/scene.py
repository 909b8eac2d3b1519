"""A world written down, to be saved, shared or returned to."""

from dataclasses import dataclass, field, replace

from lungomare.core import codec
from lungomare.core.errors import BadInputError
from lungomare.core.trig import TAU
from lungomare.games.fusion.rules.blends import PLAIN
from lungomare.games.fusion.rules.body import MAX_SPEED, Body
from lungomare.games.fusion.rules.room import MAX_OBJECTS, MAX_WINDOW, MIN_SIDE

MAX_UNDO = 30
MAX_SCENE_OBJECTS = MAX_OBJECTS + MAX_UNDO  # Undoing a fusion is never refused, and adds one.
MAX_SCENE_SIDE = MAX_WINDOW * 8.0  # The most lopsided window, zoomed out.
MAX_ID = 1 << 31
MAX_ANGLE = 1e9

Recipe = tuple[int, int]


@dataclass(slots=True)
class Placed:
    id: int
    kind: int
    x: float
    y: float
    angle: float
    vx: float = 0.0
    vy: float = 0.0

    @staticmethod
    def of(body: Body) -> Placed:
        return Placed(body.id, body.kind, body.x, body.y, body.angle, body.vx, body.vy)


@dataclass(frozen=True, slots=True)
class Scene:
    """Kinds 0 to 7 are the plain items. Each recipe adds a kind, fused from two earlier ones."""

    width: float
    height: float
    fusions: int = 0
    objects: list[Placed] = field(default_factory=list)
    recipes: list[Recipe] = field(default_factory=list)

    def as_options(self) -> dict[str, object]:
        """For the `Setup` of a run that begins with this scene, in a window of its size."""
        plain = codec.loads(codec.dumps(self), "the scene")
        return {"width": int(self.width), "height": int(self.height), "scene": plain}

    def stilled(self) -> Scene:
        """With no speeds and few digits, which keeps a link short."""
        objects = [
            Placed(it.id, it.kind, round(it.x, 1), round(it.y, 1), round(it.angle % TAU, 2))
            for it in self.objects
        ]
        return replace(self, objects=objects)

    def check(self) -> None:
        if not all(MIN_SIDE - 1 <= side <= MAX_SCENE_SIDE for side in (self.width, self.height)):
            raise BadInputError(f"a scene's sides are from {MIN_SIDE:.0f} to {MAX_SCENE_SIDE:.0f}")
        if not 0 <= self.fusions < MAX_ID:
            raise BadInputError("a scene's count of fusions is out of range")
        if len(self.objects) > MAX_SCENE_OBJECTS:
            raise BadInputError(f"a scene holds at most {MAX_SCENE_OBJECTS} objects")
        if len({placed.id for placed in self.objects}) < len(self.objects):
            raise BadInputError("two of the scene's objects have the same id")
        self._check_recipes()
        for placed in self.objects:
            self._check_object(placed)

    def _check_recipes(self) -> None:
        sizes = [1] * len(PLAIN)
        for recipe in self.recipes:
            if not all(0 <= parent < len(sizes) for parent in recipe):
                raise BadInputError(f"kind {len(sizes)} must be made from earlier kinds")
            sizes.append(sizes[recipe[0]] + sizes[recipe[1]])
            if sizes[-1] >= MAX_ID:
                raise BadInputError(f"kind {len(sizes) - 1} has too many ingredients")

    def _check_object(self, placed: Placed) -> None:
        if not 0 < placed.id < MAX_ID:
            raise BadInputError(f"an object's id must be from 1 to {MAX_ID - 1}")
        if not 0 <= placed.kind < len(PLAIN) + len(self.recipes):
            raise BadInputError(f"object {placed.id} is of an unknown kind")
        if not (0 <= placed.x <= self.width and 0 <= placed.y <= self.height):
            raise BadInputError(f"object {placed.id} is outside the scene")
        if max(abs(placed.vx), abs(placed.vy)) > MAX_SPEED or abs(placed.angle) > MAX_ANGLE:
            raise BadInputError(f"object {placed.id} moves or has turned impossibly far")


def prune(recipes: list[Recipe], kinds: set[int]) -> tuple[list[Recipe], dict[int, int]]:
    """The recipes that `kinds` descend from, and each kept kind's new number."""
    first = len(PLAIN)
    needed = kinds | set(range(first))
    for kind in range(first + len(recipes) - 1, first - 1, -1):
        if kind in needed:
            needed.update(recipes[kind - first])
    kept = sorted(needed)
    number = {kind: index for index, kind in enumerate(kept)}
    parents = (recipes[kind - first] for kind in kept[first:])
    return [(number[a], number[b]) for a, b in parents], number
