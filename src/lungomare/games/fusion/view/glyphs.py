"""Emoji from the system's font, or our own drawing of any that the font lacks."""

from typing import cast

from lungomare.browser.canvas import Canvas, LiveCanvas
from lungomare.browser.dom import Element
from lungomare.browser.drawing import lettering, placed
from lungomare.browser.page import create, create_canvas
from lungomare.browser.sprites import Painter
from lungomare.browser.surface import free
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.items import ITEMS, members
from lungomare.games.fusion.view.art import draw_figure

EMOJI = (*(item.emoji for item in ITEMS), "✨")
FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif'
BASELINE = 0.35  # Of the font's size, below the middle of an emoji.
EDGE_BLURS = (0.2, 0.05)  # Of its size: a soft shadow, and then a tight one.
PROBE_SIZE, DRAWING_SIZE = 12, 96  # px
# How large the emoji on a token are, as a share of it, by how many there are.
TOKEN_SHARES = (0.52, 0.36, 0.3, 0.3, 0.23, 0.23, 0.21, 0.21)


class Glyphs:
    def __init__(self, root: Element) -> None:
        self._drawings = {
            glyph: _drawing(glyph) for glyph in range(len(EMOJI)) if not _font_has(glyph)
        }
        for glyph in self._drawings:
            for element in root.querySelectorAll(f"[data-glyph='{glyph}']"):
                self._swap_for_drawing(element, glyph)

    def draw(self, c: Canvas, glyph: int, size: float, edge: str, *, ratio: float) -> None:
        """The dark edge keeps a yellow star clear on a yellow disc."""
        if glyph in self._drawings:
            draw_figure(c, glyph, size, edge)
            return
        live = cast(LiveCanvas, c)
        live.save()
        live.shadowColor = edge
        for blur in EDGE_BLURS:
            live.shadowBlur = blur * size * ratio
            _draw_emoji(live, glyph, size)
        live.restore()

    def element(self, glyph: int) -> Element:
        element = create("span", "glyph", EMOJI[glyph])
        if glyph in self._drawings:
            self._swap_for_drawing(element, glyph)
        return element

    def token(self, blend: Blend, *, known: bool = True) -> Element:
        """A small picture of an object for the page, showing its ingredients."""
        items = members(blend.ingredients)
        if blend.parents and len(items) == 1:
            items *= 2
        token = create("span", "token" if known else "token unknown")
        token.setAttribute("aria-hidden", "true")
        token.style.setProperty("--colour", blend.colour)
        token.style.setProperty("--glyph-share", str(TOKEN_SHARES[len(items) - 1]))
        token.append(*map(self.element, items))
        return token

    def _swap_for_drawing(self, element: Element, glyph: int) -> None:
        element.textContent = ""
        element.classList.add("drawn")
        element.style.setProperty("--drawing", f'url("{self._drawings[glyph]}")')


def _draw_emoji(c: Canvas, glyph: int, size: float, ink: str = "#000000") -> None:
    lettering(c, ink, f"{size:.1f}px {FONTS}", EMOJI[glyph], 0, size * BASELINE)


def _font_has(glyph: int) -> bool:
    """An emoji has colours of its own. The box for a missing one takes the colour of the ink."""
    in_red = _picture(PROBE_SIZE, lambda c: _draw_emoji(c, glyph, PROBE_SIZE, "#ff0000"))
    in_blue = _picture(PROBE_SIZE, lambda c: _draw_emoji(c, glyph, PROBE_SIZE, "#0000ff"))
    return in_red == in_blue != _picture(PROBE_SIZE, lambda _: None)


def _drawing(glyph: int) -> str:
    return _picture(DRAWING_SIZE, lambda c: draw_figure(c, glyph, DRAWING_SIZE * 0.9))


def _picture(size: int, paint: Painter) -> str:
    """A `data:` address."""
    image = create_canvas(size, size)
    canvas = image.getContext("2d")
    with placed(canvas, size / 2, size / 2):
        paint(canvas)
    address = image.toDataURL("image/png")
    free(image)
    return address
