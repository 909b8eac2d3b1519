"""The canvas on the page, with the sprites that suit its size."""

from collections.abc import Callable, Iterator
from time import localtime

from lungomare.browser.dom import CanvasElement
from lungomare.browser.page import when_font_loads
from lungomare.browser.scope import Scope, Timer
from lungomare.browser.sprites import Box
from lungomare.browser.surface import SpriteCache, Surface
from lungomare.games.torre.view.art import stock
from lungomare.games.torre.view.art.heights import VIEW_HEIGHT, VIEW_WIDTH
from lungomare.games.torre.view.art.lens import Art, Lens
from lungomare.games.torre.view.art.palette import ROUND, SCRIPT
from lungomare.games.torre.view.scene.camera import MOST_ZOOM
from lungomare.games.torre.view.scene.stage import Stage

_FIRST_STOCK_SECONDS, _STOCK_SECONDS = 0.3, 0.02


def minutes_today() -> float:
    now = localtime()
    return 60 * now.tm_hour + now.tm_min + now.tm_sec / 60


class Easel:
    """Calls `repaint` whenever what it has drawn is lost or out of date."""

    def __init__(self, scope: Scope, element: CanvasElement, repaint: Callable[[], None]) -> None:
        self._repaint = repaint
        self._surface = Surface(scope, element, lambda _: self._refit())
        self._far, self._near = SpriteCache(scope, 1.0), SpriteCache(scope, 1.0)
        self._stock: Iterator[Art] = iter(())
        self._stocker = Timer(scope, self._paint_ahead)
        self._fit()
        for font in f"16px {SCRIPT}", f"800 16px {ROUND}":
            when_font_loads(scope, font, self._reletter)

    def _fit(self) -> None:
        width, height, ratio = self._surface.size
        unit = min(width / VIEW_WIDTH, height / VIEW_HEIGHT)
        self._size, self._scale = Box(0, 0, width / unit, height / unit), unit * ratio
        self._far.rescale(self._scale)
        self._near.rescale(self._scale * MOST_ZOOM)
        self._restock()

    def _restock(self) -> None:
        self._stock = stock.soonest_first()
        self._stocker.start(_FIRST_STOCK_SECONDS)

    def _paint_ahead(self) -> None:
        """A sprite at a time, between frames, so that no landing has to wait for its art."""
        if piece := next(self._stock, None):
            self._near.sprite(piece, piece.box, piece.paint)
            self._stocker.start(_STOCK_SECONDS)

    def _refit(self) -> None:
        self._fit()
        self._repaint()

    def _reletter(self) -> None:
        self._far.clear()
        self._near.clear()
        self._restock()
        self._repaint()

    def _lens(self, stage: Stage) -> Lens:
        return stage.lens(self._surface.canvas, self._far, self._size, self._scale)

    def paint(self, stage: Stage) -> None:
        lens = self._lens(stage)
        # Sprites sparkle when shrunk by more than half, unless the browser averages them.
        shrunk = lens.scale < 0.6 * self._scale
        self._surface.canvas.imageSmoothingQuality = "medium" if shrunk else "low"
        stage.draw(lens, self._near, minutes_today())

    def on_page(self, stage: Stage, x: float, y: float, radius: float) -> dict[str, float]:
        """A circle in the show's units, as CSS pixels."""
        lens, ratio = stage.near_lens(self._lens(stage), self._near), self._surface.size.ratio
        x, y = lens.pixel(x, y)
        return {"x": x / ratio, "y": y / ratio, "r": radius * lens.scale / ratio}
