"""The lobby's pictures. The build records them, so they need no Python in the page."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    arch,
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
    scallops,
    shape,
)
from lungomare.browser.scenery import WINDOW, Stall
from lungomare.browser.sprites import Box
from lungomare.core.rng import Rng

SEAFRONT = Box(-1300, 0, 2600, 520)
BOOTH = Box(0, 0, 300, 360)

CREAM, WHITE, BROWN, TAN = "#FFF1E6", "#FFFAF4", "#6B4428", "#D9A566"
PINK, MINT, LEMON, BLUE, IRON = "#F7A8B8", "#B5E2C4", "#FFE29A", "#7BB7E0", "#4F8FB8"
HORIZON = 300


def draw_seafront(c: Canvas) -> None:
    left, _, width, _ = SEAFRONT
    block(c, linear(c, (0, 0), (0, HORIZON), "#A9D6F2", "#DCEEF5", CREAM), left, 0, width, HORIZON)
    glow(c, "#FFF3C4", 1.0, 300, 215, 170)
    disc(c, "#FFD977", 300, 215, 46)
    for x, y, size in (-980, 90, 1.3), (-520, 70, 1.1), (-330, 205, 0.6), (560, 100, 1.2):
        with placed(c, x, y, size):
            _draw_cloud(c)
    for x, y, size in (-410, 140, 1.0), (-365, 118, 0.7), (430, 60, 0.8), (900, 150, 1.0):
        with placed(c, x, y, size, -0.15):
            line(c, IRON, 3, (-18, -2), (-8, -12, 0, 0), (8, -12, 18, -2))
    _draw_sea(c)
    _draw_headland(c)
    with placed(c, 640, HORIZON + 14):
        _draw_lighthouse(c)
    for x, y, size, sail in (-222, 372, 0.9, PINK), (215, 345, 0.6, LEMON), (980, 350, 0.8, MINT):
        with placed(c, x, y, size):
            _draw_boat(c, sail)
    _draw_beach(c)
    _draw_balustrade(c)
    for x in -1080, -690, 690, 1080:
        with placed(c, x, 520, flip=x > 0):
            _draw_palm(c)


def _draw_cloud(c: Canvas) -> None:
    discs(c, WHITE, [(-34, -4, 20), (-4, -16, 30), (30, -4, 20)])
    block(c, WHITE, -72, -6, 140, 24, 12)


def _draw_sea(c: Canvas) -> None:
    water = linear(c, (0, HORIZON), (0, 450), "#5FA8DA", BLUE, "#A6E0DC")
    block(c, water, SEAFRONT.left, HORIZON, SEAFRONT.width, 170)
    rng = Rng(4)
    spots = [(rng.uniform(-1300, 1300), rng.uniform(310, 425)) for _ in range(70)]
    lines(c, fade(WHITE, 0.55), 2.5, [(x, y, x + (y - 270) / 4, y) for x, y in spots])
    glints = [(300 - half, 310 + row * 12, 300 + half) for row, half in enumerate((44, 28, 36, 16))]
    lines(c, "#FFF3C4", 4, [(start, y, end, y) for start, y, end in glints])


def _draw_headland(c: Canvas) -> None:
    shape(c, "#B4D9D4", (-1300, 302), (-1300, 150), (-900, 110, -600, 210, -300, 302))
    shape(c, "#93CBA8", (-1300, 318), (-1300, 200), (-800, 150, -520, 230, -390, 318))
    rng = Rng(9)
    for row, (first, last) in enumerate(((-900, -640), (-860, -540), (-820, -450))):
        for x in range(first, last, 38):
            top = 214 + row * 30 + rng.uniform(-8, 6)
            block(c, rng.choice((PINK, LEMON, CREAM, "#F9C9A0")), x, top, 31, 316 - top)
            shape(c, "#D98466", (x - 3, top), (x + 15.5, top - 11), (x + 34, top))
            lines(c, IRON, 4, [(x + side, top + 9, x + side, top + 14) for side in (9, 22)])


def _draw_lighthouse(c: Canvas) -> None:
    shape(c, "#C4B3A5", (-170, 0), (-60, -26, 20, -24, 60, 0))
    with placed(c, -90, -10):
        shape(c, WHITE, (-14, 0), (-9, -72), (9, -72), (14, 0))
        for top in -26, -56:
            half = 14 + top / 14.4
            shape(
                c, "#E0708A", (-half, top), (half, top), (half + 1, top + 14), (-half - 1, top + 14)
            )
        block(c, LEMON, -7, -86, 14, 14)
        block(c, IRON, -13, -75, 26, 4, 2)
        shape(c, "#E0708A", (-11, -85), (0, -97), (11, -85))


def _draw_boat(c: Canvas, sail: str) -> None:
    oval(c, fade(WHITE, 0.5), 0, 10, 44, 3)
    shape(c, WHITE, (-2, -8), (-2, -74), (-22, -46, -32, -8))
    shape(c, sail, (3, -8), (3, -64), (24, -40, 30, -8))
    shape(c, BROWN, (-34, -4), (36, -4), (26, 10), (-24, 10))


def _draw_beach(c: Canvas) -> None:
    discs(c, WHITE, [(x, 492, 60) for x in range(-1300, 1301, 65)])
    block(c, "#FBE0A6", SEAFRONT.left, 448, SEAFRONT.width, 72)
    for index, x in enumerate(range(-1210, 1300, 200)):
        with placed(c, x, 470, 1.0, 0.12 - index % 3 * 0.12):
            line(c, BROWN, 2, (0, 0), (0, -40))
            shape(c, (PINK, BLUE, "#F4B860")[index % 3], (-34, -34), (-26, -62, 26, -62, 34, -34))
            shape(c, WHITE, (-12, -34), (-8, -62, 8, -62, 12, -34))


def _draw_balustrade(c: Canvas) -> None:
    left, _, width, _ = SEAFRONT
    lines(c, WHITE, 7, [(x, 474, x, 512) for x in range(-1300, 1301, 20)])
    block(c, WHITE, left, 466, width, 9)
    block(c, "#EBD3B8", left, 475, width, 2.5)
    block(c, WHITE, left, 510, width, 10)
    for x in range(-1300, 1301, 200):
        block(c, WHITE, x - 11, 458, 22, 60, 3)
        disc(c, WHITE, x, 451, 9)


def _draw_palm(c: Canvas) -> None:
    shape(c, "#B98553", (-13, 0), (-14, -170, 22, -320), (33, -318), (8, -170, 13, 0))
    for index, angle in enumerate((-3.4, 0.3, -2.9, -0.2, -2.3, -0.8, -1.55)):
        with placed(c, 27, -322, 1.0, angle):
            droop = 1 if angle > -1.6 else -1
            green = "#5FAE84" if index % 4 < 2 else "#7CC49B"
            shape(c, green, (0, 0), (60, -52 * droop, 128, 22 * droop), (62, -4 * droop, 0, 0))
    discs(c, BROWN, [(19, -312, 8), (35, -310, 8)])
    block(c, "#D98466", -30, -34, 60, 34, 5)
    block(c, "#E59A7C", -35, -42, 70, 12, 4)


def draw_booth(c: Canvas, stall: Stall) -> None:
    """The sign and the chalkboard are left blank, for the page's own text."""
    shade = mix(stall.wall, "#201008", 0.18)
    oval(c, fade(BROWN, 0.2), 150, 349, 148, 10)
    with placed(c, 150, 84):
        stall.draw_emblem(c)
    block(c, stall.wall, 18, 130, 264, 220, 6)
    with placed(c, 30, 156):
        c.beginPath()
        c.rect(*WINDOW)
        c.clip()
        stall.draw_window(c)
    _draw_counter(c, shade)
    _draw_awning(c, stall.stripes)
    block(c, shade, 26, 81, 248, 47, 14)
    block(c, stall.sign, 26, 78, 248, 46, 14)
    bulbs = [(x, 82.5, 2.2) for x in range(42, 260, 18)]
    discs(c, "#FFD977", bulbs)


def _draw_counter(c: Canvas, shade: str) -> None:
    for x in 40, 260:
        arch(c, shade, x, 308, 18, 32)
    block(c, shade, 18, 294, 264, 6)
    block(c, WHITE, 8, 284, 284, 11, 5)
    block(c, TAN, 58, 302, 184, 35, 8)
    block(c, "#4A2E1B", 61, 305, 178, 29, 6)
    block(c, shade, 14, 343, 272, 8, 3)


def _draw_awning(c: Canvas, stripes: tuple[str, str]) -> None:
    flaps = 9
    eaves, ridge = 296 / flaps, 256 / flaps
    scallops(c, fade("#201008", 0.16), [2 + eaves * n for n in range(1, 8)], 150, eaves, 12)
    for index in range(flaps):
        colour = stripes[index % 2]
        low, high = 2 + eaves * index, 22 + ridge * index
        shape(c, colour, (high, 120), (high + ridge, 120), (low + eaves, 148), (low, 148))
        scallops(c, mix(colour, "#201008", 0.07), [low], 147.5, eaves, 8)
