"""The broad phase: which bodies are near which, and which are awake.

Each body keeps a list of its neighbours, made from a grid. The list holds all that it could touch
while both stay within `SLACK` of where they were listed, so a pile hardly ever needs the grid.
"""

from collections.abc import Iterator

from lungomare.core.numbers import clamp
from lungomare.games.fusion.rules.body import Body

SLACK = 5.0  # px. Less means listing more often, and more means longer lists.
_MARGIN = 2.0 * SLACK


class Space:
    def __init__(self, width: float, height: float, bodies: list[Body]) -> None:
        self.width, self.height = width, height
        self.bodies = bodies
        self.awake = [body for body in bodies if body.free]
        self.left_alone = 0  # Ticks of motion since the player last did anything.
        self.jams = 0  # How often, late in that time, two bodies could not part.
        self._lay_grid()

    def add(self, body: Body) -> None:
        self.bodies.append(body)
        self.awake.append(body)
        if body.radius > self.largest:
            self._lay_grid()
        else:
            self._enter(body)

    def remove(self, body: Body) -> None:
        self.wake_neighbours(body)
        self._leave(body)
        self.bodies.remove(body)
        if body.free:
            self.awake.remove(body)

    def hold(self, body: Body) -> None:
        """Take a body out of the simulation. It still stands in the way of the others."""
        if body.free:
            self.awake.remove(body)
        body.free, body.held = False, True
        body.vx = body.vy = body.spin = 0.0
        body.put(body.x, body.y)

    def relist(self, body: Body) -> None:
        """For a body that has strayed. What it leaves behind may have been resting on it."""
        self.wake_neighbours(body)
        self._leave(body)
        self._enter(body)

    def wake(self, body: Body) -> None:
        body.calm = 0
        if not (body.free or body.held):
            body.free = True
            self.awake.append(body)

    def wake_neighbours(self, body: Body) -> None:
        for other in body.near:
            if not other.free:
                self.wake(other)

    def inside(self, x: float, y: float, radius: float) -> tuple[float, float]:
        """The nearest place at which a disc is wholly in the world."""
        return clamp(x, radius, self.width - radius), clamp(y, radius, self.height - radius)

    def around(self, body: Body, reach: float) -> Iterator[tuple[Body, float, float]]:
        """Other bodies whose centres are within `reach`, with their offsets."""
        x, y, size, columns = body.x, body.y, self._cell_size, self._columns
        span = reach + _MARGIN
        left, top = self.inside(x - span, y - span, 0.0)
        right, bottom = self.inside(x + span, y + span, 0.0)
        first, last = int(left / size) + 1, int(right / size) + 2
        limit = reach * reach
        for row in range(int(top / size) + 1, int(bottom / size) + 2):
            for cell in self._cells[row * columns + first : row * columns + last]:
                for other in cell:
                    dx, dy = other.x - x, other.y - y
                    if dx * dx + dy * dy < limit and other is not body:
                        yield other, dx, dy

    def _lay_grid(self) -> None:
        """Cells are just large enough that neighbours are never two cells apart."""
        self.largest = max((body.radius for body in self.bodies), default=25.0)
        self._cell_size = 2.0 * self.largest + _MARGIN
        # An empty border saves checking for the edges.
        self._columns = int(self.width / self._cell_size) + 3
        rows = int(self.height / self._cell_size) + 3
        self._cells: list[list[Body]] = [[] for _ in range(self._columns * rows)]
        self._blocks: dict[int, list[list[Body]]] = {}
        for body in self.bodies:
            self._enter(body)

    def _leave(self, body: Body) -> None:
        self._cells[body.cell].remove(body)
        for other in body.near:
            other.near.remove(body)

    def _enter(self, body: Body) -> None:
        x = body.listed_x = body.x
        y = body.listed_y = body.y
        reach = body.radius + _MARGIN
        body.by_wall = not (reach < x < self.width - reach and reach < y < self.height - reach)
        size = self._cell_size
        index = body.cell = (int(y / size) + 1) * self._columns + int(x / size) + 1
        near = body.near = []
        for cell in self._blocks.get(index) or self._block(index):
            for other in cell:
                dx = other.listed_x - x
                dy = other.listed_y - y
                limit = reach + other.radius
                if dx * dx + dy * dy < limit * limit:
                    near.append(other)
                    other.near.append(body)
        self._cells[index].append(body)

    def _block(self, index: int) -> list[list[Body]]:
        """A cell and the eight around it."""
        middles = (index - self._columns, index, index + self._columns)
        block = [self._cells[middle + side] for middle in middles for side in (-1, 0, 1)]
        self._blocks[index] = block
        return block
