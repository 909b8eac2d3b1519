"""The scenery behind the board, painted only when the theme or the size changes."""

from lungomare.browser.dom import CanvasElement, Element
from lungomare.browser.drawing import placed
from lungomare.browser.page import find, find_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.surface import Surface
from lungomare.games.blockbuster.view.art.backdrops.scenery import View
from lungomare.games.blockbuster.view.art.themes import Theme

# What must fit in the picture, in the units of backdrops.
LEAST_WIDTH, LEAST_SKY = 390, 150
WIDE_SKY = 330


class Backdrop:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._root = root
        self._theme: Theme | None = None
        self._surface = Surface(
            scope, find_canvas(root, ".bb-backdrop"), lambda _: self._paint(), opaque=False
        )

    def show(self, theme: Theme) -> None:
        if theme != self._theme:
            self._theme = theme
            tint(self._root, theme)
            self._paint()

    def _paint(self) -> None:
        if self._theme:
            ratio = self._surface.size.ratio
            horizon = find(self._root, ".bb-horizon").getBoundingClientRect().y
            paint_scenery(self._surface.element, self._theme, max(horizon * ratio, 1))


def tint(element: Element, theme: Theme) -> None:
    """Hand a theme's colours to the stylesheet."""
    for name, colour in ("board", theme.board), ("raised", theme.raised), ("rim", theme.rim):
        element.style.setProperty(f"--{name}", colour)


def paint_scenery(image: CanvasElement, theme: Theme, horizon: float) -> None:
    """Fill a canvas, with the horizon so many of its pixels from the top."""
    width, height = max(image.width, 1), image.height
    sky = WIDE_SKY if 2 * horizon > height else LEAST_SKY
    scale = min(width / LEAST_WIDTH, horizon / sky)
    canvas = image.getContext("2d")
    with placed(canvas, width / 2, horizon, scale):
        theme.backdrop(
            canvas, View(-horizon / scale, width / 2 / scale, (height - horizon) / scale)
        )
