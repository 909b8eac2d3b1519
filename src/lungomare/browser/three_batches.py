"""Many things in one draw call. They are gathered in Python, and cross over as one buffer.

Each batch tells its stage where it differs from the frame before.
"""

from array import array
from functools import cache
from itertools import zip_longest
from math import cos, hypot, inf, sin
from struct import Struct

from lungomare.browser.three import Attribute, Geometry, Material
from lungomare.browser.three_stage import Stage

Light = tuple[float, float, float]  # Linear red, green and blue. Above 1 is brighter than paint.
_Instance = tuple[float, float, float, float, float, Light, float]

_MATRIX, _THREE, _FOUR = Struct("16f"), Struct("3f"), Struct("4f")


@cache
def light_of(colour: str) -> Light:
    """An sRGB `#rrggbb` in the linear units that Three.js expects of instance colours."""
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s < 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return red, green, blue


class _Mirror:
    """A Python copy of an attribute that changes often."""

    def __init__(self, stage: Stage, attribute: Attribute, length: int) -> None:
        self.values = array("f", bytes(4 * length))
        self._attribute, self._array = attribute, attribute.array
        attribute.setUsage(stage.three.DynamicDrawUsage)

    def send(self) -> None:
        self._array.assign(self.values)
        self._attribute.needsUpdate = True


class Instances:
    """An `InstancedMesh` that shows whatever was added between the last two calls of `show`.

    The geometry must fit a unit square. Instances beyond `capacity` are left out.
    Translucent layers are drawn in rising `order`.
    """

    def __init__(
        self, stage: Stage, geometry: Geometry, material: Material, capacity: int, order: int = 0
    ) -> None:
        three = stage.three
        self.mesh = mesh = stage.own(three.InstancedMesh.new(geometry, material, capacity))
        colours = three.Float32BufferAttribute.new(3 * capacity, 3).array
        mesh.instanceColor = three.InstancedBufferAttribute.new(colours, 3)
        mesh.frustumCulled, mesh.renderOrder, mesh.visible = False, order, False
        stage.scene.add(mesh)
        self._matrices = _Mirror(stage, mesh.instanceMatrix, 16 * capacity)
        self._colours = _Mirror(stage, mesh.instanceColor, 3 * capacity)
        self._stage, self._capacity = stage, capacity
        self._added: list[_Instance] = []
        self._shown: list[_Instance] = []

    def add(
        self,
        x: float,
        y: float,
        z: float,
        width: float,
        height: float,
        colour: Light,
        angle: float = 0.0,
    ) -> None:
        if len(self._added) < self._capacity:
            self._added.append((x, y, z, width, height, colour, angle))

    def show(self) -> None:
        added, shown = self._added, self._shown
        self._added, self._shown = [], added
        if added == shown:
            return
        # Most instances keep their place from frame to frame, and are in the buffers already.
        pairs = enumerate(zip_longest(added, shown))
        changes = [(index, new, old) for index, (new, old) in pairs if new != old]
        moved = {new for _, new, _ in changes if new} ^ {old for _, _, old in changes if old}
        left = top = inf
        right = bottom = -inf
        for x, y, _, width, height, _, angle in moved:
            if angle:
                width = height = hypot(width, height)
            left, right = min(left, x - width / 2), max(right, x + width / 2)
            top, bottom = min(top, y - height / 2), max(bottom, y + height / 2)
        self._stage.damage(left, top, right, bottom)
        for index, new, _ in changes:
            if new is None:
                break
            x, y, z, width, height, colour, angle = new
            along, across = cos(angle), sin(angle)
            _MATRIX.pack_into(
                self._matrices.values, index * _MATRIX.size,
                along * width, across * width, 0, 0,
                -across * height, along * height, 0, 0,
                0, 0, width, 0,
                x, -y, z, 1,
            )  # fmt: skip
            _THREE.pack_into(self._colours.values, index * _THREE.size, *colour)
        self._matrices.send()
        self._colours.send()
        if len(added) != len(shown):
            self.mesh.count, self.mesh.visible = len(added), bool(added)


class Cloud:
    """`Points`, each with its own colour and opacity, gathered like `Instances`."""

    def __init__(self, stage: Stage, material: Material, capacity: int, order: int) -> None:
        three = stage.three
        self.material = material
        self._geometry = stage.own(three.BufferGeometry.new())
        self._positions = self._attribute(stage, "position", capacity, 3)
        self._colours = self._attribute(stage, "color", capacity, 4)
        self._points = points = three.Points.new(self._geometry, material)
        points.frustumCulled, points.renderOrder, points.visible = False, order, False
        stage.scene.add(points)
        self._stage, self._capacity, self._added, self._shown = stage, capacity, 0, 0
        self._bounds: tuple[float, float, float, float] | None = None

    def add(self, x: float, y: float, colour: Light, opacity: float) -> None:
        index = self._added
        if index < self._capacity:
            self._added += 1
            _THREE.pack_into(self._positions.values, index * _THREE.size, x, -y, 0)
            _FOUR.pack_into(self._colours.values, index * _FOUR.size, *colour, opacity)

    def show(self) -> None:
        if self._bounds:
            self._stage.damage(*self._bounds)
            self._bounds = None
        if self._added:
            across, up = (self._positions.values[axis : 3 * self._added : 3] for axis in (0, 1))
            half = self.material.size / 2
            self._bounds = min(across) - half, -max(up) - half, max(across) + half, half - min(up)
            self._stage.damage(*self._bounds)
            self._positions.send()
            self._colours.send()
        if self._added != self._shown:
            self._geometry.setDrawRange(0, self._added)
            self._points.visible = self._added > 0
        self._added, self._shown = 0, self._added

    def _attribute(self, stage: Stage, name: str, count: int, size: int) -> _Mirror:
        attribute = stage.three.Float32BufferAttribute.new(count * size, size)
        self._geometry.setAttribute(name, attribute)
        return _Mirror(stage, attribute, count * size)
