import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from lungomare import cli
from lungomare.builder.export import INVENTORY
from lungomare.games import GAMES
from tests.hosts import hosting

HOST_PAGE = """<!doctype html><link rel="icon" href="data:,">
<body style="height: 4000px; margin: 0"><div style="height: 300px"></div>
<iframe src="{}" width="380" height="640" style="border: 0"></iframe>"""
SCROLLING_KEYS = "ArrowDown", "ArrowUp", "ArrowRight", "PageDown", "End", "Home", "Space"


def export(*arguments):
    return CliRunner().invoke(cli.app, ["export", *map(str, arguments)])


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_an_export_plays_under_a_sub_path(tmp_path, new_player, keep):
    assert export(tmp_path / "giochi estivi/2027").exit_code == 0
    host = keep(hosting(tmp_path))
    player = new_player(site=f"{host}giochi%20estivi/2027/", stepped=True).open("fusion/")
    player.page.locator("#stage a[data-to='.']:visible").click()
    for game in GAMES.values():
        player.page.get_by_role("link", name=game.title).click()
        player.ready(game.name)
        assert player.page.url == f"{player.site}{game.name}/"
        player.page.go_back()


@pytest.mark.parametrize("game", GAMES)
def test_one_game_plays_in_another_origins_frame_and_never_scrolls_it(
    tmp_path, new_player, game, keep
):
    export(tmp_path / "game", "--game", game)
    others = set(GAMES) - {game}
    assert not [name for name in listing(tmp_path / "game") if any(it in name for it in others)]
    site = keep(hosting(tmp_path / "game"))
    host = keep(hosting(tmp_path))
    (tmp_path / "index.html").write_text(HOST_PAGE.format(site + "index.html"))
    player = new_player(site=site, reduced_motion="reduce")
    page = player.page
    page.goto(host)
    player.requests.remove(host)
    page.evaluate("scrollTo(0, 200)")
    frame = page.wait_for_selector("iframe").content_frame()
    frame.wait_for_selector(f"html[data-ready={game}]", state="attached")
    expect(frame.locator("#stage a[data-to='.']:visible")).to_have_count(0)

    player.tap(190, 350)
    if game == "torre":
        frame.wait_for_function("() => lungomare.state().held")
    for key in "1", "Enter", *SCROLLING_KEYS:
        page.keyboard.press(key)
    page.mouse.wheel(0, 300)
    frame.wait_for_function("() => JSON.parse(lungomare.replay()).inputs.length")
    page.screenshot()  # Waits for the compositor, which does the scrolling.
    assert page.evaluate("scrollY") == 200


def test_a_folder_of_somebody_elses_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Caro diario")
    for target in tmp_path, tmp_path / "index.html":
        done = export(target)
        assert (done.exit_code, "left alone" in done.output) == (1, True)
    assert (tmp_path / "index.html").read_text() == "Caro diario"
    assert listing(tmp_path) == {"index.html"}


def test_exporting_again_replaces_only_what_the_last_export_wrote(tmp_path):
    fresh, reused, outside = tmp_path / "fresh", tmp_path / "reused", tmp_path / "outside.txt"
    export(fresh, "--game", "torre")
    export(reused)
    for kept in reused / "CNAME", outside:
        kept.write_text("mine")
    with (reused / INVENTORY).open("a") as inventory:
        inventory.write("\n../outside.txt")
    assert export(reused, "--game", "torre").exit_code == 0
    assert listing(reused) == listing(fresh) | {"CNAME"}
    assert outside.exists()

    (reused / "fusion").mkdir()
    (reused / "fusion/index.html").write_text("mine")
    assert "nothing was changed" in export(reused).output
    assert (reused / "fusion/index.html").read_text() == "mine"


def test_an_unknown_game_is_named(tmp_path):
    done = export(tmp_path / "out", "--game", "pinball")
    assert (done.exit_code, listing(tmp_path)) == (1, set())
    assert "no game called 'pinball'" in done.output
