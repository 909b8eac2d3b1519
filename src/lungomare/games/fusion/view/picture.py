"""Paints a frame. Only the rectangle in which something has changed is painted again."""

from collections.abc import Iterable, Sequence
from math import ceil, floor

from lungomare.browser.page import prefers_reduced_motion
from lungomare.browser.scope import Scope
from lungomare.browser.surface import Size, Surface
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.world import World
from lungomare.games.fusion.view import art
from lungomare.games.fusion.view.effects import Effects
from lungomare.games.fusion.view.glyphs import Glyphs
from lungomare.games.fusion.view.labels import LIFTS, Labels
from lungomare.games.fusion.view.marks import marks
from lungomare.games.fusion.view.motes import Spot
from lungomare.games.fusion.view.poses import MOST_STRETCH, Pose, Poses
from lungomare.games.fusion.view.wardrobe import LABEL_HEIGHT, Wardrobe

SPARE_SPRITES = 40  # Sprites of objects that have gone are freed once there are this many.

Area = tuple[float, float, float, float]  # Left, top, right and bottom, in the world.


class Picture:
    def __init__(self, scope: Scope, surface: Surface, glyphs: Glyphs, world: World) -> None:
        self._surface, self._world = surface, world
        calm = prefers_reduced_motion()
        self._wardrobe = Wardrobe(scope, surface.canvas, glyphs, surface.size.ratio)
        self._poses = Poses(self._wardrobe, calm=calm)
        self._labels = Labels(world)
        self.effects = Effects(calm=calm)
        self._ratio = surface.size.ratio
        self._view: tuple[Size, float] | None = None  # The size and zoom of what is on the canvas.
        self._spotted: list[Area] = []  # Where the last frame had spots.

    @property
    def changing(self) -> bool:
        return not self._world.at_rest or self.effects.active or self._labels.changing

    def start_afresh(self) -> None:
        """For when sprites are out of date, or the browser has dropped its canvases' pixels."""
        self._ratio, self._view = self._surface.size.ratio, None
        self._wardrobe.empty(self._ratio)
        self._dress_again()

    def draw(self, fraction: float, chosen: Body | None) -> None:
        """`fraction` of the way through the last tick, with a ring around the keyboard's choice."""
        world, size = self._world, self._surface.size
        now = world.tick + fraction
        self.effects.calm = self._poses.calm = prefers_reduced_motion()  # It has a switch.
        if size.ratio != self._ratio:
            self.start_afresh()
        elif self._wardrobe.size > 2 * len(world.bodies) + SPARE_SPRITES:
            self._wardrobe.tidy()
            self._dress_again()

        spots = self.effects.spots(world.space.awake, now)
        lens = size.ratio * world.zoom, size.ratio * self.effects.shake(now)
        moved, places = self._poses.update(world, fraction, lens, self.effects.wobbles)
        relabelled = self._labels.update(self._poses.of.values(), moved, size)
        for pose in relabelled:
            places += pose.x, pose.y
        spots += marks(world, self._poses.of, chosen)

        damaged, self._spotted = self._spotted, [_area_of(spot) for spot in spots]
        damaged = damaged + self._spotted
        if places:
            xs, ys = places[::2], places[1::2]
            damaged.append(self._within_reach((min(xs), min(ys), max(xs), max(ys))))
        if self._view != (size, world.zoom):
            self._view = size, world.zoom
            self._labels.place(self._poses.of.values(), size)
            damaged.append((0.0, 0.0, size.width / world.zoom, size.height / world.zoom))
        if damaged:
            lefts, tops, rights, bottoms = zip(*damaged, strict=True)
            self._paint((min(lefts), min(tops), max(rights), max(bottoms)), spots, fraction)

    def _dress_again(self) -> None:
        self._poses.dress(self._poses.of.values())
        self._labels.place(self._poses.of.values(), self._surface.size)

    def _within_reach(self, area: Area) -> Area:
        """All that objects centred in an area can paint on, and so the reverse as well."""
        zoom, radius = self._world.zoom, self._poses.largest
        disc = (radius + art.FUSE_LENGTH) * MOST_STRETCH
        across = max(disc, self._wardrobe.widest_label / zoom)
        down = max(disc, radius + (LABEL_HEIGHT + LIFTS[-1]) / zoom)
        left, top, right, bottom = area
        return left - across, top - down, right + across, bottom + down

    def _paint(self, area: Area, spots: Sequence[Spot], fraction: float) -> None:
        c, size, zoom = self._surface.canvas, self._surface.size, self._world.zoom
        scale = size.ratio * zoom
        x, y = floor(area[0] * scale), floor(area[1] * scale)
        left, top, right, bottom = self._within_reach(area)
        poses = [p for p in self._poses.of.values() if top < p.y < bottom and left < p.x < right]
        backdrop = self._wardrobe.backdrop(size, zoom).image
        c.save()
        c.beginPath()
        c.rect(x, y, ceil(area[2] * scale) - x, ceil(area[3] * scale) - y)
        c.clip()
        c.drawImage(backdrop, 0, 0, backdrop.width, backdrop.height)
        self._paint_objects(poses)
        c.setTransform(scale, 0, 0, scale, 0, 0)
        self._paint_spots(spots)
        self._labels.draw(c, poses, fraction)
        c.restore()

    def _paint_objects(self, poses: Iterable[Pose]) -> None:
        place = self._surface.canvas.setTransform
        for pose in poses:
            place(*pose.matrix)
            pose.outfit.stamp()

    def _paint_spots(self, spots: Iterable[Spot]) -> None:
        c = self._surface.canvas
        stamp, light = c.drawImage, self._wardrobe.light
        c.globalCompositeOperation = "lighter"
        for shape, colour, x, y, radius, opacity, line_width in spots:
            c.globalAlpha = opacity
            if shape == "ring":
                art.draw_ring(c, colour, x, y, radius, line_width)
                continue
            sprite = (
                self._wardrobe.outfit(shape) if isinstance(shape, Blend) else light(shape, colour)
            )
            stamp(sprite.image, x - radius, y - radius, 2 * radius, 2 * radius)
        c.globalCompositeOperation, c.globalAlpha = "source-over", 1.0


def _area_of(spot: Spot) -> Area:
    reach = spot.radius + spot.line_width + 1.0
    return spot.x - reach, spot.y - reach, spot.x + reach, spot.y + reach
