import time

from lungomare.core.history import Finished, Runs, format_for
from lungomare.core.saves import PREFIX
from tools.driver import PATIENCE_MS

STORED = "({ ...localStorage })"


def poll(page, look):
    """The first answer of `look` that is true."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (answer := look()):
        assert time.monotonic() < deadline, "it never happened"
        page.wait_for_timeout(50)
    return answer


def until_true(page, script):
    poll(page, lambda: page.evaluate(script))


def press(player, name):
    player.page.get_by_role("button", name=name, exact=True).locator("visible=true").first.click()


def store(player, stored, value):
    """Before the page opens, as if an earlier visit had saved it."""
    key, text = PREFIX + stored.key, stored.to_text(value)
    player.context.add_init_script(f"localStorage[{key!r}] ??= {text!r}")


def store_run(player, run, day="2027-01-31"):
    store(player, format_for(run.rules.game), Runs([Finished.of(run, day)]))


def lose_torre(player):
    while player.state()["phase"] == "playing":
        player.frames_until("s.held && Math.abs(s.held.x - s.top.x) > 1.7 * s.top.r")
        player.page.keyboard.press("Space")
        player.frames_until("s.held || s.phase !== 'playing'")
    player.frames_until("s.phase === 'receipt'", 100)
    player.page.wait_for_selector(".receipt:not([inert])")
