"""A `Canvas` that writes SVG, so the build can draw a game's art with no browser."""

from collections.abc import Hashable, Iterator
from copy import copy
from dataclasses import dataclass, field
from html import escape
from math import cos, degrees, pi, sin, tau
from typing import Literal, NamedTuple, cast

from lungomare.browser.canvas import Gradient, Image
from lungomare.browser.sprites import Box, Painter, Sprite

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

_ANCHORS = {"start": "start", "center": "middle", "end": "end"}


def numbers(*values: float, places: int = 1) -> str:
    return " ".join(f"{round(value, places) + 0:g}" for value in values)


def placement(matrix: Matrix) -> str:
    """A `transform` attribute, if one is needed."""
    if matrix == IDENTITY:
        return ""
    return f' transform="matrix({numbers(*matrix[:4], places=3)} {numbers(*matrix[4:])})"'


@dataclass
class _Gradient:
    tag: str
    geometry: str
    stops: list[str] = field(default_factory=list)

    def addColorStop(self, offset: float, colour: str, /) -> None:
        self.stops.append(f'<stop offset="{numbers(offset, places=3)}" stop-color="{colour}"/>')


@dataclass(eq=False)
class Picture:
    """A recorded sprite."""

    box: Box
    markup: str
    width: int = 0
    height: int = 0

    def svg(self, fit: str = "none") -> str:
        view = f'viewBox="{numbers(*self.box)}" preserveAspectRatio="{fit}"'
        return f'<svg {view} aria-hidden="true">{self.markup}</svg>'


class Stamp(NamedTuple):
    beneath: str  # What was drawn since the stamp before.
    picture: Picture
    matrix: Matrix  # From the picture's own units.


class RecordingStudio:
    """`prefix` keeps the ids in these pictures apart from any others in the page."""

    def __init__(self, prefix: str) -> None:
        self._ids = (f"{prefix}{number}" for number in range(1 << 30))
        self._pictures: dict[Hashable, Picture] = {}

    def recorder(self) -> Recorder:
        return Recorder(self._ids)

    def picture(self, box: Box, paint: Painter) -> Picture:
        recorder = self.recorder()
        paint(recorder)
        if recorder.stamps:
            raise ValueError("a recorded picture cannot contain sprites")
        return Picture(box, recorder.markup())

    def sprite(self, key: Hashable, box: Box, paint: Painter) -> Sprite:
        if key not in self._pictures:
            self._pictures[key] = self.picture(box, paint)
        return Sprite(self._pictures[key], *box)


class Recorder:
    """Sprites are not drawn but listed in `stamps`, so that a film can move them."""

    def __init__(self, ids: Iterator[str]) -> None:
        self.fillStyle: str | Gradient = "#000"
        self.strokeStyle: str | Gradient = "#000"
        self.globalAlpha = 1.0
        self.lineWidth = 1.0
        self.lineCap: Literal["butt", "round", "square"] = "butt"
        self.lineJoin: Literal["miter", "round", "bevel"] = "miter"
        self.font = "10px sans-serif"
        self.textAlign: Literal["start", "center", "end"] = "start"
        self.textBaseline: Literal["alphabetic", "middle"] = "alphabetic"
        self.stamps: list[Stamp] = []
        self._ids = ids
        self._matrix = IDENTITY
        self._clips = 0
        self._saved: list[dict[str, object]] = []
        self._parts: list[str] = []
        self._path: list[str] = []
        self._path_matrix = IDENTITY

    def markup(self) -> str:
        return "".join(self._parts) + "</g>" * self._clips

    def save(self) -> None:
        self._saved.append(copy(vars(self)))

    def restore(self) -> None:
        open_clips = self._clips
        # The path is not part of the drawing state, and the lists are shared with the saved copy.
        vars(self).update(self._saved.pop(), _path=self._path, _path_matrix=self._path_matrix)
        if open_clips > self._clips:
            self._parts.append("</g>" * (open_clips - self._clips))

    def transform(self, a: float, b: float, c: float, d: float, e: float, f: float, /) -> None:
        xx, xy, yx, yy, x, y = self._matrix
        linear = (xx * a + yx * b, xy * a + yy * b, xx * c + yx * d, xy * c + yy * d)
        self._matrix = (*linear, xx * e + yx * f + x, xy * e + yy * f + y)

    def setTransform(self, a: float, b: float, c: float, d: float, e: float, f: float, /) -> None:
        self._matrix = (a, b, c, d, e, f)

    def translate(self, x: float, y: float, /) -> None:
        self.transform(1, 0, 0, 1, x, y)

    def rotate(self, angle: float, /) -> None:
        self.transform(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0)

    def scale(self, x: float, y: float, /) -> None:
        self.transform(x, 0, 0, y, 0, 0)

    def beginPath(self) -> None:
        self._path, self._path_matrix = [], self._matrix

    def closePath(self) -> None:
        self._path.append("Z")

    def moveTo(self, x: float, y: float, /) -> None:
        self._path.append(f"M{numbers(x, y)}")

    def lineTo(self, x: float, y: float, /) -> None:
        self._path.append(f"{'L' if self._path else 'M'}{numbers(x, y)}")

    def quadraticCurveTo(self, cx: float, cy: float, x: float, y: float, /) -> None:
        self._path.append(f"Q{numbers(cx, cy, x, y)}")

    def bezierCurveTo(
        self, ax: float, ay: float, bx: float, by: float, x: float, y: float, /
    ) -> None:
        self._path.append(f"C{numbers(ax, ay, bx, by, x, y)}")

    def arc(
        self, x: float, y: float, radius: float, start: float, end: float, anti: bool = False, /
    ) -> None:
        self.ellipse(x, y, radius, radius, 0, start, end, anti)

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
    ) -> None:
        def point(angle: float) -> tuple[float, float]:
            along, across = rx * cos(angle), ry * sin(angle)
            turn_x, turn_y = cos(rotation), sin(rotation)
            return x + along * turn_x - across * turn_y, y + along * turn_y + across * turn_x

        direction = -1 if anti else 1
        sweep = (end - start) * direction
        sweep = tau if sweep >= tau else sweep % tau
        # SVG finds an arc's centre from its ends, which is unstable near half a turn.
        pieces = int(sweep / (0.7 * pi)) + 1
        self.lineTo(*point(start))
        for piece in range(1, pieces + 1):
            to = numbers(*point(start + direction * sweep * piece / pieces))
            self._path.append(f"A{numbers(rx, ry, degrees(rotation))} 0 {int(not anti)} {to}")

    def rect(self, x: float, y: float, width: float, height: float, /) -> None:
        self._path.append(_rectangle(x, y, width, height))

    def roundRect(self, x: float, y: float, width: float, height: float, radius: float, /) -> None:
        radius = min(radius, width / 2, height / 2)
        left, right, top, bottom = x + radius, x + width - radius, y + radius, y + height - radius
        self.moveTo(left, y)
        corners = ((right, top), (right, bottom), (left, bottom), (left, top))
        for index, corner in enumerate(corners):
            self.arc(*corner, radius, (index - 1) * pi / 2, index * pi / 2)
        self.closePath()

    def fill(self) -> None:
        self._add("path", f'd="{self._outline()}" {self._filled()}')

    def stroke(self) -> None:
        self._add("path", f'd="{self._outline()}" {self._stroked()}')

    def clip(self) -> None:
        name = next(self._ids)
        outline = f'<path d="{self._outline()}"{placement(self._matrix)}/>'
        self._parts.append(f'<clipPath id="{name}">{outline}</clipPath>')
        self._parts.append(f'<g clip-path="url(#{name})">')
        self._clips += 1

    def fillRect(self, x: float, y: float, width: float, height: float, /) -> None:
        self._add("path", f'd="{_rectangle(x, y, width, height)}" {self._filled()}')

    def fillText(self, text: str, x: float, y: float, widest: float = 0.0, /) -> None:
        """SVG cannot measure, so text that is given `widest` must be at least that wide."""
        fit = f' textLength="{widest:g}" lengthAdjust="spacingAndGlyphs"' if widest else ""
        self._add("text", f"{self._typeset(x, y)}{fit} {self._filled()}", escape(text))

    def strokeText(self, text: str, x: float, y: float, /) -> None:
        self._add("text", f"{self._typeset(x, y)} {self._stroked()}", escape(text))

    def drawImage(self, image: Image, x: float, y: float, width: float, height: float, /) -> None:
        picture = cast(Picture, image)
        wide, tall = width / picture.box.width, height / picture.box.height
        self.save()
        self.transform(wide, 0, 0, tall, x - wide * picture.box.left, y - tall * picture.box.top)
        self.stamps.append(Stamp(self.markup(), picture, self._matrix))
        self._parts.clear()
        self.restore()

    def createLinearGradient(self, x0: float, y0: float, x1: float, y1: float, /) -> Gradient:
        return _Gradient("linearGradient", _attributes(x1=x0, y1=y0, x2=x1, y2=y1))

    def createRadialGradient(
        self, x0: float, y0: float, r0: float, x1: float, y1: float, r1: float, /
    ) -> Gradient:
        return _Gradient("radialGradient", _attributes(fx=x0, fy=y0, fr=r0, cx=x1, cy=y1, r=r1))

    def _outline(self) -> str:
        if self._path_matrix != self._matrix:
            raise ValueError("the transform changed between beginPath and painting the path")
        return "".join(self._path)

    def _filled(self) -> str:
        return f'fill="{self._paint(self.fillStyle)}"'

    def _stroked(self) -> str:
        return (
            f'fill="none" stroke="{self._paint(self.strokeStyle)}" '
            f'stroke-width="{numbers(self.lineWidth, places=2)}" '
            f'stroke-linecap="{self.lineCap}" stroke-linejoin="{self.lineJoin}"'
        )

    def _typeset(self, x: float, y: float) -> str:
        return (
            f'{_attributes(x=x, y=y)} style="font:{escape(self.font)}" '
            f'text-anchor="{_ANCHORS[self.textAlign]}" '
            f'dominant-baseline="{"central" if self.textBaseline == "middle" else "auto"}"'
        )

    def _paint(self, style: str | Gradient) -> str:
        if isinstance(style, str):
            return style
        gradient, name = cast(_Gradient, style), next(self._ids)
        self._parts.append(
            f'<{gradient.tag} id="{name}" gradientUnits="userSpaceOnUse" {gradient.geometry}>'
            f"{''.join(gradient.stops)}</{gradient.tag}>"
        )
        return f"url(#{name})"

    def _add(self, tag: str, attributes: str, content: str = "") -> None:
        if self.globalAlpha != 1:
            attributes += f' opacity="{numbers(self.globalAlpha, places=2)}"'
        ending = f">{content}</{tag}>" if content else "/>"
        self._parts.append(f"<{tag} {attributes}{placement(self._matrix)}{ending}")


def _rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{numbers(x, y)}h{numbers(width)}v{numbers(height)}h{numbers(-width)}Z"


def _attributes(**values: float) -> str:
    return " ".join(f'{name}="{numbers(value)}"' for name, value in values.items())
