"""The receipt as a picture, beside the tower that it is for."""

from collections.abc import Sequence
from math import ceil, inf, sqrt
from textwrap import wrap

from lungomare.browser.canvas import Canvas
from lungomare.browser.dom import CanvasElement
from lungomare.browser.drawing import disc, fade, lettering, lines, placed, shape
from lungomare.browser.page import create_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.view import bill
from lungomare.games.torre.view.art.cone import cone_in_holder
from lungomare.games.torre.view.art.heights import RIM, VIEW_HEIGHT
from lungomare.games.torre.view.art.palette import BROWN, COCOA, DEEP_BLUE, ROUND, SCRIPT, WHITE
from lungomare.games.torre.view.art.recipes import RECIPES
from lungomare.games.torre.view.panels import snapshots
from lungomare.games.torre.view.scene.jelly import Jelly
from lungomare.games.torre.view.scene.stack import draw_stack

WIDTH, HEIGHT = 1080, 1350
_TOWER_X = 270
_HALF = 230  # Of the paper's width.
_ROW, _MOST_ROWS = 30, 22


def draw(scope: Scope, state: Round, verdict: str) -> CanvasElement:
    picture = create_canvas(WIDTH, HEIGHT)
    span = max(VIEW_HEIGHT, 1.08 * (state.tower.crown - RIM) + 60)
    view = Box(-_TOWER_X * span / HEIGHT, -span, WIDTH * span / HEIGHT, span)
    with snapshots.scenery(scope, picture, view) as lens:
        lens.stamp(cone_in_holder, 0, 0)
        draw_stack(lens, Jelly().poses(state, 0.0, 0.0, -inf, inf), state, most_detailed=60)
    c = lens.canvas
    c.setTransform(1, 0, 0, 1, 0, 0)
    _draw_receipt(c, state, wrap(f"“{verdict}”", 27))
    return picture


def _draw_receipt(c: Canvas, state: Round, verdict: list[str]) -> None:
    scoops = state.scored
    listing = _ROW * min(len(scoops), _MOST_ROWS)
    height = 400 + listing + 42 * len(verdict)
    with placed(c, 790, (HEIGHT - height) / 2, 1.0, 0.025):
        with placed(c, 7, 9):
            _draw_paper(c, fade(COCOA, 0.22), height)
        _draw_paper(c, WHITE, height)
        lettering(c, DEEP_BLUE, f"54px {SCRIPT}", "Torre di Gelato", 0, 84)
        lettering(c, BROWN, f"800 19px {ROUND}", "GELATERIA BELMONTE · DAL 1958", 0, 120)
        for y in 142, 166 + listing:
            lines(c, BROWN, 2, [(x, y, x + 7, y) for x in range(24 - _HALF, _HALF - 24, 15)])
        with placed(c, 0, 154):
            _draw_lines(c, bill.lines(state))
        with placed(c, 0, 166 + listing):
            lettering(c, COCOA, f"62px {SCRIPT}", bill.count(scoops), 0, 68)
            totals = f"{bill.metres(scoops)} metri di gelato · {bill.total(scoops)}"
            lettering(c, BROWN, f"800 21px {ROUND}", totals, 0, 108)
            for row, words in enumerate(verdict):
                lettering(c, DEEP_BLUE, f"31px {SCRIPT}", words, 0, 166 + 42 * row)
            lettering(c, BROWN, f"800 19px {ROUND}", "Signora Belmonte", 0, 166 + 42 * len(verdict))


def _draw_paper(c: Canvas, colour: str, height: float) -> None:
    teeth = [(x, 10 * (step % 2)) for step, x in enumerate(range(-_HALF, _HALF + 1, 10))]
    shape(c, colour, *teeth, *((x, height - y) for x, y in reversed(teeth)))


def _draw_lines(c: Canvas, items: Sequence[bill.Line]) -> None:
    """Named in one or two columns, or as dots alone when there are too many for that."""
    named = len(items) <= 2 * _MOST_ROWS
    columns = ceil(len(items) / _MOST_ROWS if named else sqrt(len(items) * 0.62)) or 1
    width, rows = (2 * _HALF - 48) / columns, ceil(len(items) / columns)
    step = _ROW if named else _ROW * _MOST_ROWS / rows
    c.font = f"800 {21 if columns == 1 else 19}px {ROUND}"
    for place, (flavour, note, price) in enumerate(items):
        column, row = divmod(place, rows) if named else divmod(place, columns)[::-1]
        radius = 9 if named else 0.42 * min(width, step)
        x, y = 24 - _HALF + column * width + (radius if named else width / 2), (row + 0.5) * step
        disc(c, RECIPES[flavour].shade, x, y, radius)
        disc(c, RECIPES[flavour].colour, x, y, 0.84 * radius)
        if named:
            c.fillStyle, c.textAlign = COCOA, "start"
            c.fillText(f"{place + 1}  {flavour.value} {note * (columns == 1)}", x + 18, y + 7)
        if columns == 1:
            c.textAlign = "end"
            c.fillText(price, _HALF - 24, y + 7)
