import pytest

from benchmarks.blockbuster.bots import level_setup
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES
from lungomare.games.blockbuster.rules.pieces import FAMILY_OF
from lungomare.games.blockbuster.view.spoken import phrases
from tests.blockbuster.kit import CHEQUERED, posed, solution


def told(run, *move):
    before = run.state.now
    events = run.play(*move)
    return phrases.move_in_words(run.state, before, events)


def test_no_two_pieces_sound_alike():
    said = {phrases.slot_in_words(posed(tray=it).state.now, 0).split(";")[0] for it in FAMILY_OF}
    assert len(said) == len(FAMILY_OF)
    assert "Piece 1: T, 3 wide and 2 tall, from the top: all 3, then 1 in the middle" in said


@pytest.mark.parametrize(
    ("cell", "words"),
    list(enumerate(["block with a jewel", "ice", "stone", "vine", "bomb", "empty"])),
)
def test_each_kind_of_cell_has_a_name(cell, words):
    assert phrases.contents_of(posed("Xi#v*").state.now.board, cell) == words


def test_a_piece_is_placed_by_the_corner_of_its_outline():
    words = told(posed(tray=".x-xx,x"), "place", 0, 2, 3)
    assert words == "Placed the small corner at row 3, column 4. Score 10."


def test_a_loss_names_its_rescues_and_a_tool_says_whether_it_saves():
    run = posed(CHEQUERED, "x,xxxxx")
    assert "no piece fits. Undo or Cross would let you go on." in told(run, "place", 0, 0, 1)
    assert phrases.tool_at(run.state, "cross", 0).endswith("and saves the game.")
    assert phrases.tool_at(run.state, "hammer", 99).endswith("but does not save the game.")


def test_a_level_tells_its_goals_its_moves_and_its_stars():
    run = Run(RULES, level_setup(2))
    first, *_, last = (told(run, "place", *move) for move in solution(2))
    assert "Still to clear: " in first
    assert f"{run.state.level.moves - 1} moves left." in first
    assert "Level won with 3 stars." in last
