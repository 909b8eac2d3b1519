"""One round: serve, drop, land, and lose three spoons."""

from copy import deepcopy
from dataclasses import dataclass, field
from math import sqrt

from lungomare.core import codec, daily, trig
from lungomare.core.clock import TICK_SECONDS
from lungomare.core.errors import BadInputError
from lungomare.core.numbers import clamp, ramp
from lungomare.core.replay import SUBTICKS, Input, Setup
from lungomare.core.rng import Rng
from lungomare.core.rules import Result
from lungomare.games.torre.rules import grip
from lungomare.games.torre.rules.events import Event, Landed, Lost, Mishap, Released, Served, Stuck
from lungomare.games.torre.rules.flavours import FIRST_SPECIAL_HEIGHT, Flavour, Freezer
from lungomare.games.torre.rules.spade import CLEARANCE, Spade, swing_at
from lungomare.games.torre.rules.tower import LIVE, Scoop, Topper, Tower
from lungomare.games.torre.rules.weather import Weather

SPOONS = 3
MAX_START = 1000
RELOAD_TICKS = 16  # From a scoop's landing to the next one's arrival.
GRAVITY = 1500.0  # Units a second, each second.
WIND_ON_SCOOP = 210.0  # Likewise, in the strongest gust.
WIND_ON_TOWER = 0.016  # A share of gravity, in the strongest gust.
# The same for the breeze that never drops. It eases with height, so tall towers sway alike.
BREEZE = 1.05
FULL_BREEZE_HEIGHT = 8
SHOW_BREEZE = 4.0  # The attract loop's is stronger, and keeps time with the spade.
NESTLE = 0.35  # The share of its offset that the first scoop keeps: the cone cups it.

# A scoop that lands beyond this share of the way to the edge counts only if it holds so long.
PRECARIOUS, STICKING_TICKS = 0.4, 45

PERFETTO = 4.0  # Units off-centre, at most.
PERFETTO_STEADIES = 1.1  # Seconds.
STRAIGHTENING = 0.16  # Per second, while steadied.
TOPPER_STREAK = 3
KNOCK = 9.0  # Units a second that a landing gives the top, for each unit off-centre.
FULL_KNOCK_HEIGHT = 9
# A tower that sheds a scoop springs back, so that one mistake seldom costs every spoon.
RELIEF_SECONDS = 2.5  # Nothing slides meanwhile.
SPRING_SECONDS = 0.7
RELIEF_STRAIGHTENING = 0.6  # Per second.


@dataclass(frozen=True, slots=True)
class Options:
    start: int = 0
    calm: bool = False
    day: str | None = None


@dataclass(slots=True)
class Fall:
    scoop: Scoop
    speed_x: float
    speed_down: float


@dataclass(slots=True)
class Round:
    freezer: Freezer
    weather: Weather
    tower: Tower
    spade: Spade
    calm: bool
    on_show: bool  # The attract loop: one swing, a regular breeze and no melting.
    held: Scoop | None = None
    falling: Fall | None = None
    reload_ticks: int = 0
    steady_seconds: float = 0.0
    relief_seconds: float = 0.0
    drops: int = 0
    streak: int = 0
    longest_streak: int = 0
    perfetti: int = 0
    mishaps: list[Mishap] = field(default_factory=list)
    slid: list[Scoop] = field(default_factory=list)  # Their places are still empty. Lowest first.
    sticking_ticks: int = 0  # Until the top, at a new height, has stuck.

    @property
    def spoons(self) -> int:
        return SPOONS - len(self.mishaps)

    @property
    def height(self) -> int:
        return len(self.tower.scoops)

    @property
    def counted(self) -> int:
        """The height, less a top that has yet to stick."""
        return self.height - (self.sticking_ticks > 0 and self.spoons > 0)

    @property
    def score(self) -> int:
        """The most that have been counted."""
        return self.counted + len(self.slid)

    @property
    def scored(self) -> list[Scoop]:
        """The last scoop to stand in each place, from the cone up."""
        return self.tower.scoops + self.slid


def start(setup: Setup) -> Round:
    options = codec.decode(Options, setup.options, "options")
    if setup.mode not in ("classic", daily.MODE, "attract"):
        raise BadInputError(f"torre has no mode called {setup.mode[:40]!r}")
    daily.day_of(setup)
    if not 0 <= options.start <= MAX_START:
        raise BadInputError(f"start must be a whole number from 0 to {MAX_START}")
    if (options.start or setup.mode == "attract") and not setup.practice:
        raise BadInputError("only a practice round can start on a tower or be the attract loop")

    freezer, tower = Freezer(Rng.stream(setup.seed, 1), []), Tower()
    for _ in range(options.start):
        tower.add(Scoop(freezer.serve(specials=False), 0.0), 0.0)
    on_show = setup.mode == "attract"
    phase = Rng.stream(setup.seed, 2).uniform(0.0, trig.TAU)
    spade = Spade(phase, *swing_at(0 if on_show else options.start), tower.crown + CLEARANCE)
    weather = Weather(Rng.stream(setup.seed, 3))
    state = Round(freezer, weather, tower, spade, options.calm, on_show)
    _serve(state)
    return state


def apply(state: Round, move: Input) -> list[Event]:
    if move.action != "drop" or move.args:
        raise BadInputError("torre's only input is drop, which takes nothing")
    scoop = state.held
    if scoop is None:
        raise BadInputError("there is no scoop on the spade")
    ticks = move.offset / SUBTICKS
    scoop.x, scoop.y = state.spade.position(ticks)
    # The fall dates from the event, not from the tick that it was filed under.
    head_start = -ticks * TICK_SECONDS
    scoop.y -= 0.5 * GRAVITY * head_start * head_start
    state.held, state.falling = None, Fall(scoop, 0.0, GRAVITY * head_start)
    state.drops += 1
    return [Released()]


def step(state: Round) -> list[Event]:
    if not state.spoons:
        return []
    stuck: list[Event] = [Stuck()] if state.sticking_ticks == 1 else []
    state.sticking_ticks = max(state.sticking_ticks - 1, 0)
    return stuck + _move(state)


def _move(state: Round) -> list[Event]:
    tower, weather = state.tower, state.weather
    if state.on_show:
        breeze = SHOW_BREEZE * trig.sin(state.spade.phase) / (1 + state.height * state.height)
    else:
        weather.step(state.height)
        scoops = clamp(state.height, FULL_BREEZE_HEIGHT, LIVE)
        breeze = BREEZE * trig.sin(weather.breeze_phase) / (scoops * sqrt(scoops))
    wind = WIND_ON_TOWER * weather.wind
    state.spade.step(swing_at(0 if state.on_show else state.height), tower.crown)

    steadied = state.steady_seconds > 0.0
    if steadied:
        state.steady_seconds -= TICK_SECONDS
        tower.straighten(STRAIGHTENING * TICK_SECONDS)
    # While a scoop is in the air, the top that it was aimed at stays on.
    clings = state.relief_seconds > 0.0 or state.falling is not None
    if state.relief_seconds > 0.0:
        state.relief_seconds -= TICK_SECONDS
        if state.relief_seconds > RELIEF_SECONDS - SPRING_SECONDS:
            tower.straighten(RELIEF_STRAIGHTENING * TICK_SECONDS)
    if not clings:
        grip.creep(tower, weather.warmth)
    if state.calm:
        tower.settle(wind)
    else:
        tower.sway(wind + breeze, steadied=steadied)

    if not clings and tower.scoops and grip.overhangs(tower, state.height - 1, tower.scoops[-1]):
        return [_shed(state)]
    if state.falling:
        return _fall(state, state.falling)
    if state.held is None:
        state.reload_ticks -= 1
        if state.reload_ticks <= 0:
            return [_serve(state)]
    return []


def result(state: Round) -> Result:
    return Result(state.score, not state.spoons, {"perfetti": state.perfetti, "calm": state.calm})


def next_flavour(state: Round) -> Flavour:
    """What would be served now."""
    return _take(state, deepcopy(state.freezer))


def _serve(state: Round) -> Served:
    state.held = Scoop(_take(state, state.freezer), state.weather.warmth)
    return Served(state.held)


def _take(state: Round, freezer: Freezer) -> Flavour:
    return freezer.serve(specials=state.height >= FIRST_SPECIAL_HEIGHT and not state.on_show)


def _fall(state: Round, fall: Fall) -> list[Event]:
    scoop, tower = fall.scoop, state.tower
    fall.speed_x += WIND_ON_SCOOP * state.weather.wind * TICK_SECONDS
    scoop.x += fall.speed_x * TICK_SECONDS
    scoop.y -= (fall.speed_down + 0.5 * GRAVITY * TICK_SECONDS) * TICK_SECONDS
    fall.speed_down += GRAVITY * TICK_SECONDS
    if scoop.y - 0.5 * scoop.body.thickness > tower.crown:
        return []
    state.falling, state.reload_ticks = None, RELOAD_TICKS
    if grip.overhangs(tower, state.height, scoop):
        return [_lose(state, scoop, Mishap.MISS, fall.speed_down)]
    return [_land(state, scoop)]


def _land(state: Round, scoop: Scoop) -> Landed:
    offset = scoop.x - state.tower.support(state.height)[0]
    state.steady_seconds = max(state.steady_seconds, scoop.body.steadies)
    if abs(offset) <= PERFETTO:
        offset = 0.0
        _reward_perfetto(state, scoop)
    else:
        state.streak = 0
    state.tower.add(scoop, offset if state.height else offset * NESTLE)
    is_precarious = grip.way_out(state.tower, state.height - 1, scoop) > PRECARIOUS
    state.sticking_ticks = STICKING_TICKS if is_precarious and not state.slid else 0
    del state.slid[:1]
    if not state.calm:
        heft = sqrt(scoop.body.mass) * ramp(state.height, 0, FULL_KNOCK_HEIGHT)
        state.tower.knock(KNOCK * offset * heft)
    return Landed(scoop, offset, state.streak)


def _reward_perfetto(state: Round, scoop: Scoop) -> None:
    state.perfetti += 1
    state.streak += 1
    state.longest_streak = max(state.longest_streak, state.streak)
    state.steady_seconds = max(state.steady_seconds, PERFETTO_STEADIES)
    toppers, remainder = divmod(state.streak, TOPPER_STREAK)
    if not remainder:
        scoop.topper = Topper.CHERRY if (toppers + state.height) % 2 else Topper.WAFER


def _shed(state: Round) -> Lost:
    state.steady_seconds, state.relief_seconds = 2.0 * SPRING_SECONDS, RELIEF_SECONDS
    scoop = state.tower.remove_top()
    if not state.sticking_ticks:
        state.slid.insert(0, scoop)
    state.sticking_ticks = 0
    return _lose(state, scoop, Mishap.SLIDE, 0.0)


def _lose(state: Round, scoop: Scoop, mishap: Mishap, fall_speed: float) -> Lost:
    state.mishaps.append(mishap)
    state.streak = 0
    if not state.spoons:
        state.held = None
    side = 1.0 if scoop.x > state.tower.support(state.height)[0] else -1.0
    return Lost(scoop, mishap, side, fall_speed)
