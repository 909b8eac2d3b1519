import pytest

from lungomare.core.replay import Replay
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES
from tests.blockbuster.kit import CHEQUERED, address, cells, drop, hold

TWO_GAPS = "xxxx..xxxx xxxx..xxxx"


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_drag_clear_miss_and_deal(new_player, touch):
    player = new_player(touch=touch).open(address(TWO_GAPS + " x", "xx-xx,xxx,x"))

    hold(player, 0, 0.3, 4.3)
    assert player.until("s.ghost")["ghost"] == [[0, 4], [0, 5], [1, 4], [1, 5]]
    player.release()
    state = player.until("s.score")
    assert (state["score"], state["tray"][0], state["ghost"]) == (410, None, None)
    assert "".join(state["board"]) == cells("." * 20 + "x")
    player.page.locator(".bb-score", has_text="410").wait_for()

    for row, column in (2, 0), (5, 8.2):  # Onto a block, then over the edge.
        hold(player, 1, row, column)
        assert player.until("s.chosen === 1")["ghost"] is None
        player.release()
        assert player.until("s.chosen === null")["score"] == 410

    drop(player, 1, 9, 7)
    assert player.until("s.score === 420")["tray"][:2] == [None, None]
    drop(player, 2, 9, 0)
    state = player.until("s.score === 430")
    assert state["board"][9] == "x......xxx"
    assert all(state["tray"])

    replayed = Run.from_replay(RULES, Replay.from_json(player.page.evaluate("lungomare.replay()")))
    assert replayed.digest() == player.page.evaluate("lungomare.hash()")


def test_game_over_and_starting_again(new_player):
    player = new_player().open(address(CHEQUERED, "x,xxx-xxx-xxx"))
    assert player.state()["phase"] == "playing"
    drop(player, 0, 0, 1)
    assert player.until("s.phase === 'over'")["score"] == 10
    player.page.get_by_role("button", name="Show me").click()
    player.page.get_by_text("There was no way").wait_for()
    player.page.get_by_role("button", name="Play again").click()
    assert player.until("s.phase === 'playing'")["score"] == 0
