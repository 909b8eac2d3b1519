"""The funfair on the pier, at dusk."""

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


def draw(c: Canvas, view: View) -> None:
    scenery.draw_sky(c, view, "#261380", "#4320a8", "#7a2fc0", "#d455b8", "#ffa588")
    scenery.draw_stars(c, view)
    scenery.draw_clouds(c, view, fade("#ffc2d8", 0.25), -80, -42)
    scenery.draw_hills(c, view, "#9440b4", 4, 0, 46)
    with placed(c, view.left + 50, 0):
        _draw_big_wheel(c)
    scenery.draw_town(c, view, ("#5a2496", "#37146f"))
    with placed(c, view.left + 118, 0):
        _draw_big_top(c)
    with placed(c, view.right - 36, 0):
        _draw_lighthouse(c)
    scenery.draw_ground(c, view, "#a044bd", "#5526ad", "#43209c", "#31177f", "#22105e")
    scenery.draw_ripples(c, view, fade("#ffb3dc", 0.3))
    _draw_festoons(c, view)
    _draw_boardwalk(c, view)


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


def _draw_boardwalk(c: Canvas, view: View) -> None:
    top = view.bottom - 44
    block(
        c,
        linear(c, (0, top), (0, view.bottom), "#8a4a8c", "#4d2468"),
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
    line(c, "#c07ab4", 2, (view.left, top), (view.right, top))
