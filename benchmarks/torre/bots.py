"""Bots that see only what is on screen, and whose taps come early or late."""

from collections import deque
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.core.numbers import clamp
from lungomare.core.replay import SUBTICKS, Setup
from lungomare.core.run import Run
from lungomare.games.torre.rules import RULES
from lungomare.games.torre.rules.events import Event
from lungomare.games.torre.rules.round import Round

# What a player learns from a few rounds.
FALL_TICKS = 20
GUST_DRIFT = 11.0  # Units, with the flag straight out.
FLAG_LEAD_TICKS = 50
REACTION_TICKS = 12
COUNTERWEIGHT = 110.0  # Units against the lean, for each radian of it.


class Sight(NamedTuple):
    spade_x: float
    top_x: float
    top_tilt: float
    flag: float


def look(state: Round) -> Sight:
    scoops = state.tower.scoops
    x, tilt = (scoops[-1].x, scoops[-1].tilt) if scoops else (0.0, 0.0)
    return Sight(state.spade.position()[0], x, tilt, state.weather.flag)


@dataclass(frozen=True)
class Bot:
    name: str
    error_ms: float = 0.0
    balances: bool = False
    waits_seconds: float = 0.0
    blind_gap: tuple[float, float] | None = None  # Seconds between taps, ignoring the screen.
    keeps_rhythm: bool = False

    def play(self, setup: Setup, stop_at: int = 1000) -> Run[Round, Event]:
        run, hand = Run(RULES, setup), Random(setup.seed)
        state = run.state
        seen: deque[Sight] = deque(maxlen=FLAG_LEAD_TICKS)
        gap = hand.uniform(*self.blind_gap or (0, 0)) * TICKS_PER_SECOND
        due: float | None = gap or None
        held_for, error = 0, self._error(hand)
        while state.spoons and state.height < stop_at:
            seen.append(look(state))
            held_for = held_for + 1 if state.held else 0
            if due is None and held_for > REACTION_TICKS + self.waits_seconds * TICKS_PER_SECOND:
                # Commit once the moment, or the mistimed tap, is within this tick.
                ahead = self._ticks_to_target(seen)
                if ahead is not None and min(ahead, ahead + error) < 1:
                    due = run.tick + max(ahead + error, 0.0)
            if due is not None and due < run.tick + 1:
                if state.held:
                    run.play("drop", offset=int((due - run.tick) * SUBTICKS))
                if self.blind_gap and not self.keeps_rhythm:
                    gap = hand.uniform(*self.blind_gap) * TICKS_PER_SECOND
                due, error = due + gap if gap else None, self._error(hand)
            run.advance(run.tick + 1)
        return run

    def _error(self, hand: Random) -> float:
        return hand.gauss(0, self.error_ms / 1000 * TICKS_PER_SECOND)

    def _ticks_to_target(self, seen: deque[Sight]) -> float | None:
        before, last, now = seen[-3], seen[-2], seen[-1]
        top_speed = (now.top_x - seen[-6].top_x) / 5
        target = now.top_x + 0.7 * top_speed * FALL_TICKS - GUST_DRIFT * seen[0].flag
        if self.balances:
            lean = fmean(sight.top_tilt for sight in seen)
            target -= clamp(COUNTERWEIGHT * lean, -10, 10)
        turn = now.spade_x - 2 * last.spade_x + before.spade_x
        speed = now.spade_x - last.spade_x + turn / 2 - top_speed
        distance = target - now.spade_x
        if distance * speed <= 0:
            # A top beyond the swing's reach gets the nearest drop that there is.
            turning = (now.spade_x - last.spade_x) * (last.spade_x - before.spade_x) < 0
            return 0.0 if turning and distance * now.spade_x > 0 else None
        square = speed * speed + 2 * turn * distance
        return 2 * abs(distance) / (abs(speed) + sqrt(square)) if square > 0 else None


RANDOM = Bot("Random taps", blind_gap=(0.7, 3.0))
RHYTHM = Bot("A fixed rhythm", blind_gap=(0.7, 3.2), keeps_rhythm=True)
AIMS = Bot("Aims, 60 ms error", 60)
DAWDLES = Bot("The same, waiting 5 s", 60, waits_seconds=5)
BALANCES = Bot("Aims and counter-balances, 25 ms error", 25, balances=True)
FLAWLESS = Bot("The same with no error", balances=True)
BOTS = (RANDOM, RHYTHM, AIMS, DAWDLES, BALANCES, FLAWLESS)
