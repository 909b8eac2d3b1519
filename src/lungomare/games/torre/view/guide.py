"""Playing by ear: one tone follows the spade, and another the lean."""

from typing import NamedTuple

from lungomare.browser.sound import Drone, Synth, Voice, pitch
from lungomare.core.numbers import clamp, ramp
from lungomare.games.torre.rules.round import Round

LEAD_TICKS = 12  # The click comes this long before the moment, which is about a reaction's time.
_FALL_SECONDS = 0.25
_FULL_PAN, _FULL_LEAN = 90.0, 70.0  # Units.
CLICK = (Voice("square", 1760, 0.05, 0.16),)


class Tone(NamedTuple):
    hertz: float
    pan: float
    gain: float


def aim(state: Round) -> float:
    """How far right of the top a scoop would land, if the player began to tap now."""
    speed = sum(scoop.spin * scoop.body.thickness for scoop in state.tower.live)
    top = state.tower.support(state.height)[0] + speed * (_FALL_SECONDS + LEAD_TICKS / 60) * 0.7
    return state.spade.position(LEAD_TICKS)[0] - top


def spade_tone(gap: float) -> Tone:
    """An octave and a half higher over the top than far from it."""
    nearness = ramp(abs(gap), 1.4 * _FULL_PAN, 0)
    return Tone(pitch(62 + 18 * nearness), clamp(gap / _FULL_PAN, -1, 1), 0.09)


def lean_tone(lean: float) -> Tone:
    """Silent on a straight tower."""
    share = ramp(abs(lean), 8, _FULL_LEAN)
    return Tone(pitch(43 + 12 * share), clamp(lean / 25, -1, 1), 0.16 * share)


class Guide:
    def __init__(self, synth: Synth) -> None:
        self._synth = synth
        self._spade, self._lean = Drone(synth, "sine"), Drone(synth, "triangle")
        self._last_gap = 0.0

    def follow(self, state: Round) -> None:
        gap = aim(state)
        tone = spade_tone(gap)
        self._spade.glide(*tone if state.held else tone._replace(gain=0.0))
        self._lean.glide(*lean_tone(state.tower.support(state.height)[0]))
        if state.held and gap * self._last_gap < 0:
            self._synth.play(CLICK, self._synth.context.currentTime)
        self._last_gap = gap if state.held else 0.0

    def hush(self) -> None:
        self._spade.hush()
        self._lean.hush()
