"""Torre's sprites, painted one at a time between frames so that no frame has to wait for them."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from math import ceil, floor

from lungomare.browser.scope import Scope, Timer
from lungomare.browser.sprites import Box, Painter, Sprite
from lungomare.browser.surface import SpriteCache
from lungomare.games.torre.view.art import stock
from lungomare.games.torre.view.art.heights import TOWN_REACH, level
from lungomare.games.torre.view.art.lens import Art
from lungomare.games.torre.view.scene.camera import MOST_ZOOM, whole_view
from lungomare.games.torre.view.scout import Scout

DISTANT_SCALE = 0.45
_FIRST_SECONDS, _GAP_SECONDS = 0.3, 0.012
_STRIP = 600.0  # The height of scenery that is scouted at once.
_DRIFT = 120.0  # How far to the side the camera follows a falling tower.
_HIGHEST_STRIP = ceil(-level(110) / _STRIP)  # Above it, the sky repeats.


class Stocker:
    """`near` holds the tower and its mess, `far` the scenery, and `distant` small copies of that.

    It is itself the `Studio` for a camera that is on its way back, and takes whichever is ready.
    """

    def __init__(self, scope: Scope) -> None:
        self.near, self.far, self.distant = (SpriteCache(scope, 1.0) for _ in range(3))
        self._scout, self._timer = Scout(scope), Timer(scope, self._work)
        self._jobs: deque[Iterator[None]] = deque()
        self._strips = 0

    def sprite(self, key: Hashable, box: Box, paint: Painter) -> Sprite:
        return (self.far if key in self.far else self.distant).sprite(key, box, paint)

    def rescale(self, scale: float) -> None:
        for cache, share in (self.near, MOST_ZOOM), (self.far, 1), (self.distant, DISTANT_SCALE):
            cache.rescale(scale * share)
        self._begin_again()

    def clear(self) -> None:
        for cache in self.near, self.far, self.distant:
            cache.clear()
        self._begin_again()

    def rush(self, pieces: Iterable[Art]) -> None:
        self._wake()
        self._jobs.appendleft(_paint(self.near, list(pieces)))

    def look_around(self, view: Box) -> None:
        """From `view` the camera may rise a little, fall to the counter, or pull right back."""
        strips = min(floor(-view.top / _STRIP) + 2, _HIGHEST_STRIP)
        if strips > self._strips:
            self._wake()
            self._jobs.append(
                self._paint_scenery(self.far, view.width + 2 * _DRIFT, strips, self._strips)
            )
            whole = whole_view(strips * _STRIP - view.height, view.height)
            width = min(view.width * whole / view.height, 3 * TOWN_REACH)
            top = min(ceil(whole / _STRIP), _HIGHEST_STRIP)
            self._jobs.append(self._paint_scenery(self.distant, width, top, 0))
            self._strips = strips

    def _begin_again(self) -> None:
        self._jobs, self._strips = deque([_paint(self.near, stock.soonest_first())]), 0
        self._timer.start(_FIRST_SECONDS)

    def _paint_scenery(
        self, cache: SpriteCache, width: float, top: int, foot: int
    ) -> Iterator[None]:
        for strip in range(top, foot, -1):
            pieces = self._scout.survey(Box(-width / 2, -strip * _STRIP, width, _STRIP))
            yield
            yield from _paint(cache, pieces)

    def _wake(self) -> None:
        if not self._jobs:
            self._timer.start(_GAP_SECONDS)

    def _work(self) -> None:
        while self._jobs:
            for _ in self._jobs[0]:
                self._timer.start(_GAP_SECONDS)
                return
            self._jobs.popleft()


def _paint(cache: SpriteCache, pieces: Iterable[Art]) -> Iterator[None]:
    """Pauses after each piece that took any work."""
    return (None for piece in pieces if cache.prepare(piece, piece.box, piece.paint))
