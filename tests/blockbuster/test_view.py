"""The parts of the view that need no browser."""

from dataclasses import replace
from itertools import accumulate

import pytest

from benchmarks.blockbuster.bots import level_setup
from lungomare.browser.sprites import Box
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES
from lungomare.games.blockbuster.rules.pieces import shape_of
from lungomare.games.blockbuster.view import lessons
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.layout import Layout
from lungomare.games.blockbuster.view.panels.words import goals_of, stars_in_reach
from lungomare.games.blockbuster.view.scene.resolution import Resolution
from tests.blockbuster.kit import posed

LAYOUT = Layout(200, Box(0, 0, 100, 100), (), (0, 0))
DOT = shape_of("x")


@pytest.mark.parametrize(
    ("centre", "cell"),
    [((19, 14), 11), ((5, 5), None), ((7, 5), 1), ((5, 8), 10), ((102, 95), 99), ((105, 95), None)],
)
def test_the_ghost_snaps_to_the_nearest_free_place_within_reach(centre, cell):
    assert LAYOUT.snap(DOT, DOT.places(filled=1), centre) == cell


@pytest.mark.parametrize(
    ("level", "goals"),
    [
        (1, "2 jewels"),
        (10, "1 jewel and 4 ice blocks"),
        (37, "1 jewel, 1 ice block, 3 vines, 4 bombs and 5 lines"),
    ],
)
def test_goals_read_as_a_sentence(level, goals):
    assert goals_of(Run(RULES, level_setup(level)).state) == goals


def settled(seconds_per_frame):
    resolution, now = Resolution(device_ratio=2), 0.0
    for _ in range(100):
        now += seconds_per_frame(resolution.ratio)
        resolution.count_frame(now, 1.0, another_follows=True)
    return resolution


def test_resolution_falls_only_as_far_as_it_must():
    assert settled(lambda _: 1 / 60).ratio == 2
    assert settled(lambda ratio: ratio**2 / 60).ratio == 1.125
    assert settled(lambda ratio: ratio**2 / 10).ratio == 0.75


def test_resolution_stays_sharp_on_a_display_capped_at_thirty_frames():
    assert settled(lambda _: 1 / 30).ratio == 2


def test_a_sharpened_picture_stays_sharp_until_a_large_change():
    resolution = settled(lambda ratio: ratio**2 / 60)
    resolution.sharpen()
    for share, ratio in (0.05, 2), (0.5, 1.125):
        resolution.count_frame(60, share, another_follows=False)
        assert resolution.ratio == ratio


def test_pauses_and_single_hitches_do_not_lower_the_resolution():
    resolution = Resolution(device_ratio=2)
    for second in range(100):
        resolution.count_frame(second, 1.0, another_follows=False)
    for now in accumulate([1 / 60, 1 / 60, 1 / 60, 0.2] * 30):
        resolution.count_frame(now, 1.0, another_follows=True)
    assert resolution.ratio == 2


def test_the_tutorial_waits_for_a_clear_and_points_one_out():
    run = posed("." * 30 + "xxxx.xxxxx", "xx,xx,x")
    learnt = lessons.learnt_after(0, run.play("place", 0, 9, 0))
    assert learnt == lessons.learnt_after(learnt, run.play("place", 1, 9, 2)) == 1
    assert lessons.suggestion(run.state, learnt) == (2, 34)
    assert lessons.learnt_after(learnt, run.play("place", 2, 3, 4)) == 2
    assert lessons.current(len(lessons.LESSONS)) is None


@pytest.mark.parametrize("learnt", [0, 1])
def test_the_tutorial_prefers_a_double_to_a_single(learnt):
    run = posed("." * 80 + "xxxxxxxx.. xxxxxxxx..", "xx,xx-xx")
    assert lessons.suggestion(run.state, learnt) == (1, 88)


@pytest.mark.parametrize(
    ("moves", "stars", "terms"),
    [(0, 3, "Win in 7 moves for"), (6, 3, "Win in 1 move for"), (7, 2, "Win in 7 moves for")],
)
def test_the_star_limit_counts_down(moves, stars, terms):
    game = Run(RULES, level_setup(1)).state
    game.now = replace(game.now, moves=moves)
    assert stars_in_reach(game, game.level) == (stars, terms)


def test_work_that_is_put_off_skips_the_next_frame():
    agenda, done = Agenda(wake=lambda: None), []
    agenda.after_picture(lambda: done.append("job"))
    assert (agenda.advance(), done) == (True, [])
    assert (agenda.advance(), done) == (False, ["job"])
