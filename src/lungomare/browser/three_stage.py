"""A Three.js scene seen straight on, measured in CSS pixels from the canvas's top left."""

from collections.abc import Callable
from math import inf

from pyodide.ffi import JsException

from lungomare.browser.dom import CanvasElement, Event
from lungomare.browser.page import create_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Painter
from lungomare.browser.surface import Size, free, measure
from lungomare.browser.three import Disposable, InstancedMesh, MaterialOptions, Three

_DEPTH = 4000.0
_DENSE_RATIO = 2.0  # From here on, pixels are too small for multisampling to show.
_BLEED = 3.0  # Pixels around damage, for smoothed edges and for rounding at a low pixel ratio.
_NOWHERE = inf, inf, -inf, -inf


class NoWebGLError(Exception):
    pass


class Stage:
    """The world's y axis points up, so the point `(x, y)` of the page is `(x, -y)` in it.

    The picture is kept from frame to frame, and only the part reported to `damage` is drawn again.
    """

    def __init__(self, scope: Scope, three: Three, canvas: CanvasElement) -> None:
        self.scope, self.three, self._canvas = scope, three, canvas
        self._size = measure(canvas)
        self._drawn_size: Size | None = None
        self._damaged = _NOWHERE
        try:
            self._renderer = three.WebGLRenderer.new(
                canvas=canvas,
                alpha=True,
                antialias=self._size.ratio < _DENSE_RATIO,
                preserveDrawingBuffer=True,
            )
        except JsException as error:
            raise NoWebGLError(str(error)) from error
        scope.defer(self._renderer.forceContextLoss)
        self.own(self._renderer)
        self.scene = three.Scene.new()
        self._camera = three.OrthographicCamera.new(0, 1, 0, -1, 0, _DEPTH)
        self._camera.position.set(0, 0, _DEPTH / 2)
        self._camera.updateMatrixWorld()
        self._raycaster = three.Raycaster.new()

    @property
    def adding_light(self) -> MaterialOptions:
        """`AdditiveBlending` adds opacity too, which makes a dim glow black over the page."""
        three = self.three
        return MaterialOptions(
            blending=three.CustomBlending, blendDst=three.OneFactor, blendSrcAlpha=three.ZeroFactor
        )

    def own[D: Disposable](self, resource: D) -> D:
        self.scope.defer(resource.dispose)
        return resource

    def on_restored(self, draw: Callable[[], object]) -> None:
        """A context that was lost comes back blank."""

        def restored(_: Event) -> None:
            self.damage_all()
            draw()

        self.scope.listen(self._canvas, "webglcontextrestored", restored)

    def resize(self, size: Size) -> None:
        self._size = size
        self._camera.right, self._camera.bottom = size.width, -size.height
        self._camera.updateProjectionMatrix()

    def damage(self, left: float, top: float, right: float, bottom: float) -> None:
        so_far, (width, height, _) = self._damaged, self._size
        self._damaged = (
            min(so_far[0], max(left - _BLEED, 0)),
            min(so_far[1], max(top - _BLEED, 0)),
            max(so_far[2], min(right + _BLEED, width)),
            max(so_far[3], min(bottom + _BLEED, height)),
        )

    def damage_all(self) -> None:
        self.damage(-inf, -inf, inf, inf)

    @property
    def damaged_share(self) -> float:
        left, top, right, bottom = self._damaged
        area = max(right - left, 0) * max(bottom - top, 0)
        return area / (self._size.width * self._size.height)

    def warm_up(self) -> None:
        """Compile the shaders of hidden things too, so that their first appearance is smooth."""
        self._renderer.compile(self.scene, self._camera)

    def render(self, ratio: float) -> None:
        size = self._size._replace(ratio=ratio)
        if size != self._drawn_size:
            self._drawn_size = size
            self._renderer.setDrawingBufferSize(*size)
            self.damage_all()
        if self.damaged_share:
            left, top, right, bottom = self._damaged
            self._renderer.setScissorTest(True)  # Each time, since a lost context forgets it.
            self._renderer.setScissor(left, size.height - bottom, right - left, bottom - top)
            self._renderer.render(self.scene, self._camera)
        self._damaged = _NOWHERE

    def pick(self, mesh: InstancedMesh, x: float, y: float) -> int | None:
        """The nearest instance under a point."""
        width, height, _ = self._size
        point = self.three.Vector2.new(2 * x / width - 1, 1 - 2 * y / height)
        self._raycaster.setFromCamera(point, self._camera)
        mesh.computeBoundingSphere()  # Three.js keeps the old bounds when instances move.
        hits = self._raycaster.intersectObject(mesh)
        return hits[0].instanceId if len(hits) else None


class Painting:
    """A square texture painted with Canvas 2D, from -50 to 50 each way."""

    def __init__(self, stage: Stage, paint: Painter, pixels: int = 128) -> None:
        self._stage = stage
        self._image = create_canvas(pixels, pixels)
        stage.scope.defer(lambda: free(self._image))
        self.texture = stage.own(stage.three.CanvasTexture.new(self._image))
        self.texture.colorSpace = stage.three.SRGBColorSpace
        self.texture.minFilter = stage.three.LinearMipmapNearestFilter  # One lookup, not two.
        self.repaint(paint)

    def repaint(self, paint: Painter) -> None:
        canvas, pixels = self._image.getContext("2d"), self._image.width
        canvas.setTransform(pixels / 100, 0, 0, pixels / 100, pixels / 2, pixels / 2)
        canvas.clearRect(-50, -50, 100, 100)
        paint(canvas)
        self.texture.needsUpdate = True
        self._stage.damage_all()
