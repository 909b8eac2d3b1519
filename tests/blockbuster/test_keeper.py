import json
from pathlib import Path

import pytest

from lungomare.core.errors import BadInputError
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.board import cells_of
from lungomare.games.blockbuster.view import stores
from lungomare.games.blockbuster.view.choice import Choice
from tests.blockbuster.kit import Profile, play_on, solution

SAVES_V1 = Path(__file__).with_name("saves-v1.json")
CLASSIC, CLASSIC_RUN = Choice(), "lungomare.blockbuster.run.classic"


def test_each_mode_resumes_its_own_run_and_a_reload_never_rerolls():
    profile = Profile()
    choices = CLASSIC, Choice("jewels"), Choice("relaxed"), Choice("realms", 1)
    left = [play_on(profile.visit(each), moves).run for moves, each in enumerate(choices)]
    for choice, run in zip(choices, left, strict=True):
        resumed = profile.visit(choice).run
        assert (resumed.state, resumed.replay()) == (run.state, run.replay())


@pytest.mark.parametrize("choice", [Choice(seed=5), Choice(tray="x"), Choice("realms", 9, seed=1)])
def test_practice_writes_nothing(choice):
    profile = Profile()
    play_on(profile.visit(choice)).restart()
    assert profile == {}


def test_points_that_undo_took_back_never_become_the_best():
    profile = Profile()
    keeper = play_on(profile.visit(), 5)
    assert keeper.best == 50
    keeper.play("undo")
    assert keeper.best == profile.visit().best == 40


def test_each_ranked_mode_keeps_its_ten_best():
    profile, scores = Profile(), []
    keeper = profile.visit()
    for _ in range(12):
        scores.append(play_on(keeper).run.result().score)
        keeper.restart()
    jewels = play_on(profile.visit(Choice("jewels")))
    relaxed = play_on(profile.visit(Choice("relaxed")))
    assert [entry.score for entry in profile.top_ten()] == sorted(scores, reverse=True)[:10]
    assert (jewels.rank, relaxed.rank, profile.top_ten("relaxed")) == (1, None, [])
    assert keeper.best == max(scores)


def test_a_rescued_run_has_one_entry():
    profile = Profile()
    keeper = play_on(profile.visit())
    game, first_ending = keeper.run.state, keeper.run.result().score
    keeper.play("cross", *divmod(next(cells_of(tools.saving_cells(game, "cross"))), 10))
    play_on(keeper)
    (entry,) = profile.top_ten()
    assert entry.score == game.now.score > first_ending


def test_winning_a_level_opens_the_next_and_stars_never_fall():
    profile = Profile()
    with pytest.raises(BadInputError, match="level 2 opens when level 1 is won"):
        profile.visit(Choice("realms", 2))
    keeper = profile.visit(Choice("realms", 1))
    for move in solution(1):
        keeper.play("place", *move)
    assert play_on(profile.visit(Choice("realms", 1))).run.state.stars < 3
    progress = profile.visit(Choice("realms", 2)).progress
    assert (progress.stars, progress.frontier) == ({"1": 3}, 2)


def test_version_one_of_every_format_still_opens():
    profile = Profile(json.loads(SAVES_V1.read_text()))
    formats = stores.SETTINGS, stores.PROGRESS, *stores.RUNS.values()
    assert all(map(profile.saves.load, formats))
    assert profile.saves.load(stores.SETTINGS) == stores.Settings(False, True, False, 2)
    keeper = profile.visit()
    assert keeper.progress.frontier == 2
    keeper.play("undo")
    assert keeper.run.result().score == 30
    assert profile.warnings == []


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("state.now.board.filled", 1 << 100, "outside the blocks"),
        ("state.now.board.jewels", -1, "outside the blocks"),
        ("state.now.paint", "r", "one colour for each cell"),
        ("state.now.tray", [{"picture": "q"}, None, None], "must be drawn with x"),
        ("state.now.tray", [{"picture": "x", "jewels": 2}, None, None], "outside its piece"),
        ("state.now.stock", {}, "its tools must be"),
        ("state.now.combos", -1, "below zero"),
        ("state.hinted", [7, 0], "not a legal move"),
        ("state.level_number", 3, "do not agree"),
        ("state.mode", "relaxed", "another mode"),
    ],
)
def test_a_damaged_run_is_set_aside_with_its_cause(path, value, cause):
    save = json.loads(SAVES_V1.read_text())[CLASSIC_RUN]
    *parents, name = path.split(".")
    part = save["data"]
    for parent in parents:
        part = part[parent]
    part[name] = value
    profile = Profile({CLASSIC_RUN: save})
    assert profile.visit().run.inputs == []
    assert cause in profile.warnings[0]
    assert json.loads(profile[f"{CLASSIC_RUN}.aside1"]) == save
