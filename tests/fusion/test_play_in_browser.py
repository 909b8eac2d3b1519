"""The core loop, with real mouse, touch and key events."""

import pytest

from lungomare.core.replay import Replay
from lungomare.core.run import Run
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.items import ITEMS
from tools.driver import LAPTOP, PHONE


def press_button(player, name):
    button = player.page.get_by_role("button", name=name, exact=True)
    button.tap() if player.touch else button.click()


def labels(state):
    return [thing["label"] for thing in state["objects"]]


def centre(thing):
    return thing["x"], thing["y"]


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_spawn_drag_fuse_undo_and_clear(new_player, touch):
    player = new_player(PHONE if touch else LAPTOP, touch=touch).open("fusion/?seed=3")
    press_button(player, "Apple")
    press_button(player, "Star")
    apple, star = player.until("s.objects.length == 2 && s.resting")["objects"]
    assert not player.page.get_by_text("Spawn two things").is_visible()

    player.press(apple["x"] + 9, apple["y"] - 7)
    player.until(f"s.dragging == {apple['id']}")
    player.move(apple["x"] + 9, 300)
    player.move(star["x"] + 9, 300)
    player.until(f"Math.hypot(s.objects[0].x - {star['x']}, s.objects[0].y - 307) < 1.5")
    player.move(*centre(star))
    state = player.until("s.fusions == 1")
    assert (labels(state), state["dragging"]) == (["Apple + Star"], None)
    assert (state["objects"][0]["color"], state["objects"][0]["r"]) == ("#f89956", 35)
    player.move(200, 300)
    player.release()
    assert player.page.locator(".status").text_content() == "Objects: 1 · Fusions: 1"

    press_button(player, "Undo")
    assert labels(player.until("s.fusions == 0")) == ["Apple", "Star"]
    press_button(player, "Make chaos")
    assert labels(player.until("s.objects.length == 12"))[:8] == [item.name for item in ITEMS]

    text, digest = player.page.evaluate("[lungomare.replay(), lungomare.hash()]")
    assert Run.from_replay(RULES, Replay.from_json(text)).digest() == digest

    press_button(player, "Clear")
    player.until("s.objects.length == 0")
    assert player.page.get_by_text("Spawn two things").is_visible()
