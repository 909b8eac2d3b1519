from datetime import date, timedelta

import pytest

from benchmarks.blockbuster.bots import aimless, play
from lungomare.core import daily
from lungomare.core.links import Shared
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES, daily_deals
from lungomare.games.blockbuster.view import choice
from lungomare.games.blockbuster.view.choice import Choice
from tests.blockbuster.kit import Profile, daily_way, play_on

DAILY = Choice("daily")


def trays_met(run, moves):
    trays = {1: run.state.now.tray}
    for move in moves:
        run.play("place", *move)
        trays.setdefault(run.state.trays, run.state.now.tray)
    return list(trays.values())


def test_every_daily_of_a_leap_year_is_thirty_jewelled_trays_won_by_its_way():
    openings, has_strayed = set(), 0
    for number in range(366):
        setup = daily.setup_for((date(2028, 1, 1) + timedelta(number)).isoformat())
        run = Run(RULES, setup)
        trays = trays_met(run, daily_way(setup.seed))
        assert (run.state.ending, len(trays), run.state.now.moves) == ("won", 30, 90)
        assert 12 < sum(bool(piece.jewels) for tray in trays for piece in tray) < 48
        openings.add(tuple(trays))

        moves = [move.args for move in play(aimless, setup).inputs]
        met_by_another = trays_met(Run(RULES, setup), moves)
        assert met_by_another == trays[: len(met_by_another)]
        has_strayed += len(met_by_another) > 2 and moves[:3] != daily_way(setup.seed)[:3]
    assert len(openings) == 366
    assert has_strayed > 300


def test_a_daily_deal_is_the_same_when_worked_out_afresh():
    late = daily_deals.deal(7, 29)
    daily_deals.deal.cache_clear()
    assert daily_deals.deal(7, 29) == late


@pytest.mark.parametrize(
    ("moves", "day_after_midnight"), [(0, "2028-03-02"), (4, "2028-03-01"), (1000, "2028-03-02")]
)
def test_only_a_daily_under_way_outlasts_midnight(monkeypatch, moves, day_after_midnight):
    profile = Profile()
    monkeypatch.setattr(choice, "today", lambda: "2028-03-01")
    left = play_on(profile.visit(DAILY), moves).run
    assert profile.visit(DAILY).run.inputs == left.inputs
    monkeypatch.setattr(choice, "today", lambda: "2028-03-02")
    resumed = profile.visit(DAILY).run
    assert daily.day_of(resumed.setup) == day_after_midnight
    assert len(resumed.inputs) == (4 if moves == 4 else 0)


def test_a_race_follows_the_moves_that_the_rival_kept_and_writes_nothing():
    theirs = Run(
        RULES, Setup(1, practice=True, options={"board": "x" * 9 + "." * 91, "tray": "x,x,x"})
    )
    theirs.play("place", 0, 0, 9)
    theirs.play("undo")
    theirs.play("place", 0, 5, 5)
    theirs.play("hint")
    theirs.play("place", 1, 0, 9)
    profile = Profile()
    play_on(profile.visit(), 4)
    stored = dict(profile)

    keeper, shown = profile.visit(Choice.race(Shared(theirs.replay(), "Ada"))), []
    for move in ("place", 0, 9, 0), ("place", 1, 9, 1), ("undo",), ("place", 1, 9, 1):
        keeper.play(*move)
        shown.append(keeper.best)
    assert shown == [10, 120, 10, 120]
    assert play_on(keeper).best == 120
    keeper.restart()
    assert profile == stored
