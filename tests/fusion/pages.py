"""Shorthand for the tests that play in a browser."""

from lungomare.core.saves import PREFIX
from lungomare.games.fusion.rules.formats import SCENE


def open_with(player, box):
    """Open the game on a sandbox's scene, as if it had been saved, and wait for it to rest."""
    key, text = PREFIX + SCENE.key, SCENE.to_text(box.world.scene())
    player.context.add_init_script(f"localStorage[{key!r}] ??= {text!r}")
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


def record_news(player):
    """Cards replace each other on a timer, so this gives a way to wait until one has shown."""
    player.page.evaluate("""() => {
        const toast = document.querySelector('.toast');
        window.news = '';
        new MutationObserver(() => news += toast.textContent).observe(toast, { attributes: true });
    }""")
    return lambda text: player.page.wait_for_function("text => news.includes(text)", arg=text)
