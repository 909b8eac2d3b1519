"""One round as it looks: the cone, and everything that happens to it."""

from collections.abc import Iterable
from math import inf

from lungomare.core.clock import TICK_SECONDS
from lungomare.core.numbers import clamp, overshoot, ramp
from lungomare.core.rng import Rng
from lungomare.games.torre.rules import grip
from lungomare.games.torre.rules.events import Event, Landed, Lost, Released
from lungomare.games.torre.rules.round import GRAVITY, Fall, Round
from lungomare.games.torre.view import bill, landmarks
from lungomare.games.torre.view.art import flourishes
from lungomare.games.torre.view.art.cone import cone_in_holder
from lungomare.games.torre.view.art.heights import RIM
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene import melting
from lungomare.games.torre.view.scene.arm import Arm
from lungomare.games.torre.view.scene.cascade import Cascade
from lungomare.games.torre.view.scene.fanfare import Fanfare
from lungomare.games.torre.view.scene.flights import draw_flights
from lungomare.games.torre.view.scene.gull import draw_gull
from lungomare.games.torre.view.scene.jelly import Jelly, Pose, ring
from lungomare.games.torre.view.scene.mess import Mess, Splat
from lungomare.games.torre.view.scene.motes import Motes
from lungomare.games.torre.view.scene.stack import draw_stack

_TUMBLE_GRAVITY = 1100.0
_ASIDE = 112.0  # From the top, for words.
# A warning comes before the slip: at these shares of the way to the edge, and of the grip.
_PERILOUS, _STRAINED = 0.3, 0.7


class Show:
    def __init__(self, state: Round, time: float) -> None:
        self.state, self.time = state, time
        self._rng = Rng(state.freezer.rng.state)  # A copy: the view never draws on the rules'.
        self._jelly = Jelly()
        self._ahead = 0.0
        self._landed_at = self._warned_at = -inf
        self._last_side = 1.0
        self.arm = Arm(state)
        self.arm.move(time, 0.0)
        self.motes = Motes(self._rng, still=state.calm)
        self.mess = Mess(self._rng, still=state.calm)
        self.cascade: Cascade | None = None
        self._fanfare: Fanfare | None = None

    @property
    def top(self) -> tuple[float, float]:
        """The centre of the top scoop, or of the cone's rim."""
        scoops = self.state.tower.scoops
        return (scoops[-1].x, RIM - scoops[-1].y) if scoops else (0.0, RIM)

    @property
    def _falling_side(self) -> float:
        lean = self.top[0]
        return self._last_side if abs(lean) < 25 else lean / abs(lean)

    @property
    def cheer(self) -> float:
        """A bounce after each landing, for a marker that it has reached."""
        return 0.0 if self.state.calm else ring(0.45 * (self.time - self._landed_at))

    @property
    def has_fallen(self) -> bool:
        return bool(self.cascade and self.cascade.over and not self.mess.flights)

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case Released():
                    self.arm.release(self.time)
                case Landed():
                    self._land(event)
                case Lost():
                    self._lose(event)

    def announce_best(self) -> None:
        x, y = self._clear_of_marker(), self.top[1] - 18
        self.motes.shout(self.time, x, y, flourishes.NEW_BEST, 1.8)
        for side in -1, 1:
            self.motes.sprinkle(self.time, side * _ASIDE, self.top[1] - 30, 16)

    def acclaim(self, begins: float, seconds: float) -> None:
        scoops = self.state.scored
        summit = RIM - self.state.tower.crown - sum(it.body.thickness for it in self.state.slid)
        caption = f"{bill.count(scoops)} · {bill.metres(scoops)} m"
        self._fanfare = Fanfare(caption, summit, -self._falling_side, begins, seconds)

    def topple(self, delay: float) -> None:
        poses = self._jelly.poses(self.state, self.time, 0.0, -inf, inf)
        side = self._falling_side
        self.cascade = Cascade(poses, side, self.time, delay, self._rng)
        self.arm.withdraw(self.time)
        if fall := self.state.falling:  # The rules have stopped, so it falls with the rest.
            pose = Pose(fall.scoop, self.state.height, fall.scoop.x, RIM - fall.scoop.y)
            speed = (-side * 170, 0.3 * fall.speed_down)
            self.mess.launch(pose, self.time, speed, _TUMBLE_GRAVITY, -side * 88)

    def advance(self, time: float, fraction: float) -> list[Splat]:
        """`fraction` is how far into its next tick the round is. Gives what has just splatted."""
        self.time, self._ahead = time, fraction * TICK_SECONDS
        self.arm.move(time, fraction)
        self.motes.forget_before(time)
        if self.cascade:
            for pose in self.cascade.release(self.mess, time):
                self.motes.splash(time, pose.x, pose.y + 24, pose.scoop.flavour, 4)
        else:
            self._warn_of_slipping()
        splats = self.mess.land_by(time)
        for splat in splats:
            self.motes.splash(time, splat.spot.x, splat.spot.y, splat.flavour, 7)
        return splats

    def poses(self, top: float, bottom: float) -> list[Pose]:
        if self.cascade:
            return self.cascade.poses(self.time, top, bottom)
        return self._jelly.poses(self.state, self.time, self._ahead, top, bottom)

    def draw(self, lens: Lens) -> None:
        """All but the arm."""
        state, time = self.state, self.time
        if self._fanfare:
            self._fanfare.draw_spotlight(lens, time, still=state.calm)
        melting.draw_pools(lens, state.tower.scoops, state.weather.warmth)
        self.mess.draw_puddles(lens, time)
        self.mess.draw_splats(lens, time, in_front=False)
        lens.stamp(cone_in_holder, 0, 0)
        spilt = self.cascade.spilt(time) if self.cascade else 0.0
        melting.draw_streaks(lens, state.tower.scoops, state.weather.warmth + spilt)
        arrival = 1.0 if state.calm else overshoot(ramp(time - self._landed_at, 0.0, 0.3))
        draw_stack(lens, self.poses(lens.top, lens.bottom), state, arrival)
        self.mess.draw_splats(lens, time, in_front=True)
        if state.falling and not self.cascade:
            self._draw_falling(lens, state.falling)
        draw_flights(lens, self.mess.flights, time, state.weather.warmth, still=state.calm)
        self.motes.draw(lens, time)
        if self._fanfare:
            self._fanfare.draw(lens, time, still=state.calm)
            if self.cascade and state.height and not state.calm:
                draw_gull(lens, self.cascade, time)

    def _draw_falling(self, lens: Lens, fall: Fall) -> None:
        ahead, scoop = self._ahead, fall.scoop
        y = RIM - scoop.y + (fall.speed_down + 0.5 * GRAVITY * ahead) * ahead
        stretch = 0.0 if self.state.calm else 0.1 * ramp(fall.speed_down, 0, 480)
        x = scoop.x + fall.speed_x * ahead
        pose = Pose(scoop, self.state.height, x, y, 0.0, 1 - stretch, 1 + stretch)
        melting.draw_loose(lens, pose, self.state)

    def _warn_of_slipping(self) -> None:
        state, time, (x, y) = self.state, self.time, self.top
        if time < self._warned_at + 2.5 or state.relief_seconds > 0:
            return
        if grip.peril(state.tower, state.weather.warmth, _STRAINED) > _PERILOUS:
            self._warned_at = time
            self._jelly.shudder(time)
            self.motes.hush()
            self.motes.shout(time, self._beside_top(), y - 4, flourishes.WARNING, 1.1)
            self.motes.splash(time, x, y + 20, state.tower.scoops[-1].flavour, 5, force=0.7)

    def _beside_top(self) -> float:
        """Where words go: on the side that has more room."""
        x, y = self.top
        room = 0.8 + 0.2 * ramp(y, RIM, RIM - 200)  # Less, while the cone is drawn large.
        return room * clamp(x + (-_ASIDE if x > 0 else _ASIDE), -_ASIDE, _ASIDE)

    def _clear_of_marker(self) -> float:
        """Likewise, unless a marker's tag is there."""
        height = self.state.height
        mark = next(filter(None, map(landmarks.AT_HEIGHT.get, range(height - 2, height + 2))), None)
        return -mark.side * _ASIDE if mark else self._beside_top()

    def _land(self, event: Landed) -> None:
        time, (x, y) = self.time, self.top
        self._landed_at = time
        self._jelly.land(self.state, event.offset, time)
        self.motes.hush()
        mark = landmarks.AT_HEIGHT.get(self.state.height)
        if event.scoop.body.melts:
            self.motes.splash(time, x, y + 22, event.scoop.flavour, 3)
        beside = self._clear_of_marker()
        if event.streak:
            self.motes.sprinkle(time, x, y, min(14 + 3 * event.streak, 30))
            self.motes.shout(time, beside, y + 36, flourishes.PERFETTO, 1.0)
            if event.streak > 1:
                count = flourishes.streak_count(event.streak)
                self.motes.shout(time + 0.08, beside, y + 76, count, 0.9)
        elif event.scoop.body.steadies:
            self.motes.shout(time, beside, y + 36, flourishes.STEADY, 1.2)
        if mark:
            self.motes.sprinkle(time, mark.side * 130, y - 24, 14)
        if event.streak or event.scoop.body.steadies:
            # The steadying runs down the tower.
            for depth, scoop in enumerate(self.state.tower.scoops[:-10:-1]):
                edge = scoop.body.radius * (1 if depth % 2 else -1)
                self.motes.glint(time + 0.06 * depth, scoop.x + edge, RIM - scoop.y - 8)

    def _lose(self, event: Lost) -> None:
        scoop, side = event.scoop, event.side
        self._last_side = side
        self.motes.hush()
        lament = flourishes.LAMENTS[len(self.state.mishaps) - 1]
        self.motes.shout(self.time, self._clear_of_marker(), self.top[1] + 40, lament, 1.0)
        x, y = scoop.x, RIM - scoop.y
        # One that clips the tower glances off it. One that misses altogether keeps falling.
        clearance = ramp(abs(x - self.top[0]), 50, 80) if event.fall_speed else 0.0
        speed = (side * 170 * (1 - 0.8 * clearance), event.fall_speed * (0.2 + 0.8 * clearance))
        pose = Pose(scoop, self.state.height, x, y, 0.0 if event.fall_speed else 0.5 * side)
        aim = clamp(x + side * 40, -112, 112) if x * side > 40 else side * 88
        self.mess.launch(pose, self.time, speed, _TUMBLE_GRAVITY, aim)
        if clearance < 1:
            self.motes.splash(self.time, x - 20 * side, y + 20, scoop.flavour, 4)
