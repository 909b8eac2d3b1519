"""Canvases that stay sharp at any size and pixel ratio."""

from collections.abc import Callable, Hashable
from math import ceil, floor
from typing import NamedTuple

import js

from lungomare.browser.canvas import Image
from lungomare.browser.dom import CanvasElement, Element
from lungomare.browser.page import create_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box, Painter, Sprite


class Size(NamedTuple):
    """CSS pixels, and the device pixels in each."""

    width: float
    height: float
    ratio: float


def measure(element: Element) -> Size:
    box = element.getBoundingClientRect()
    return Size(max(box.width, 1.0), max(box.height, 1.0), js.window.devicePixelRatio)


def watch_size(scope: Scope, element: Element, resized: Callable[[Size], object]) -> None:
    """Call `resized` when the element's size or the pixel ratio changes from what it is now."""
    size = measure(element)
    # A move to another screen changes the ratio and nothing else, which only a media query sees.
    query = js.matchMedia(f"(resolution: {size.ratio}dppx)")

    def check(*_: object) -> None:
        nonlocal size, query
        previous, size = size, measure(element)
        if size.ratio != previous.ratio:
            query.removeEventListener("change", callback)
            query = js.matchMedia(f"(resolution: {size.ratio}dppx)")
            query.addEventListener("change", callback)
        if size != previous:
            resized(size)

    callback = scope.callback(check)
    query.addEventListener("change", callback)
    observer = js.ResizeObserver.new(callback)
    observer.observe(element)
    scope.defer(observer.disconnect)
    scope.defer(lambda: query.removeEventListener("change", callback))


class Surface:
    """A 2D canvas with one pixel for each device pixel. CSS must set the element's size.

    Resizing clears the canvas and its transform; `resized` should draw again at once.
    """

    def __init__(
        self,
        scope: Scope,
        element: CanvasElement,
        resized: Callable[[Size], object],
        *,
        opaque: bool = True,
    ) -> None:
        self.element = element
        self.canvas = element.getContext("2d", alpha=not opaque)
        self._fit(measure(element))

        def refit(size: Size) -> None:
            self._fit(size)
            resized(size)

        watch_size(scope, element, refit)
        scope.defer(lambda: free(element))

    def _fit(self, size: Size) -> None:
        self.size = size
        self.element.width = round(size.width * size.ratio)
        self.element.height = round(size.height * size.ratio)


class SpriteCache:
    """A `Studio` of real canvases, at `scale` pixels to the unit."""

    def __init__(self, scope: Scope, scale: float) -> None:
        self.scale = scale
        self._sprites: dict[Hashable, Sprite] = {}
        self._used: set[Hashable] = set()
        scope.defer(self.clear)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._sprites

    def sprite(self, key: Hashable, box: Box, paint: Painter) -> Sprite:
        self._used.add(key)
        sprite = self._sprites.get(key)
        if sprite is None:
            sprite = self._sprites[key] = self._paint(box, paint)
        return sprite

    def prepare(self, key: Hashable, box: Box, paint: Painter) -> bool:
        """Make a sprite before it is needed, and say whether there was anything to do."""
        if key in self:
            return False
        develop(self.sprite(key, box, paint).image)
        return True

    def rescale(self, scale: float) -> None:
        if scale != self.scale:
            self.scale = scale
            self.clear()

    def sweep(self) -> None:
        """Free the sprites that nobody has asked for since the last sweep."""
        for key in self._sprites.keys() - self._used:
            free(self._sprites.pop(key).image)
        self._used.clear()

    def clear(self) -> None:
        self._used.clear()
        self.sweep()

    def _paint(self, box: Box, paint: Painter) -> Sprite:
        # The box grows to whole pixels, so that a stamp on a whole pixel is a plain copy.
        scale = self.scale
        left, top = floor(box.left * scale), floor(box.top * scale)
        width = max(ceil((box.left + box.width) * scale) - left, 1)
        height = max(ceil((box.top + box.height) * scale) - top, 1)
        image = create_canvas(width, height)
        canvas = image.getContext("2d")
        canvas.setTransform(scale, 0, 0, scale, -left, -top)
        paint(canvas)
        return Sprite(image, left / scale, top / scale, width / scale, height / scale)


def develop(image: Image) -> None:
    """Make a canvas's pixels now. A browser only records its calls until something needs them."""
    proof = create_canvas(1, 1)
    proof.getContext("2d").drawImage(image, 0, 0, 1, 1)
    free(proof)


def free(image: Image) -> None:
    """Give a canvas's memory back now: Safari caps the total, and collects garbage late."""
    image.width = image.height = 0
