"""Dresses an element as a block. `flat.css` does the drawing, with the scene's own textures."""

from collections.abc import Callable
from typing import NamedTuple

from lungomare.browser.canvas import Canvas
from lungomare.browser.dom import Element
from lungomare.browser.page import create_canvas
from lungomare.browser.sprites import Painter
from lungomare.browser.surface import free
from lungomare.games.blockbuster.view.art import faces
from lungomare.games.blockbuster.view.art.patterns import PATTERNS
from lungomare.games.blockbuster.view.art.themes import PAINTS
from lungomare.games.blockbuster.view.scene.blocks import Look

PIXELS = 128
FACES: dict[str, Painter] = {
    "stone": faces.draw_stone,
    "vine": faces.draw_vine,
    "bomb": faces.draw_bomb,
    "ice": faces.draw_ice,
    "jewel": faces.draw_jewel,
    "refusal": faces.draw_refusal,
    **{f"pattern-{paint}": pattern for paint, pattern in PATTERNS.items()},
}


class Tile(NamedTuple):
    classes: str = ""
    paint: str = ""
    layers: tuple[str, ...] = ()  # Names of faces, from the top down.

    @staticmethod
    def of(look: Look, *, is_patterned: bool) -> Tile:
        if look.material != "plastic":
            return Tile("block", "", (look.material,))
        surface = f"pattern-{look.paint}" if is_patterned else "motif"
        layers = ("jewel",) * look.has_jewel + ("ice" if look.is_frozen else surface,)
        return Tile("block", look.paint, layers)

    def marked(self, mark: str) -> Tile:
        return self._replace(classes=f"{self.classes} {mark}")

    def put_on(self, element: Element) -> None:
        element.className = self.classes
        element.style.setProperty("--paint", PAINTS.get(self.paint, ""))
        element.style.setProperty("--faces", ",".join(f"var(--{name})" for name in self.layers))


def lend_faces(root: Element) -> None:
    for name, paint in FACES.items():
        _lend(root, name, paint)


def lend_motif(root: Element, motif: Painter) -> None:
    def embossed(c: Canvas) -> None:
        c.globalAlpha = 0.45
        c.fillStyle = c.strokeStyle = faces.WHITE
        motif(c)

    _lend(root, "motif", embossed)


def _lend(root: Element, name: str, paint: Callable[[Canvas], object]) -> None:
    """Hand a texture to the stylesheet."""
    image = create_canvas(PIXELS, PIXELS)
    canvas = image.getContext("2d")
    canvas.setTransform(PIXELS / 100, 0, 0, PIXELS / 100, PIXELS / 2, PIXELS / 2)
    paint(canvas)
    root.style.setProperty(f"--{name}", f"url({image.toDataURL('image/png')})")
    free(image)
