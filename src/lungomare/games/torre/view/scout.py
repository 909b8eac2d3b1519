"""Finds the art of scenery that is not yet in view, so that it can be painted before it is."""

from collections.abc import Hashable
from functools import partial
from typing import cast

from lungomare.browser.page import create_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box, Painter, Sprite
from lungomare.browser.surface import free
from lungomare.games.torre.view import landmarks
from lungomare.games.torre.view.art import awning
from lungomare.games.torre.view.art.lens import Art, Lens
from lungomare.games.torre.view.backdrop import Moment, draw_backdrop


class Scout:
    """A `Studio` that paints nothing, and notes what it is asked for."""

    def __init__(self, scope: Scope) -> None:
        blank, scrap = create_canvas(1, 1), create_canvas(1, 1)
        for image in blank, scrap:
            scope.defer(partial(free, image))
        self._blank, self._canvas = Sprite(blank, 0, 0, 0, 0), scrap.getContext("2d")
        self._found: dict[Hashable, None] = {}

    def sprite(self, key: Hashable, box: Box, paint: Painter) -> Sprite:
        self._found[key] = None
        return self._blank

    def survey(self, view: Box) -> list[Art]:
        # Strips overlap, since no marker's tag is drawn at the very top of a view.
        view = view._replace(top=view.top - 150, height=view.height + 150)
        lens = Lens(self._canvas, self, view, 1.0, (0, 0))
        draw_backdrop(lens, Moment(0.0, 0.0))
        for wound in 0.0, 1.0:
            awning.draw_awning(lens, 0.0, wound)
        for height in 0, landmarks.LANDMARKS[-1].scoops:
            landmarks.draw_markers(lens, 0.0, height, 0.0)
        found, self._found = self._found, {}
        return cast(list[Art], list(found))
