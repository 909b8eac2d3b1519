"""Shorthand for the tests that play in a browser."""

from lungomare.games.fusion.rules.formats import SCENE
from tests.shell.kit import store


def open_with(player, box):
    """Open the game on a sandbox's scene, as if it had been saved, and wait for it to rest."""
    store(player, SCENE, box.world.scene())
    return player.open("fusion/").until("s.resting")["objects"]


def press_button(player, name):
    button = player.page.get_by_role("button", name=name, exact=True)
    button.tap() if player.touch else button.click()


def press_keys(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)


def labels(state):
    return [thing["label"] for thing in state["objects"]]


def centre(thing):
    return thing["x"], thing["y"]


def next_frames(player, count=2):
    for _ in range(count):
        player.page.evaluate("new Promise(requestAnimationFrame)")


def resize(player, width, height, ratio=1):
    """Returns once the game has fitted its canvas to the new screen."""
    screen = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False}
    player.devtools.send("Emulation.setDeviceMetricsOverride", screen)
    wait_for_fit(player, width)


def wait_for_fit(player, width):
    fitted = """width => {
        const canvas = document.querySelector('.world canvas');
        const box = canvas.getBoundingClientRect();
        const fits = (side) => Math.abs(canvas[side] - box[side] * devicePixelRatio) < 1;
        return innerWidth == width && fits('width') && fits('height');
    }"""
    player.page.wait_for_function(fitted, arg=width, polling=20)


def start_with(player, *keys):
    """Clear a stepped player's world, press some keys, and give the objects at rest."""
    press_keys(player, "Escape", "x", *keys)
    return player.frames_until("s.resting", gap_ms=110)["objects"]
