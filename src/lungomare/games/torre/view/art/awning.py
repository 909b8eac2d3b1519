"""The striped awning and its lettered valance. It winds in to make room for a tall tower."""

from contextlib import nullcontext
from functools import cache

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    fade,
    fitted_lettering,
    lettering,
    line,
    linear,
    lines,
    mix,
    placed,
    scallops,
    shape,
    stroke,
)
from lungomare.core.numbers import lerp, ramp
from lungomare.games.torre.view.art.heights import COUNTER_BACK, KIOSK_REACH, beat, level
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BLUE,
    BROWN,
    CREAM,
    DEEP_BLUE,
    GOLD,
    LEMON,
    MINT,
    PINK,
    ROUND,
    SCRIPT,
    SLATE,
    WAFFLE,
    WHITE,
)

TOP = level(12) - 4
_CANOPY, _VALANCE = 67.0, 60.0  # Their depths, when it is let out.
_ROLL = 27.0  # Its thickness, when it is wound in.
_STRIPE = 39.0
_TILE = 8 * _STRIPE
_MIDDLES = [_TILE * (tile - 1.5) for tile in range(4)]
_EDGE = _TILE / 2 + 1  # Tiles overlap a little, so that no seam shows.
_POST_X = KIOSK_REACH - 12
_POST_PIECE = (COUNTER_BACK + 12 - TOP) / 3


def _draw_stripes(c: Canvas, top: float, depth: float) -> None:
    block(c, CREAM, -_EDGE, top, 2 * _EDGE, depth)
    for stripe in range(0, 8, 2):
        block(c, BLUE, stripe * _STRIPE - _TILE / 2, top, _STRIPE, depth)


@art(-_EDGE, -1, 2 * _EDGE, _CANOPY + 2)
def _canopy(c: Canvas) -> None:
    _draw_stripes(c, 0, _CANOPY + 1)
    for share in 0.18, 0.42:
        block(c, fade(DEEP_BLUE, 0.08), -_EDGE, 0, 2 * _EDGE, _CANOPY * share)


@art(-_EDGE, -1, 2 * _EDGE, _VALANCE + 2)
def _valance(c: Canvas) -> None:
    block(c, WHITE, -_EDGE, 0, 2 * _EDGE, _VALANCE)
    for y in 0, _VALANCE - 4:
        block(c, BLUE, -_EDGE, y, 2 * _EDGE, 4)
    lines(c, BROWN, 1, [(1 - _EDGE, y, _EDGE - 1, y) for y in (0, _VALANCE)])


@art(-_EDGE, -7, 2 * _EDGE, 11)
def _roller(c: Canvas) -> None:
    block(c, mix(BLUE, DEEP_BLUE, 0.2), -_EDGE, -6, 2 * _EDGE, 9)
    lines(c, BROWN, 1, [(1 - _EDGE, y, _EDGE - 1, y) for y in (-6, 3)])


@art(-_EDGE, -4, 2 * _EDGE, _ROLL + 5)
def _roll(c: Canvas) -> None:
    _draw_stripes(c, -3, _ROLL + 3)
    shades = fade(DEEP_BLUE, 0.2), fade(WHITE, 0.55), fade(WHITE, 0), fade(DEEP_BLUE, 0.45)
    block(c, linear(c, (0, -3), (0, _ROLL), *shades), -_EDGE, -3, 2 * _EDGE, _ROLL + 3)
    lines(c, BROWN, 1, [(-_EDGE, y, _EDGE, y) for y in (-3, _ROLL)])
    for x in -2.5 * _STRIPE, 2.5 * _STRIPE:
        line(c, BROWN, 3.5, (x, -2), (x + 5, _ROLL / 2, x, _ROLL - 1))


@cache
def _flaps(colour: str, first: int) -> Art:
    @art(-_TILE / 2 - 2, -2, _TILE + 6, 34)
    def row(c: Canvas) -> None:
        lefts = [-_TILE / 2 + stripe * _STRIPE for stripe in range(first, 8, 2)]
        scallops(c, fade(SLATE, 0.18), [left + 2 for left in lefts], 0, _STRIPE, 16)
        scallops(c, colour, lefts, -2, _STRIPE, 12)
        stroke(c, BROWN, 1)

    return row


@art(-195, -5, 390, 70)
def _title(c: Canvas) -> None:
    for drop, colour in (2, PINK), (0, DEEP_BLUE):
        with placed(c, drop - 4, 47 + drop):
            fitted_lettering(c, colour, f"47px {SCRIPT}", "Torre di Gelato", 280)
    for flip in False, True:
        with placed(c, -158 if flip else 158, 32, 0.8, flip=flip):
            line(c, BLUE, 2, (0, 2), (12, 10, 20, -10, 34, -6), (44, -2, 36, 10, 29, 2))


@cache
def _motto(words: str, side: int) -> Art:
    @art(-165, 14, 330, 32)
    def motto(c: Canvas) -> None:
        lettering(c, DEEP_BLUE, f"800 15px {ROUND}", words, 44 * side, 36)
        with placed(c, -118 * side, 30):
            for x, colour in (-24, PINK), (0, LEMON), (24, MINT):
                shape(c, WAFFLE, (x - 6, -1), (x + 6, -1), (x, 14))
                disc(c, colour, x, -5, 7.5)

    return motto


_LETTERING = (
    (_motto("GELATO ARTIGIANALE", -1), -400.0),
    (_title, 0.0),
    (_motto("PRODUZIONE PROPRIA", 1), 400.0),
)


@art(-8, -1, 16, _POST_PIECE + 2)
def _post(c: Canvas) -> None:
    c.save()
    block(c, WHITE, -7, -1, 14, _POST_PIECE + 2)
    c.clip()
    turns = [turn * _POST_PIECE / 7 for turn in range(-1, 8)]
    lines(c, BLUE, 12, [(-14, y + 20, 14, y) for y in turns])
    block(c, fade(SLATE, 0.25), 2, -1, 5, _POST_PIECE + 2)
    c.restore()
    lines(c, BROWN, 1, [(x, -1, x, _POST_PIECE + 1) for x in (-7, 7)])


@art(-14, -52, 28, 50)
def _finial(c: Canvas) -> None:
    shape(c, GOLD, (-10, -30), (10, -30), (2, -4), (-2, -4))
    disc(c, PINK, 0, -38, 11)
    scallops(c, PINK, (-12, -6, 0, 6), -33, 6, 3)


def draw_posts(lens: Lens) -> None:
    for x in -_POST_X, _POST_X:
        lens.stamp(_finial, x, TOP)
        for piece in range(3):
            lens.stamp(_post, x, TOP + piece * _POST_PIECE)


def draw_awning(lens: Lens, time: float, wound: float = 0.0) -> None:
    """`wound` runs from 0, let out, to 1, where only a roll and the scallops are left."""
    if not lens.sees(TOP - 10, TOP + _CANOPY + _VALANCE + 40):
        return
    top = TOP - wound * (_CANOPY + _VALANCE + 4 - _ROLL)
    hem, flaps = top + _CANOPY + _VALANCE, lerp(1, 0.7, wound)
    for column, x in enumerate(_MIDDLES):
        for first, colour in enumerate((BLUE, CREAM)):
            ripple = beat(time, first * 1.9 + column)
            lens.pose(_flaps(colour, first), x, hem, 0, 1, flaps + 0.07 * ripple, 0.13 * ripple)
    if wound < 1:
        with lens.below(TOP) if wound else nullcontext():
            _draw_cloth(lens, top, ramp(wound, 0.22, 0.02))
    if wound:
        for x in _MIDDLES:
            lens.pose(_roll, x, TOP - 3, 0.0, 1.0, ramp(wound, -0.3, 1))


def _draw_cloth(lens: Lens, top: float, legible: float) -> None:
    """The lettering fades before the price-board can cut it."""
    for x in _MIDDLES:
        lens.stamp(_canopy, x, top)
        lens.stamp(_valance, x, top + _CANOPY)
        lens.stamp(_roller, x, top)
    lens.canvas.globalAlpha = legible
    for piece, x in _LETTERING:
        lens.stamp(piece, x, top + _CANOPY)
    lens.canvas.globalAlpha = 1.0
