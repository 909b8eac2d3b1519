from typing import NamedTuple

from hypothesis import given
from hypothesis import strategies as st

from lungomare.browser.sprites import Box
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.events import Placed
from lungomare.games.blockbuster.view.hand import Hand
from lungomare.games.blockbuster.view.layout import Layout
from tests.blockbuster.kit import TWO_GAPS, drawn, posed


class Touch(NamedTuple):
    x: float
    y: float
    id: int = 0
    is_touch: bool = False


class Table:
    """A board of 40-pixel cells above three slots, on which a hand plays a real run."""

    layout = Layout(600, Box(0, 0, 400, 400), (), (0, 0))

    def __init__(self, run):
        self.run, self.game, self.misses = run, run.state, 0
        self.hand = Hand(self, self)

    def slot_at(self, x, y):
        return int(3 * x / 400) if y >= 450 else None

    def cell_at(self, x, y):
        return int(y / 40) * 10 + int(x / 40) if y < 400 else None

    def play(self, action, *args):
        ghost = self.hand.ghost
        for event in self.run.play(action, *args):
            assert not isinstance(event, Placed) or event.cells == ghost
        self.hand.empty()

    def picked_up(self):
        pass

    def missed(self):
        self.misses += 1

    def tap(self, x, y):
        self.hand.press(Touch(x, y))
        self.hand.release(Touch(x, y))


def test_a_tap_chooses_a_piece_and_a_second_puts_it_back():
    table = Table(posed())
    table.tap(200, 500)
    assert (table.hand.slot, table.hand.centre) == (1, None)
    table.tap(200, 500)
    assert (table.hand.slot, table.misses) == (None, 0)


def test_a_chosen_piece_lands_covering_the_tapped_cell_or_stays_chosen():
    table = Table(posed("...x", "xxx,x"))
    table.tap(50, 500)
    table.tap(140, 20)
    assert (table.hand.slot, table.misses) == (0, 1)
    table.tap(100, 20)
    assert drawn(table.run).startswith("xxxx.")


def test_a_tap_on_a_tall_piece_never_drops_it_on_the_board_above():
    table = Table(posed(tray="x-x-x-x-x"))
    finger = Touch(60, 452, is_touch=True)
    table.hand.press(finger)
    table.hand.release(finger)
    assert (table.run.inputs, table.hand.slot) == ([], 0)


@given(st.integers(0, 1 << 32))
def test_no_mix_of_gestures_plays_an_illegal_move_or_lands_beside_the_ghost(seed):
    rng, table = Rng(seed), Table(posed(TWO_GAPS, "xx-xx,xxxxx,x.-xx"))
    hand = table.hand
    for _ in range(300):
        touch = Touch(rng.uniform(0, 400), rng.uniform(0, 600), rng.below(2), seed % 2 == 0)
        match rng.below(12):
            case 0:
                hand.choose(rng.below(3))
            case 1:
                hand.step(rng.below(3) - 1, rng.below(3) - 1)
            case 2:
                hand.confirm()
            case 3 if not tools.obstacle(table.game, tool := rng.choice(tools.CLEARING_TOOLS)):
                hand.take_tool(tool)
            case _:
                rng.choice([hand.press, hand.drag, hand.release, hand.hover, hand.cancel])(touch)
        assert not hand.ghost & table.game.now.board.filled
    assert table.run.inputs
