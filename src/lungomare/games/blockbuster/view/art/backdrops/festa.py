"""Fireworks over the harbour."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    arch,
    block,
    discs,
    fade,
    glow,
    line,
    lines,
    mix,
    oval,
    placed,
    shape,
)
from lungomare.games.blockbuster.view.art.backdrops import scenery
from lungomare.games.blockbuster.view.art.backdrops.scenery import (
    LAMPLIGHT,
    WHITE,
    View,
    bulb,
    spokes,
)

NIGHT = "#1c0b3d"


def draw(c: Canvas, view: View) -> None:
    scenery.draw_sky(c, view, "#0f0938", "#24105c", "#561872", "#c23a72")
    scenery.draw_stars(c, view)
    for index, (inset, height, size) in enumerate(
        ((44, 0.42, 1), (104, 0.3, 0.5), (16, 0.84, 0.7))
    ):
        for side in -1, 1:
            with placed(c, side * (view.right - inset), view.top * (height + 0.04 * side), size):
                _draw_firework(c, bulb(2 * index + (side > 0)))
    scenery.draw_town(c, view, ("#431566", NIGHT))
    with placed(c, view.left + 78, 1):
        _draw_bell_tower(c)
    scenery.draw_ground(c, view, "#7a2470", "#35125f", "#281056", "#3d1463")
    scenery.draw_ripples(c, view, fade("#ffb35c", 0.3))
    for index, (x, y, size) in enumerate(view.scatter(4, 44, view.bottom - 22, view.bottom - 9)):
        with placed(c, x, y, 0.4 + 0.6 * size):
            _draw_floating_lantern(c, ("#ffb35c", "#ff7f9e")[index % 2])


def _draw_firework(c: Canvas, colour: str) -> None:
    glow(c, colour, 0.3, 0, 0, 58)
    for dx, dy in spokes(16):
        line(c, colour, 1.5, (dx * 12, dy * 12), (dx * 26, dy * 26 - 2, dx * 35, dy * 35 + 3))
    pale = mix(colour, WHITE, 0.6)
    lines(c, pale, 1.2, [(dx * 4, dy * 4, dx * 17, dy * 17) for dx, dy in spokes(9)])
    discs(c, pale, [(dx * 41, dy * 41 + 5, 1.5) for dx, dy in spokes(16)])


def _draw_bell_tower(c: Canvas) -> None:
    block(c, NIGHT, -8, -54, 16, 54)
    shape(c, NIGHT, (-11, -53), (0, -72), (11, -53))
    arch(c, LAMPLIGHT, 0, -49, 6, 10)


def _draw_floating_lantern(c: Canvas, paper: str) -> None:
    glow(c, paper, 0.5, 0, -4, 22)
    oval(c, fade(paper, 0.35), 0, 5, 13, 2.5)
    block(c, paper, -6.5, -14, 13, 15, 3)
    oval(c, "#fff3c4", 0, -5, 3.5, 5)
    block(c, NIGHT, -8.5, 0, 17, 3, 1.5)
