"""The server's arm: it swings, lets a scoop go, brings the next, and at last gives up."""

from lungomare.core.numbers import lerp, overshoot, ramp, smooth
from lungomare.games.torre.rules.flavours import PITCH
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.spade import ARM
from lungomare.games.torre.view.art import gelato, server
from lungomare.games.torre.view.art.heights import RIM
from lungomare.games.torre.view.art.lens import Lens

_LONG_AGO = -1e9
_AWNING_LEVEL = 412.0  # The spade's, when the hand has risen to the awning.


class Arm:
    def __init__(self, state: Round) -> None:
        self._state = state
        self._served_at = self._released_at = _LONG_AGO
        self._withdrawn_at = -_LONG_AGO
        self._dips = (0.0, self._dip_for_held())
        self._in_front = state.spade.level > _AWNING_LEVEL
        self._swapped_at = _LONG_AGO
        self.lifted = 0.0  # Out of the picture, at the end.
        self.scoop_at = (0.0, 0.0)
        self.hand = (0.0, 0.0, 0.0)  # x, y and angle.

    def serve(self, time: float) -> None:
        self._served_at, self._dips = time, (self._dips[1], self._dip_for_held())

    def release(self, time: float) -> None:
        self._released_at = time

    def withdraw(self, time: float) -> None:
        self._withdrawn_at = time

    def _dip_for_held(self) -> float:
        """The spade is under the scoop, whatever its size."""
        held = self._state.held
        return (held.body.thickness - PITCH) / 2 if held else 0.0

    def move(self, time: float, fraction: float) -> None:
        x, height = self._state.spade.position(fraction)
        self.scoop_at = x, RIM - height
        if abs(past := self._state.spade.level - _AWNING_LEVEL) > 8 and self._in_front != (
            past > 0
        ):
            self._in_front, self._swapped_at = past > 0, time
        dip = lerp(*self._dips, ramp(time - self._served_at, 0, 0.12))
        self.lifted = 620 * ramp(time - self._withdrawn_at, 0.15, 1.1) ** 2
        angle = -x / ARM
        self.hand = (*server.hand_at(x, RIM - height + dip - self.lifted, angle), angle)

    def emergence(self, time: float) -> float:
        """From 0, with the sleeve behind the awning, to 1, in front of it."""
        share = ramp(time - self._swapped_at, 0, 0.4)
        return share if self._in_front else 1 - share

    def is_gone(self, time: float) -> bool:
        return time > self._withdrawn_at + 1.1

    def draw_hand(self, lens: Lens, time: float) -> None:
        state, since = self._state, time - self._released_at
        flick = 0.95 * smooth(ramp(since, 0, 0.07)) * smooth(ramp(since, 0.5, 0.2))
        server.draw_hand(lens, *self.hand, flick)
        if state.held:
            size = 1.0 if state.calm else overshoot(ramp(time - self._served_at, -0.03, 0.2))
            art = gelato.scoop(state.held.flavour, state.height % gelato.VARIANTS)
            x, y = self.scoop_at
            lens.pose(art, x, y + 24 * (1 - size), self.hand[2], size)
