"""The whole state of a sandbox."""

from dataclasses import dataclass, field

from lungomare.core.errors import BadInputError
from lungomare.core.numbers import clamp
from lungomare.core.rng import Rng
from lungomare.games.fusion.rules import room
from lungomare.games.fusion.rules.blends import PLAIN, Blend, fuse
from lungomare.games.fusion.rules.body import MAX_SPEED, Body
from lungomare.games.fusion.rules.scene import MAX_UNDO, Placed, Recipe, Scene, prune
from lungomare.games.fusion.rules.space import Space

LONG_AGO = -1000  # The tick of birth of what a scene brings back.


@dataclass(slots=True)
class Hand:
    """A finger, the mouse or the keyboard, holding a body."""

    id: int
    body: int
    grip: tuple[float, float]  # From the pointer to the body's centre.
    start: tuple[float, float]  # Where the body was picked up.
    beside: list[Placed]  # What it lay against there, for as long as it stays close to them.
    carrying: bool = False  # It has done more than press.


@dataclass(frozen=True, slots=True)
class Change:
    """What Undo puts back: `before`, in place of one fusion or else of everything."""

    before: Scene
    fusion: int | None = None


@dataclass(slots=True)
class World:
    rng: Rng
    window: tuple[int, int]
    zoom: float = 1.0
    tick: int = 0
    fusions: int = 0
    next_id: int = 1
    bodies: list[Body] = field(default_factory=list)
    recipes: list[Recipe] = field(default_factory=list)
    hands: list[Hand] = field(default_factory=list)
    history: list[Change] = field(default_factory=list)
    achieved: list[str] = field(default_factory=list)
    thrown: int | None = None  # The id of what was last let go, until something else is made.
    recent_blasts: list[tuple[int, int]] = field(default_factory=list)  # Ticks and ids.
    recent_hops: list[tuple[int, int]] = field(default_factory=list)

    blends: list[Blend] = field(init=False, compare=False)
    space: Space = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self.blends = list(PLAIN)
        self.blends.extend(fuse(self.blends[a], self.blends[b]) for a, b in self.recipes)
        for body in self.bodies:
            self._dress(body)
        self.space = Space(*self.size, self.bodies)

    @property
    def size(self) -> tuple[float, float]:
        return self.window[0] / self.zoom, self.window[1] / self.zoom

    @property
    def at_rest(self) -> bool:
        return not self.space.awake

    def body(self, body_id: int) -> Body:
        for body in self.bodies:
            if body.id == body_id:
                return body
        raise BadInputError(f"there is no object {body_id}")

    def hand(self, hand_id: int) -> Hand | None:
        return next((hand for hand in self.hands if hand.id == hand_id), None)

    def has_room_for(self, blend: Blend) -> bool:
        """Room that was made to free a jam does not count, or a world would never be full."""
        radii = [body.radius for body in self.bodies]
        zoom = room.zoom_to_fit(radii, *self.window)
        size = self.window[0] / zoom, self.window[1] / zoom
        return len(radii) < room.MAX_OBJECTS and room.fits([*radii, blend.radius], *size)

    def create(self, kind: int, x: float, y: float) -> Body:
        x, y = self.space.inside(x, y, self.blends[kind].radius)
        body = Body(self.next_id, kind, x, y, born=self.tick, touched=self.tick)
        self.next_id += 1
        self.thrown = None
        self.space.add(self._dress(body))
        return body

    def kind_of_fusion(self, first: Body, second: Body) -> int:
        recipe = (first.kind, second.kind)
        if recipe not in self.recipes:
            self.recipes.append(recipe)
            self.blends.append(fuse(first.blend, second.blend))
        return len(PLAIN) + self.recipes.index(recipe)

    def remove(self, body: Body) -> None:
        self.hands = [hand for hand in self.hands if hand.body != body.id]
        self.space.remove(body)

    def remove_all(self) -> list[Body]:
        removed, self.bodies, self.hands = self.bodies, [], []
        self.refit(self.window)
        return removed

    def remember(self, objects: list[Placed], fusion: int | None = None) -> None:
        self.history.append(Change(Scene(*self.size, self.fusions, objects), fusion))
        del self.history[:-MAX_UNDO]

    def bring_back(self, scene: Scene) -> None:
        """Add a scene's objects, whose kinds are this world's, and make room for them."""
        returned = [
            self._dress(Body(p.id, p.kind, p.x, p.y, p.vx, p.vy, p.angle, born=LONG_AGO))
            for p in scene.objects
        ]
        for body in returned:
            body.touched = self.tick
        self.fusions, self.thrown = scene.fusions, None
        radii = [body.radius for body in self.bodies + returned]
        self._reshape(self.window, room.zoom_to_fit(radii, *self.window))
        room.rearrange(returned, (scene.width, scene.height), self.size)
        self.bodies += returned
        self.space = Space(*self.size, self.bodies)

    def refit(self, window: tuple[int, int]) -> None:
        self._reshape(window, room.zoom_to_fit([body.radius for body in self.bodies], *window))

    def free_any_jam(self) -> None:
        if self.space.jams > room.MOST_JAMS and not self.hands:
            self._reshape(self.window, self.zoom * room.ZOOM_STEP)

    def scene(self) -> Scene:
        """All that is needed to start again from here."""
        recipes, number = prune(self.recipes, {body.kind for body in self.bodies})
        objects = [_written_down(body, number[body.kind]) for body in self.bodies]
        return Scene(*self.size, self.fusions, objects, recipes)

    def _reshape(self, window: tuple[int, int], zoom: float) -> None:
        old_size = self.size
        self.window, self.zoom = window, zoom
        room.rearrange(self.bodies, old_size, self.size)
        for body in self.bodies:
            body.free, body.calm = not body.held, 0
        self.space = Space(*self.size, self.bodies)

    def _dress(self, body: Body) -> Body:
        body.blend = self.blends[body.kind]
        body.radius = body.blend.radius
        body.put(body.x, body.y)
        return body


def _written_down(body: Body, kind: int) -> Placed:
    """To a hundredth: short numbers are quicker to save, and make shorter saves."""
    placed = Placed(body.id, kind, _short(body.x), _short(body.y), _short(body.angle))
    if body.free:
        placed.vx = _short(clamp(body.vx, -MAX_SPEED, MAX_SPEED))
        placed.vy = _short(clamp(body.vy, -MAX_SPEED, MAX_SPEED))
    return placed


def _short(number: float) -> float:
    return round(number * 100.0) / 100.0
