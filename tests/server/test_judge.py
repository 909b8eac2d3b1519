import json
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from lungomare.core import codec, daily
from lungomare.core.errors import BadInputError
from lungomare.core.replay import MAX_INPUTS, MAX_TICKS, Setup
from lungomare.server.board.judge import judge
from tests import runs
from tests.pinned import pinned

NOON = datetime(2027, 3, 28, 12, tzinfo=UTC)
RUN = runs.short_torre(5)
GOOD = RUN.replay()


def judged(replay=GOOD, name="Ada", now=NOON, **others):
    return judge(codec.dumps({"name": name, "replay": replay, **others}).encode(), now)


def daily_run(day):
    return runs.blockbuster(daily.setup_for(day)).replay()


def test_the_score_comes_from_replaying_and_not_from_any_claim():
    claimed = json.loads(GOOD.to_json()) | {"score": 999}
    verdict = judged(claimed, score=999)
    assert (verdict.score, verdict.replay) == (RUN.state.score, GOOD.to_json())


def test_a_calm_run_is_marked():
    calm = runs.torre(Setup(5, options={"calm": True}), runs.RANDOM)
    assert [judged(it).summary["calm"] for it in (calm.replay(), GOOD)] == [True, False]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"inputs": [*GOOD.inputs[:1] * 2]}, "input 2: there is no scoop"),
        ({"inputs": GOOD.inputs[:1], "ticks": 400}, "unfinished"),
        ({"ticks": 5}, "after the end"),
        ({"setup": Setup(5, practice=True)}, "practice run"),
        ({"setup": Setup(5, options={"start": 90})}, "only a practice round"),
        ({"setup": Setup(5, "attract")}, "no leaderboard"),
        ({"setup": Setup(5, "daily", options={"day": "2027-03-28"})}, "seed is not that of"),
        ({"setup": Setup(5, "daily")}, "day must be written"),
        ({"setup": daily.setup_for("2027-02-30")}, "not a date"),
        ({"rules": 0}, "made under rules 0"),
        ({"format": 2}, "not in format 1"),
        ({"game": "pinball"}, "no game called"),
        ({"ticks": MAX_TICKS + 1}, "an hour"),
        ({"inputs": [0] * (MAX_INPUTS + 1)}, "more than 50,000 inputs"),
    ],
)
def test_a_refusal_names_its_cause(change, cause):
    with pytest.raises(BadInputError, match=cause):
        judged(replace(GOOD, **change))


def test_unranked_games_and_modes_are_refused():
    for replay in pinned("fusion")[0], runs.blockbuster(Setup(1, "relaxed")).replay():
        with pytest.raises(BadInputError, match=r"no leaderboard|practice"):
            judged(replay)


@pytest.mark.parametrize(
    "name", ["李雷", "مريم", "Zoë", "👩‍👩‍👧", "<b>x</b>", "'); DROP--", "x" * 32]
)
def test_a_name_in_any_script_is_kept(name):
    assert judged(name=f" {name} ").name == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" \u200b", "empty"), ("x" * 33, "longer"), ("a\0b", "control"), ("a\ud800", "control")],
)
def test_a_bad_name_is_refused(name, cause):
    with pytest.raises(BadInputError, match=cause):
        judged(name=name)


def test_a_daily_stands_on_its_own_day_once_that_has_begun_somewhere():
    assert judged(daily_run("2026-12-25"), day="2027-03-28").day == date(2026, 12, 25)
    assert judged(daily_run("2027-03-29"), now=NOON.replace(hour=10)).day == date(2027, 3, 29)
    with pytest.raises(BadInputError, match="has not begun"):
        judged(daily_run("2027-03-29"), now=NOON.replace(hour=9))


def test_other_runs_stand_on_the_players_day_if_it_is_today_somewhere():
    days = [judged(day=day).day.day for day in (None, "2027-03-29", "2027-03-30")]
    assert days == [28, 29, 28]


def test_padding_a_run_does_not_make_it_another():
    padded = replace(GOOD, ticks=GOOD.ticks + 99)
    assert judged(padded).fingerprint == judged().fingerprint
    assert judged(runs.short_torre(6).replay()).fingerprint != judged().fingerprint
