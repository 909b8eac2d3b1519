import base64
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from lungomare.browser.calendar import streak
from lungomare.core import daily, links
from lungomare.core.errors import BadInputError
from lungomare.core.history import Finished, History
from lungomare.core.playback import Playback
from lungomare.core.run import Run
from lungomare.core.saves import Saves
from lungomare.games import GAMES, rules_of
from tests import runs
from tests.memory import Memory
from tests.pinned import pinned

FIXTURES = Path(__file__).with_name("fixtures")


def test_a_days_seed_never_changes():
    assert daily.seed_of("2027-01-31") == 1_205_061_894_441_755
    assert (
        len({daily.seed_of(f"2027-{m:02}-{d:02}") for m in range(1, 13) for d in range(1, 29)})
        == 336
    )


@pytest.mark.parametrize(
    ("today", "days"), [("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0), ("2028-02-26", 1)]
)
def test_a_streak_lives_until_a_whole_day_is_missed(today, days):
    assert streak({"2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"}, today) == days


@pytest.mark.parametrize("game", GAMES)
def test_a_link_holds_the_whole_replay(game):
    replay = pinned(game)[0]
    assert links.unpack(links.pack(replay, "李雷")) == (replay, "李雷")


def test_a_link_of_version_1_opens():
    replay, name = links.unpack((FIXTURES / "link.v1.txt").read_text())
    assert (replay.game, replay.setup.seed, name) == ("torre", 5, "Ada")


def test_a_link_that_inflates_past_the_limit_is_refused():
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode()
    with pytest.raises(BadInputError, match="more than 2,000,000 bytes"):
        links.unpack(f"run=1.{bomb}")


@pytest.mark.parametrize(
    "run", [runs.torre(3), runs.blockbuster(3, runs.bots.casual)], ids=["ticks", "turns"]
)
def test_scrubbing_gives_what_playing_straight_through_gives(run):
    replay = run.replay()
    playback = Playback(run.rules, replay)
    for share in 0.7, 0.2, 0.95, 0, 1:
        playback.seek(position := round(share * playback.length))
        straight = Run.at_start_of(rules_of(replay.game), replay)
        straight.follow(replay, position)
        assert playback.run.digest() == straight.digest()
    assert playback.run.digest() == run.digest()


def test_a_score_to_be_posted_is_kept_even_outside_the_top_ten():
    history, entry = (
        History(Saves(Memory(), pytest.fail), "torre"),
        Finished.of(runs.short_torre(1), ""),
    )
    for seed in range(100, 110):
        history.enter(replace(entry, seed=seed, score=seed, link=str(seed)))
    history.enter(entry)
    history.queue(entry)
    assert (entry in history.runs.best, history.runs.waiting) == (False, [entry])
    history.settle(entry, posted=True)
    assert (len(history.runs.best), history.runs.waiting) == (10, [])
