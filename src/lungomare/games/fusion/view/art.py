"""What the world and its objects look like."""

from collections.abc import Callable
from math import cos, floor, sin, tau

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    fade,
    glow,
    linear,
    mix,
    placed,
    radial,
    sparkle,
    stroke,
)
from lungomare.browser.sprites import Box
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.items import members
from lungomare.games.fusion.view.figures import FIGURES, SPARKLE

SKY, DEEP, ORANGE, YELLOW, WHITE = "#171c36", "#0e1225", "#ff9f43", "#ffd35c", "#ffffff"
SHADOW = "#03040c"
GRID = 32  # px
STRIP = 4  # px
SHADOW_WIDTH = 8  # px
FUSE_BOX = Box(-13, -13, 26, 26)
MOST_REPEATS = 6  # Up to this many ingredients, a rim shows each one; beyond, each kind once.

# Draws an item, or the sparkle, around the origin at a size in pixels.
GlyphPainter = Callable[[Canvas, int, float], None]


def draw_figure(c: Canvas, glyph: int, size: float) -> None:
    with placed(c, 0, 0, size / 92):
        FIGURES[glyph](c)


def draw_backdrop(c: Canvas, width: float, height: float, zoom: float = 1.0) -> None:
    block(c, linear(c, (0, 0), (0, height), SKY, DEEP), 0, 0, width, height)
    pitch = GRID * max(zoom, 0.25)
    c.fillStyle = fade(WHITE, 0.035)
    for column in range(int(width / pitch) + 1):
        c.fillRect(floor(column * pitch), 0, 1, height)
    for row in range(int(height / pitch) + 1):
        c.fillRect(0, floor(row * pitch), width, 1)
    block(c, fade(ORANGE, 0.35), 0, height - STRIP, width, STRIP)


def square(reach: float) -> Box:
    return Box(-reach, -reach, 2 * reach, 2 * reach)


def draw_object(c: Canvas, blend: Blend, draw_glyph: GlyphPainter) -> None:
    """Lit from straight ahead, so that one sprite serves at every angle, shadow and all."""
    radius, colour = blend.radius, blend.colour
    outer = radius + SHADOW_WIDTH
    shades = (fade(SHADOW, opacity) for opacity in (0.6, 0.24, 0.07, 0.0))
    disc(c, radial(c, 0, 0, radius - 2, outer, *shades), 0, 0, outer)
    light, dark = mix(colour, WHITE, 0.42), mix(colour, SKY, 0.22)
    disc(c, radial(c, 0, 0, 0, radius, light, mix(colour, WHITE, 0.2), colour, dark), 0, 0, radius)
    draw_ring(c, fade(WHITE, 0.55), 0, 0, radius - 1, 2)
    if blend.parents is None:
        draw_glyph(c, members(blend.ingredients)[0], radius * 1.08)
        return
    disc(c, fade(SKY, 0.5), 0, 0, radius * 0.46)
    draw_ring(c, fade(WHITE, 0.3), 0, 0, radius * 0.46, 1)
    draw_glyph(c, SPARKLE, radius * 0.66)
    rim = rim_of(blend)
    for place, item in enumerate(rim):
        turn = tau * (place / len(rim) - 0.25)
        with placed(c, radius * 0.7 * sin(turn), -radius * 0.7 * cos(turn)):
            draw_glyph(c, item, radius * (0.42 if len(rim) <= MOST_REPEATS else 0.36))


def rim_of(blend: Blend) -> tuple[int, ...]:
    items = members(blend.ingredients)
    if sum(blend.counts) > MOST_REPEATS:
        return tuple(items * max(MOST_REPEATS // len(items), 1))
    return tuple(item for item in items for _ in range(blend.counts[item]))


def draw_ring(c: Canvas, colour: str, x: float, y: float, radius: float, width: float) -> None:
    c.beginPath()
    c.arc(x, y, radius, 0, tau)
    stroke(c, colour, width)


def draw_fuse(c: Canvas) -> None:
    glow(c, ORANGE, 0.9, 0, 0, FUSE_BOX.width / 2)
    sparkle(c, "#fff3c4", 0, 0, 10)
