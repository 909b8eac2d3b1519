"""The scenery behind the board, painted only when the theme or the size changes."""

from lungomare.browser.dom import Element
from lungomare.browser.drawing import placed
from lungomare.browser.page import find_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.surface import Surface
from lungomare.games.blockbuster.view.art.backdrops import HEIGHT, REACH
from lungomare.games.blockbuster.view.art.themes import Theme


class Backdrop:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._root = root
        self._theme: Theme | None = None
        canvas = find_canvas(root, ".bb-backdrop")
        self._surface = Surface(scope, canvas, lambda _: self._paint(), opaque=False)

    def show(self, theme: Theme) -> None:
        if theme != self._theme:
            self._theme = theme
            self._root.setAttribute("data-theme", theme.key)
            self._paint()

    def _paint(self) -> None:
        canvas, element = self._surface.canvas, self._surface.element
        width, height = element.width, element.height
        scale = max(height / HEIGHT, width / (2 * REACH))
        canvas.clearRect(0, 0, width, height)
        if self._theme:
            with placed(canvas, width / 2, height - HEIGHT * scale, scale):
                self._theme.backdrop(canvas)
