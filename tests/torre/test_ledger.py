from pathlib import Path

import pytest

from benchmarks.torre.bots import AIMS, FLAWLESS, RANDOM
from lungomare.core.playback import Playback
from lungomare.core.records import Records
from lungomare.core.replay import Setup
from lungomare.core.saves import Saves
from lungomare.games.torre.rules import RULES, soundness
from lungomare.games.torre.view import ledger
from tests.memory import Memory
from tests.torre.kit import wait

FIXTURES = Path(__file__).with_name("fixtures")


def opened(storage, warn=pytest.fail):
    saves = Saves(storage, warn)
    return ledger.Ledger(saves, Records(saves, "torre"))


def round_of(height, **setup):
    return FLAWLESS.play(Setup(1, **setup), stop_at=height)


def stored(version):
    files = FIXTURES.glob(f"*.v{version}.json")
    return Memory({f"lungomare.torre.{f.name.split('.')[0]}": f.read_text() for f in files})


def test_best_today_lasts_the_day_and_the_best_ever_stays(monkeypatch):
    storage = Memory()
    assert [opened(storage).close(round_of(height)) for height in (9, 4)] == [True, False]
    assert opened(storage).best_today == 9
    monkeypatch.setattr(ledger, "today", lambda: "2999-01-01")
    assert opened(storage).best_today == 0
    opened(storage).close(round_of(2))
    assert (opened(storage).best_today, opened(storage).best) == (2, 9)


def test_practice_leaves_no_mark():
    storage = Memory()
    opened(storage).keep(round_of(3))
    before, practice = dict(storage), round_of(13, practice=True)
    opened(storage).keep(practice)
    opened(storage).close(practice)
    assert storage == before


def test_a_saved_round_goes_on_exactly_as_it_would_have():
    storage, run = Memory(), round_of(30)
    opened(storage).keep(run)
    resumed = opened(storage).unfinished()
    for each in run, resumed:
        wait(each, 5)
    assert (resumed.digest(), resumed.replay()) == (run.digest(), run.replay())


def test_version_1_opens(monkeypatch):
    monkeypatch.setattr(ledger, "today", lambda: "2027-01-04")
    books = opened(stored(1))
    assert (books.best_today, books.highest) == (9, 13)
    assert Saves(stored(1), pytest.fail).load(ledger.SETTINGS).sound
    run = books.unfinished()
    wait(run, 1)
    assert run.state.height == 4


def test_an_impossible_tower_is_set_aside():
    storage, warnings = stored(1), []
    key = "lungomare.torre.round"
    storage[key] = storage[key].replace('"count":0', '"count":99')
    assert opened(storage, warnings.append).unfinished() is None
    assert "saved tower" in warnings[0]


@pytest.mark.parametrize("bot", [RANDOM, AIMS, FLAWLESS])
def test_no_moment_of_real_play_is_taken_for_damage(bot):
    for seed in range(4):
        playback = Playback(RULES, bot.play(Setup(seed), stop_at=60).replay())
        for tick in range(0, playback.length, 7):
            playback.advance(tick)
            soundness.check(playback.run.state)
