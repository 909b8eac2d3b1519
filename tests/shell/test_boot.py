import pytest
from playwright.sync_api import expect

from lungomare.builder.node import PACKAGE


@pytest.mark.parametrize("part", ["*.wasm", "base-*.zip", "pyodide.asm.mjs"])
def test_a_failed_download_says_so_and_can_be_retried(new_player, part):
    player = new_player()
    page = player.page
    page.route(f"**/{part}", lambda route: route.fulfill(status=503))
    page.goto(player.site + "fusion/")
    page.wait_for_selector("[data-status=failed]")
    expect(page.locator("#loading p")).to_contain_text("could not load")
    page.unroute_all(behavior="wait")
    with page.expect_navigation():
        page.locator("#loading").get_by_role("button", name="Try again").click()
    player.errors.clear()
    player.ready("fusion")


def test_the_lobby_works_while_a_download_stalls_and_the_game_starts_if_it_resumes(new_player):
    player = new_player()
    page, held_back = player.page, []
    page.clock.install()
    page.route("**/*.wasm", lambda route: held_back.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(player.site)
    expect(page.locator(".stall")).to_have_count(3)
    page.wait_for_load_state("domcontentloaded")
    page.get_by_role("link", name="Torre di Gelato").click()
    expect(page.locator(".torre .film")).to_be_attached()

    while page.locator("#loading").get_attribute("data-status") != "stalled":
        page.clock.fast_forward(16_000)
    expect(page.locator("#loading").get_by_role("button", name="Try again")).to_be_visible()
    held_back[0].continue_()
    player.ready("torre")
    page.wait_for_function("() => document.querySelector('progress').value > 0.98")
    expect(page.locator("#loading")).to_be_hidden()


def test_a_fault_in_play_logs_its_source_line_and_can_be_recovered_from(new_player):
    player = new_player().open("torre/")
    player.python("from lungomare.games.torre.rules import round; kept = round.GRAVITY")
    player.python("round.GRAVITY = None")
    player.page.wait_for_selector("#fault[open]")
    (traceback,) = player.errors
    assert "lungomare/games/torre/rules/round.py" in traceback
    line = int(traceback.rpartition('round.py", line ')[2].split(",")[0])
    source = (PACKAGE / "games/torre/rules/round.py").read_text(encoding="utf-8")
    assert "GRAVITY" in source.splitlines()[line - 1]

    player.errors.clear()
    player.python("round.GRAVITY = kept")
    player.page.locator("#fault").get_by_role("button", name="Try again").click()
    player.ready("torre")
    player.until("s.drops > 0")


def test_three_js_that_fails_to_load_can_be_retried(new_player):
    player = new_player()
    page = player.page
    # From the start, and with any query: the lobby fetches it early, and a retry adds one.
    page.route("**/three-*.js*", lambda route: route.abort())
    player.open()
    page.get_by_role("link", name="BlockBuster Puzzle").click()
    page.wait_for_selector("#fault[open]")
    page.unroute_all()
    page.locator("#fault").get_by_role("button", name="Try again").click()
    player.ready("blockbuster")
    player.errors.clear()


@pytest.mark.parametrize(
    ("game", "target", "outcome"),
    [
        ("torre", ".scene", "s.phase === 'playing' && s.drops === 0"),
        ("fusion", "[data-item='5']", "s.objects.map((it) => it.label) == 'Duck,Duck'"),
    ],
)
def test_taps_during_boot_are_acknowledged_and_then_honoured(new_player, game, target, outcome):
    player = new_player(touch=True)
    page, held_back = player.page, []
    page.route("**/*.wasm", lambda route: held_back.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(f"{player.site}{game}/")
    expect(page.get_by_text("Got it")).to_be_hidden()
    for _ in range(2):
        page.locator(target).tap()
    expect(page.get_by_text("Got it")).to_be_visible()
    held_back[0].continue_()
    player.ready(game)
    player.until(outcome)


def test_the_policy_stops_a_script_that_the_build_did_not_write(new_player):
    player = new_player().open()
    player.page.evaluate("""() => {
        const script = document.createElement("script");
        script.text = "window.intruded = true";
        document.body.append(script);
    }""")
    assert player.page.evaluate("window.intruded") is None
    assert "Content Security Policy" in player.errors[0]
    player.errors.clear()
