"""The server's arm: it swings, lets a scoop go, ducks away for the next, and at last gives up."""

from math import inf

from lungomare.core.numbers import ramp, smooth
from lungomare.games.torre.rules.flavours import BODIES, PITCH, RADIUS
from lungomare.games.torre.rules.round import RELOAD_TICKS, Round, next_flavour
from lungomare.games.torre.rules.spade import ARM, CLEARANCE
from lungomare.games.torre.view.art import flag, gelato, server
from lungomare.games.torre.view.art.heights import RIM
from lungomare.games.torre.view.art.lens import Lens

_AWNING_LEVEL = 350.0  # The spade's, when its flag would go behind the scallops.
_OUT_OF_SIGHT = 330.0


class Arm:
    def __init__(self, state: Round) -> None:
        self._state = state
        self._released_at, self._withdrawn_at = -inf, inf
        self._flavour = state.held.flavour if state.held else None
        self.in_front = self._clears_awning()
        self._lifted = 0.0  # Out of the picture, at the end.
        self.scoop_at = (0.0, 0.0)
        self._away = 0.0
        self._hand = (0.0, 0.0, 0.0)  # x, y and angle.

    def release(self, time: float) -> None:
        self._released_at = time

    def withdraw(self, time: float) -> None:
        self._withdrawn_at = time

    def _clears_awning(self) -> bool:
        return not self._state.on_show and self._state.tower.crown + CLEARANCE > _AWNING_LEVEL

    def move(self, time: float, fraction: float) -> None:
        state = self._state
        x, height = state.spade.position(fraction)
        self.scoop_at = x, RIM - height
        if state.held:
            self._flavour, self._away = state.held.flavour, 0.0
        elif state.falling:
            self._flavour, self._away = None, ramp(time - self._released_at, 0.05, 0.33) ** 2
        elif state.spoons:
            if not self._flavour:  # It changes sides of the awning while it is out of sight.
                self._flavour, self.in_front = next_flavour(state), self._clears_awning()
            self._away = ramp(state.reload_ticks - fraction, 0, RELOAD_TICKS) ** 2.5
        self._lifted = 620 * ramp(time - self._withdrawn_at, 0.15, 1.1) ** 2
        # The spade is under the scoop, whatever its size.
        dip = (BODIES[self._flavour].thickness - PITCH) / 2 if self._flavour else 0.0
        angle = -x / ARM
        self._hand = (*server.hand_at(x, RIM - height + dip - self._raised, angle), angle)

    @property
    def _raised(self) -> float:
        return self._lifted + (0.0 if self._state.calm else _OUT_OF_SIGHT * self._away)

    def _flick(self, time: float) -> float:
        since = time - self._released_at
        return 0.95 * smooth(ramp(since, 0, 0.07)) * smooth(ramp(since, 0.36, 0.2))

    def draw(self, lens: Lens, time: float, hem: float) -> None:
        """`hem` is the height above which the awning hides a sleeve behind it."""
        if time > self._withdrawn_at + 1.1:
            return
        length = server.FULL_SLEEVE if self.in_front else max(self._hand[1] - hem, 60)
        if self.in_front or self._hand[1] > hem - 70:
            server.draw_sleeve(lens, *self._hand, length)
            server.draw_hand(lens, *self._hand, self._flick(time))
            if self._flavour:
                x, y = self.scoop_at[0], self.scoop_at[1] - self._raised
                body = BODIES[self._flavour]
                lens.pose(server.shadow, x, y, 0.0, body.radius / RADIUS, body.thickness / PITCH)
                art = gelato.scoop(self._flavour, self._state.height % gelato.VARIANTS)
                lens.pose(art, x, y, self._hand[2])
            if not self._state.on_show:
                self._draw_flag(lens, time)

    def _draw_flag(self, lens: Lens, time: float) -> None:
        x, y, angle = self._hand
        angle -= self._flick(time)
        fluttered = 0.0 if self._state.calm else time
        # The pick leans out, clear of even a doppio.
        tip = server.tip_at(x, y, angle)
        flag.draw_flag(lens, *tip, angle - 0.2, self._state.weather.flag, fluttered)
