"""The round that plays itself on the title screen."""

from math import floor

from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.torre.rules import RULES
from lungomare.games.torre.rules.events import Event
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.view.art.heights import BEAT_SECONDS

OPENING_SEED = 3795  # Pistacchio, cioccolato and fragola, with limone on the spade.
FIRST_SCOOPS = 3
LAST_SCOOPS = 6  # Any more, and the arm would cover the title.
_BEAT_TICKS = round(BEAT_SECONDS * TICKS_PER_SECOND)
_WARM_UP_TICKS = 3 * _BEAT_TICKS  # By then the sway repeats with every swing.
_AIMS = (8.0, -9.0, 0.0)  # Units off-centre: enough to wobble, never to fall.
_CARELESS_AIMS = (8.0, 9.0, 9.0)  # Enough to lean.
_FALL_SECONDS = 0.3
_SHORTEST_WAIT = 0.7
_ADMIRE_SECONDS, _TOPPLE_SECONDS = 2.5, 6.0


class AttractLoop:
    def __init__(self, *, calm: bool = False) -> None:
        self._calm = calm
        self._set_up(OPENING_SEED)
        self.run.advance(_WARM_UP_TICKS)

    def _set_up(self, seed: int) -> None:
        options: dict[str, object] = {"start": FIRST_SCOOPS, "calm": self._calm}
        self.run: Run[Round, Event] = Run(RULES, Setup(seed, "attract", True, options))
        self._idle_seconds = 0.0
        self._last_gap = 0.0

    @property
    def has_toppled(self) -> bool:
        """Every other cone does, once it has been admired."""
        return self._is_doomed and self._is_full and self._idle_seconds > _ADMIRE_SECONDS

    @property
    def _is_doomed(self) -> bool:
        return not self._calm and (self.run.setup.seed - OPENING_SEED) % 2 == 0

    @property
    def _is_full(self) -> bool:
        return self.run.state.height >= LAST_SCOOPS or not self.run.state.spoons

    def seek(self, seconds: float) -> None:
        """Wind a new loop on to where the opening film is after `seconds`."""
        self.run.advance(_WARM_UP_TICKS + floor(seconds * TICKS_PER_SECOND) % _BEAT_TICKS)

    def play(self, seconds: float) -> list[Event]:
        """Drop a scoop as the spade passes its mark, or replace `run` when the cone is full."""
        state = self.run.state
        self._idle_seconds += seconds
        if self._is_full:
            if self._idle_seconds > _ADMIRE_SECONDS + _TOPPLE_SECONDS * self._is_doomed:
                self._set_up(self.run.setup.seed + 1)
            return []
        speed = sum(scoop.spin * scoop.body.thickness for scoop in state.tower.scoops)
        top = state.tower.support(state.height)[0] + speed * _FALL_SECONDS
        aims = _CARELESS_AIMS if self._is_doomed else _AIMS
        gap = state.spade.position(1.0)[0] - top - aims[state.drops % len(aims)]
        passing, self._last_gap = gap * self._last_gap < 0, gap
        if passing and state.held and self._idle_seconds > _SHORTEST_WAIT:
            self._idle_seconds = 0.0
            return self.run.play("drop")
        return []
