"""The funfair on the pier, at three times of day."""

from typing import NamedTuple

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fade,
    glow,
    line,
    linear,
    lines,
    placed,
    shape,
)
from lungomare.games.blockbuster.view.art.backdrops import scenery
from lungomare.games.blockbuster.view.art.backdrops.scenery import LAMPLIGHT, View, bulb, spokes

IRON, CANVAS, STRIPE = "#2b0f63", "#ffd9e8", "#e8407f"


class Hour(NamedTuple):
    sky: tuple[str, ...]
    clouds: str
    hills: str
    town: tuple[str, str]
    sea: tuple[str, ...]
    boards: tuple[str, str, str]  # Their lit edge, then from far to near.
    has_stars: bool = True


DUSK = Hour(
    sky=("#261380", "#4320a8", "#7a2fc0", "#d455b8", "#ffa588"),
    clouds="#ffc2d8",
    hills="#9440b4",
    town=("#5a2496", "#37146f"),
    sea=("#a044bd", "#5526ad", "#43209c", "#31177f", "#22105e"),
    boards=("#c07ab4", "#8a4a8c", "#4d2468"),
)
MIDNIGHT = Hour(
    sky=("#030b1f", "#06203c", "#08445a", "#0f7f78", "#5fd6a8"),
    clouds="#9dffe0",
    hills="#0c5c66",
    town=("#0a3a52", "#06233a"),
    sea=("#12857e", "#0a4558", "#08344a", "#06243a", "#04162a"),
    boards=("#4f9c9c", "#24586a", "#102c44"),
)
MORNING = Hour(
    sky=("#1f5fb8", "#2f7fd6", "#62aeea", "#b5e0f5", "#ffeccb"),
    clouds="#ffffff",
    hills="#7fc4b4",
    town=("#f2b8a0", "#d98a80"),
    sea=("#8fdde6", "#45b0d6", "#3399cc", "#2a82bd", "#226aa8"),
    boards=("#ffe6bd", "#e0b183", "#b07f5c"),
    has_stars=False,
)


def draw(c: Canvas, view: View, hour: Hour = DUSK) -> None:
    scenery.draw_sky(c, view, *hour.sky)
    if hour.has_stars:
        scenery.draw_stars(c, view)
    scenery.draw_clouds(c, view, fade(hour.clouds, 0.25 if hour.has_stars else 0.6), -80, -42)
    scenery.draw_hills(c, view, hour.hills, 4, 0, 46)
    with placed(c, view.left + 50, 0):
        _draw_big_wheel(c)
    scenery.draw_town(c, view, hour.town)
    with placed(c, view.left + 118, 0):
        _draw_big_top(c)
    with placed(c, view.right - 36, 0):
        _draw_lighthouse(c)
    scenery.draw_ground(c, view, *hour.sea)
    scenery.draw_ripples(c, view, fade(hour.clouds, 0.3))
    _draw_festoons(c, view)
    _draw_boardwalk(c, view, *hour.boards)


def _draw_big_wheel(c: Canvas) -> None:
    hub = -56
    rim = [(dx * 40, dy * 40 + hub) for dx, dy in spokes(24)]
    inner = [(dx * 24, dy * 24 + hub) for dx, dy in spokes(12)]
    glow(c, "#ff9ad5", 0.35, 0, hub, 66)
    lines(c, IRON, 1, [(0, hub, x, y) for x, y in rim[::2]])
    line(c, IRON, 2.2, *rim, rim[0])
    line(c, IRON, 1.2, *inner, inner[0])
    line(c, IRON, 3.5, (-20, 0), (0, hub), (20, 0))
    discs(c, LAMPLIGHT, [(0, hub, 3.5), *((x, y, 1.2) for x, y in inner + rim[1::2])])
    for index, (x, y) in enumerate(rim[::2]):
        block(c, IRON, x - 5, y, 10, 9, 3.5)
        block(c, bulb(index), x - 3.8, y + 2, 7.6, 4.5, 1.8)


def _draw_big_top(c: Canvas) -> None:
    line(c, IRON, 1.2, (0, -34), (0, -48))
    shape(c, LAMPLIGHT, (0, -48), (10, -45), (0, -42))
    for index, x in enumerate(range(-28, 28, 8)):
        cloth = CANVAS if index % 2 else STRIPE
        block(c, cloth, x * 0.9, -14, 7.4, 15)
        shape(
            c,
            cloth,
            (0, -37),
            (x * 0.3, -22, x, -15),
            (x + 4, -8, x + 8, -15),
            (x * 0.3 + 2.4, -22, 0, -37),
        )
    shape(c, IRON, (-7, 1), (0, -12), (7, 1))


def _draw_lighthouse(c: Canvas) -> None:
    beam = linear(c, (0, 0), (-130, 0), fade("#fff3c4", 0.55), fade("#fff3c4", 0))
    shape(c, beam, (0, -74), (-130, -84), (-130, -48))
    for band in range(5):
        half, y = 11 - band, -13 * band
        corners = (-half, y), (1 - half, y - 13), (half - 1, y - 13), (half, y)
        shape(c, STRIPE if band % 2 else CANVAS, *corners)
    shape(c, fade(IRON, 0.3), (3, 0), (2, -65), (6, -65), (11, 0))
    glow(c, "#fff3c4", 0.8, 0, -74, 24)
    block(c, "#fff8dc", -4.5, -79, 9, 12)
    block(c, IRON, -9, -68, 18, 3.5, 1.5)
    shape(c, IRON, (-8, -78), (0, -88), (8, -78))
    discs(c, IRON, [(-14, 3, 10), (0, 3, 8), (15, 4, 12)])


def _draw_festoons(c: Canvas, view: View) -> None:
    """Strings of bulbs that hang on either side of the score."""
    for start in range(88, int(view.right), 150):
        for is_left in True, False:
            with placed(c, -start if is_left else start, view.top, flip=is_left):
                line(c, IRON, 1.2, (0, -2), (75, 24, 150, -2))
                for step in range(1, 8):
                    x, y = 18.75 * step, 1 + 0.81 * step * (8 - step)
                    glow(c, bulb(step), 0.5, x, y, 9)
                    disc(c, bulb(step), x, y, 2.6)


def _draw_boardwalk(c: Canvas, view: View, edge: str, far: str, near: str) -> None:
    top = view.bottom - 44
    block(
        c,
        linear(c, (0, top), (0, view.bottom), far, near),
        view.left,
        top,
        2 * view.right,
        44,
    )
    joints = [
        (x, top, x * 1.25, view.bottom)
        for x in range(-30 * int(view.right / 30), int(view.right), 30)
    ]
    lines(c, fade(IRON, 0.55), 1.5, joints)
    line(c, edge, 2, (view.left, top), (view.right, top))
