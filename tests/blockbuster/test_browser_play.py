import pytest

from lungomare.core.replay import Replay
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES
from tests.blockbuster.kit import (
    CHEQUERED,
    TWO_GAPS,
    address,
    cells,
    click,
    drop,
    hold,
    keys,
    point,
    visit,
)


def note_on(player, event, expression):
    """Keep what is true only for a moment, in `noted`, as the game finishes handling an event."""
    player.page.evaluate(f"addEventListener('{event}', () => window.noted = {expression})")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_drag_clear_miss_and_deal(request, new_player, touch):
    position = address(TWO_GAPS + " x", "xx-xx,xxx,x")
    player = (
        visit(request.getfixturevalue("finger"), position) if touch else new_player().open(position)
    )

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


def test_taps_keys_and_interrupted_drags(finger):
    player = visit(finger, address(tray="xx,x-x,xxx"))
    state = player.state()
    first, second, _ = ((piece["x"], piece["y"]) for piece in state["tray"])

    hold(player, 0, 4, 4)
    player.until("s.ghost")
    player.fingers("touchCancel")
    assert player.until("s.chosen === null")["score"] == 0

    player.fingers("touchStart", first)
    player.fingers("touchStart", first, second)
    player.release()
    assert player.until("s.chosen !== null")["chosen"] == 0  # The second finger took nothing.
    player.tap(*point(state, 9, 9))
    assert player.until("s.score")["board"][9] == "........xx"

    keys(player, "3" + " ArrowUp ArrowLeft" * 6 + " ArrowRight")
    assert player.state()["ghost"] == [[0, 1], [0, 2], [0, 3]]
    keys(player, "Enter 2" + " ArrowUp" * 6 + " ArrowLeft Enter")
    assert player.state()["score"] == 20  # That place is taken.
    keys(player, "Escape")
    assert player.state()["chosen"] is None


def test_tools_from_buttons_and_keys(mouse):
    player = visit(mouse, address(TWO_GAPS, "xx-xx,x"))
    note_on(player, "keydown", "document.querySelector('.bb-advice').textContent")
    keys(player, "u")
    assert player.page.evaluate("noted") == "Undo cannot go back past a deal"

    click(player, "Hint, 3 left")
    player.page.locator(".bb-finger").wait_for()
    keys(player, "2")
    assert player.page.locator(".bb-finger").is_hidden()
    keys(player, "Escape")
    drop(player, 0, 0, 4)
    assert player.until("s.score")["tools"] == {"undo": 3, "hint": 2, "hammer": 3, "cross": 1}
    click(player, "Undo, 3 left")
    assert "".join(player.until("!s.score")["board"]) == cells(TWO_GAPS)

    click(player, "Hammer, 2 left")
    player.tap(*point(player.state(), 0, 0))
    player.page.get_by_role("button", name="Cross, 1 left").press("Enter")
    keys(player, "ArrowUp " * 4 + "Enter")  # The arrows take the focus from the button.
    state = player.state()
    assert ("".join(state["board"]), state["score"]) == (cells(".xxx..xxxx"), 0)
    assert state["tools"] == {"undo": 2, "hint": 2, "hammer": 1, "cross": 0}


def test_losing_being_shown_a_way_being_rescued_and_starting_again(mouse):
    player = visit(mouse, address("xxxxxxxxx. " + CHEQUERED[11:], "xxxxx,x"))
    drop(player, 1, 9, 0)
    player.until("s.phase === 'over'")
    lost = player.page.evaluate("lungomare.hash()")
    note_on(player, "click", "lungomare.state().demonstrating")
    click(player, "Show me")
    assert player.page.evaluate("noted")
    player.until("!s.demonstrating")
    assert player.page.evaluate("lungomare.hash()") == lost

    assert player.page.locator(".bb-rescue").inner_text() == "Go on with Undo or Cross"
    card, grid = player.page.locator(".bb-card").bounding_box(), player.state()["grid"]
    assert card["y"] > grid["y"] + grid["size"]
    click(player, "Cross, 1 left")
    player.tap(*point(player.state(), 0, 0))
    assert player.until("s.phase === 'playing'")["score"] == 10

    visit(player, address(CHEQUERED, "x,xxx-xxx-xxx"))
    drop(player, 0, 0, 1)
    click(player, "Show me")
    player.page.get_by_text("That tray had no way out").wait_for()
    assert player.page.locator("[data-do=show]").is_hidden()
    click(player, "Play again")
    assert player.until("s.phase === 'playing'")["score"] == 0

    visit(player, "blockbuster/?board=xx")
    player.page.get_by_text("the board must have 100 cells, not 2").wait_for()
    assert player.until("s.phase === 'playing'")["board"] == ["." * 10] * 10
