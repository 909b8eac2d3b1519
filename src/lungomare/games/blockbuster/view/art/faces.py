"""Textures. Each fills a square from -50 to 50."""

from math import cos, sin, tau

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
    mix,
    oval,
    placed,
    radial,
    shape,
    sparkle,
    stroke,
)
from lungomare.browser.sprites import Painter

WHITE, BLACK = "#ffffff", "#000000"
FACE = 35  # Where a block's flat top ends and its bevel begins.


def _cover(c: Canvas, colour: str) -> None:
    block(c, colour, -50, -50, 100, 100)


def _outline(c: Canvas, colour: str, width: float, half: float, radius: float) -> None:
    c.beginPath()
    c.roundRect(-half, -half, 2 * half, 2 * half, radius)
    stroke(c, colour, width)


def draw_socket(c: Canvas, colour: str, rim: str) -> None:
    """An empty cell: a hollow with an inner shadow, in a darker border."""
    _cover(c, colour)
    _cover(c, fade(BLACK, 0.5))
    block(c, mix(colour, rim, 0.22), -46, -46, 92, 93, 12)
    block(c, colour, -46, -46, 90, 90, 11)
    hollow = linear(c, (0, -46), (0, -30), fade(BLACK, 0.16), fade(BLACK, 0))
    block(c, hollow, -46, -46, 90, 90, 11)


def draw_shading(c: Canvas, motif: Painter) -> None:
    """Multiplies a block's colour. Its shadows are rosy, because grey turns yellow to mud."""
    _cover(c, "#dcc4d2")
    shape(c, WHITE, (-50, 50), (-50, -50), (50, -50))
    shape(c, "#c3a5ba", (-50, 50), (0, 0), (50, 50))
    face = linear(c, (0, -FACE), (0, FACE), WHITE, "#ecdde4")
    block(c, face, -FACE, -FACE, 2 * FACE, 2 * FACE, 6)
    with placed(c, 1.5, 3):
        c.globalAlpha = 0.3
        c.fillStyle = c.strokeStyle = "#7a4468"
        motif(c)
    c.fillStyle = c.strokeStyle = WHITE
    motif(c)


def draw_gloss(c: Canvas, motif: Painter) -> None:
    """Is added to a block's colour: the reflection of a window, and the raised motif."""
    _cover(c, BLACK)
    shape(c, "#3c3c3c", (-50, -50), (50, -50), (FACE, -FACE), (-FACE, -FACE))
    sheen = linear(c, (-FACE, -FACE), (-6, 14), "#5c5c5c", BLACK)
    block(c, sheen, -FACE, -FACE, 2 * FACE, 2 * FACE, 6)
    with placed(c, 0, 0):
        c.fillStyle = c.strokeStyle = "#6c6c6c"
        motif(c)
    line(c, "#e6e6e6", 5, (-30, -17), (-30, -30, -17, -30), (-8, -30))
    disc(c, "#c8c8c8", 2, -30, 2.5)


# Motifs are drawn as shadow and as relief, so they use the style that they are given.


def no_motif(_: Canvas) -> None:
    pass


def wave_motif(c: Canvas) -> None:
    for y in -3, 15:
        line(c, c.strokeStyle, 6, (-20, y), (-10, y - 13, 0, y), (10, y + 13, 20, y))


def snow_motif(c: Canvas) -> None:
    arms = [(23 * sin(turn * tau / 6), 23 * cos(turn * tau / 6)) for turn in range(6)]
    lines(c, c.strokeStyle, 5, [(0, 2, x, y + 2) for x, y in arms])
    discs(c, c.fillStyle, [(x, y + 2, 4.5) for x, y in arms])


def spiral_motif(c: Canvas) -> None:
    turns = (-18, 22), (-18, -14), (20, -14), (20, 22), (-3, 22), (-3, 3), (6, 3)
    line(c, c.strokeStyle, 5.5, *turns)


def flower_motif(c: Canvas) -> None:
    petals = [(15 * sin(turn * tau / 5), 3 - 15 * cos(turn * tau / 5), 8) for turn in range(5)]
    discs(c, c.fillStyle, petals)


def star_motif(c: Canvas) -> None:
    reaches = enumerate((26, 12) * 5)
    shape(c, c.fillStyle, *((r * sin(n * tau / 10), 4 - r * cos(n * tau / 10)) for n, r in reaches))


def draw_ice(c: Canvas) -> None:
    _cover(c, fade("#e8fbff", 0.96))
    frost = linear(c, (-FACE, -FACE), (FACE, FACE), "#a5e6ff", "#5dbdf5")
    block(c, frost, -FACE, -FACE, 2 * FACE, 2 * FACE, 6)
    shape(c, fade(WHITE, 0.75), (-35, 4), (4, -35), (20, -35), (-35, 20))
    shape(c, fade(WHITE, 0.55), (-35, 28), (28, -35), (33, -35), (-35, 33))
    line(c, WHITE, 2.5, (35, 6), (20, 14), (17, 26), (6, 35))
    line(c, WHITE, 2.5, (17, 26), (30, 30))


def draw_stone(c: Canvas) -> None:
    _cover(c, "#77707f")
    block(c, linear(c, (0, -FACE), (0, FACE), "#a69fab", "#88808f"), -37, -37, 74, 74, 8)
    discs(c, "#7b7383", [(-18, 16, 7), (20, -17, 5), (-4, 25, 3), (24, 22, 4), (-24, -20, 3)])
    line(c, "#554e5e", 3.5, (-6, -48), (-1, -22), (-10, -8), (4, 4))
    line(c, "#554e5e", 3, (48, 4), (28, 0), (20, 8))


def draw_vine(c: Canvas) -> None:
    _cover(c, "#8a5a34")
    block(c, "#5e3a22", -37, -37, 74, 74, 8)
    line(c, "#2f9c45", 9, (-46, 46), (-4, 30, 4, -30, 46, -46))
    for x, y, angle in (-16, 20, 4.1), (-14, 18, 0.4), (6, -8, 3.9), (8, -12, 0.3):
        with placed(c, x, y, 1.12, angle):
            shape(c, "#a6f05a", (0, 0), (14, -24, 36, 0), (14, 24, 0, 0))
            shape(c, "#62cc45", (0, 0), (14, 24, 36, 0))
    discs(c, "#ff6fa5", [(-3, 4, 7)])


def draw_bomb(c: Canvas) -> None:
    _cover(c, "#fff0c9")
    for turn in range(6):
        with placed(c, 0, 0, 1.0, turn * tau / 6):
            shape(c, "#ff9d6b", (0, 0), (75, -19), (75, 19))
    line(c, "#6b4428", 5, (10, -12), (14, -30, 27, -27))
    disc(c, "#211736", -3, 7, 29)
    oval(c, "#a99ccf", -14, -5, 9, 5, -0.8)
    sparkle(c, "#ff2d4a", 28, -28, 19)
    sparkle(c, "#fff7a8", 28, -28, 10)


def draw_jewel(c: Canvas) -> None:
    """A brilliant, seen from the side, set in gold and ink so that it shows on any colour."""
    top_left, top_right, left, right, tip = (-22, -30), (22, -30), (-41, -7), (41, -7), (0, 40)
    shape(c, "#12052b", top_left, top_right, right, tip, left)
    stroke(c, "#12052b", 17)
    stroke(c, "#ffe873", 8)
    shape(c, "#ffb3f0", top_left, top_right, right, left)
    shape(c, "#ff8fe4", left, right, tip)
    shape(c, "#f0409f", (15, -7), right, tip)
    shape(c, "#fff0fc", (-15, -7), (15, -7), tip)
    shape(c, WHITE, (0, -30), (15, -7), (-15, -7))
    shape(c, "#ffe6fb", top_left, (-15, -7), left)
    shape(c, "#ff85e6", top_right, (15, -7), right)
    sparkle(c, WHITE, -25, -27, 17)


def draw_glow(c: Canvas) -> None:
    glow(c, WHITE, 1.0, 0, 0, 50)


def draw_shadow(c: Canvas) -> None:
    for half in range(48, 24, -3):
        block(c, fade(BLACK, 0.08), -half, -half, 2 * half, 2 * half, half * 0.5)


def draw_ring(c: Canvas) -> None:
    block(c, fade(WHITE, 0.16), -43, -43, 86, 86, 14)
    _outline(c, WHITE, 7, 43, 14)


def draw_shockwave(c: Canvas) -> None:
    disc(
        c, radial(c, 0, 0, 30, 49, *(fade(WHITE, share) for share in (0, 0.1, 0.3, 1, 0))), 0, 0, 49
    )


def draw_refusal(c: Canvas) -> None:
    """Says no by shape as well as by colour, since some blocks are red already."""
    _outline(c, "#ffe3e8", 6, 46, 12)
    lines(c, "#ffe3e8", 9, [(-15, -15, 15, 15), (-15, 15, 15, -15)])


def draw_beam(c: Canvas) -> None:
    _cover(c, WHITE)


def draw_chip(c: Canvas) -> None:
    """A corner broken off a block. Its points keep it from looking round when small."""
    shape(c, "#c9b3c4", (-48, -22), (26, -48), (48, 30), (-14, 48))
    shape(c, WHITE, (-48, -22), (26, -48), (30, 14), (-22, 28))


def draw_spark(c: Canvas) -> None:
    glow(c, WHITE, 0.45, 0, 0, 28)
    sparkle(c, WHITE, 0, 0, 48)
