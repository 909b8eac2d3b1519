"""Still pictures of the world, on canvases of their own."""

from collections.abc import Iterator
from contextlib import contextmanager

from lungomare.browser.dom import CanvasElement
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box
from lungomare.browser.surface import SpriteCache
from lungomare.games.torre.view.art import awning
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.backdrop import Moment, draw_backdrop
from lungomare.games.torre.view.easel import minutes_today

_POSED_AT = 0.5  # Seconds: the plane is overhead, and a star is falling.


@contextmanager
def scenery(scope: Scope, picture: CanvasElement, view: Box) -> Iterator[Lens]:
    """Fill a picture with the world, and give the lens for whatever stands in front of it."""
    scale = picture.height / view.height
    with scope.child() as sitting:
        canvas, studio = picture.getContext("2d"), SpriteCache(sitting, scale)
        lens = Lens(canvas, studio, view, scale, (-view.left * scale, -view.top * scale))
        draw_backdrop(lens, Moment(_POSED_AT, minutes_today()))
        awning.draw_awning(lens, _POSED_AT)
        yield lens
