"""What makes each house somebody's: shop fronts, neighbours, and things left in the street."""

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    arch,
    block,
    disc,
    discs,
    fade,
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
from lungomare.games.torre.view.art.heights import PAVEMENT, beat
from lungomare.games.torre.view.art.houses import GLASS, floor_y
from lungomare.games.torre.view.art.lens import Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CHERRY,
    COCOA,
    CORAL,
    CREAM,
    DEEP_BLUE,
    GOLD,
    LEAF,
    LEMON,
    LILAC,
    PALE_LEAF,
    PINK,
    ROUND,
    SKIN,
    SLATE,
    STEEL,
    TERRACOTTA,
    WAFFLE,
    WHITE,
)


def _draw_sign(c: Canvas, colour: str, words: str) -> None:
    block(c, colour, -62, -250, 124, 28, 5)
    lettering(c, WHITE, f"800 15px {ROUND}", words, 0, -230.5)


def _draw_blind(c: Canvas, colour: str) -> None:
    for first, paint in enumerate((colour, WHITE)):
        scallops(c, paint, range(-70 + 20 * first, 70, 40), -212, 20, 28)


@art(-72, -252, 144, 256)
def _bakery(c: Canvas) -> None:
    block(c, WHITE, -66, -204, 132, 204)
    block(c, mix(LEMON, WAFFLE, 0.25), -60, -198, 68, 140)
    for y in -146, -104, -62:
        block(c, BROWN, -60, y, 68, 3)
    for x, y in (-43, -154), (-10, -154), (-42, -70), (-11, -70):
        oval(c, "#C98B4B", x, y, 14, 8)
        lines(c, CREAM, 1.5, [(x + dx - 1, y - 1, x + dx + 2, y - 6) for dx in (-7, -1, 5)])
    block(c, PINK, -42, -122, 32, 18, 3)
    scallops(c, WHITE, range(-42, -10, 8), -124, 8, 4)
    disc(c, CHERRY, -26, -127, 3)
    block(c, mix(LEAF, CREAM, 0.35), -60, -52, 68, 52)
    block(c, mix(LEAF, CREAM, 0.2), 14, -198, 46, 198)
    block(c, GLASS, 21, -180, 32, 84, 2)
    disc(c, GOLD, 21, -84, 2.6)
    _draw_blind(c, mix(LEAF, CREAM, 0.2))
    _draw_sign(c, mix(LEAF, BROWN, 0.2), "FORNO")


@art(-72, -252, 144, 256)
def _florist(c: Canvas) -> None:
    arch(c, WHITE, 0, -210, 124, 210)
    arch(c, GLASS, 0, -203, 110, 203)
    line(c, WHITE, 1, (0, -203), (0, -168))
    discs(
        c, PALE_LEAF, [(-12, -158, 9), (0, -164, 10), (12, -158, 9), (-17, -144, 5), (18, -140, 4)]
    )
    oval(c, TERRACOTTA, 0, -151, 13, 8)
    bunches = (PINK, WHITE, GOLD), (LILAC, CORAL, PINK)
    for y, colours in zip((-84, -36), bunches, strict=True):
        block(c, WAFFLE, -60, y, 120, 5, 2)
        for x, colour in zip((-36, 0, 36), colours, strict=True):
            lines(c, LEAF, 2, [(x, y - 12, x + dx, y - 34) for dx in (-10, 0, 10)])
            discs(c, colour, [(x - 10, y - 34, 6), (x, y - 40, 6.5), (x + 10, y - 33, 6)])
            discs(c, LEMON, [(x - 10, y - 34, 2), (x, y - 40, 2), (x + 10, y - 33, 2)])
            shape(c, STEEL, (x - 10, y - 20), (x + 10, y - 20), (x + 7, y), (x - 7, y))
    _draw_sign(c, mix(BLUE, DEEP_BLUE, 0.4), "FIORI")


@art(-62, -96, 124, 102)
def _scooter(c: Canvas) -> None:
    oval(c, fade(SLATE, 0.25), 0, 0, 58, 4)
    discs(c, COCOA, [(-34, -14, 14), (38, -14, 14)])
    discs(c, STEEL, [(-34, -14, 7), (38, -14, 7)])
    shape(c, CORAL, (-58, -18), (-60, -56, -10, -60, -6, -36), (-4, -24, 8, -24), (8, -15))
    line(c, CORAL, 9, (0, -19), (22, -16, 22, -28, 27, -44), (22, -76))
    shape(c, CORAL, (22, -20), (28, -42, 54, -38, 56, -20))
    line(c, fade(WHITE, 0.7), 2, (-48, -30), (-20, -30))
    block(c, BROWN, -48, -60, 40, 10, 5)
    line(c, COCOA, 3.5, (22, -79), (8, -82))
    disc(c, LEMON, 29, -78, 5.5)
    line(c, SLATE, 1.2, (19, -80), (16, -91))
    disc(c, STEEL, 16, -92, 3)


@art(-50, -350, 100, 354)
def _lamp_post(c: Canvas) -> None:
    iron = mix(SLATE, WHITE, 0.1)
    line(c, iron, 5, (0, 0), (0, -316))
    block(c, iron, -7, -44, 14, 46, 3)
    for x in -30, 30:
        line(c, iron, 2.6, (0, -268), (x, -256, x, -288))
    for x, y in (-30, -298), (0, -328), (30, -298):
        disc(c, LEMON, x, y, 12)
        disc(c, WHITE, x - 3, y - 3, 5)
        block(c, iron, x - 6, y + 9, 12, 5, 2)


@art(-30, -496, 140, 500)
def _bougainvillea(c: Canvas) -> None:
    """Up the corner of a house, and along the top of a window."""
    rng = Rng(4)
    line(c, mix(BROWN, CREAM, 0.3), 3, (0, 0), (-10, -150, 10, -260, 0, -440))
    course = [(0, -y) for y in range(250, 470, 11)] + [(x, -468) for x in range(0, 88, 9)]
    for colour, radius in (PALE_LEAF, 10), (mix(PINK, CHERRY, 0.35), 6), (PINK, 4.5), (PINK, 3):
        sprays = [(x + rng.uniform(-15, 15), y + rng.uniform(-12, 12), radius) for x, y in course]
        discs(c, colour, sprays)
    shape(c, TERRACOTTA, (-13, -26), (13, -26), (9, 2), (-9, 2))


@art(-36, -40, 72, 80)
def _sundial(c: Canvas) -> None:
    block(c, WHITE, -34, -38, 68, 76, 6)
    hours = [(x / 2, -4, x, 28 - abs(x) / 2) for x in range(-27, 28, 9)]
    lines(c, fade(BROWN, 0.5), 1.2, hours)
    disc(c, GOLD, 0, -18, 11)
    line(c, COCOA, 2, (0, -18), (13, 12))


@art(-22, -50, 48, 54)
def _man_with_coffee(c: Canvas) -> None:
    shape(c, WHITE, (-17, 0), (-18, -32, 18, -32, 17, 0))
    lines(c, CORAL, 3, [(-8, -21, -8, -1), (8, -21, 8, -1)])
    discs(c, COCOA, [(-9, -37, 4), (9, -37, 4)])
    oval(c, SKIN, 0, -36, 10, 11.5)
    discs(c, COCOA, [(-3.6, -38, 1.1), (3.6, -38, 1.1)])
    line(c, COCOA, 2.4, (-6, -30), (0, -34, 6, -30))
    line(c, SKIN, 6, (-16, -3), (4, -2), (13, -14))
    block(c, BLUE, 10, -24, 9, 8, 2)


@art(-18, 0, 36, 60)
def _canary(c: Canvas) -> None:
    oval(c, GOLD, 0, 40, 7, 5.5, -0.4)
    disc(c, GOLD, 5, 33, 4)
    disc(c, COCOA, 6, 32.5, 0.8)
    for x in -14, -7, 0, 7, 14:
        line(c, BROWN, 0.9, (0, 0), (0, 12), (x, 12, x, 30), (x, 54))
    block(c, WAFFLE, -16, 52, 32, 5, 2)


@art(-30, -30, 60, 60)
def _lifebuoy(c: Canvas) -> None:
    for quarter in range(4):
        with placed(c, 0, 0, 1.0, 0.8 + quarter * 1.571):
            shape(
                c,
                CORAL if quarter % 2 else WHITE,
                (0, -22),
                (12, -22, 22, -12, 22, 0),
                (12, 0),
                (12, -7, 7, -12, 0, -12),
            )


def draw_street(lens: Lens, time: float) -> None:
    if not lens.sees(floor_y(3) - 200, PAVEMENT + 20):
        return
    lens.stamp(_bakery, -292, PAVEMENT)
    lens.stamp(_florist, 292, PAVEMENT)
    lens.stamp(_lamp_post, -470, PAVEMENT + 6)
    lens.stamp(_lifebuoy, -530, PAVEMENT - 36)
    lens.stamp(_scooter, 548, PAVEMENT + 26)
    lens.stamp(_bougainvillea, -376, PAVEMENT + 4)
    lens.stamp(_sundial, 258, floor_y(1) - 128)
    lens.stamp(_man_with_coffee, 335, floor_y(1) - 80)
    lens.pose(_canary, -248, floor_y(1) - 168, 0.07 * beat(time))
