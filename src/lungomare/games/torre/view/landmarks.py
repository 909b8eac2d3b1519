"""The sights on the way up, and their dashed height markers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from textwrap import wrap

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import fade, lettering, lines, placed, shape
from lungomare.core.numbers import ramp
from lungomare.games.torre.view.art import flyers, night
from lungomare.games.torre.view.art.heights import level
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    COCOA,
    DEEP_BLUE,
    LEMON,
    MINT,
    ROUND,
    WHITE,
)

_DASHES, _TAG = 400.0, 76.0  # Their widths.
_UNDER_THE_BOARD = 128.0  # From the top of the view. Above this, a tag waits to appear.
_PALE_FROM = 56  # Above this height the sky is deep enough for white dashes.


@dataclass(frozen=True, slots=True)
class Landmark:
    scoops: int
    name: str
    side: int  # Where the marker's tag goes: -1 for left, 1 for right. The sight is opposite.
    greeting: str  # On its postcard.
    framing: tuple[int, int]  # The middle of its postcard, from the middle of its marker.
    draw: Callable[[Lens, float, float], None] | None = None  # Those in the town are part of it.
    ledge: float = 0.0  # If the sight lies along the marker, the tag is raised so far.

    @property
    def heading(self) -> str:
        """The first says what the numbers count."""
        return f"{self.scoops} scoops:" if self is LANDMARKS[0] else f"{self.scoops}:"

    @property
    def subject(self) -> tuple[float, float]:
        return self.framing[0], level(self.scoops) + self.framing[1]


# The arm hangs on the right, so a sight on that side stands below its marker.
LANDMARKS = (
    Landmark(12, "higher than the awning", -1, "Saluti dalla tenda", (42, 40), ledge=32),
    Landmark(19, "washing lines", 1, "Saluti dai balconi", (-20, -20)),
    Landmark(28, "rooftop cats", -1, "Saluti dai tetti", (-20, -70)),
    Landmark(40, "bell tower", 1, "Saluti dal campanile", (-60, -50)),
    Landmark(48, "among the gulls", -1, "Saluti dai gabbiani", (0, 20), flyers.draw_gulls),
    Landmark(56, "a kite", 1, "Saluti dall'aquilone", (-60, 30), flyers.draw_kites),
    Landmark(
        65, "hot-air balloon", -1, "Saluti dalla mongolfiera", (40, 100), flyers.draw_balloons
    ),
    Landmark(73, "thin clouds", 1, "Saluti dalle nuvole", (-50, -50), flyers.draw_thin_clouds),
    Landmark(80, "banner plane", -1, "Saluti dall'aeroplano", (10, -30), flyers.draw_banner_plane),
    Landmark(88, "crescent moon", 1, "Saluti dalla luna", (-60, 0), night.draw_moon),
    Landmark(94, "the stars", -1, "Saluti dalle stelle", (30, 30), night.draw_constellations),
    Landmark(100, "satellite", 1, "Saluti dal satellite", (-50, -10), night.draw_satellite),
)


AT_HEIGHT = {mark.scoops: mark for mark in LANDMARKS}


def draw_sights(lens: Lens, time: float) -> None:
    for mark in LANDMARKS:
        y = level(mark.scoops)
        if mark.draw and lens.sees(y - 290, y + 620):
            mark.draw(lens, y, time)


@cache
def _dashes(colour: str) -> Art:
    @art(-_DASHES / 2, -2, _DASHES, 4)
    def dashes(c: Canvas) -> None:
        lines(c, fade(colour, 0.75), 2, [(x, 0, x + 9, 0) for x in range(-195, 195, 20)])

    return dashes


@cache
def _tag(mark: Landmark, *, reached: bool) -> Art:
    """A luggage tag, narrow enough to hang clear of the spade. Its origin is its middle."""
    rows = wrap(mark.name, 11)
    half, reach = 14 + 6 * len(rows), _TAG / 2

    @art(-reach - 1, -half - 1, _TAG + 2, 2 * half + 5)
    def tag(c: Canvas) -> None:
        for y, paint in (2.5, fade(COCOA, 0.2)), (0, MINT if reached else LEMON):
            with placed(c, 0, y, flip=mark.side > 0):
                point = ((reach - 9, -half), (reach, 0), (reach - 9, half))
                shape(c, paint, (-reach, -half), *point, (-reach, half))
        with placed(c, 2 * mark.side, -half):
            size = 16 if len(mark.heading) < 6 else 12
            lettering(c, DEEP_BLUE, f"800 {size}px {ROUND}", mark.heading, 0, 17)
            for row, words in enumerate(rows):
                lettering(c, COCOA, f"800 11px {ROUND}", words, 0, 31 + 12 * row)

    return tag


def draw_markers(lens: Lens, shift: float, height: int, bounce: float) -> None:
    """`shift` is how far doppi and wafers have moved the tower's top from its usual height."""
    for mark in LANDMARKS:
        y = level(mark.scoops) + (min(shift, 0.0) if mark.ledge else shift)
        if lens.sees(y - 25, y + 25):
            dashes = _dashes(WHITE if mark.scoops >= _PALE_FROM else DEEP_BLUE)
            for column in lens.columns(_DASHES):
                lens.stamp(dashes, column * _DASHES, y - mark.ledge / 2)
            tag, middle = _tag(mark, reached=height >= mark.scoops), (lens.left + lens.right) / 2
            x = middle + mark.side * min((lens.view.width - _TAG) / 2, 180)
            y -= mark.ledge
            if bounce and height == mark.scoops:
                lens.pose(tag, x, y, 0.25 * bounce, 1 + 0.15 * bounce)
            elif y > lens.top + _UNDER_THE_BOARD:
                lens.stamp(tag, x, y)
            elif size := ramp(y - lens.top, _UNDER_THE_BOARD - 4, _UNDER_THE_BOARD):
                lens.pose(tag, x, y, 0.0, size)
