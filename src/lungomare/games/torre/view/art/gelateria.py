"""The shop itself: the marble counter, what stands on it, and the awning."""

from functools import cache

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    discs,
    fade,
    fitted_lettering,
    glow,
    lettering,
    line,
    lines,
    mix,
    oval,
    placed,
    scallops,
    shape,
    stroke,
)
from lungomare.core.rng import Rng
from lungomare.games.torre.view.art.cone import draw_cone
from lungomare.games.torre.view.art.heights import (
    COUNTER_BACK,
    COUNTER_FRONT,
    TOWN_REACH,
    beat,
    level,
)
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CREAM,
    DEEP_BLUE,
    GOLD,
    LEAF,
    LEMON,
    MINT,
    PINK,
    ROUND,
    SCRIPT,
    SLATE,
    STEEL,
    WHITE,
)

AWNING_TOP = level(12) - 4
VALANCE_TOP = -748.0
VALANCE_BOTTOM = -688.0
_TITLE_BASELINE = -701.0
_STRIPE = 39.0
_TILE = 10 * _STRIPE
_VEIN_TILE = 520.0


@art(-_VEIN_TILE / 2, COUNTER_BACK, _VEIN_TILE, -COUNTER_BACK)
def _veins(c: Canvas) -> None:
    rng = Rng(12)
    for x in range(-225, 150, 83):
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


_ON_THE_COUNTER = (
    (_lemon_bowl, -172),
    (_spare_cones, 166),
    (_service_bell, 290),
    (_tubs, -430),
    (_tubs, 560),
    (_spare_cones, -660),
    (_lemon_bowl, 820),
)


def draw_counter(lens: Lens) -> None:
    if not lens.sees(COUNTER_BACK - 130, lens.bottom):
        return
    lens.band("#F6F1EE", COUNTER_BACK, COUNTER_FRONT + 1)
    lens.band("#CFC3C2", COUNTER_BACK - 3, COUNTER_BACK + 5)
    lens.band(WHITE, COUNTER_BACK - 5, COUNTER_BACK)
    lens.band(MINT, COUNTER_FRONT, lens.bottom + 10)
    lens.band("#93C8A9", COUNTER_FRONT, COUNTER_FRONT + 17)
    lens.band("#DDD6D8", COUNTER_FRONT, COUNTER_FRONT + 14)
    lens.band(WHITE, COUNTER_FRONT - 1, COUNTER_FRONT + 2)
    for column in lens.columns(_VEIN_TILE, TOWN_REACH):
        lens.stamp(_veins, column * _VEIN_TILE, 0)
    lens.stamp(_nameplate, 0, 0)
    for piece, x in _ON_THE_COUNTER:
        lens.stamp(piece, x, COUNTER_BACK + 14)


@art(-_TILE / 2 - 1, AWNING_TOP - 8, _TILE + 2, VALANCE_BOTTOM - AWNING_TOP + 10)
def _canopy(c: Canvas) -> None:
    left, width = -_TILE / 2 - _STRIPE, _TILE + 2 * _STRIPE
    depth = VALANCE_TOP - AWNING_TOP
    block(c, CREAM, left, AWNING_TOP, width, depth)
    for stripe in range(0, 12, 2):
        block(c, BLUE, left + stripe * _STRIPE, AWNING_TOP, _STRIPE, depth)
    for share in 0.18, 0.42:
        block(c, fade(DEEP_BLUE, 0.08), left, AWNING_TOP, width, depth * share)
    block(c, WHITE, left, VALANCE_TOP, width, VALANCE_BOTTOM - VALANCE_TOP)
    for y in VALANCE_TOP, VALANCE_BOTTOM - 4:
        block(c, BLUE, left, y, width, 4)
    block(c, mix(BLUE, DEEP_BLUE, 0.35), left, AWNING_TOP - 6, width, 9)
    seams = (AWNING_TOP - 6, AWNING_TOP + 3, VALANCE_TOP, VALANCE_BOTTOM)
    lines(c, BROWN, 1, [(left, y, left + width, y) for y in seams])


@cache
def _flaps(colour: str, first: int) -> Art:
    @art(-_TILE / 2 - 2, -2, _TILE + 6, 34)
    def row(c: Canvas) -> None:
        lefts = [-_TILE / 2 + stripe * _STRIPE for stripe in range(first, 10, 2)]
        scallops(c, fade(SLATE, 0.18), [left + 2 for left in lefts], 0, _STRIPE, 16)
        scallops(c, colour, lefts, -2, _STRIPE, 12)
        stroke(c, BROWN, 1)

    return row


@art(-195, -52, 390, 70)
def _title(c: Canvas) -> None:
    for y, colour in (2, PINK), (0, DEEP_BLUE):
        with placed(c, y - 4, y):
            fitted_lettering(c, colour, f"47px {SCRIPT}", "Torre di Gelato", 280)
    for flip in False, True:
        with placed(c, -158 if flip else 158, -15, 0.8, flip=flip):
            line(c, BLUE, 2, (0, 2), (12, 10, 20, -10, 34, -6), (44, -2, 36, 10, 29, 2))


@cache
def _motto(words: str) -> Art:
    return art(-105, -18, 210, 26)(
        lambda c: lettering(c, DEEP_BLUE, f"800 15px {ROUND}", words, 0, 0)
    )


@art(-40, -16, 80, 32)
def _valance_motif(c: Canvas) -> None:
    for x, colour in (-24, PINK), (0, LEMON), (24, MINT):
        shape(c, "#D9A566", (x - 6, -1), (x + 6, -1), (x, 14))
        disc(c, colour, x, -5, 7.5)


def draw_awning(lens: Lens, time: float, lettering_opacity: float = 1.0) -> None:
    if not lens.sees(AWNING_TOP - 10, VALANCE_BOTTOM + 40):
        return
    for column in lens.columns(_TILE, TOWN_REACH - _TILE / 2):
        x = column * _TILE
        for first, colour in enumerate((CREAM, BLUE)):
            ripple = beat(time, first * 1.9 + column)
            lens.pose(
                _flaps(colour, first), x, VALANCE_BOTTOM, 0, 1, 1 + 0.07 * ripple, 0.13 * ripple
            )
        lens.stamp(_canopy, x, 0)
        if column:
            lens.stamp(_valance_motif, x, VALANCE_TOP + 30)
    lens.canvas.globalAlpha = lettering_opacity
    lens.stamp(_title, 0, _TITLE_BASELINE)
    for x, words in (-560, "GELATO ARTIGIANALE"), (560, "PRODUZIONE PROPRIA"):
        lens.stamp(_motto(words), x, VALANCE_TOP + 36)
    lens.canvas.globalAlpha = 1.0
