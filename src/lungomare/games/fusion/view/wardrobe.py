"""Every sprite in the picture, painted once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Literal, Protocol, cast

from lungomare.browser.canvas import Canvas, Image, LiveCanvas
from lungomare.browser.drawing import block, disc, fade, glow, lettering, sparkle, stroke
from lungomare.browser.scope import Scope, Timer
from lungomare.browser.sprites import Box, Sprite
from lungomare.browser.surface import Size, SpriteCache, develop
from lungomare.games.fusion.rules.blends import PLAIN, Blend
from lungomare.games.fusion.view import art
from lungomare.games.fusion.view.glyphs import Glyphs

Light = Literal["glow", "sparkle", "dot"]

LIGHT_RADIUS = 48  # px, as painted. Each is stamped at its own size.
LIGHT_BOX = art.square(LIGHT_RADIUS)
LABEL_FONT = "800 10px Nunito, system-ui, sans-serif"
PLAIN_LABEL, FUSION_LABEL = ("#161b36", "#c6cdea"), (art.YELLOW, "#2b1700")  # Pill and ink.
LABEL_HEIGHT, LABEL_PADDING = 13, 5  # px


@dataclass(frozen=True, slots=True)
class Outfit:
    """An object's two sprites, with the calls that stamp them on the picture."""

    image: Image
    stamp: Callable[[], None]  # Around the origin.
    stamp_label: Callable[[int, int], None]  # With its top left at a pixel.
    label_width: float


class _Function(Protocol):
    """In JavaScript. Each argument that is bound once is one less to convert for every stamp."""

    def bind(self, this: object, *args: object) -> Callable[..., None]: ...


class Wardrobe:
    def __init__(self, scope: Scope, canvas: LiveCanvas, glyphs: Glyphs, ratio: float) -> None:
        self._canvas, self._glyphs = canvas, glyphs
        self._studio = SpriteCache(scope, ratio)
        self._backdrops = SpriteCache(scope, ratio)
        self._outfits: dict[tuple[Blend, bool], Outfit] = {}
        self.widest_label = 0.0
        self._unprepared = list(PLAIN)
        self._preparing = Timer(scope, self._prepare_one)
        self._preparing.start(0.0)

    @property
    def size(self) -> int:
        return len(self._outfits)

    def tidy(self) -> None:
        """Free what nobody has asked for since the last time. Everyone must then ask again."""
        self._outfits.clear()
        self._studio.sweep()

    def empty(self, ratio: float) -> None:
        self.tidy()
        for cache in self._studio, self._backdrops:
            cache.clear()
            cache.rescale(ratio)

    def backdrop(self, size: Size, zoom: float) -> Sprite:
        # Whole pixels: the last frame would show through an edge that is partly covered.
        width, height = (ceil(side * size.ratio) / size.ratio for side in (size.width, size.height))
        paint = partial(art.draw_backdrop, width=width, height=height, zoom=zoom)
        sprite = self._backdrops.sprite((size, zoom), Box(0, 0, width, height), paint)
        self._backdrops.sweep()
        return sprite

    def outfit(self, blend: Blend, armed: bool = False) -> Outfit:
        if (blend, armed) not in self._outfits:
            sprite, label = self._disc(blend, armed), self._label(blend)
            bind = partial(cast(_Function, self._canvas.drawImage).bind, self._canvas)
            self._outfits[blend, armed] = Outfit(
                sprite.image, bind(*sprite), bind(label.image), label.width
            )
            self.widest_label = max(self.widest_label, label.width)
        return self._outfits[blend, armed]

    def light(self, shape: Light, colour: str) -> Sprite:
        def paint(c: Canvas) -> None:
            if shape == "glow":
                glow(c, colour, 1.0, 0, 0, LIGHT_RADIUS)
            else:
                (sparkle if shape == "sparkle" else disc)(c, colour, 0, 0, LIGHT_RADIUS)

        return self._studio.sprite((shape, colour), LIGHT_BOX, paint)

    def _prepare_one(self) -> None:
        """Between frames: painting an emoji for the first time costs more than a whole frame."""
        blend = self._unprepared.pop()
        develop(self.outfit(blend).image)
        develop(self.light("glow", blend.colour).image)
        if self._unprepared:
            self._preparing.start(0.0)

    def _disc(self, blend: Blend, armed: bool) -> Sprite:
        def paint(c: Canvas) -> None:
            art.draw_object(c, blend, partial(self._glyphs.draw, ratio=self._studio.scale))
            if armed:
                art.draw_lit_fuse(c, blend.radius)

        look = (blend.colour, blend.radius, art.rim_of(blend), armed)
        box = art.square(blend.radius + (art.FUSE_LENGTH if armed else art.SHADOW_WIDTH))
        return self._studio.sprite(look, box, paint)

    def _label(self, blend: Blend) -> Sprite:
        self._canvas.font = LABEL_FONT
        width = ceil(self._canvas.measureText(blend.label).width) + 2 * LABEL_PADDING

        def paint(c: Canvas) -> None:
            pill, ink = FUSION_LABEL if blend.parents else PLAIN_LABEL
            block(c, pill, 0.5, 0.5, width - 1, LABEL_HEIGHT - 1, 6)
            stroke(c, fade(ink, 0.6 if blend.parents else 0.25), 1)
            lettering(c, ink, LABEL_FONT, blend.label, width / 2, 10)

        return self._studio.sprite(blend.label, Box(0, 0, width, LABEL_HEIGHT), paint)
