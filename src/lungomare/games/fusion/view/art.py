"""What the world and its objects look like."""

from collections.abc import Callable
from math import cos, floor, sin, tau

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    fade,
    glow,
    line,
    linear,
    mix,
    placed,
    radial,
    sparkle,
    stroke,
)
from lungomare.browser.sprites import Box
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.items import CLOUD, ITEMS, MELON, STAR, members
from lungomare.games.fusion.view.figures import FIGURES, SPARKLE

SKY, DEEP, ORANGE, YELLOW, WHITE = "#171c36", "#0e1225", "#ff9f43", "#ffd35c", "#ffffff"
SHADOW, EMBER, FLOOR, PEARL = "#03040c", "#fff3c4", "#ff8a1f", "#f6f1e7"
GRID = 32  # px
STRIP = 8  # px. The floor is its top edge.
SHADOW_WIDTH = 8  # px
FUSE_LENGTH = 18  # px beyond the rim, with its glow.
PALE_ITEMS = (MELON, STAR, CLOUD)  # These need a dark bead, and the rest a light one.
MOST_REPEATS = 6  # Up to this many ingredients, a rim shows each one; beyond, each kind once.

# Draws an item, or the sparkle, around the origin at a size in pixels, edged with a dark colour.
GlyphPainter = Callable[[Canvas, int, float, str], None]


def draw_figure(c: Canvas, glyph: int, size: float, edge: str | None = None) -> None:
    if edge:
        glow(c, edge, 0.4, 0, 0, size * 0.72)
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
    floor_y = height - STRIP
    shades = fade(ORANGE, 0.78), fade(FLOOR, 0.5)  # Any fainter, orange on navy turns brown.
    block(c, linear(c, (0, floor_y), (0, height), *shades), 0, floor_y, width, STRIP)


def square(reach: float) -> Box:
    return Box(-reach, -reach, 2 * reach, 2 * reach)


def draw_object(c: Canvas, blend: Blend, draw_glyph: GlyphPainter) -> None:
    """Lit from straight ahead, so that one sprite serves at every angle, shadow and all."""
    radius, colour = blend.radius, blend.colour
    _draw_halo(c, SHADOW, 0.6, radius)
    if blend.parents is None:
        _draw_marble(c, colour, radius, 2)
        draw_glyph(c, members(blend.ingredients)[0], radius * 1.1, _darken(colour))
        return
    _draw_halo(c, colour, 0.7, radius)
    _draw_marble(c, colour, radius, 2)
    rim = rim_of(blend)
    bead = radius * (0.28 if len(rim) <= 4 else 0.25 if len(rim) <= MOST_REPEATS else 0.23)
    orbit = radius - bead - 3
    # A dark heart, since the sparkle is yellow and the disc may be too.
    heart = mix(_darken(colour), SKY, 0.7)
    shades = (fade(heart, opacity) for opacity in (0.95, 0.9, 0.7, 0.25, 0.0))
    disc(c, radial(c, 0, 0, 0, orbit * 1.1, *shades), 0, 0, orbit * 1.1)
    draw_ring(c, fade(WHITE, 0.35), 0, 0, orbit, 1)
    draw_glyph(c, SPARKLE, (orbit - bead) * 1.9, heart)
    for place, item in enumerate(rim):
        turn = tau * (place + 0.5) / len(rim)
        with placed(c, -orbit * sin(turn), -orbit * cos(turn)):
            _draw_bead(c, item, bead, draw_glyph)


def rim_of(blend: Blend) -> tuple[int, ...]:
    items = members(blend.ingredients)
    if sum(blend.counts) > MOST_REPEATS:
        return tuple(items * max(MOST_REPEATS // len(items), 1))
    return tuple(item for item in items for _ in range(blend.counts[item]))


def draw_ring(c: Canvas, colour: str, x: float, y: float, radius: float, width: float) -> None:
    c.beginPath()
    c.arc(x, y, radius, 0, tau)
    stroke(c, colour, width)


def draw_lit_fuse(c: Canvas, radius: float) -> None:
    """On top of an object that is ready to blast."""
    with placed(c, 0, -radius):
        line(c, "#e8cfa4", 3, (0, 0), (0, -5, 3, -7))
        glow(c, ORANGE, 0.9, 3, -7, 11)
        sparkle(c, EMBER, 3, -7, 9)


def _draw_halo(c: Canvas, colour: str, opacity: float, radius: float) -> None:
    outer = radius + SHADOW_WIDTH
    shades = (fade(colour, opacity * share) for share in (1.0, 0.4, 0.12, 0.0))
    disc(c, radial(c, 0, 0, radius - 2, outer, *shades), 0, 0, outer)


def _draw_marble(c: Canvas, colour: str, radius: float, outline: float) -> None:
    shades = mix(colour, WHITE, 0.14), colour, colour, mix(colour, _darken(colour), 0.3)
    disc(c, radial(c, 0, 0, 0, radius, *shades), 0, 0, radius)
    draw_ring(c, fade(WHITE, 0.6), 0, 0, radius - outline / 2, outline)


def _draw_bead(c: Canvas, item: int, radius: float, draw_glyph: GlyphPainter) -> None:
    colour = ITEMS[item].colour
    ground, edge = (
        (mix(colour, SKY, 0.65), SKY) if item in PALE_ITEMS else (PEARL, mix(PEARL, SKY, 0.4))
    )
    disc(c, ground, 0, 0, radius)
    draw_ring(c, mix(colour, WHITE, 0.35), 0, 0, radius - 0.5, 1.2)
    draw_glyph(c, item, radius * 1.4, edge)


def _darken(colour: str) -> str:
    """Each channel squared, which deepens a hue where mixing in black would muddy it."""
    return "#" + bytes(channel * channel // 520 for channel in bytes.fromhex(colour[1:])).hex()
