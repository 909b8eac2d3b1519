"""Puts art on the canvas, as seen from a camera."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil, cos, floor, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import trace
from lungomare.browser.sprites import Box, Painter, Studio


@dataclass(frozen=True, eq=False, slots=True)
class Art:
    """A drawing and its bounds. It is its own key in a sprite cache."""

    box: Box
    paint: Painter
    reach: float  # From its origin, however it is turned.


def art(left: float, top: float, width: float, height: float) -> Callable[[Painter], Art]:
    """Turns a drawing function into `Art`."""
    reach = max(-left, left + width) + max(-top, top + height)
    return lambda paint: Art(Box(left, top, width, height), paint, reach)


class Lens:
    """Shows `view`, a part of the world, at `scale` pixels to the unit.

    `origin` is the pixel of the world's (0, 0). With `snap`, unturned art lands on whole pixels,
    where stamping it is a plain copy.
    """

    def __init__(
        self,
        canvas: Canvas,
        studio: Studio,
        view: Box,
        scale: float,
        origin: tuple[float, float],
        *,
        snap: bool = True,
    ) -> None:
        self.canvas, self.view, self.scale, self.origin = canvas, view, scale, origin
        self.left, self.top = view.left, view.top
        self.right, self.bottom = view.left + view.width, view.top + view.height
        self._snap = snap
        self._sprite = studio.sprite
        # Looking a method up on a JavaScript object costs as much as calling it.
        self._set_transform, self._draw_image = canvas.setTransform, canvas.drawImage

    def closer(self, studio: Studio, zoom: float, pivot_y: float, shift_x: float = 0.0) -> Lens:
        """The same view of a layer enlarged about (0, pivot_y) and moved sideways."""
        shift_y = pivot_y * (1 - zoom)
        left, top, width, height = self.view
        view = Box((left - shift_x) / zoom, (top - shift_y) / zoom, width / zoom, height / zoom)
        origin = self.pixel(shift_x, shift_y)
        return Lens(self.canvas, studio, view, self.scale * zoom, origin, snap=False)

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def sees(self, top: float, bottom: float) -> bool:
        return top < self.bottom and bottom > self.top

    def columns(self, pitch: float, reach: float = 1e9) -> range:
        """Each n for which something `pitch` wide, centred on n * pitch, may be in view."""
        left, right = max(self.left, -reach), min(self.right, reach)
        return range(ceil(left / pitch - 0.5), floor(right / pitch + 0.5) + 1)

    def stamp(self, piece: Art, x: float, y: float) -> None:
        left, top, width, height = piece.box
        if self.left - width < x + left < self.right and self.top - height < y + top < self.bottom:
            scale, (origin_x, origin_y) = self.scale, self.origin
            x, y = origin_x + x * scale, origin_y + y * scale
            if self._snap:
                x, y = round(x), round(y)
            self._set_transform(scale, 0, 0, scale, x, y)
            self._draw_image(*self._sprite(piece, piece.box, piece.paint))

    def pose(
        self,
        piece: Art,
        x: float,
        y: float,
        angle: float = 0.0,
        wide: float = 1.0,
        tall: float | None = None,
        shear: float = 0.0,
    ) -> None:
        """Stamp art stretched, sheared (its top to the right) and then turned clockwise."""
        tall = abs(wide) if tall is None else tall
        reach = piece.reach * (abs(wide) + abs(tall))
        if (
            self.left - reach < x < self.right + reach
            and self.top - reach < y < self.bottom + reach
        ):
            scale, (origin_x, origin_y) = self.scale, self.origin
            along, across = cos(angle) * scale, sin(angle) * scale
            self._set_transform(
                along * wide,
                across * wide,
                -(across + along * shear) * tall,
                (along - across * shear) * tall,
                origin_x + x * scale,
                origin_y + y * scale,
            )
            self._draw_image(*self._sprite(piece, piece.box, piece.paint))

    def pen(self) -> Canvas:
        """The canvas, for drawing directly in the world's units."""
        self._set_transform(self.scale, 0, 0, self.scale, *self.origin)
        return self.canvas

    @contextmanager
    def below(self, y: float) -> Iterator[None]:
        """Nothing is drawn above `y` meanwhile."""
        c = self.pen()
        c.save()
        trace(
            c, (self.left, y), (self.right, y), (self.right, self.bottom), (self.left, self.bottom)
        )
        c.clip()
        yield
        c.restore()

    def band(self, colour: str, top: float, bottom: float, reach: float = 1e9) -> None:
        """Fill the view from side to side, or as far as `reach` from the middle."""
        if self.sees(top, bottom):
            c, left, right = self.pen(), max(self.left, -reach), min(self.right, reach)
            c.fillStyle = colour
            c.fillRect(left, top, right - left, bottom - top)
