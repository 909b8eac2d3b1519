from itertools import pairwise
from statistics import median

import pytest

from benchmarks.torre import bots
from lungomare.core.errors import BadInputError
from lungomare.core.replay import Setup
from lungomare.core.rng import Rng
from lungomare.core.rules import Result
from lungomare.core.run import Run
from lungomare.games.torre.rules import RULES
from lungomare.games.torre.rules.events import Landed, Lost, Mishap, Served, Stuck
from lungomare.games.torre.rules.flavours import ORDINARY, Flavour, Freezer
from lungomare.games.torre.rules.spade import swing_at
from lungomare.games.torre.rules.weather import Weather
from tests.torre.kit import land, top_x, tower_of, wait


def test_three_misses_end_the_round_and_nothing_moves_after():
    run = tower_of(4)
    for _ in range(3):
        assert not run.result().finished
        assert [event.mishap for event in land(run, 60)] == [Mishap.MISS]
    ended = run.digest()
    wait(run, 5)
    assert (run.result(), run.digest()) == (Result(4, True, {"perfetti": 0, "calm": False}), ended)
    with pytest.raises(BadInputError, match="no scoop"):
        run.play("drop")


@pytest.mark.usefixtures("still_air")
def test_every_third_perfetto_in_a_row_earns_a_topper():
    run = tower_of(0)
    streaks = [land(run, offset)[0].streak for offset in (0, 3, 8, 0, -3, 2, 0, 0, 0)]
    assert streaks == [1, 2, 0, 1, 2, 3, 4, 5, 6]
    assert [n for n, scoop in enumerate(run.state.tower.scoops) if scoop.topper] == [5, 8]


@pytest.mark.usefixtures("still_air")
def test_a_drop_lands_where_the_spade_was_at_its_own_moment():
    def landing(tick, offset):
        run = tower_of(3, seed=4)
        run.advance(tick)
        run.play("drop", offset=offset)
        x = run.state.falling.scoop.x
        return x, next(run.tick for _ in range(60) if wait(run, 1 / 60))

    on_time, late = landing(40, 500), landing(43, -2500)
    assert late == pytest.approx(on_time)
    assert abs(landing(40, 0)[0] - on_time[0]) > 0.1


def test_the_swing_widens_and_quickens_with_height():
    swings = [swing_at(height) for height in range(0, 201, 10)]
    assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(swings))


def test_the_flag_shows_each_gust_a_second_before_it_pushes():
    weather, flags, winds = Weather(Rng(1)), [], []
    for _ in range(3600):
        weather.step(20)
        flags.append(weather.flag)
        winds.append(weather.wind)
    assert min(winds) < -0.3 < 0.3 < max(winds)
    assert winds[60:] == pytest.approx(flags[:-60], abs=1e-6)


@pytest.mark.usefixtures("still_air")
def test_a_gust_pushes_the_tower_and_the_falling_scoop():
    run = tower_of(15, calm=True)
    run.state.weather.gust, run.state.weather.gust_age = 1.0, 2.8
    wait(run, 1)
    run.play("drop")
    fall = run.state.falling
    released_at = fall.scoop.x
    wait(run, 0.25)
    assert top_x(run) > 5
    assert fall.scoop.x > released_at + 5


def test_the_sun_melts_faster_than_the_shade():
    sunny, cloudy = Weather(Rng(1)), Weather(Rng(1), sunny=False, sunshine=0.0)
    for weather in sunny, cloudy:
        weather.step(3)
    assert sunny.warmth > 2 * cloudy.warmth > 0


def test_the_freezer_goes_through_every_tub_and_specials_are_rare():
    freezer = Freezer(Rng(1), [])
    served = [freezer.serve(specials=True) for _ in range(2000)]
    ordinary = [flavour for flavour in served if flavour in ORDINARY]
    assert set(served) == set(Flavour)
    assert all(len(set(ordinary[n : n + 10])) == 10 for n in range(0, len(ordinary) - 10, 10))
    assert 0.08 < 1 - len(ordinary) / len(served) < 0.16
    assert all(a is not b for a, b in pairwise(served))
    specials = [(place, it) for place, it in enumerate(served) if it not in ORDINARY]
    assert all(b[0] - a[0] > 4 and a[1] is not b[1] for a, b in pairwise(specials))


@pytest.mark.parametrize("seed", range(6))
def test_the_score_is_the_most_ever_counted_and_never_falls(seed):
    replay = bots.DAWDLES.play(Setup(seed)).replay()
    run, most = Run.at_start_of(RULES, replay), 0
    for tick in range(replay.ticks + 1):
        run.follow(replay, tick)
        most = max(most, run.state.counted)
        assert run.result().score == most


@pytest.mark.usefixtures("still_air")
@pytest.mark.parametrize(
    ("offset", "at_once", "later", "events"),
    [(8, 7, 7, []), (18, 6, 7, [Stuck]), (41, 6, 6, [Lost])],
)
def test_a_scoop_far_out_counts_only_if_it_sticks(offset, at_once, later, events):
    run = tower_of(6)
    land(run, offset)
    assert run.state.score == at_once
    assert [type(it) for it in wait(run, 0.8) if not isinstance(it, Served)] == events
    assert run.state.score == later


def test_the_first_scoop_is_cupped_by_the_cone():
    run = tower_of(0)
    assert isinstance(land(run, 30)[0], Landed)
    assert top_x(run) == pytest.approx(10.5)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup(1, options={"start": 5}), "only a practice round"),
        (Setup(1, "attract"), "only a practice round"),
        (Setup(1, "zen"), "no mode called 'zen'"),
        (Setup(1, practice=True, options={"start": 1001}), "from 0 to 1000"),
        (Setup(1, options={"calm": 1}), "calm must be true or false"),
    ],
)
def test_a_bad_setup_is_refused(setup, cause):
    with pytest.raises(BadInputError, match=cause):
        Run(RULES, setup)


def test_skill_and_haste_both_pay():
    def height(bot, rounds):
        return median(bot.play(Setup(n), stop_at=100).state.score for n in range(rounds))

    aims = height(bots.AIMS, 30)
    assert max(height(bots.RANDOM, 30), height(bots.RHYTHM, 30)) <= 6
    assert 16 <= aims <= 26
    assert height(bots.DAWDLES, 10) <= 0.75 * aims
    assert 40 <= height(bots.BALANCES, 7) <= 70
    assert height(bots.FLAWLESS, 3) == 100
