from collections import Counter
from itertools import count, islice, pairwise

import pytest

from benchmarks.blockbuster.bots import aimless, casual, play
from lungomare.core.replay import Setup
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES, deals, search
from lungomare.games.blockbuster.rules.board import Board, swept
from lungomare.games.blockbuster.rules.pieces import FAMILIES, FAMILY_OF
from lungomare.games.blockbuster.rules.placing import place
from tests.blockbuster import naive
from tests.blockbuster.kit import CHEQUERED, posed, random_blocks


def pictures_in(tray):
    return [piece.picture for piece in tray if piece]


@pytest.fixture(scope="module")
def dealt():
    return [each for n in range(13 * 300) for each in pictures_in(deals.random_tray(7, n))]


def test_families_and_orientations_come_as_often_as_their_weights_say(dealt):
    seen, total = Counter(dealt), sum(family.weight for family in FAMILIES)
    for family in FAMILIES:
        counts = [seen[picture] for picture in family.orientations]
        assert sum(counts) * total == len(dealt) * family.weight
        assert counts == pytest.approx([sum(counts) / len(counts)] * len(counts), rel=0.2)


def test_no_family_stays_away_for_25_trays(dealt):
    for family in FAMILIES:
        trays = [index // 3 for index, each in enumerate(dealt) if FAMILY_OF[each] is family]
        assert max(later - earlier - 1 for earlier, later in pairwise([-1, *trays])) < 25


@pytest.mark.parametrize("mode", ["classic", "jewels"])
def test_trays_depend_only_on_the_seed_and_their_number(mode):
    for bot in aimless, casual:
        game = play(bot, Setup(3, mode)).state
        assert game.trays > 3
        assert pictures_in(game.as_dealt.tray) == pictures_in(deals.random_tray(3, game.trays - 1))
    assert deals.random_tray(3, 0) != deals.random_tray(4, 0)


def test_a_third_of_pieces_carry_one_jewel_in_jewels_mode():
    pieces = [piece for number in range(1000) for piece in deals.jewelled_tray(1, number)]
    jewelled = [piece for piece in pieces if piece.jewels]
    assert len(jewelled) == pytest.approx(1000, rel=0.1)
    assert all((piece.jewels & piece.shape.mask).bit_count() == 1 for piece in jewelled)


def relaxed_deals():
    """Each deal of games played at random, which crowd the board fast."""
    for seed in count():
        run, rng = Run(RULES, Setup(seed, "relaxed")), Rng(seed)
        game = run.state
        while not game.ending:
            ((slot, corner),) = aimless(game.now, rng)
            run.play("place", slot, *divmod(corner, 10))
            if all(game.now.tray):
                yield game


def test_relaxed_trays_fit_on_ten_thousand_reachable_boards():
    rebuilt = 0
    for game in islice(relaxed_deals(), 10_000):
        largest_first = sorted(pictures_in(game.now.tray), key=lambda each: -each.count("x"))
        assert naive.can_place_all(naive.blocks(game.now.board.filled), largest_first)
        rebuilt += game.now.tray != deals.random_tray(game.seed, game.trays - 1)
    assert 200 < rebuilt < 3000  # The fallback is tested, and is still the exception.


def test_the_search_finds_a_way_exactly_when_the_naive_solver_does():
    rng, verdicts = Rng(1), Counter()
    for number in range(150):
        board, tray = swept(Board(), random_blocks(rng, 0.55)), deals.random_tray(1, number)
        exists = naive.can_place_all(naive.blocks(board.filled), pictures_in(tray))
        assert (search.find_way(board, tray) is not None) == exists
        assert (len(search.plan(board, tray)) == 3) == exists
        verdicts[exists] += 1
    assert min(verdicts[True], verdicts[False]) > 30


def test_a_way_counts_on_the_clears_in_between():
    position = posed("xxxxxxxxx. " + CHEQUERED[11:], "xxxxx,x").state.now
    way = search.find_way(position.board, position.tray)
    assert way[0] == (1, 9)
    for move in way:
        position, _ = place(position, move)
    assert not any(position.tray)


def test_the_search_stops_at_its_budget():
    position = posed(CHEQUERED[:-10] + "xxxx.xxxxx", "xxxxx,x").state.now
    assert search.find_way(position.board, position.tray, budget=100)
    assert search.find_way(position.board, position.tray, budget=20) is None
