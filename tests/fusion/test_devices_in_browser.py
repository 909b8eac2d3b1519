"""Gestures that are cut short or doubled, and screens of every shape."""

import pytest

from tests.fusion.pages import centre, press_button, press_keys, resize, start_with, wait_for_fit

HIDE_AND_SHOW = """() => {
    for (const value of [true, false]) {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
    }
}"""
INTERRUPTIONS = {
    "cancel": lambda player: player.fingers("touchCancel"),
    "blur": lambda player: player.page.evaluate("dispatchEvent(new Event('blur'))"),
    "hidden tab": lambda player: player.page.evaluate(HIDE_AND_SHOW),
    "resize": lambda player: resize(player, 380, 700),
    "rotation": lambda player: resize(player, 844, 390),
    "book": lambda player: press_keys(player, "b", "Escape"),
    "list": lambda player: press_keys(player, "l", "Escape"),
    "clear and undo": lambda player: press_keys(player, "x", "z"),
    "chaos and undo": lambda player: press_keys(player, "c", "z"),
}
# The middle of all that is as red as an Apple's disc, in the viewport's pixels.
RED_CENTRE = """([x, y]) => {
    const canvas = document.querySelector('.world canvas'), box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width, side = Math.round(80 * scale);
    const [left, top] = [x - box.x - 40, y - box.y - 40].map((at) => Math.round(at * scale));
    const { data } = canvas.getContext('2d').getImageData(left, top, side, side);
    const xs = [], ys = [];
    for (let at = 0; at < side * side; at++)
        if (data[4 * at] > 200 && data[4 * at + 1] < 125)
            xs.push(at % side), ys.push(Math.floor(at / side));
    const middle = (all) => (Math.min(...all) + Math.max(...all) + 1) / 2;
    return [box.x + (left + middle(xs)) / scale, box.y + (top + middle(ys)) / scale];
}"""
MISPLACED = """([top, right, bottom, left]) => {
    const parts = [...document.querySelectorAll('.top > *, .hint, .tools, canvas, .palette')];
    const outside = parts.filter((part) => {
        const box = part.getBoundingClientRect();
        return box.top < top || box.left < left
            || box.right > innerWidth - right + 0.5 || box.bottom > innerHeight - bottom + 0.5;
    });
    const [hint, tools] = ['.hint', '.tools'].map((it) => document.querySelector(it));
    if (hint.getBoundingClientRect().right > tools.getBoundingClientRect().left) outside.push(hint);
    return outside.map((part) => part.className || part.tagName);
}"""
NO_NOTCH = (0, 0, 0, 0)


def ids(state):
    return sorted(thing["id"] for thing in state["objects"])


def lift(player, thing):
    player.press(*centre(thing))
    player.move(thing["x"], 200)
    moved = f"() => lungomare.state().objects.some((it) => it.id == {thing['id']} && it.y < 202)"
    player.page.wait_for_function(moved, polling=10)


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interrupted_drag_lets_go_and_loses_nothing(player, interruption):
    resize(player, 390, 844)
    apple, _ = start_with(player, "2", "8")
    before = ids(player.state())
    lift(player, apple)
    INTERRUPTIONS[interruption](player)
    assert player.state()["held"] == []
    if interruption != "cancel":
        player.move(100, 250)
        player.release()
    state = player.frames_until("s.resting", gap_ms=110)
    assert (ids(state), state["held"], state["fusions"]) == (before, [], 0)
    lift(player, state["objects"][0])
    player.release()


def test_undoing_a_fusion_that_is_in_the_hand_gives_back_its_parents(player):
    resize(player, 390, 844)
    (fusion,) = start_with(player, "1", "8", "f")
    lift(player, fusion)
    press_keys(player, "z")
    player.move(100, 250)
    player.release()
    assert (ids(player.state()), player.state()["held"]) == (
        [fusion["id"] - 2, fusion["id"] - 1],
        [],
    )


def test_one_gesture_makes_one_action(player):
    start_with(player)
    tile = player.page.get_by_role("button", name="Melon", exact=True)
    press_button(player, "Melon")
    tile.click()
    tile.press("Enter")
    tile.press("Space")
    tile.click(button="right")
    assert (len(player.state()["objects"]), player.state()["held"]) == (4, [])
    press_keys(player, "l")
    player.page.locator(".roster li button").nth(0).click()
    player.page.locator(".roster li button").nth(1).dblclick()
    assert player.state()["fusions"] == 1
    assert player.page.locator(".roster [aria-pressed=true]").count() == 0


@pytest.mark.parametrize(
    ("width", "height", "ratio", "notch"),
    [
        (320, 568, 2, NO_NOTCH),
        (640, 360, 3, NO_NOTCH),
        (393, 852, 3, (59, 0, 34, 0)),
        (852, 393, 2.625, (0, 59, 21, 59)),
        (1366, 768, 1.25, NO_NOTCH),
        (3440, 1440, 1, NO_NOTCH),
    ],
)
def test_everything_fits_and_the_picture_is_under_the_pointer(player, width, height, ratio, notch):
    start_with(player)
    resize(player, width, height, ratio)
    insets = dict(zip(("top", "right", "bottom", "left"), notch, strict=True))
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    wait_for_fit(player, width)
    assert player.page.evaluate(MISPLACED, list(notch)) == []

    press_keys(player, "2")
    (apple,) = player.frames_until("s.resting", gap_ms=110)["objects"]
    player.press(*centre(apple))
    goal = width * 0.4, 200
    player.move(*goal)
    player.page.wait_for_function("() => lungomare.state().objects[0].y < 202", polling=10)
    player.frames(2)
    x, y = player.page.evaluate(RED_CENTRE, goal)
    player.release()
    assert max(abs(x - goal[0]), abs(y - goal[1])) <= 1


def test_a_swipe_past_the_start_of_a_scroller_is_not_the_browsers_back(new_player):
    player = new_player(touch=True, is_mobile=True).open()
    player.page.get_by_role("link", name="Fusion Sandbox").click()
    player.ready("fusion")
    player.page.evaluate("""() => {
        window.leaving = false;
        navigation.addEventListener('navigate', () => leaving = true);
    }""")
    for y, key in (795, "b"), (400, "Escape"):
        player.press(40, y)
        for x in range(50, 380, 20):
            player.move(x, y)
        player.release()
        press_keys(player, key)
    press_keys(player, "8")
    player.page.wait_for_function("() => leaving || lungomare.state().resting")
    assert not player.page.evaluate("leaving")
