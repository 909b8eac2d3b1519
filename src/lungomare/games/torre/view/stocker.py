"""Paints sprites one at a time between frames, so that no frame has to wait for its art."""

from collections import deque
from collections.abc import Iterator
from math import ceil, floor

from lungomare.browser.scope import Scope, Timer
from lungomare.browser.sprites import Box
from lungomare.browser.surface import SpriteCache
from lungomare.games.torre.view.art import stock
from lungomare.games.torre.view.art.heights import level
from lungomare.games.torre.view.art.lens import Art
from lungomare.games.torre.view.scout import Scout

_FIRST_SECONDS, _GAP_SECONDS = 0.3, 0.012
_STRIP = 600.0  # The height of scenery that is scouted at once.
_HIGHEST_STRIP = ceil(-level(110) / _STRIP)  # Above it, the sky repeats.


class Stocker:
    """`near` holds the tower and its mess, and `far` the scenery."""

    def __init__(self, scope: Scope, near: SpriteCache, far: SpriteCache) -> None:
        self._near, self._far, self._scout = near, far, Scout()
        self._timer = Timer(scope, self._work)
        self._jobs: deque[Iterator[None]] = deque()
        self._strips = 0

    def begin_again(self) -> None:
        """After the caches have been emptied."""
        self._jobs, self._strips = deque([_paint(self._near, stock.soonest_first())]), 0
        self._timer.start(_FIRST_SECONDS)

    def rush(self, *pieces: Art) -> None:
        self._wake()
        self._jobs.appendleft(_paint(self._near, iter(pieces)))

    def look_around(self, view: Box) -> None:
        """The camera may rise a little from `view`, or fall all the way to the counter."""
        strips = min(floor(-view.top / _STRIP) + 2, _HIGHEST_STRIP)
        if strips > self._strips:
            self._wake()
            self._jobs.append(self._paint_scenery(view, range(strips, self._strips, -1)))
            self._strips = strips

    def _paint_scenery(self, view: Box, strips: range) -> Iterator[None]:
        for strip in strips:
            pieces = self._scout.survey(view._replace(top=-strip * _STRIP, height=_STRIP))
            yield
            yield from _paint(self._far, iter(pieces))

    def _wake(self) -> None:
        if not self._jobs:
            self._timer.start(_GAP_SECONDS)

    def _work(self) -> None:
        while self._jobs:
            for _ in self._jobs[0]:
                self._timer.start(_GAP_SECONDS)
                return
            self._jobs.popleft()


def _paint(cache: SpriteCache, pieces: Iterator[Art]) -> Iterator[None]:
    """Pauses after each piece that took any work."""
    return (None for piece in pieces if cache.prepare(piece, piece.box, piece.paint))
