"""Mountains of ice cream under the northern lights."""

from math import pi

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    arch,
    disc,
    discs,
    fade,
    fill,
    glow,
    line,
    lines,
    placed,
    shape,
)
from lungomare.games.blockbuster.view.art.backdrops import scenery
from lungomare.games.blockbuster.view.art.backdrops.scenery import LAMPLIGHT, WHITE, View

SNOW, SHADE = "#f1f9ff", "#b5d3f7"
FLAVOURS = ("#ffd0e4", SNOW, "#c6f7e2")


def draw(c: Canvas, view: View) -> None:
    scenery.draw_sky(c, view, "#111f6b", "#22409f", "#3f78d4", "#9fd8f5")
    scenery.draw_stars(c, view)
    aurorae = view.scatter(3, 130, view.top * 0.8, view.top * 0.45)
    for index, (x, y, size) in enumerate(aurorae):
        with placed(c, x, y, size, -0.3):
            glow(c, ("#5dffc8", "#d79bff")[index % 2], 0.4, 0, 0, 170, 30)
    for index, (x, _, size) in enumerate(view.scatter(4, 62, 0, 0)):
        with placed(c, x, 1, size * (0.6 + 0.55 * min(abs(x) / 170, 1))):
            _draw_mountain(c, FLAVOURS[index % len(FLAVOURS)])
    scenery.draw_ground(c, view, "#dcefff", "#78aeea", "#5189d8", "#3c6cc4", "#3560b8")
    scenery.draw_ripples(c, view, fade(WHITE, 0.22))
    scenery.draw_hills(c, view, SHADE, 2, view.bottom, 40)
    for level, seed in (3, 6), (view.bottom - 8, 8):
        for x, _, size in view.scatter(seed, 44, 0, 0):
            with placed(c, x, level, size):
                _draw_fir(c)
    scenery.draw_hills(c, view, SNOW, 7, view.bottom, 20)
    with placed(c, view.right - 44, 4):
        _draw_igloo(c)
    flakes = view.scatter(5, 5, view.top, view.bottom)
    discs(c, fade(WHITE, 0.7), [(x, y, 1.8 * size) for x, y, size in flakes])


def _draw_mountain(c: Canvas, flavour: str) -> None:
    shape(c, "#5d8ade", (-72, 0), (-8, -76), (0, -84, 8, -76), (72, 0))
    shape(c, "#426cc6", (4, -76), (72, 0), (14, 0), (20, -30))
    drips = (26, -40, 18, -50), (14, -28, 6, -48), (0, -40, -6, -50), (-14, -34, -19, -51)
    shape(c, flavour, (-8, -77), (0, -85, 8, -77), (31, -50), *drips, (-28, -42, -31, -50))
    disc(c, "#ff4d73", 0, -84, 4.5)
    line(c, "#7a2a4a", 1, (0, -88), (1, -93, 5, -94))


def _draw_fir(c: Canvas) -> None:
    for tier in range(3):
        half, foot = 13 - 3 * tier, -9 * tier
        shape(c, "#1d4c94", (-half, foot), (0, foot - 17), (half, foot))
        shape(c, SNOW, (-half * 0.55, foot - 8), (0, foot - 18), (half * 0.55, foot - 8))


def _draw_igloo(c: Canvas) -> None:
    c.beginPath()
    c.ellipse(0, 0, 30, 28, 0, pi, 2 * pi)
    fill(c, SNOW)
    courses = (-28, -9, 28, -9), (-22, -18, 22, -18), (10, 0, 10, -9), (21, 0, 21, -9)
    lines(c, SHADE, 1.1, [*courses, (3, -9, 3, -18), (16, -9, 15, -18), (-5, -18, -4, -27)])
    arch(c, SHADE, -12, -17, 19, 17)
    glow(c, LAMPLIGHT, 0.7, -12, -3, 20)
    arch(c, "#ffbd4f", -12, -13, 12, 13)
