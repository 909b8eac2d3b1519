"""The server's arm: it swings, lets a scoop go, ducks away for the next, and at last gives up."""

from math import inf

from lungomare.core.numbers import ramp, smooth
from lungomare.games.torre.rules.flavours import BODIES, PITCH
from lungomare.games.torre.rules.round import RELOAD_TICKS, Round, next_flavour
from lungomare.games.torre.rules.spade import ARM, CLEARANCE
from lungomare.games.torre.view.art import flag, flourishes, gelato, server
from lungomare.games.torre.view.art.heights import RIM
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene import melting
from lungomare.games.torre.view.scene.jelly import Pose

# The spade's levels at which its flag would go behind the awning: let out, and then wound in.
_LOW_HEADROOM, _NO_HEADROOM = 350.0, 420.0
_OUT_OF_SIGHT = 330.0
_SHOULDER = (74.0, -385.0)  # From the middle of the swing.
_LEANS = 0.2  # The share of the swing that the shoulder follows.


class Arm:
    def __init__(self, state: Round) -> None:
        self._state = state
        self._released_at, self._withdrawn_at = -inf, inf
        self._flavour = state.held.flavour if state.held else None
        self._highest = state.tower.crown + CLEARANCE
        self.in_front = self._rises_above(_NO_HEADROOM)
        self._lifted = 0.0  # Out of the picture, at the end.
        self.scoop_at = self._hand = self._shoulder = (0.0, 0.0)
        self._away = self._angle = 0.0

    def release(self, time: float) -> None:
        self._released_at = time

    def withdraw(self, time: float) -> None:
        self._withdrawn_at = time

    @property
    def needs_headroom(self) -> bool:
        return self._rises_above(_LOW_HEADROOM)

    def _rises_above(self, level: float) -> bool:
        """At any time in the round, so that a scoop sliding off does not undo the awning."""
        return not self._state.on_show and self._highest > level

    def move(self, time: float, fraction: float) -> None:
        state = self._state
        x, height = state.spade.position(fraction)
        self.scoop_at = x, RIM - height
        self._highest = max(self._highest, state.tower.crown + CLEARANCE)
        if state.held:
            self._flavour, self._away = state.held.flavour, 0.0
        elif state.falling:
            self._flavour, self._away = None, ramp(time - self._released_at, 0.05, 0.33) ** 2
        elif state.spoons:
            if not self._flavour:  # It changes sides of the awning while it is out of sight.
                self._flavour, self.in_front = next_flavour(state), self._rises_above(_NO_HEADROOM)
            self._away = ramp(state.reload_ticks - fraction, 0, RELOAD_TICKS) ** 2.5
        self._lifted = 620 * ramp(time - self._withdrawn_at, 0.15, 1.1) ** 2
        # The spade is under the scoop, whatever its size.
        dip = (BODIES[self._flavour].thickness - PITCH) / 2 if self._flavour else 0.0
        self._angle, raised = -x / ARM, self._raised
        self._hand = server.along((x, RIM - height + dip - raised), self._angle, server.GRIP)
        # The shoulder lags, so the elbow folds as the hand rises.
        shoulder_y = RIM - state.spade.level + _SHOULDER[1] - 0.85 * raised
        self._shoulder = _SHOULDER[0] + _LEANS * x, shoulder_y

    @property
    def _raised(self) -> float:
        return self._lifted + (0.0 if self._state.calm else _OUT_OF_SIGHT * self._away)

    def _flick(self, time: float) -> float:
        since = time - self._released_at
        return 0.72 * smooth(ramp(since, 0, 0.07)) * smooth(ramp(since, 0.36, 0.2))

    def draw(self, lens: Lens, time: float) -> None:
        if time > self._withdrawn_at + 1.1:
            return
        state, flick = self._state, self._flick(time)
        if not state.on_show:
            foot = server.along(self._hand, self._angle - flick, server.FERRULE)
            # It lifts before the push, and stays out until the push is over.
            gust = max(state.weather.flag, state.weather.wind, key=abs)
            flag.draw_flag(lens, *foot, self._angle - 0.25 * flick, gust, time * (not state.calm))
        wrist = server.draw_hand(lens, self._hand, self._angle, flick)
        elbow = server.elbow_between(wrist, self._shoulder)
        if not state.on_show:  # There it would only peep over the awning.
            server.draw_limb(lens, server.upper_sleeve, elbow, self._shoulder)
        server.draw_limb(lens, server.lower_sleeve, wrist, elbow)
        if self._flavour in flourishes.SPECIALS:  # Said here, where the player is looking.
            crown = (-14, 5 - 0.66 * BODIES[self._flavour].thickness)
            stuck = server.along(
                (self.scoop_at[0], self.scoop_at[1] - self._raised), self._angle, crown
            )
            lens.pose(flourishes.SPECIALS[self._flavour], *stuck, self._angle - 0.3)
        if state.held:
            melting.draw_loose(
                lens, Pose(state.held, state.height, *self.scoop_at, self._angle), state
            )
        elif self._flavour:
            art = gelato.scoop(self._flavour, state.height % gelato.VARIANTS)
            lens.pose(art, self.scoop_at[0], self.scoop_at[1] - self._raised, self._angle)
