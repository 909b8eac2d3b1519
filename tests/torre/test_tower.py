from itertools import pairwise

import pytest

from lungomare.games.torre.rules import grip
from lungomare.games.torre.rules.events import Lost, Mishap
from lungomare.games.torre.rules.flavours import Flavour
from tests.torre.kit import land, top_x, tower_of, wait

pytestmark = pytest.mark.usefixtures("still_air")


def track(run, seconds, read=top_x):
    return [(wait(run, 1 / 60), read(run))[1] for _ in range(round(60 * seconds))]


@pytest.mark.parametrize("height", [1, 5, 15, 27, 28, 300])
def test_a_centred_tower_stands_for_ever_even_after_a_nudge(height):
    run = tower_of(height)
    run.state.tower.knock(25)
    wait(run, 60)
    assert (run.state.height, top_x(run)) == (height, pytest.approx(0, abs=0.01))


def test_a_tower_of_doppi_does_not_buckle():
    run = tower_of(1)
    for _ in range(40):
        land(run, 0, Flavour.DOPPIO)
    run.state.tower.knock(25)
    wait(run, 40)
    assert (run.state.height, top_x(run)) == (41, pytest.approx(0, abs=0.01))


def test_an_off_centre_scoop_makes_the_tower_lean_overcorrect_and_settle():
    run = tower_of(14)
    land(run, 10)
    path = track(run, 25)
    rest = path[-1]
    assert rest > 11
    assert max(path) > rest + 5
    assert min(path[90:]) < rest - 3
    assert max(path[-120:]) - min(path[-120:]) < 0.3


def test_a_push_at_the_foot_reaches_each_scoop_after_the_one_below():
    run = tower_of(15)
    run.state.tower.scoops[0].spin = 1.0
    tilts = track(run, 1.0, lambda run: [scoop.tilt for scoop in run.state.tower.scoops])
    arrivals = [next(t for t, row in enumerate(tilts) if row[n] > 1e-3) for n in range(0, 15, 2)]
    assert all(lower < upper for lower, upper in pairwise(arrivals))


@pytest.mark.parametrize("height", [24, 60, 300])
def test_the_top_24_joints_are_live_to_the_last_spoon(height):
    run = tower_of(height + 3)
    for _ in range(3):
        run.state.tower.remove_top()
    run.state.tower.knock(30)
    wait(run, 0.5)
    assert len({scoop.tilt for scoop in run.state.tower.scoops[-24:]}) == 24


def leaning():
    run = tower_of(12)
    for _ in range(4):
        land(run, 9)
        wait(run, 1)
    return run


def test_dropping_against_the_lean_rescues_a_tower_that_dropping_with_it_dooms():
    mishaps = {}
    for offset in -12, 12:
        run = leaning()
        for _ in range(6):
            land(run, offset)
            wait(run, 1.5)
        mishaps[offset] = run.state.mishaps
    assert mishaps[-12] == []
    assert mishaps[12][0] is Mishap.SLIDE


def steepest_offset(flavour=Flavour.FRAGOLA, below=Flavour.FRAGOLA, warmth=0.0):
    """The furthest off-centre that a scoop stays on."""
    for offset in range(5, 70):
        run = tower_of(8)
        land(run, 0, below)
        wait(run, 4)
        land(run, offset, flavour)
        run.state.weather.warmth = warmth
        wait(run, 5)
        if run.state.mishaps:
            return offset - 1
    return None


def test_melted_scoops_and_sorbetto_slip_sooner_and_a_wafer_holds_longer():
    fresh = steepest_offset()
    assert steepest_offset(warmth=40) < 0.7 * fresh
    assert steepest_offset(Flavour.SORBETTO) < 0.85 * fresh
    assert steepest_offset(below=Flavour.CIALDA) > 1.3 * fresh


def test_a_doppio_bends_the_tower_further():
    tilts = {}
    for flavour in Flavour.FRAGOLA, Flavour.DOPPIO:
        run = tower_of(14)
        land(run, 10, flavour)
        tilts[flavour] = max(track(run, 3, lambda run: run.state.tower.scoops[10].x))
    assert tilts[Flavour.DOPPIO] > 1.25 * tilts[Flavour.FRAGOLA]


@pytest.mark.parametrize(("offset", "flavour"), [(0, Flavour.FRAGOLA), (6, Flavour.CIALDA)])
def test_a_perfetto_or_a_wafer_steadies_the_sway(offset, flavour):
    def swing_after(offset, flavour):
        run = tower_of(14)
        run.state.tower.knock(70)
        land(run, offset, flavour)
        path = track(run, 4)[70:]
        return max(path) - min(path)

    assert swing_after(offset, flavour) < 0.4 * swing_after(6, Flavour.FRAGOLA)


def test_a_calm_tower_takes_the_same_lean_with_no_wobble():
    paths = {}
    for calm in False, True:
        run = tower_of(14, calm=calm)
        land(run, 10)
        paths[calm] = track(run, 25)
    assert paths[True][-1] == pytest.approx(paths[False][-1], abs=0.3)
    assert all(before <= after for before, after in pairwise(paths[True]))
    assert paths[True][30] == pytest.approx(paths[True][-1], abs=0.3)


def test_a_wafer_never_melts():
    run = tower_of(0)
    land(run, 0, Flavour.CIALDA)
    assert grip.melt(run.state.tower.scoops[0], 1000) == 0


def test_a_top_never_leans_off_a_phones_screen():
    run = tower_of(12)
    while not run.state.mishaps:
        land(run, 14)
        wait(run, 1.5)
        assert top_x(run) < 165


@pytest.mark.parametrize("height", [4, 12, 30])
def test_a_slide_leaves_time_for_another_drop_before_the_next(height):
    run = tower_of(height)
    for _ in range(3):
        land(run, 30)
    spoons = track(run, 8, lambda run: run.state.spoons)
    assert spoons[-1] < 3
    assert spoons[spoons.index(2) + 140] == 2


def test_a_slipping_top_waits_for_the_scoop_in_the_air():
    run = tower_of(12)
    land(run, 27)
    while grip.peril(run.state.tower, 0.0) < 0.9 or not run.state.held:
        run.advance(run.tick + 1)
    run.play("drop")
    events = []
    while run.state.falling:
        events += run.advance(run.tick + 1)
    assert [event.mishap for event in events if isinstance(event, Lost)] in ([], [Mishap.MISS])
