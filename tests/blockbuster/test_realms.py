import json
from itertools import pairwise

import pytest

from benchmarks.blockbuster.bots import casual, level_setup
from benchmarks.blockbuster.difficulty import win_rate
from benchmarks.blockbuster.solve import SOLUTIONS
from lungomare.core.errors import BadInputError
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES, pictures
from lungomare.games.blockbuster.rules.board import beside, in_full_lines
from lungomare.games.blockbuster.rules.realms import LEVELS, REALMS, Level
from lungomare.games.blockbuster.view.art.themes import PIER, theme_of
from tests.blockbuster.kit import cells, drawn, posed, solution

IDEAS = "jewels", "ice", "stones", "vines", "bombs"


@pytest.mark.parametrize("number", range(1, len(LEVELS) + 1))
def test_a_stored_solution_wins_every_level_with_three_stars(number):
    run = Run(RULES, level_setup(number))
    assert len("".join(run.state.level.picture.split())) == 100
    assert not in_full_lines(run.state.now.board.filled)
    for move in solution(number):
        run.play("place", *move)
    assert (run.state.ending, run.state.stars) == ("won", 3)
    with pytest.raises(BadInputError, match="the game is won"):
        run.play("undo")


def test_no_solution_is_left_over():
    assert list(json.loads(SOLUTIONS.read_text())) == [level.name for level in LEVELS]


def test_each_realm_has_eight_levels_and_brings_one_new_idea():
    for index, realm in enumerate(REALMS):
        boards = [pictures.read_level(level.picture)[0] for level in realm.levels]
        assert len(boards) == 8
        assert all(getattr(board, IDEAS[index]) for board in boards)
        assert not any(getattr(board, idea) for board in boards for idea in IDEAS[index + 1 :])


def test_each_realm_has_its_own_look_and_music():
    shown = [theme_of(Run(RULES, level_setup(first)).state) for first in range(1, 41, 8)]
    assert all(len(set(part)) == 6 for part in zip(PIER, *shown, strict=True))


def test_a_bot_wins_less_often_in_each_realm():
    rates = [win_rate(casual, realm, tries=10) for realm in REALMS]
    assert all(earlier > later for earlier, later in pairwise(rates)), rates


def test_stars_fall_as_moves_rise():
    level = Level("", moves=20, par=10, picture="")
    assert [level.stars(moves) for moves in (10, 11, 15, 16, 20)] == [3, 2, 2, 1, 1]


def test_a_level_ends_when_its_moves_run_out_and_undo_takes_that_back():
    run = posed("X", moves=LEVELS[0].moves - 1)
    run.state.level_number = 1
    run.play("place", 0, 5, 5)
    assert (run.state.ending, run.state.stars) == ("out of moves", 0)
    run.play("undo")
    assert run.state.ending is None


def test_a_jewel_pays_fifty_and_is_never_doubled():
    run = posed(".XXxxxxxxx .xxxxxxxxx X", "x-x,x")
    run.play("place", 0, 0, 0)
    assert run.result().score == 410 + 2 * 50


def test_ice_takes_two_clears_and_keeps_its_jewel_until_the_second():
    run = posed("xxxxIxxxx.", "x,xxxx,xxxxx")
    run.play("place", 0, 0, 9)
    assert (drawn(run), run.state.now.board.ice, run.result().score) == (cells("....x"), 0, 110)
    run.play("place", 1, 0, 0)
    run.play("place", 2, 0, 5)
    assert (drawn(run), run.result().score) == (cells(""), 110 + 10 + 160)


def test_stones_fill_a_line_and_outlast_it():
    run = posed(".xx##xxxxx")
    run.play("place", 0, 0, 0)
    assert (drawn(run), run.result().score) == (cells("...xx"), 110)


def test_bombs_set_each_other_off_and_break_stone_without_wrapping_round_the_edge():
    run = posed(".xxxxxxxx* x.....x.*# x......#x. .......x..")
    run.play("place", 0, 0, 0)
    assert drawn(run) == cells(".......... x.....x... x......... .......x..")


def test_vines_take_one_neighbouring_cell_at_each_deal():
    run = posed("." * 44 + "v", "x,x")
    vines = run.state.now.board.vines
    run.play("place", 0, 0, 0)
    assert run.state.now.board.vines == vines
    run.play("place", 1, 0, 1)
    shoot = run.state.now.board.vines ^ vines
    assert (shoot & beside(vines)).bit_count() == shoot.bit_count() == 1


def test_vines_never_finish_a_line():
    run = posed("v.xxxxxxxx x", "x")
    run.play("place", 0, 9, 9)
    assert run.state.now.board.vines == 1
