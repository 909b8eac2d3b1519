"""What part of the world is in view."""

from dataclasses import dataclass
from math import exp

from lungomare.browser.sprites import Box
from lungomare.core.numbers import clamp, lerp, smooth
from lungomare.games.torre.rules.flavours import PITCH
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.spade import CLEARANCE
from lungomare.games.torre.view.art.heights import COUNTER, RIM

FOCUS = 492.0  # The top scoop's height above the foot of the view: ten fit, and the spade.
# A short tower is drawn large: the most zoom, and the held scoop's height above the counter.
MOST_ZOOM = 1.31
_TITLE_ZOOM, _PLAY_ZOOM = (MOST_ZOOM, 532.0), (1.14, 485.0)
_SWAY, _MOST_SWAY = 0.16, 18.0
FOLLOW = 6.0  # Per second.


@dataclass(slots=True)
class Camera:
    x: float = 0.0
    scroll: float = 0.0  # How far the foot of the view has risen.
    zoom: float = 1.0  # Of the cone and all on it, but not of the world behind.
    pull: float = 0.0  # From 0 to 1, where the view reaches down to the counter.

    @staticmethod
    def on(state: Round) -> Camera:
        level = state.spade.level
        sways = state.height and not state.calm and not state.on_show
        lean = state.tower.scoops[-1].x if sways else 0.0
        most, spade = _TITLE_ZOOM if state.on_show else _PLAY_ZOOM
        return Camera(
            clamp(_SWAY * lean, -_MOST_SWAY, _MOST_SWAY),
            scroll_to(RIM - level + CLEARANCE + PITCH / 2),
            clamp(spade / (COUNTER - RIM + level), 1.0, most),
        )

    def approach(self, target: Camera, seconds: float) -> None:
        share = 1 - exp(-FOLLOW * seconds)
        self.x = lerp(self.x, target.x, share)
        self.scroll = lerp(self.scroll, target.scroll, share)
        self.zoom = lerp(self.zoom, target.zoom, share)
        self.pull = target.pull

    def view(self, width: float, height: float) -> Box:
        """For a screen that is `width` by `height` units."""
        whole = whole_view(self.scroll, height)
        distance = (whole / height) ** smooth(self.pull)
        span = height * distance
        foot = self.scroll * ((whole - span) / (whole - height or 1.0))
        return Box(self.x - width * distance / 2, -foot - span, width * distance, span)


def whole_view(scroll: float, height: float) -> float:
    """The height of a view from the counter to above the tower, with room there for a ribbon."""
    return max(scroll + height, (scroll + FOCUS + PITCH) / 0.68)


def scroll_to(y: float) -> float:
    """The scroll that puts `y` where the top scoop belongs."""
    return max(-y - FOCUS, 0.0)
