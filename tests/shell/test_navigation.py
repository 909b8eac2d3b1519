import json

import pytest
from playwright.sync_api import expect

from lungomare.games import GAMES
from tests.shell.kit import until_true

# Counts what a page holds on to, from before any of our code runs.
HOLDINGS = """{
    const audio = [], graphics = [], canvases = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); audio.push(this); }
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        const context = getContext.call(this, kind, ...rest);
        if (kind === "2d") canvases.push(this); else graphics.push(context);
        return context;
    };
    window.holdings = () => ({
        audio: audio.filter((context) => context.state !== "closed").length,
        graphics: graphics.filter((context) => !context.isContextLost()).length,
        pixels: canvases.reduce((sum, canvas) => sum + canvas.width * canvas.height, 0),
    });
}"""
LIVE_OBJECTS = """
import gc
from lungomare.browser.scope import Scope
from lungomare.core.run import Run
gc.collect()
sum(type(each) in (Scope, Run) for each in gc.get_objects())
"""


def go_home(player):
    player.page.locator("#stage a[data-to='.']:visible").first.click()
    player.ready("lobby")


def go_to(player, game):
    player.page.get_by_role("link", name=GAMES[game].title).click()
    player.ready(game)


def listeners(player):
    counts = []
    for target in "window", "document":
        handle = player.devtools.send("Runtime.evaluate", {"expression": target})["result"]
        found = player.devtools.send(
            "DOMDebugger.getEventListeners", {"objectId": handle["objectId"]}
        )
        counts.append(len(found["listeners"]))
    return counts


def test_games_switch_with_no_page_load_and_history_follows(new_player):
    player = new_player().open("fusion/")
    page = player.page
    page.evaluate("window.samePage = true")
    go_home(player)
    for game in GAMES:
        go_to(player, game)
        assert (page.url, page.title()) == (f"{player.site}{game}/", GAMES[game].title)
        page.go_back()
        player.ready("lobby")
        page.go_forward()
        player.ready(game)
        assert json.loads(page.evaluate("lungomare.replay()"))["game"] == game
        go_home(player)
    assert page.evaluate("samePage")
    page.go_back()
    page.reload()
    player.ready("blockbuster")


@pytest.mark.parametrize("game", GAMES)
def test_leaving_a_game_releases_all_that_it_took(new_player, game):
    player = new_player(stepped=True)
    player.context.add_init_script(HOLDINGS)
    page = player.open().page
    page.get_by_role("heading", name="Lungomare").click()  # Playwright adds listeners of its own.
    before = listeners(player), player.python(LIVE_OBJECTS)
    go_to(player, game)
    page.keyboard.press({"torre": "g", "fusion": "m", "blockbuster": "1"}[game])  # Starts sound.
    player.tap(195, 300)
    player.frames(20)
    assert page.evaluate("holdings().audio") == 1
    assert page.evaluate("holdings().graphics") == (game == "blockbuster")
    assert listeners(player) != before[0]

    if game == "torre":
        page.keyboard.press("p")  # Its way home waits for a pause.
    go_home(player)
    until_true(page, "!holdings().audio")
    assert page.evaluate("holdings()") == {"audio": 0, "graphics": 0, "pixels": 0}
    assert (listeners(player), player.python(LIVE_OBJECTS)) == before
    assert not player.wants_frame


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_makes_an_unranked_run_and_a_bad_one_is_named(new_player, game):
    player = new_player(stepped=True).open(f"{game}/?seed=12")
    player.page.keyboard.press("Space")
    setup = json.loads(player.page.evaluate("lungomare.replay()"))["setup"]
    assert (setup["seed"], setup["practice"]) == (12, True)

    player.page.evaluate("""() => {
        history.pushState(null, "", "?seed=<b>1");
        dispatchEvent(new PopStateEvent("popstate"));
    }""")
    expect(player.page.locator("#notice")).to_contain_text("seed must be a whole number")
    player.ready(game)
    assert player.page.url == f"{player.site}{game}/"


def test_a_canvas_keeps_one_pixel_for_each_of_the_screens(new_player):
    player = new_player(device_scale_factor=2).open("torre/")
    size = "document.querySelector('.scene')"
    assert player.page.evaluate(f"[{size}.width, {size}.height]") == [780, 1688]
    metrics = {"width": 844, "height": 390, "deviceScaleFactor": 1.5, "mobile": False}
    player.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    player.page.wait_for_function(f"() => {size}.width === 1266 && {size}.height === 585")
