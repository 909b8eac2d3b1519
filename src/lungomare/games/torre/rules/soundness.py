"""The check on a round that comes from a save."""

from lungomare.core.errors import BadInputError
from lungomare.games.torre.rules.round import SPOONS, STICKING_TICKS, Round
from lungomare.games.torre.rules.tower import LIVE

# Each is far beyond what play can reach, and short of what the solver or the view cannot bear.
_TURN, _SIDEWAYS, _SPEED, _THICKEST = 4.0, 2000.0, 2000.0, 200.0
_SECONDS = 1e7


def check(state: Round) -> None:
    """Refuse a decoded state on which the rules or a view would fail."""
    tower, base, weather, spade = state.tower, state.tower.base, state.weather, state.spade
    top = _THICKEST * (state.height + 2)
    loose = [it for it in (state.held, state.falling and state.falling.scoop) if it]
    ranges = [
        (len(state.mishaps), 0, SPOONS - 1),
        (len(state.slid), 0, len(state.mishaps)),
        (state.sticking_ticks, 0, STICKING_TICKS if state.height else 0),
        (state.on_show, 0, 0),
        (base.count, max(state.height - LIVE, 0), state.height),
        (weather.sunshine, 0, 1),
        (weather.gust, -1, 1),
        (weather.warmth, 0, _SECONDS),
        *((it, 0, _SECONDS) for it in (state.drops, state.streak, state.perfetti)),
        *(
            (it, -_SECONDS, _SECONDS)
            for it in (weather.breeze_phase, spade.phase, state.reload_ticks)
        ),
        *((it, -_THICKEST, top) for it in (tower.crown, base.height, spade.level)),
        *(
            (it, -_SIDEWAYS, _SIDEWAYS)
            for it in (base.drift, spade.reach, spade.speed, spade.climb)
        ),
        *((it, -_TURN, _TURN) for it in (base.tilt, base.spin / _TURN)),
    ]
    if fall := state.falling:
        ranges += ((it, -_SPEED, _SPEED) for it in (fall.speed_x, fall.speed_down))
    for scoop in (*tower.scoops, *loose):
        ranges += (
            (scoop.served_at, 0, weather.warmth),
            (scoop.y, -_THICKEST, top),
            *((it, -_SIDEWAYS, _SIDEWAYS) for it in (scoop.x, scoop.shift)),
            *((it, -_TURN, _TURN) for it in (scoop.tilt, scoop.spin / _TURN)),
        )
    if len(loose) > 1 or not all(low <= value <= high for value, low, high in ranges):
        raise BadInputError("the saved tower is not one that can be played")
