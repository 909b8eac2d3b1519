"""The canvas on the page, with the sprites that suit its size."""

from collections.abc import Callable
from time import localtime

from lungomare.browser.dom import Element
from lungomare.browser.page import find_canvas, when_font_loads
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box, Studio
from lungomare.browser.surface import Surface
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view.art import stock
from lungomare.games.torre.view.art.heights import unit_for
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.art.palette import ROUND, SCRIPT
from lungomare.games.torre.view.scene.stage import Stage
from lungomare.games.torre.view.stocker import DISTANT_SCALE, Stocker

_SHRUNK = 0.6  # Drawn smaller than this, a sprite sparkles unless the browser averages it.


def minutes_today() -> float:
    now = localtime()
    return 60 * now.tm_hour + now.tm_min + now.tm_sec / 60


class Easel:
    """Calls `repaint` whenever what it has drawn is lost or out of date."""

    def __init__(self, scope: Scope, root: Element, repaint: Callable[[], None]) -> None:
        self._repaint = repaint
        self._surface = Surface(scope, find_canvas(root, ".scene"), lambda _: self._refit())
        self._stocker = Stocker(scope)
        self._round: Round | None = None
        self._held: Scoop | None = None
        self._fit()
        for font in f"16px {SCRIPT}", f"800 16px {ROUND}":
            when_font_loads(scope, font, self._reletter)

    def paint(self, stage: Stage) -> None:
        stocker, canvas = self._stocker, self._surface.canvas
        size = self._size.height / stage.camera.view(self._size.width, self._size.height).height
        scenery: Studio = stocker.distant if size < _SHRUNK else stocker
        lens = self._lens(stage, scenery if stage.camera.pull else stocker.far)
        canvas.imageSmoothingQuality = "medium" if size < _SHRUNK * DISTANT_SCALE else "low"
        stage.draw_scenery(lens, minutes_today())
        if size < _SHRUNK:
            canvas.imageSmoothingQuality = "medium"
        stage.draw_show(lens, stocker.near)
        self._plan_ahead(stage, lens)

    def on_page(self, stage: Stage, x: float, y: float, radius: float) -> dict[str, float]:
        """A circle in the show's units, as CSS pixels."""
        near, ratio = self._stocker.near, self._surface.size.ratio
        lens = stage.near_lens(self._lens(stage, near), near)
        x, y = lens.pixel(x, y)
        return {"x": x / ratio, "y": y / ratio, "r": radius * lens.scale / ratio}

    def _fit(self) -> None:
        width, height, ratio = self._surface.size
        unit = unit_for(width, height)
        self._size, self._scale = Box(0, 0, width / unit, height / unit), unit * ratio
        self._stocker.rescale(self._scale)

    def _refit(self) -> None:
        self._fit()
        self._repaint()

    def _reletter(self) -> None:
        self._stocker.clear()
        self._repaint()

    def _lens(self, stage: Stage, studio: Studio) -> Lens:
        return stage.lens(self._surface.canvas, studio, self._size, self._scale)

    def _plan_ahead(self, stage: Stage, lens: Lens) -> None:
        state = stage.show.state
        if state is not self._round:  # One that is resumed, or practice, starts tall.
            self._round = state
            self._stocker.rush(stock.for_falling(state.tower.scoops))
        if state.held and state.held is not self._held:
            self._held = state.held
            self._stocker.rush(stock.for_landing(state, state.held))
        if not stage.camera.pull:
            self._stocker.look_around(lens.view)
