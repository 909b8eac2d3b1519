"""Whatever the browser, the screen or a second finger does, nothing sticks and nothing is lost."""

import pytest

from tests.blockbuster.kit import (
    CHEQUERED,
    address,
    click,
    drop,
    hold,
    keys,
    play_by_keys,
    point,
    solution,
    visit,
)
from tools.driver import PHONE

# Width, height, pixel ratio, and the insets at the top, at each side and at the bottom.
SCREENS = (
    (320, 568, 2, 20, 0, 0),
    (390, 844, 3, 47, 0, 34),
    (640, 360, 1.5, 0, 44, 21),
    (844, 390, 3, 0, 47, 21),
    (3440, 1440, 1, 0, 0, 0),
)
SETTLED = """s.grid.y === document.querySelector(".bb-grid").getBoundingClientRect().y
  && document.querySelector(".bb-scene").width >= innerWidth * Math.min(devicePixelRatio, 2) - 1"""
# The middle of what is bright on the scene's canvas within a square, in CSS pixels.
BRIGHT_SPOT = """([x, y, reach]) => {
  const scene = document.querySelector(".bb-scene"), box = scene.getBoundingClientRect();
  const [kx, ky] = [scene.width / box.width, scene.height / box.height];
  const [left, top, side] = [(x - reach) * kx, (y - reach) * ky, 2 * reach * kx].map(Math.round);
  const copy = new OffscreenCanvas(side, side).getContext("2d");
  copy.drawImage(scene, -left, -top);
  const { data } = copy.getImageData(0, 0, side, side), xs = new Set(), ys = new Set();
  for (let n = 0; n < side * side; n++)
    if (data[4 * n + 1] > 75) xs.add(n % side), ys.add(Math.floor(n / side));
  const middle = seen => (Math.min(...seen) + Math.max(...seen) + 1) / 2;
  return [box.x + (left + middle(xs)) / kx, box.y + (top + middle(ys)) / ky];
}"""


def inputs(player):
    return player.page.evaluate("JSON.parse(lungomare.replay()).inputs.map(input => input[2])")


def rotate(player):
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.until("s.grid.y < 100")


INTERRUPTIONS = {
    "cancel": lambda it: it.page.evaluate(
        "document.querySelector('.bb-table')"
        ".dispatchEvent(new PointerEvent('pointercancel', { pointerId }))"
    ),
    "blur": lambda it: it.page.evaluate("dispatchEvent(new Event('blur'))"),
    "hidden tab": lambda it: it.page.evaluate("setHidden(true), setHidden(false)"),
    "menu": lambda it: keys(it, "m"),
    "another dialog": lambda it: it.page.evaluate(
        "document.querySelector('#settings').showModal()"
    ),
    "escape": lambda it: keys(it, "Escape"),
    "hammer": lambda it: keys(it, "x"),
    "rotation": rotate,
}


@pytest.mark.parametrize("kind", ["mouse", "finger"])
def test_an_interrupted_drag_places_nothing_and_leaves_nothing_in_hand(request, kind):
    player = visit(request.getfixturevalue(kind), address("....x", "xx,x,x"))
    player.page.evaluate("addEventListener('pointerdown', e => window.pointerId = e.pointerId)")
    for name, interrupt in INTERRUPTIONS.items():
        hold(player, 0, 0, 0)
        player.until("s.ghost")
        interrupt(player)
        player.release()
        state = player.until("s.chosen === null")
        assert (name, inputs(player), state["ghost"], all(state["tray"])) == (name, [], None, True)
        keys(player, "Escape")
    drop(player, 0, 4, 4)
    assert player.until("s.score")["board"][4] == "....xx...."


def test_one_gesture_makes_one_action(finger):
    state = visit(finger, address(tray="x,x,x")).state()
    first, second, _ = ((piece["x"], piece["y"]) for piece in state["tray"])
    finger.fingers("touchStart", first)
    finger.fingers("touchMove", point(state, 5, 2))
    finger.fingers("touchStart", point(state, 5, 2), second)
    finger.fingers("touchMove", point(state, 5, 2), point(state, 5, 7))
    finger.release()
    assert [bool(piece) for piece in finger.until("s.score")["tray"]] == [False, True, True]

    finger.page.touchscreen.tap(*second)  # With the mouse events and the click that follow a tap.
    finger.page.touchscreen.tap(*point(state, 9, 9))
    finger.until("s.score === 20")
    hold(finger, 2, 0, 0)
    finger.until("s.ghost")
    keys(finger, "u")  # In mid-drag.
    finger.release()
    finger.page.get_by_role("button", name="Hint").tap()
    assert inputs(finger) == ["place", "place", "undo", "hint"]

    visit(finger, address(CHEQUERED, "x,xxxxx"))
    keys(finger, "1 Enter")
    for _ in range(3):  # Held down, it goes to the card and presses nothing there.
        finger.page.keyboard.down("Enter")
    finger.page.keyboard.up("Enter")
    assert finger.state()["phase"] == "over"


def test_play_never_scrolls_selects_zooms_or_opens_a_context_menu(finger):
    page = visit(finger, address()).page
    page.evaluate(
        """() => {
          window.unprevented = [];
          for (const kind of ["contextmenu", "pointercancel", "popstate", "scroll"])
            addEventListener(kind, event => event.defaultPrevented || unprevented.push(kind));
        }"""
    )
    for x, y in (2, 60), (195, 60), (195, 400), (2, 760):
        finger.fingers("touchStart", (x, y), (x + 20, y + 20))
        finger.fingers("touchMove", (x + 5, y - 50), (x + 180, y + 70))
        finger.release()
        finger.press(x, y)
        finger.move(x + 180, y - 40)
        finger.release()
        page.mouse.click(x, y, button="right")
    page.locator(".bb-score").dblclick()
    keys(finger, "Space PageDown End")
    quiet = "[unprevented, scrollX, scrollY, visualViewport.scale, getSelection().toString()]"
    assert page.evaluate(quiet) == [[], 0, 0, 1, ""]


def test_pointer_and_picture_agree_on_every_screen_and_keep_clear_of_notches(new_player):
    player = new_player(reduced_motion="reduce").open(address("." * 99 + "x", "xxx-xxx-xxx"))
    play_by_keys(player, [(0, 0, 0)])  # Which ends the tutorial's marks.
    for width, height, ratio, top, side, bottom in SCREENS:
        metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False}
        insets = {"top": top, "left": side, "right": side, "bottom": bottom}
        player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        player.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        state = player.until(
            f"!s.moving && innerWidth === {width} && devicePixelRatio === {ratio} && {SETTLED}"
        )
        boxes = player.page.locator(
            ".bb-table :is(a, button, .bb-slot, .bb-grid, .bb-title):visible"
        )
        for box in boxes.evaluate_all("all => all.map(it => it.getBoundingClientRect().toJSON())"):
            assert side <= box["left"] < box["right"] <= width - side
            assert top <= box["top"] < box["bottom"] <= height - bottom
        advice, best = (player.page.locator(it).bounding_box() for it in (".bb-advice", ".bb-best"))
        assert width > height or advice["y"] >= best["y"] + best["height"]
        cell, (x, y) = state["grid"]["size"] / 10, point(state, 9, 9)
        drawn = player.page.evaluate(BRIGHT_SPOT, [x, y, cell])
        assert drawn == pytest.approx([x, y], abs=1)
        keys(player, "x")
        for beyond, words in (-1, "row 9, column 9"), (1, "row 10, column 10"):
            player.move(x - cell / 2 + beyond, y - cell / 2 + beyond)
            player.page.locator(".bb-narrator", has_text=words).wait_for(state="attached")
        keys(player, "Escape")


def test_a_hidden_tab_is_silent_and_interrupted_audio_comes_back(mouse):
    page = visit(mouse, address()).page
    keys(mouse, "1 Enter")
    mouse.until("audio.state === 'running'")
    before = page.evaluate("setHidden(true), lungomare.hash()")
    mouse.until("audio.state === 'suspended'")
    assert page.evaluate("setHidden(false), lungomare.hash()") == before
    mouse.until("audio.state === 'running'")
    page.evaluate("audio.suspend()")
    drop(mouse, 1, 0, 0)
    mouse.until("audio.state === 'running'")


def test_tabs_lower_no_record_and_one_that_is_killed_resumes(new_player):
    player = new_player(PHONE, reduced_motion="reduce")
    player.context.add_init_script(  # No page hears that it is closing.
        """for (const kind of ["beforeunload", "pagehide", "unload", "visibilitychange"])
             addEventListener(kind, event => event.stopImmediatePropagation(), true)"""
    )
    stale = player.open("blockbuster/?level=1").page
    player.page = player.context.new_page()
    play_by_keys(player.open("blockbuster/?level=1"), solution(1))
    visit(player, "blockbuster/")
    keys(player, "Enter Enter " * 6)
    left = player.state()
    player.page.close()

    player.page = stale
    while not player.state()["ending"]:  # The same level, played worse.
        keys(player, "n Enter")
    assert player.page.locator(".bb-card [data-stars='3']").count() == 0
    resumed = visit(player, "blockbuster/").state()
    assert all(resumed[name] == left[name] for name in ("board", "tray", "score", "best"))
    keys(player, "m")
    for name in "New game", "End this one?":
        click(player, name)
    keys(player, "Enter Enter " * 3 + "m")
    assert player.state()["best"] == left["score"] > player.state()["score"]
    assert player.page.locator("[data-open=map] em").inner_text() == "3 of 120 stars"
