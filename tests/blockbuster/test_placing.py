import pytest
from hypothesis import given
from hypothesis import strategies as st

from lungomare.core.errors import BadInputError
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.rules.board import Board, cells_of, full_lines, swept
from lungomare.games.blockbuster.rules.pieces import FAMILIES, FAMILY_OF, YELLOW, shape_of
from tests.blockbuster import naive
from tests.blockbuster.kit import CHEQUERED, cells, drawn, posed, random_blocks

GAP = ".xxxxxxxxx "
boards = st.builds(
    random_blocks, st.builds(Rng, st.integers(0, 1 << 32)), st.sampled_from([0.1, 0.5, 0.9])
)


def test_every_family_comes_in_every_orientation():
    turns = {family.name: len(family.orientations) for family in FAMILIES}
    assert turns == {
        "dot": 1,
        **{f"line of {length}": 2 for length in ("two", "three", "four", "five")},
        **dict.fromkeys(("small square", "large square"), 1),
        **dict.fromkeys(("small corner", "large corner", "L", "J", "T"), 4),
        **dict.fromkeys("SZ", 2),
    }
    assert len(FAMILY_OF) == sum(turns.values())


def test_families_use_six_colours_and_squares_are_yellow():
    assert len({family.colour for family in FAMILIES}) == 6
    yellow = [family.name for family in FAMILIES if family.colour == YELLOW]
    assert yellow == ["small square", "large square"]


@given(boards)
def test_pieces_fit_where_the_naive_rules_say(filled):
    for picture in FAMILY_OF:
        shape = shape_of(picture)
        found = [naive.blocks(shape.mask << corner) for corner in cells_of(shape.places(filled))]
        assert found == list(naive.placements(naive.blocks(filled), picture))


@given(boards)
def test_lines_clear_as_the_naive_rules_say(filled):
    taken = naive.blocks(filled)
    assert naive.blocks(swept(Board(), filled).filled) == naive.cleared(taken)
    assert [naive.LINES[line] for line in full_lines(filled)] == naive.full_lines(taken)


@pytest.mark.parametrize(("lines", "score"), [(0, 10), (1, 110), (2, 410), (3, 610), (5, 1010)])
def test_scoring(lines, score):
    run = posed(GAP * lines, "x-x-x-x-x,x")
    run.play("place", 0, 0, 0)
    assert run.result().score == score


def test_a_row_and_a_column_clear_at_once_and_nothing_falls():
    run = posed("xx........ x....x...." + GAP + "x........." * 7)
    run.play("place", 0, 2, 0)
    assert drawn(run) == cells(".x........ .....x....")
    assert run.result().score == 410


def test_a_block_keeps_the_colour_of_its_piece():
    run = posed(tray="xx-xx,xxx-.x.")
    run.play("place", 0, 0, 0)
    run.play("place", 1, 0, 2)
    assert run.state.now.paint[:5] == "yyppp"


def test_the_dock_refills_only_when_all_three_are_placed():
    run = posed()
    left = []
    for slot in 2, 0, 1:
        run.play("place", slot, 0, slot)
        left.append(sum(map(bool, run.state.now.tray)))
    assert left == [2, 1, 3]


def test_the_game_ends_only_when_no_remaining_piece_fits():
    run = posed(CHEQUERED, "xx,x,x")
    run.play("place", 1, 0, 1)
    assert not run.result().finished
    run.play("place", 2, 0, 3)
    assert run.result().finished
    with pytest.raises(BadInputError, match="the game is over"):
        run.play("place", 0, 0, 5)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (("place", 0, 0, 0), "does not fit"),
        (("place", 0, 5, 9), "does not fit"),
        (("place", 0, -1, 0), "from 0 to 9"),
        (("place", 0, 0, 10), "from 0 to 9"),
        (("place", 1, 5, 5), "slot 1 is empty"),
        (("place", -1, 5, 5), "the slots are"),
        (("place", 0, "5", 5), "3 whole numbers"),
        (("undo", 1), "0 whole numbers"),
        (("undo",), "past a deal"),
        (("hammer", 5, 5), "nothing there"),
        (("rotate", 0), "no action called 'rotate'"),
    ],
)
def test_an_illegal_input_names_its_cause_and_changes_nothing(move, cause):
    run = posed(".x", "xx")
    before = run.digest()
    with pytest.raises(BadInputError, match=cause):
        run.play(*move)
    assert (run.digest(), run.inputs) == (before, [])
