"""Paints a frame: the backdrop, the objects, the effects and the labels."""

from functools import partial
from math import cos, sin

from lungomare.browser.page import prefers_reduced_motion
from lungomare.browser.scope import Scope
from lungomare.browser.sprites import Box, Sprite
from lungomare.browser.surface import SpriteCache, Surface
from lungomare.core.numbers import lerp, overshoot, ramp
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.world import World
from lungomare.games.fusion.view import art
from lungomare.games.fusion.view.effects import Effects
from lungomare.games.fusion.view.glyphs import Glyphs
from lungomare.games.fusion.view.labels import Labels

POP_TICKS = 12  # A new object swells to its size in this long.
HELD_SCALE = 1.06
SPARE_SPRITES = 40  # Sprites of objects that have gone are freed once there are this many.


class Picture:
    def __init__(self, scope: Scope, surface: Surface, glyphs: Glyphs) -> None:
        self._surface, self._glyphs = surface, glyphs
        self._calm = prefers_reduced_motion()
        self._studio = SpriteCache(scope, surface.size.ratio)
        self._backdrops = SpriteCache(scope, surface.size.ratio)
        self._sprites: dict[Blend, Sprite] = {}
        self.effects = Effects(self._studio, calm=self._calm)
        self._labels = Labels(surface.canvas, self._studio)

    def is_changing(self, world: World) -> bool:
        return not world.at_rest or self.effects.active or self._labels.are_due(world)

    def draw(self, world: World, fraction: float, chosen: Body | None) -> None:
        """`fraction` of the way through the last tick, with a ring around the keyboard's choice."""
        c, size = self._surface.canvas, self._surface.size
        now = world.tick + fraction
        if size.ratio != self._studio.scale or len(self._sprites) > self._allowance(world):
            self._free_sprites()
        c.setTransform(size.ratio, 0, 0, size.ratio, 0, 0)
        c.drawImage(*self._backdrop(world.zoom))
        scale, drop = size.ratio * world.zoom, self.effects.shake(now) * size.ratio
        self._draw_objects(world, fraction, scale, drop)
        c.setTransform(scale, 0, 0, scale, 0, drop)
        self._draw_marks(world, fraction, chosen)
        self.effects.trail(world.space.awake, now)
        self.effects.draw(c, now)
        self._labels.draw(world, size, fraction)

    def _draw_objects(self, world: World, fraction: float, scale: float, drop: float) -> None:
        c, sprites, wobbles = self._surface.canvas, self._sprites, self.effects.wobbles
        place, stamp = c.setTransform, c.drawImage
        grown_by = world.tick - POP_TICKS
        lively = []
        for body in world.bodies:
            if body.held or body.born > grown_by or body in wobbles:
                lively.append(body)
                continue
            x = body.last_x + (body.x - body.last_x) * fraction
            y = body.last_y + (body.y - body.last_y) * fraction
            angle = body.angle - body.spin * (1.0 - fraction)
            along, across = cos(angle) * scale, sin(angle) * scale
            place(along, across, -across, along, x * scale, y * scale + drop)
            stamp(*(sprites.get(body.blend) or self._sprite(body.blend)))
        for body in sorted(lively, key=lambda body: body.held):
            place(scale, 0, 0, scale, 0, drop)
            self._draw_lively(body, world.tick + fraction, fraction)

    def _draw_lively(self, body: Body, now: float, fraction: float) -> None:
        """One that is held, swelling or wobbling, and so in front of the rest."""
        c = self._surface.canvas
        c.translate(*_position(body, fraction))
        if body.held:
            reach = body.radius * 1.7
            halo = self.effects.sprite("glow", art.YELLOW).image
            c.drawImage(halo, -reach, -reach, 2 * reach, 2 * reach)
            c.scale(HELD_SCALE, HELD_SCALE)
        elif not self._calm:
            size = lerp(0.55, 1.0, overshoot(ramp(now, body.born, body.born + POP_TICKS)))
            c.scale(size, size)
        if wobble := self.effects.wobbles.get(body):
            squash = wobble.squash(now)
            c.rotate(wobble.angle)
            # The struck side stays where it is.
            c.transform(1 - squash, 0, 0, 1 + squash * 0.7, squash * body.radius, 0)
            c.rotate(-wobble.angle)
        c.rotate(body.angle - body.spin * (1.0 - fraction))
        c.drawImage(*self._sprite(body.blend))

    def _draw_marks(self, world: World, fraction: float, chosen: Body | None) -> None:
        """The lit fuses of what is ready to blast, and the keyboard's ring."""
        c = self._surface.canvas
        stamp, spark = c.drawImage, self._studio.sprite("fuse", art.FUSE_BOX, art.draw_fuse).image
        reach = art.FUSE_BOX.width / 2
        for body in [body for body in world.bodies if body.armed]:
            x, y = _position(body, fraction)
            x, y = x + body.radius * sin(body.angle), y - body.radius * cos(body.angle)
            stamp(spark, x - reach, y - reach, 2 * reach, 2 * reach)
        if chosen:
            x, y = _position(chosen, fraction)
            art.draw_ring(c, art.SHADOW, x, y, chosen.radius + 5, 7)
            art.draw_ring(c, art.YELLOW, x, y, chosen.radius + 5, 3)

    def _sprite(self, blend: Blend) -> Sprite:
        look = (blend.colour, blend.radius, art.rim_of(blend))
        box = art.square(blend.radius + art.SHADOW_WIDTH)
        paint = partial(art.draw_object, blend=blend, draw_glyph=self._glyphs.draw)
        sprite = self._sprites[blend] = self._studio.sprite(look, box, paint)
        return sprite

    def _backdrop(self, zoom: float) -> Sprite:
        width, height, ratio = self._surface.size
        paint = partial(art.draw_backdrop, width=width, height=height, zoom=zoom)
        self._backdrops.rescale(ratio)
        sprite = self._backdrops.sprite((width, height, zoom), Box(0, 0, width, height), paint)
        self._backdrops.sweep()
        return sprite

    def _allowance(self, world: World) -> int:
        return len(world.bodies) + SPARE_SPRITES

    def _free_sprites(self) -> None:
        self._sprites.clear()
        self._labels.forget_sprites()
        self._studio.rescale(self._surface.size.ratio)
        self._studio.sweep()


def _position(body: Body, fraction: float) -> tuple[float, float]:
    return lerp(body.last_x, body.x, fraction), lerp(body.last_y, body.y, fraction)
