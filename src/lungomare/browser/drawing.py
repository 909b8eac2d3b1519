"""A vocabulary of filled shapes, so that art reads as a description."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import cos, pi, sin, tau

from lungomare.browser.canvas import Canvas, Gradient

Paint = str | Gradient
Point = tuple[float, float]


def mix(first: str, second: str, share: float) -> str:
    """The `#rrggbb` colour that is `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def fade(colour: str, opacity: float) -> str:
    """A `#rrggbb` colour made translucent."""
    return f"{colour}{round(opacity * 255):02x}"


@contextmanager
def placed(
    c: Canvas, x: float, y: float, scale: float = 1.0, angle: float = 0.0, *, flip: bool = False
) -> Iterator[None]:
    """Draw around a new origin. Clips and styles set inside end with the block."""
    c.save()
    along, across = cos(angle) * scale, sin(angle) * scale
    side = -1.0 if flip else 1.0
    c.transform(along * side, across * side, -across, along, x, y)
    yield
    c.restore()


def fill(c: Canvas, paint: Paint) -> None:
    c.fillStyle = paint
    c.fill()


def stroke(c: Canvas, paint: Paint, width: float) -> None:
    c.strokeStyle = paint
    c.lineWidth = width
    c.lineCap = c.lineJoin = "round"
    c.stroke()


def block(
    c: Canvas, paint: Paint, x: float, y: float, width: float, height: float, radius: float = 0.0
) -> None:
    c.beginPath()
    if radius:
        c.roundRect(x, y, width, height, radius)
    else:
        c.rect(x, y, width, height)
    fill(c, paint)


def oval(
    c: Canvas, paint: Paint, x: float, y: float, rx: float, ry: float, angle: float = 0.0
) -> None:
    c.beginPath()
    c.ellipse(x, y, rx, ry, angle, 0, tau)
    fill(c, paint)


def disc(c: Canvas, paint: Paint, x: float, y: float, radius: float) -> None:
    oval(c, paint, x, y, radius, radius)


def discs(c: Canvas, paint: Paint, circles: Sequence[tuple[float, float, float]]) -> None:
    """Many `(x, y, radius)` as one shape, so that translucent overlaps do not darken."""
    c.beginPath()
    for x, y, radius in circles:
        c.moveTo(x + radius, y)
        c.arc(x, y, radius, 0, tau)
    fill(c, paint)


def trace(c: Canvas, *steps: Sequence[float]) -> None:
    """Begin a path at the first step. Each later one is a line (2 numbers), a quadratic curve (4)
    or a cubic curve (6).
    """
    c.beginPath()
    c.moveTo(*steps[0])
    for step in steps[1:]:
        if len(step) == 2:
            c.lineTo(*step)
        elif len(step) == 4:
            c.quadraticCurveTo(*step)
        else:
            c.bezierCurveTo(*step)


def shape(c: Canvas, paint: Paint, *steps: Sequence[float]) -> None:
    trace(c, *steps)
    c.closePath()
    fill(c, paint)


def line(c: Canvas, paint: Paint, width: float, *steps: Sequence[float]) -> None:
    trace(c, *steps)
    stroke(c, paint, width)


def lines(c: Canvas, paint: Paint, width: float, segments: Sequence[Sequence[float]]) -> None:
    """Many `(x0, y0, x1, y1)` in one stroke."""
    c.beginPath()
    for x0, y0, x1, y1 in segments:
        c.moveTo(x0, y0)
        c.lineTo(x1, y1)
    stroke(c, paint, width)


def arch(c: Canvas, paint: Paint, x: float, top: float, width: float, height: float) -> None:
    """A round-headed opening centred on `x`."""
    radius = width / 2
    c.beginPath()
    c.arc(x, top + radius, radius, pi, tau)
    c.lineTo(x + radius, top + height)
    c.lineTo(x - radius, top + height)
    fill(c, paint)


def scallops(
    c: Canvas, paint: Paint, lefts: Sequence[float], top: float, width: float, drop: float
) -> None:
    """Flaps of cloth that hang `drop` from `top` and end in a round edge."""
    c.beginPath()
    for left in lefts:
        c.moveTo(left + width, top)
        c.ellipse(left + width / 2, top + drop, width / 2, width * 0.36, 0, 0, pi)
        c.lineTo(left, top)
    fill(c, paint)


def sparkle(c: Canvas, paint: Paint, x: float, y: float, radius: float) -> None:
    """A four-pointed star."""
    tips = ((x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius))
    shape(c, paint, tips[-1], *((x, y, *tip) for tip in tips))


def lettering(c: Canvas, paint: Paint, font: str, text: str, x: float, y: float) -> None:
    """Text centred on `x`, standing on the baseline `y`."""
    c.font = font
    c.textAlign = "center"
    c.fillStyle = paint
    c.fillText(text, x, y)


def fitted_lettering(c: Canvas, paint: Paint, font: str, text: str, width: float) -> None:
    """On the origin, and just `width` wide in whichever of the font's faces the device has."""
    c.save()
    c.font, c.textAlign, c.fillStyle = font, "center", paint
    c.scale(2, 1)  # A canvas will squeeze text, but not stretch it.
    c.fillText(text, 0, 0, width / 2)
    c.restore()


def linear(c: Canvas, start: Point, end: Point, *colours: str) -> Gradient:
    return _spread(c.createLinearGradient(*start, *end), colours)


def radial(c: Canvas, x: float, y: float, inner: float, outer: float, *colours: str) -> Gradient:
    return _spread(c.createRadialGradient(x, y, inner, x, y, outer), colours)


def glow(
    c: Canvas, colour: str, opacity: float, x: float, y: float, rx: float, ry: float | None = None
) -> None:
    """A patch of light or soft shadow that fades to nothing at its rim."""
    c.save()
    c.transform(1, 0, 0, (ry or rx) / rx, x, y)
    stops = (fade(colour, opacity * share) for share in (1.0, 0.8, 0.3, 0.0))
    disc(c, radial(c, 0, 0, 0, rx, *stops), 0, 0, rx)
    c.restore()


def _spread(gradient: Gradient, colours: Sequence[str]) -> Gradient:
    for index, colour in enumerate(colours):
        gradient.addColorStop(index / (len(colours) - 1), colour)
    return gradient
