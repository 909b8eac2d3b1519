"""The marble counter, and what stands on it."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    discs,
    fade,
    glow,
    lettering,
    line,
    lines,
    mix,
    oval,
    placed,
    scallops,
    shape,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.view.art.cone import draw_cone
from lungomare.games.torre.view.art.heights import (
    COUNTER_BACK,
    COUNTER_FRONT,
    KIOSK_REACH,
)
from lungomare.games.torre.view.art.lens import Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    GOLD,
    LEAF,
    LEMON,
    MINT,
    PINK,
    ROUND,
    SCRIPT,
    SLATE,
    STEEL,
    WAFFLE,
    WHITE,
)

_VEIN_TILE = 2 * KIOSK_REACH / 3


@art(-_VEIN_TILE / 2, COUNTER_BACK, _VEIN_TILE, -COUNTER_BACK)
def _veins(c: Canvas) -> None:
    rng = Rng(12)
    for x in range(-165, 90, 78):
        drift, width = rng.uniform(30, 100), rng.uniform(0.7, 1.8)
        fork = (x + drift / 2, -72)
        course = (
            (x + 30, -92, x - 14, -84, *fork),
            (x + drift + 22, -60, x + drift - 16, -50, x + drift, -37),
        )
        line(c, fade(SLATE, 0.05), width * 7, (x, -104), *course)
        line(c, fade(SLATE, 0.17), width, (x, -104), *course, (x + drift + 6, -22))
        line(c, fade(GOLD, 0.4), 0.8, fork, (x - 8, -66, x + 2, -54, x - 26, -46))


@art(-110, -20, 220, 20)
def _nameplate(c: Canvas) -> None:
    lettering(c, "#386E55", f"800 10px {ROUND}", "GELATERIA BELMONTE · DAL 1958", 0, -6)


@art(-52, -78, 108, 88)
def _lemon_bowl(c: Canvas) -> None:
    glow(c, SLATE, 0.35, 6, 0, 48, 8)
    shape(c, LEAF, (2, -54), (12, -80, 34, -68), (22, -52, 2, -54))
    for x, y, angle in (-20, -36, -0.4), (19, -36, 0.4), (-1, -48, 0.1):
        with placed(c, x, y, 1.0, angle):
            discs(c, "#F4CE5A", [(-17, 0, 3.5), (17, 0, 3.5)])
            oval(c, "#F4CE5A", 0, 0, 17, 13)
            oval(c, LEMON, -2, -2.5, 13, 9)
    block(c, mix(BLUE, SLATE, 0.5), -16, -6, 32, 6, 2)
    shape(c, BLUE, (-42, -32), (-36, 6, 36, 6, 42, -32))
    scallops(c, WHITE, [-39 + 13 * n for n in range(6)], -32, 13, 3)


@art(-40, -132, 84, 142)
def _spare_cones(c: Canvas) -> None:
    glow(c, SLATE, 0.35, 6, 0, 36, 8)
    for step in range(4):
        with placed(c, step * 1.5, -82 - step * 14, 0.52, step * 0.03):
            draw_cone(c)
    block(c, PINK, -20, -44, 40, 44, 7)
    block(c, mix(PINK, WHITE, 0.5), -23, -48, 46, 9, 4)
    lines(c, fade(WHITE, 0.6), 3, [(x, -32, x, -8) for x in (-11, 0, 11)])


@art(-125, -66, 256, 78)
def _tubs(c: Canvas) -> None:
    glow(c, SLATE, 0.35, 6, 0, 124, 10)
    for x, colour, name in (-74, PINK, "fragola"), (0, MINT, "pistacchio"), (74, BROWN, "cacao"):
        heap = [(x - 19, -36, 15), (x, -44, 19), (x + 19, -37, 15)]
        discs(c, mix(colour, BROWN, 0.3), [(x + 1.5, y, radius + 0.8) for x, y, radius in heap])
        discs(c, colour, heap)
        line(c, fade(WHITE, 0.5), 3, (x - 22, -42), (x - 8, -62, x + 6, -44, x + 20, -44))
        block(c, mix(STEEL, SLATE, 0.5), x - 33, -32, 66, 32, 5)
        block(c, STEEL, x - 36, -35, 72, 7, 3)
        block(c, WHITE, x - 27, -23, 54, 16, 3)
        lettering(c, BROWN, f"11px {SCRIPT}", name, x, -11.5)


@art(-32, -42, 68, 52)
def _service_bell(c: Canvas) -> None:
    glow(c, SLATE, 0.35, 4, 0, 30, 7)
    line(c, BROWN, 3, (0, -28), (0, -36), (-4, -36), (4, -36))
    shape(c, GOLD, (-21, -6), (-21, -38, 21, -38, 21, -6))
    line(c, fade(WHITE, 0.7), 2.5, (-14, -13), (-12, -22, -5, -24))
    block(c, BROWN, -25, -7, 50, 7, 3)


@art(-84, -92, 172, 102)
def _cups_and_wafers(c: Canvas) -> None:
    glow(c, SLATE, 0.35, 6, 0, 80, 9)
    for lean, x in (-0.2, -58), (0.02, -50), (0.22, -42):
        with placed(c, x, -8, 1.0, lean):
            block(c, WAFFLE, -4, -78, 8, 78, 3)
            lines(c, BROWN, 2, [(-3, y, 3, y - 4) for y in range(-68, -8, 10)])
    block(c, fade(WHITE, 0.7), -70, -50, 40, 50, 7)
    block(c, STEEL, -72, -53, 44, 6, 3)
    for x, y, colour in (4, 0, MINT), (50, 0, LEMON), (27, -27, PINK):
        shape(c, colour, (x - 21, y - 25), (x + 21, y - 25), (x + 15, y), (x - 15, y))
        discs(c, WHITE, [(x + dx, y - 11, 2.2) for dx in (-10, 0, 10)])
        block(c, mix(colour, BROWN, 0.2), x - 23, y - 27, 46, 4, 2)


_ON_THE_COUNTER = (
    (_lemon_bowl, -172),
    (_spare_cones, 166),
    (_service_bell, -262),
    (_tubs, -436),
    (_cups_and_wafers, 300),
)
# From the back to the front: each one's colour, top and foot.
_SLABS = (
    ("#F6F1EE", COUNTER_BACK, COUNTER_FRONT + 1),
    ("#CFC3C2", COUNTER_BACK - 3, COUNTER_BACK + 5),
    (WHITE, COUNTER_BACK - 5, COUNTER_BACK),
    (MINT, COUNTER_FRONT, 10),
    ("#93C8A9", COUNTER_FRONT, COUNTER_FRONT + 17),
    ("#DDD6D8", COUNTER_FRONT, COUNTER_FRONT + 14),
    (WHITE, COUNTER_FRONT - 1, COUNTER_FRONT + 2),
)


def draw_counter(lens: Lens) -> None:
    if not lens.sees(COUNTER_BACK - 130, lens.bottom):
        return
    lens.band("#7FB596", COUNTER_BACK - 2, 10, KIOSK_REACH + 22)  # The cabinet's ends.
    for colour, top, bottom in _SLABS:
        lens.band(colour, top, bottom, KIOSK_REACH + 8)
    for column in lens.columns(_VEIN_TILE, KIOSK_REACH - _VEIN_TILE / 2):
        lens.stamp(_veins, column * _VEIN_TILE, 0)
    lens.stamp(_nameplate, 0, 0)
    for piece, x in _ON_THE_COUNTER:
        lens.stamp(piece, x, COUNTER_BACK + 14)
