"""The part of Canvas 2D that we draw with."""

from typing import Literal, Protocol


class Gradient(Protocol):
    def addColorStop(self, offset: float, colour: str, /) -> None: ...


class Image(Protocol):
    """Something that `drawImage` takes."""

    width: int
    height: int


class TextMetrics(Protocol):
    width: float


class Canvas(Protocol):
    """Satisfied by the browser's context and by the build's recorder.

    The recorder needs the transform to stay the same from `beginPath` until the path is painted.
    """

    fillStyle: str | Gradient
    strokeStyle: str | Gradient
    globalAlpha: float
    lineWidth: float
    lineCap: Literal["butt", "round", "square"]
    lineJoin: Literal["miter", "round", "bevel"]
    font: str
    textAlign: Literal["start", "center", "end"]
    textBaseline: Literal["alphabetic", "middle"]

    def save(self) -> None: ...
    def restore(self) -> None: ...
    def translate(self, x: float, y: float, /) -> None: ...
    def rotate(self, angle: float, /) -> None: ...
    def scale(self, x: float, y: float, /) -> None: ...
    def transform(self, a: float, b: float, c: float, d: float, e: float, f: float, /) -> None: ...
    def setTransform(
        self, a: float, b: float, c: float, d: float, e: float, f: float, /
    ) -> None: ...

    def beginPath(self) -> None: ...
    def closePath(self) -> None: ...
    def moveTo(self, x: float, y: float, /) -> None: ...
    def lineTo(self, x: float, y: float, /) -> None: ...
    def quadraticCurveTo(self, cx: float, cy: float, x: float, y: float, /) -> None: ...
    def bezierCurveTo(
        self, ax: float, ay: float, bx: float, by: float, x: float, y: float, /
    ) -> None: ...
    def arc(
        self, x: float, y: float, radius: float, start: float, end: float, anti: bool = False, /
    ) -> None: ...
    def ellipse(
        self,
        x: float,
        y: float,
        rx: float,
        ry: float,
        rotation: float,
        start: float,
        end: float,
        anti: bool = False,
        /,
    ) -> None: ...
    def rect(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def roundRect(
        self, x: float, y: float, width: float, height: float, radius: float, /
    ) -> None: ...

    def fill(self) -> None: ...
    def stroke(self) -> None: ...
    def clip(self) -> None: ...
    def fillRect(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def fillText(self, text: str, x: float, y: float, widest: float = ..., /) -> None: ...
    def strokeText(self, text: str, x: float, y: float, /) -> None: ...
    def drawImage(
        self, image: Image, x: float, y: float, width: float, height: float, /
    ) -> None: ...
    def createLinearGradient(self, x0: float, y0: float, x1: float, y1: float, /) -> Gradient: ...
    def createRadialGradient(
        self, x0: float, y0: float, r0: float, x1: float, y1: float, r1: float, /
    ) -> Gradient: ...


class LiveCanvas(Canvas, Protocol):
    """What only a real browser can do."""

    imageSmoothingQuality: Literal["low", "medium"]
    globalCompositeOperation: Literal["source-over", "lighter"]
    shadowBlur: float  # In the canvas's own pixels, whatever its transform.
    shadowColor: str

    def clearRect(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def measureText(self, text: str, /) -> TextMetrics: ...
