"""The part of Three.js that we use, as types. web/libraries/three.js exports the same names."""

from collections.abc import Sequence
from typing import Protocol, TypedDict, Unpack

from lungomare.browser.dom import CanvasElement


class Class[T, *Arguments](Protocol):
    def new(self, *arguments: *Arguments) -> T: ...


class Disposable(Protocol):
    def dispose(self) -> None: ...


class Floats(Protocol):
    def assign(self, values: object, /) -> None:
        """Copy in a Python buffer of exactly the same length."""

    def to_bytes(self) -> bytes: ...


class Attribute(Protocol):
    array: Floats
    needsUpdate: bool

    def setUsage(self, usage: int, /) -> object: ...


class Geometry(Disposable, Protocol):
    def getAttribute(self, name: str, /) -> Attribute: ...
    def setAttribute(self, name: str, attribute: Attribute, /) -> object: ...
    def setDrawRange(self, start: int, count: int, /) -> None: ...


class Shape(Protocol):
    def moveTo(self, x: float, y: float, /) -> object: ...
    def lineTo(self, x: float, y: float, /) -> object: ...


class Vector3(Protocol):
    def set(self, x: float, y: float, z: float, /) -> object: ...


class Texture(Disposable, Protocol):
    colorSpace: str
    minFilter: int
    needsUpdate: bool


class Material(Disposable, Protocol):
    size: float  # Of points.


class MaterialOptions(TypedDict, total=False):
    map: Texture
    emissive: int
    emissiveMap: Texture
    specular: int
    shininess: float
    transparent: bool
    opacity: float
    blending: int
    blendDst: int
    blendSrcAlpha: int
    depthTest: bool
    depthWrite: bool
    vertexColors: bool
    sizeAttenuation: bool


class Object3D(Protocol):
    position: Vector3
    visible: bool
    frustumCulled: bool
    renderOrder: int

    def add(self, *children: Object3D) -> object: ...
    def updateMatrixWorld(self) -> None: ...


class InstancedMesh(Object3D, Disposable, Protocol):
    count: int
    instanceMatrix: Attribute
    instanceColor: Attribute

    def computeBoundingSphere(self) -> None: ...


class Camera(Object3D, Protocol):
    right: float
    bottom: float

    def updateProjectionMatrix(self) -> None: ...


class Hit(Protocol):
    instanceId: int


class Raycaster(Protocol):
    def setFromCamera(self, point: object, camera: Camera, /) -> None: ...
    def intersectObject(self, target: Object3D, /) -> Sequence[Hit]: ...


class Renderer(Disposable, Protocol):
    def setDrawingBufferSize(self, width: float, height: float, ratio: float, /) -> None: ...
    def setScissorTest(self, on: bool, /) -> None: ...
    def setScissor(self, left: float, bottom: float, width: float, height: float, /) -> None: ...
    def compile(self, scene: Object3D, camera: Camera, /) -> object: ...
    def render(self, scene: Object3D, camera: Camera, /) -> None: ...
    def forceContextLoss(self) -> None: ...


class RendererClass(Protocol):
    def new(
        self, *, canvas: CanvasElement, alpha: bool, antialias: bool, preserveDrawingBuffer: bool
    ) -> Renderer: ...


class MaterialClass(Protocol):
    def new(self, **options: Unpack[MaterialOptions]) -> Material: ...


class ExtrusionClass(Protocol):
    def new(
        self,
        shape: Shape,
        /,
        *,
        depth: float,
        bevelEnabled: bool,
        bevelSize: float,
        bevelThickness: float,
        bevelSegments: int,
    ) -> Geometry: ...


class Three(Protocol):
    CustomBlending: int
    DynamicDrawUsage: int
    LinearMipmapNearestFilter: int
    OneFactor: int
    SRGBColorSpace: str
    ZeroFactor: int

    AmbientLight: Class[Object3D, int, float]
    BufferGeometry: Class[Geometry]
    CanvasTexture: Class[Texture, CanvasElement]
    DirectionalLight: Class[Object3D, int, float]
    ExtrudeGeometry: ExtrusionClass
    Float32BufferAttribute: Class[Attribute, int, int]
    InstancedBufferAttribute: Class[Attribute, Floats, int]
    InstancedMesh: Class[InstancedMesh, Geometry, Material, int]
    MeshBasicMaterial: MaterialClass
    MeshPhongMaterial: MaterialClass
    OrthographicCamera: Class[Camera, float, float, float, float, float, float]
    PlaneGeometry: Class[Geometry]
    Points: Class[Object3D, Geometry, Material]
    PointsMaterial: MaterialClass
    Raycaster: Class[Raycaster]
    Scene: Class[Object3D]
    Shape: Class[Shape]
    Vector2: Class[object, float, float]
    WebGLRenderer: RendererClass
