"""Each object's name, on a dark pill below it. Labels make way for each other and stay inside."""

from math import ceil

from lungomare.browser.canvas import Canvas, LiveCanvas
from lungomare.browser.drawing import block, fade, lettering
from lungomare.browser.sprites import Box, Sprite, Studio
from lungomare.browser.surface import Size
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.world import World

DELAY_TICKS = 72  # 1.2 seconds.
FADE_TICKS = 10
FONT = "600 11px system-ui, sans-serif"
HEIGHT, PADDING = 16, 6  # px
TUCK = 5  # px by which a label covers its disc's rim, so that in a pile it is clear whose it is.
FLOOR_GAP = 1  # px
LIFTS = (0, HEIGHT, 2 * HEIGHT)  # px. The places that a label tries, from its usual one upwards.
ARRANGE_EVERY = 12  # Ticks. More often would only make labels flicker between places.
CELL = 4  # px. The grain of the map of what is taken.


class Labels:
    """Positions are in the window's pixels, so that text keeps its size when the world zooms."""

    def __init__(self, canvas: LiveCanvas, studio: Studio) -> None:
        self._canvas, self._studio = canvas, studio
        self._sprites: dict[Blend, Sprite] = {}
        self._lifts: dict[Body, int | None] = {}  # None where there is no room at all.
        self._arranged_at = -ARRANGE_EVERY

    def forget_sprites(self) -> None:
        self._sprites.clear()

    def are_due(self, world: World) -> bool:
        """Whether one has yet to appear. Bodies are in order of birth, but for those undone."""
        shown_by = world.tick - DELAY_TICKS - FADE_TICKS
        return any(body.born > shown_by for body in reversed(world.bodies))

    def draw(self, world: World, size: Size, fraction: float) -> None:
        if world.at_rest or world.tick - self._arranged_at >= ARRANGE_EVERY:
            self._arrange(world, size)
        c, sprites, lifts = self._canvas, self._sprites, self._lifts
        stamp, zoom, ratio, tick = c.drawImage, world.zoom, size.ratio, world.tick
        c.setTransform(1, 0, 0, 1, 0, 0)
        for body in world.bodies:
            shown = tick - body.born - DELAY_TICKS
            lift = lifts.get(body, 0)
            if shown < 0 or lift is None:
                continue
            image, _, _, width, height = sprites.get(body.blend) or self._sprite(body.blend)
            x = body.last_x + (body.x - body.last_x) * fraction
            y = body.last_y + (body.y - body.last_y) * fraction
            left, top = _corner(x * zoom, (y + body.radius) * zoom, lift, width, size)
            if shown < FADE_TICKS:
                c.globalAlpha = (shown + fraction) / FADE_TICKS
            # On whole pixels, to keep the letters sharp.
            stamp(image, round(left * ratio), round(top * ratio), width * ratio, height * ratio)
            if shown < FADE_TICKS:
                c.globalAlpha = 1.0

    def _arrange(self, world: World, size: Size) -> None:
        """Fusions choose first. Each row of the map is a whole number, with a bit for each cell."""
        self._arranged_at = world.tick
        taken = [0] * (int(size.height / CELL) + HEIGHT)
        zoom = world.zoom
        self._lifts = lifts = dict.fromkeys(world.bodies)
        for body in sorted(world.bodies, key=lambda body: body.blend.parents is None):
            width = (self._sprites.get(body.blend) or self._sprite(body.blend)).width
            for lift in LIFTS:
                left, top = _corner(body.x * zoom, (body.y + body.radius) * zoom, lift, width, size)
                cells = ((1 << ceil(width / CELL)) - 1) << int(left / CELL)
                rows = range(int(top / CELL), int((top + HEIGHT) / CELL))
                if not (taken[rows[0]] | taken[rows[-1]]) & cells:
                    for row in rows:
                        taken[row] |= cells
                    lifts[body] = lift
                    break

    def _sprite(self, blend: Blend) -> Sprite:
        self._canvas.font = FONT
        width = ceil(self._canvas.measureText(blend.label).width) + 2 * PADDING
        ink = "#ffe9ad" if blend.parents else "#dfe4fa"

        def paint(c: Canvas) -> None:
            block(c, fade("#0b0e1d", 0.82), 0, 0, width, HEIGHT, HEIGHT / 2)
            lettering(c, ink, FONT, blend.label, width / 2, 12)

        sprite = self._studio.sprite(blend.label, Box(0, 0, width, HEIGHT), paint)
        self._sprites[blend] = sprite
        return sprite


def _corner(x: float, bottom: float, lift: int, width: float, size: Size) -> tuple[float, float]:
    left, rightmost = x - width / 2, size.width - width
    top, lowest = bottom - TUCK, size.height - HEIGHT - FLOOR_GAP
    left = left if left < rightmost else rightmost
    top = (top if top < lowest else lowest) - lift
    return left if left > 0.0 else 0.0, top if top > 0.0 else 0.0
