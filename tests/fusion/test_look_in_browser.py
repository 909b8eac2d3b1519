"""What is on the screen, what comes out of the speaker, and what is left on leaving."""

from base64 import b64decode
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.fusion.pages import centre, labels, next_frames, open_with, press_button, press_keys
from tests.fusion.sandbox import PHONE, Sandbox
from tools.driver import LAPTOP

ROUNDING = 3  # Of 255. A clipped stamp is sampled from another starting point.
COLOUR_AT = """([x, y]) => {
    const canvas = document.querySelector('.world canvas');
    return [...canvas.getContext('2d').getImageData(x, y * (canvas.height - 1), 1, 1).data];
}"""
# Labels are the only images that are stamped with three arguments.
SPIES = """
window.seen = { frames: 0, labels: [], audio: [] };
const { drawImage } = CanvasRenderingContext2D.prototype, frame = requestAnimationFrame;
CanvasRenderingContext2D.prototype.drawImage = function (image, ...box) {
    if (box.length == 2) seen.labels.push([...box, image.width, image.height]);
    drawImage.call(this, image, ...box);
};
window.requestAnimationFrame = (callback) => {
    seen.frames += callback instanceof (window.lungomare?.pyodide.ffi.PyProxy ?? Array);
    return frame(callback);
};
window.AudioContext = class extends AudioContext {
    constructor() { super(); seen.audio.push(this); }
};
"""
NO_ROCK_IN_THE_FONT = """
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.boxes = (window.boxes ?? 0) + (text == '🪨' && this.canvas.width > 40);
    fillText.call(this, text.replace('🪨', '\\u{10FFFD}'), ...place);
};
"""


def picture(player):
    address = player.page.evaluate("document.querySelector('.world canvas').toDataURL()")
    return Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")


def repaint_everything(player):
    player.page.dispatch_event(".world canvas", "contextrestored")


def test_the_first_screen_at_each_size(new_player):
    player = new_player(LAPTOP).open("fusion/")
    page = player.page
    for text in (
        "Drop anything. Fuse everything.",
        "Tap an item to spawn it. Drag items into each other to fuse them.",
        "Spawn two things and smash them together",
        "Every pairing creates a new fusion",
        "Objects: 0 · Fusions: 0",
    ):
        expect(page.get_by_text(text, exact=True)).to_be_visible()
    tiles = page.locator(".tiles button")
    expect(tiles).to_have_text(
        ["🍈Melon", "🍎Apple", "💣Bomb", "⭐Star", "☁️Cloud", "🦆Duck", "🤖Robot", "🪨Rock"]
    )
    top, low, strip = (page.evaluate(COLOUR_AT, [9, y])[:3] for y in (0.004, 0.985, 1))
    assert top + low == pytest.approx([0x17, 0x1C, 0x36, 0x0E, 0x12, 0x25], abs=1)
    assert 200 > strip[0] > 1.3 * strip[1] > 1.5 * strip[2]

    for width, height in (1440, 900), (680, 360), (679, 900), (390, 844), (320, 568), (640, 360):
        page.set_viewport_size({"width": width, "height": height})
        is_wide = width >= 680
        world_width = width - 214 * is_wide
        page.wait_for_function(
            f"() => document.querySelector('.world canvas').width == {world_width}"
        )
        assert player.state()["world"]["y"] == (72 if is_wide else 64)
        assert page.locator(".status").is_visible() == is_wide
        assert page.get_by_role("heading", name="Spawn items").is_visible() == is_wide
        assert len({tile.bounding_box()["y"] for tile in tiles.all()}) == (4 if is_wide else 1)
        chaos = page.get_by_role("button", name="Make chaos").bounding_box()
        assert chaos["x"] + chaos["width"] <= width - 8


def test_painting_only_what_changed_leaves_the_same_picture_as_painting_it_all(new_player):
    player = new_player({"width": 390, "height": 845}, device_scale_factor=1.25)
    box = Sandbox(("Bomb+Melon+Rock", 60, 100), ("Melon+Melon", 300, 100), size=PHONE)
    box.pour(6)
    box.settle()
    held = min(open_with(player, box), key=lambda thing: thing["y"])
    player.press(*centre(held))
    for place in (held["x"], 200), (40, 150), (300, 300):
        player.move(*place)
        next_frames(player)
    player.release()
    press_keys(player, "1", "f", "ArrowLeft", "ArrowLeft")
    player.until("s.resting")
    next_frames(player)
    piecemeal = picture(player)
    repaint_everything(player)
    difference = ImageChops.difference(picture(player), piecemeal)
    assert max(most for _, most in difference.getextrema()) <= ROUNDING


def test_labels_come_late_stay_inside_and_never_cover_each_other(new_player):
    player = new_player()
    player.context.add_init_script(SPIES)
    box = Sandbox(size=PHONE)
    box.pour(44)
    for index in range(8):
        box.fuse(box.bodies[0], box.bodies[-1 - index])
    box.settle(seconds=20)
    open_with(player, box)
    state = player.state()
    player.page.evaluate("seen.labels = []")
    repaint_everything(player)
    drawn = player.page.evaluate("seen.labels")
    fusions = sum(" " in label for label in labels(state))
    assert fusions < len(drawn) < 0.7 * len(state["objects"])  # Buried items go unnamed.
    for x, y, width, height in drawn:
        assert 0 <= x <= state["world"]["width"] - width
        assert 0 <= y <= state["world"]["height"] - height
    for (ax, ay, aw, ah), (bx, by, bw, _) in combinations(drawn, 2):
        # Only the pills' margins may touch.
        assert min(ax + aw, bx + bw) - max(ax, bx) <= 8 or abs(ay - by) >= ah - 2

    player.page.set_viewport_size({"width": 320, "height": 400})
    player.until("s.zoom < 0.7 && s.resting")
    player.page.evaluate("seen.labels = []")
    repaint_everything(player)
    assert 0 < player.page.evaluate("seen.labels.length") <= fusions

    press_keys(player, "x")
    next_frames(player)
    player.page.evaluate("seen.labels = []")
    press_keys(player, "2")
    first = player.page.wait_for_function("() => seen.labels.length && lungomare.state().tick")
    born = player.page.evaluate("JSON.parse(lungomare.replay()).inputs.at(-1)[0]")
    assert first.json_value() - born >= 72


def test_it_is_silent_until_asked_idle_at_rest_and_gone_on_leaving(new_player):
    player = new_player({"width": 700, "height": 400})
    player.context.add_init_script(SPIES)
    page = player.open("fusion/").page
    press_button(player, "Rock")
    player.until("s.resting")
    next_frames(player)
    frames = page.evaluate("seen.frames")
    page.mouse.move(300, 300)
    next_frames(player, 5)
    assert page.evaluate("[seen.frames, seen.audio.length]") == [frames, 0]
    assert frames > 5

    press_button(player, "More tools")
    press_button(player, "Sound")
    press_button(player, "Make chaos")
    page.wait_for_function("() => seen.audio[0].state == 'running'")
    page.get_by_role("link", name="Back to the promenade").click()
    player.ready("lobby")
    page.wait_for_function("() => seen.audio[0].state == 'closed'")
    alive = "import gc; gc.collect(); sum(type(o).__name__ == 'World' for o in gc.get_objects())"
    assert player.python(alive) == 0


def test_an_emoji_that_the_font_lacks_is_drawn_instead(new_player):
    player = new_player()
    player.context.add_init_script(NO_ROCK_IN_THE_FONT)
    open_with(player, Sandbox(("Rock", 100, 657), ("Rock+Star", 300, 650), size=PHONE))
    expect(player.page.locator(".tiles button:has(.drawn)")).to_have_text(["Rock"])
    assert player.page.evaluate("boxes") == 0
