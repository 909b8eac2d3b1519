"""The core loop, with real mouse, touch and key events."""

import json

import pytest
from playwright.sync_api import expect

from lungomare.core.replay import Replay
from lungomare.core.run import Run
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.items import ITEMS
from tests.fusion.pages import centre, labels, open_with, press_button, press_keys, resize
from tests.fusion.sandbox import Sandbox
from tools.driver import LAPTOP, PHONE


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


def last_input(player):
    return json.loads(player.page.evaluate("lungomare.replay()"))["inputs"][-1][2:]


def test_two_fingers_a_lost_touch_and_a_flick(new_player):
    player = new_player(touch=True)
    box = Sandbox(("Melon", 60, 651), ("Rock", 330, 649), size=(390, 680))
    player.fingers("touchStart", *map(centre, open_with(player, box)))
    player.fingers("touchMove", (100, 700), (290, 690))
    player.until("s.held.length == 2 && s.objects[0].x > 98 && s.objects[1].x < 292")
    player.fingers("touchMove", (190, 700), (200, 700))
    assert player.until("s.fusions == 1")["held"] == []
    player.release()
    (fusion,) = player.until("s.resting")["objects"]

    player.press(*centre(fusion))
    player.until("s.dragging !== null")
    player.fingers("touchCancel")
    (fusion,) = player.until("s.dragging === null && s.resting")["objects"]

    # The events carry their own times, so the flick's speed does not depend on the machine's.
    now = player.page.evaluate("(performance.timeOrigin + performance.now()) / 1000")
    for step, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchEnd"]):
        touches = [{"x": fusion["x"], "y": fusion["y"] - 30 * step}] if step < 3 else []
        event = {"type": kind, "touchPoints": touches, "timestamp": now + 0.02 * step}
        player.devtools.send("Input.dispatchTouchEvent", event)
    player.until(f"s.dragging === null && s.objects[0].x != {fusion['x']}")
    assert last_input(player) == ["release", [1, 0, pytest.approx(-1000, abs=20)]]


def test_everything_works_by_keyboard(new_player):
    player = new_player(LAPTOP)
    box = Sandbox(("Apple", 300, 800), ("Star", 450, 800), ("Duck", 900, 800), size=(1226, 828))
    apple, *_ = open_with(player, box)
    page = player.page

    press_keys(player, "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space")
    assert player.state()["dragging"] == apple["id"]
    press_keys(player, *["ArrowRight"] * 5)
    assert labels(player.state()) == ["Duck", "Apple + Star"]
    expect(page.locator(".toast")).to_contain_text("New pair · 1 of 36")
    press_keys(player, "f")
    assert labels(player.state()) == ["Starry Puffin"]
    press_keys(player, "Shift+ArrowUp")
    assert last_input(player) == ["release", [0, 0, -1400]]

    press_keys(player, "t")
    expect(page.locator(".tree")).to_contain_text("Apple + Star")
    press_keys(player, "Escape", "b")
    expect(page.get_by_role("button", name="Pairs 1 of 36")).to_be_focused()
    # A click takes the focus out of the dialog, whose keys must still not reach the world.
    page.get_by_role("button", name="Sets 2 of 255").click()
    press_keys(player, "x", "Control+z", "Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert player.state()["fusions"] == 2

    press_keys(player, "x", "8")
    assert labels(player.state()) == ["Rock"]
    press_keys(player, "z", "Control+z")
    assert (player.state()["fusions"], len(player.state()["objects"])) == (1, 2)


def test_the_scene_and_the_book_survive_a_reload_and_a_seeded_visit(new_player):
    player = new_player({"width": 900, "height": 400}).open("fusion/")
    press_keys(player, "1", "8", "f", "8", "m")
    before = player.until("s.resting")
    assert before["fusions"] == 1

    player.page.evaluate(
        "history.pushState(null, '', '?seed=5'), dispatchEvent(new Event('popstate'))"
    )
    player.until("s.objects.length == 0")
    press_keys(player, "c")

    after = player.open("fusion/").until("s.resting")
    assert (labels(after), after["fusions"]) == (labels(before), 1)
    for was, now in zip(before["objects"], after["objects"], strict=True):
        assert centre(now) == pytest.approx(centre(was), abs=20)
    expect(player.page.get_by_role("button", name="Sound", include_hidden=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    press_button(player, "Discovery book")
    player.page.get_by_role("button", name="Rock + Melon").click()
    expect(player.page.locator(".strengths")).to_contain_text("squishes")


def test_a_pour_is_not_saved_item_by_item_yet_survives_leaving_at_once(new_player):
    player = new_player(stepped=True).open("fusion/")
    player.page.evaluate("""() => {
        const { setItem } = Storage.prototype;
        window.saves = 0;
        Storage.prototype.setItem = function (key, text) {
            saves += key.endsWith('scene');
            setItem.call(this, key, text);
        };
    }""")
    for _ in range(25):
        press_keys(player, "2")
        player.frames(2)
    assert 1 <= player.page.evaluate("saves") <= 3
    press_keys(player, "8")
    player.page.reload()
    player.ready()
    press_keys(player, "4")
    player.page.get_by_role("link", name="Back to the promenade").click()
    player.ready("lobby")
    player.page.go_back()
    player.ready("fusion")
    assert labels(player.state()) == ["Apple"] * 25 + ["Rock", "Star"]


def test_the_card_is_about_this_moment_and_a_refusal_shows_at_once(player):
    resize(player, 320, 568)
    card = player.page.locator(".toast.shown")
    press_keys(player, "1", "2", "f")
    assert "Melon" in card.text_content()
    press_keys(player, *"8" * 30)
    assert 20 < len(player.state()["objects"]) < 30
    assert card.locator("strong").text_content() == "The world is full"
    assert "Full house" in card.text_content()
    press_keys(player, "x")
    assert card.count() == 0


def test_a_page_that_dies_unwarned_and_a_second_tab_lose_nothing(new_player):
    player = new_player(stepped=True)
    player.context.add_init_script("""
        for (const kind of ['visibilitychange', 'pagehide', 'beforeunload', 'unload'])
            addEventListener(kind, (event) => event.stopImmediatePropagation(), true);
    """)
    first = player.open("fusion/").page
    second = player.page = player.context.new_page()
    player.open("fusion/")
    pairs = "JSON.parse(localStorage['lungomare.fusion.book'] ?? null)?.data.pairs.length ?? 0"
    for found, (page, keys) in enumerate([(first, "12f"), (second, "34f"), (first, "x56f")]):
        # One tab's write takes a moment to reach another, though less than a player takes.
        page.wait_for_function(f"() => ({pairs}) == {found}", polling=10)
        player.page = page
        press_keys(player, *keys)
    player.frames(30)
    press_keys(player, "8")
    before = labels(player.state())
    second.close()
    first.close()

    player.page = player.context.new_page()
    assert labels(player.open("fusion/").state()) == before == ["Duck + Cloud", "Rock"]
    press_keys(player, "b")
    expect(player.page.locator(".pairs button")).to_contain_text(
        ["Apple + Melon", "Star + Bomb", "Duck + Cloud"]
    )
