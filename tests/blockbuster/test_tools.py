from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.blockbuster.bots import casual
from lungomare.core import daily
from lungomare.core.errors import BadInputError
from lungomare.core.replay import Setup
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES, opening, tools
from lungomare.games.blockbuster.rules.events import Earned
from lungomare.games.blockbuster.rules.game import MODES, TOOLS
from lungomare.games.blockbuster.rules.placing import next_prize
from tests.blockbuster.kit import CHEQUERED, TWO_GAPS, cells, drawn, posed


def test_undo_restores_the_position_and_takes_back_what_the_move_earned():
    run = posed(TWO_GAPS, "xx-xx,x")
    game, before = run.state, deepcopy(run.state.now)
    assert Earned("hammer") in run.play("place", 0, 0, 4)
    assert game.charges("hammer") == 3
    run.play("undo")
    assert game.now == before
    assert (game.charges("hammer"), game.charges("undo")) == (2, 2)


def test_undo_cannot_cross_a_deal():
    run = posed(tray="x")
    run.play("place", 0, 0, 0)
    with pytest.raises(BadInputError, match="past a deal"):
        run.play("undo")


def test_undo_runs_out():
    run = posed()
    for _ in range(3):
        run.play("place", 0, 0, 0)
        run.play("undo")
    run.play("place", 0, 0, 0)
    with pytest.raises(BadInputError, match="no undo is left"):
        run.play("undo")


def test_a_prize_cannot_be_spent_and_then_won_again():
    run = posed(TWO_GAPS, "xx-xx,x", combos=5, stock={**dict.fromkeys(TOOLS, 0), "undo": 1})
    run.play("place", 0, 0, 4)
    run.play("hint")
    with pytest.raises(BadInputError, match="prize is already spent"):
        run.play("undo")


def test_prizes_come_in_turn_and_further_apart():
    coming = [next_prize(combos) for combos in (0, 1, 2, 3, 6, 10, 14)]
    assert coming == [
        ("hammer", 1), ("undo", 2), ("undo", 1), ("hint", 3), ("cross", 4), ("hammer", 5),
        ("hammer", 1),
    ]  # fmt: skip


def test_the_hint_finds_the_one_move_that_saves_the_tray():
    run = posed("xxxxxxxxx. " + CHEQUERED[11:], "xxxxx,x")
    run.play("hint")
    assert run.state.hint == (1, 9)
    with pytest.raises(BadInputError, match="is showing"):
        run.play("hint")
    run.play("place", 1, 0, 9)
    assert (run.state.hint, run.state.charges("hint")) == (None, 2)


@pytest.mark.parametrize(
    ("tool", "left"),
    [("hammer", "xxx....... x.x....... xxx"), ("cross", "x.x....... .......... x.x")],
)
def test_what_a_tool_clears_scores_nothing(tool, left):
    run = posed("x#x....... xIx....... xxx")
    charges = run.state.charges(tool)
    run.play(tool, 1, 1)
    assert drawn(run) == cells(left)
    assert (run.result().score, run.state.now.board.targets) == (0, 0)
    assert run.state.charges(tool) == charges - 1


def test_only_tools_that_would_rescue_the_game_are_offered():
    assert tools.rescues(posed(CHEQUERED, "xxx").state) == ["hammer", "cross"]
    assert tools.rescues(posed(CHEQUERED, "xxxxx").state) == ["cross"]
    run = posed(CHEQUERED, "x,xxxx-xxxx-xxxx-xxxx")
    run.play("place", 0, 0, 1)
    assert tools.rescues(run.state) == ["undo"]


def test_a_rescue_brings_the_game_back():
    run = posed(CHEQUERED, "xxx")
    assert tools.saving_cells(run.state, "hammer") & 0b111 == 0b100
    run.play("hammer", 0, 2)
    assert not run.result().finished


@given(st.integers(0, 1 << 32), st.sampled_from(MODES))
def test_any_mix_of_inputs_keeps_the_state_legal_and_replays_exactly(seed, mode):
    rng = Rng(seed)
    options = {"level": 1 + rng.below(40)} if mode == "realms" else {}
    setup = Setup(seed, mode, options=options)
    run = Run(RULES, daily.setup_for("2028-02-29") if mode == "daily" else setup)
    game = run.state
    for _ in range(40):
        tool, cell = rng.choice(TOOLS), rng.below(100)
        if not game.ending and rng.below(4):
            ((slot, corner),) = casual(game.now, rng)
            run.play("place", slot, *divmod(corner, 10))
        elif not tools.obstacle(game, tool):
            if tool not in tools.CLEARING_TOOLS:
                run.play(tool)
            elif tools.reach(game, tool, cell):
                run.play(tool, *divmod(cell, 10))
        opening.check(game)
        assert min(map(game.charges, TOOLS)) >= 0
    assert Run.from_replay(RULES, run.replay()).digest() == run.digest()
