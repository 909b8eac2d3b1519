"""The whole picture: the world, the show in front of it, and the camera on both."""

from contextlib import nullcontext
from math import exp, inf, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.sprites import Box, Studio
from lungomare.core.numbers import clamp, lerp, overshoot, ramp, smooth
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import CONE_SEAT
from lungomare.games.torre.view import landmarks
from lungomare.games.torre.view.art import awning, flourishes
from lungomare.games.torre.view.art.heights import COUNTER, RIM, level
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.backdrop import Moment, draw_backdrop
from lungomare.games.torre.view.scene.camera import FOCUS, FOLLOW, Camera, scroll_to
from lungomare.games.torre.view.scene.cascade import BOW_SECONDS
from lungomare.games.torre.view.scene.fanfare import LOSS_SECONDS
from lungomare.games.torre.view.scene.ghost import Ghost
from lungomare.games.torre.view.scene.mess import Splat
from lungomare.games.torre.view.scene.motes import draw_wind
from lungomare.games.torre.view.scene.show import Show

SLIDE_SECONDS = 0.55  # For one cone to leave along the counter, and the next to arrive.
PULL_SECONDS = 1.3
WIND_SECONDS = 1.1  # For the awning.
ADMIRE_SECONDS = 1.8  # For a record tower, before it bows. Less, if it is in view already.


class Stage:
    def __init__(self, state: Round, time: float = 0.0) -> None:
        self.time = time
        self.show = Show(state, time)
        self.camera = Camera.on(state)
        self.ghost: Ghost | None = None
        self._leaving: tuple[Show, float] | None = None  # With its zoom.
        self._changed_at = self._shaken_at = -inf
        self._pulled_at = inf
        self._marker_shift = self._surplus()
        self._sunshine = state.weather.sunshine
        self._wound = float(self._winds_awning)

    @property
    def is_arriving(self) -> bool:
        """Whether a new cone has yet to reach its place."""
        return self.time < self._changed_at + 0.45 * SLIDE_SECONDS

    def change_to(self, state: Round) -> None:
        target, camera = Camera.on(state), self.camera
        slides = not state.calm and abs(target.scroll - camera.scroll) < 300
        self._leaving = (self.show, camera.zoom) if slides else None
        self.camera = Camera(camera.x, camera.scroll, target.zoom) if slides else target
        self.show = Show(state, self.time)
        self._changed_at, self._pulled_at = self.time, inf

    def cut(self) -> None:
        """Finish a change at once."""
        self._leaving, self._changed_at, self.camera = None, -inf, Camera.on(self.show.state)
        self._wound = float(self._winds_awning)

    def topple(self, *, admire: bool) -> None:
        """With `admire`, the camera first pulls back to show the whole tower."""
        pulls = admire and self.camera.scroll > 60  # A shorter one is in view already.
        admired = ADMIRE_SECONDS * (1.0 if pulls else 0.7)
        self.show.topple(LOSS_SECONDS + admired if admire else 0.0)
        if pulls:
            self._pulled_at = self.time + LOSS_SECONDS
        if admire:
            self.show.acclaim(self.time + LOSS_SECONDS, admired + BOW_SECONDS - 0.3)

    def advance(self, seconds: float, fraction: float) -> list[Splat]:
        self.time += seconds
        splats = self.show.advance(self.time, fraction)
        if splats and not self.show.state.calm:
            self._shaken_at = self.time
            if self.camera.scroll > 60 and not self.show.cascade:
                # Out of sight, but the splash comes up this far.
                x, y = splats[0].spot.x, 16 - self.camera.scroll
                self.show.motes.splash(self.time, x, y, splats[0].flavour, 22, force=2.1)
                self.show.motes.shout(self.time, x, y - 150, flourishes.SPLAT, 0.9)
        if self.time > self._changed_at + SLIDE_SECONDS:
            self._leaving = None
        self._follow(seconds)
        share = 1 - exp(-3 * seconds)
        self._marker_shift = lerp(self._marker_shift, self._surplus(), share)
        self._sunshine = lerp(self._sunshine, self.show.state.weather.sunshine, share)
        turn = 1.0 if self.show.state.calm else seconds / WIND_SECONDS
        self._wound = clamp(self._wound + (turn if self._winds_awning else -turn), 0.0, 1.0)
        return splats

    @property
    def _winds_awning(self) -> bool:
        """It makes way for the spade, and is let out again once the tower has come down."""
        cascade = self.show.cascade
        return self.show.arm.needs_headroom and not (cascade and cascade.over)

    def _follow(self, seconds: float) -> None:
        show, camera = self.show, self.camera
        if not show.cascade:
            camera.approach(Camera.on(show.state), seconds)
            return
        y, speed = show.cascade.focus(self.time)
        pull = ramp(self.time - self._pulled_at, 0, PULL_SECONDS)
        if show.state.calm:  # Cuts, where others glide.
            camera.pull = float(pull > 0)
            camera.scroll = 0.0 if speed else camera.scroll
        else:
            x, scroll = show.cascade.drift(self.time), scroll_to(y + speed / FOLLOW - 60)
            camera.approach(Camera(x, min(scroll, camera.scroll), camera.zoom, pull), seconds)

    def _surplus(self) -> float:
        """How far doppi, wafers and leaning have moved the top from its usual height."""
        state = self.show.state
        return RIM - state.tower.crown + CONE_SEAT - level(state.height)

    def lens(self, canvas: Canvas, studio: Studio, size: Box, scale: float) -> Lens:
        """For a screen of `size` in units, at `scale` pixels to the unit."""
        view = self.camera.view(size.width, size.height)
        scale *= size.height / view.height
        since = self.time - self._shaken_at
        shake = 3.5 * exp(-9 * since) * sin(55 * since) if since < 0.6 else 0.0
        view = view._replace(top=view.top + shake * ramp(self.camera.scroll, 300, 0))
        origin = round(-view.left * scale), round(-view.top * scale)
        return Lens(canvas, studio, view, scale, origin)

    def near_lens(self, lens: Lens, studio: Studio) -> Lens:
        """The lens for the present show."""
        return lens.closer(studio, self.camera.zoom, COUNTER, self._slide(lens)[1])

    def _slide(self, lens: Lens) -> tuple[float, float]:
        """The x of the cone that is leaving, and of the one that is arriving."""
        if not self._leaving:
            return 0.0, 0.0
        apart = lens.right + 200
        moved = apart * overshoot(ramp(self.time - self._changed_at, 0, SLIDE_SECONDS))
        return -moved, apart - moved

    def draw_scenery(self, lens: Lens, minutes: float) -> None:
        """`minutes` is the time of day, for the bell tower."""
        summit = -self.camera.scroll - FOCUS
        draw_backdrop(lens, Moment(self._scenery_time, minutes, self._sunshine, self._wind, summit))

    @property
    def _scenery_time(self) -> float:
        return 0.0 if self.show.state.calm else self.time

    @property
    def _wind(self) -> float:
        return 0.0 if self.show.cascade else self.show.state.weather.wind

    def draw_show(self, lens: Lens, near_studio: Studio) -> None:
        """All that is in front of the scenery."""
        show, time = self.show, self._scenery_time
        cast = [(show, self.near_lens(lens, near_studio))]
        if self._leaving:
            old, zoom = self._leaving
            cast.insert(0, (old, lens.closer(near_studio, zoom, COUNTER, self._slide(lens)[0])))
        for actor, near in cast:
            if not actor.arm.in_front:
                # The opening film cannot clip, and ends before the first drop.
                filmed = actor.state.on_show and not actor.state.drops
                with nullcontext() if self._wound or filmed else lens.below(awning.TOP):
                    actor.arm.draw(near, actor.time)
        awning.draw_awning(lens, time, smooth(self._wound))
        if not show.state.calm:
            draw_wind(lens, time, self._wind)
        if self.ghost:
            self.ghost.draw(cast[-1][1], self.time)
        if not show.state.on_show and self.camera.scroll > 20 and not self.camera.pull:
            landmarks.draw_markers(lens, self._marker_shift, show.state.height, show.cheer)
        for actor, near in cast:
            if actor.arm.in_front:
                actor.arm.draw(near, actor.time)
            actor.draw(near)
