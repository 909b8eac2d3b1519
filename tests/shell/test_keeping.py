"""Backups, the motion switch, and storage that fails."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lungomare.core.records import Bests, format_for
from lungomare.games import GAMES
from tests.axe import violations
from tests.shell.kit import STORED, press, store

BACKUP = Path(__file__).parents[1] / "core/fixtures/backup.v1.json"
FIRST_MOVES = {"torre": ["Space"] * 2, "fusion": ["1"], "blockbuster": ["1", "Enter"]}
BROKEN_STORAGE = {
    "missing": "Object.defineProperty(window, 'localStorage', { value: null })",
    "forbidden": "Object.defineProperty(window, 'localStorage', { get() { throw Error('no') } })",
    "full": "Storage.prototype.setItem = () => { throw new DOMException('full') }",
}


def make_a_move(player, game):
    player.follow(f"{game}/")
    for key in FIRST_MOVES[game]:
        player.page.keyboard.press(key)
        player.frames(4, 100)
    return json.loads(player.page.evaluate("lungomare.replay()"))["inputs"]


def choose_file(player, data):
    with player.page.expect_file_chooser() as chooser:
        press(player, "Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": data})


def test_all_that_is_stored_moves_to_another_browser_and_merges(new_player):
    old = new_player(stepped=True)
    store(old, format_for("torre"), Bests({"classic": 9, "daily": 30}))
    old.open()
    for game in GAMES:
        make_a_move(old, game)
    old.follow("")
    press(old, "Settings")
    old.page.get_by_label("Reduced").check()
    assert violations(old.page) == []
    with old.page.expect_download() as download:
        press(old, "Export")
    exported = json.loads(download.value.path().read_bytes())

    new = new_player(stepped=True)
    store(new, format_for("torre"), Bests({"classic": 20}))
    new.open("blockbuster/").follow("torre/")
    before = new.page.evaluate(STORED)
    press(new, "Settings")
    damaged = json.dumps(exported).replace('"count": 0', '"count": 9')
    for data, cause in (b"Caro diario", "not JSON"), (damaged.encode(), "torre.round: the saved"):
        choose_file(new, data)
        expect(new.page.locator("#settings [role=status]")).to_contain_text(cause)
    assert new.page.evaluate(STORED) == before

    choose_file(new, json.dumps(exported, indent=2).replace("\n", "\r\n").encode("utf-16"))
    expect(new.page.locator("#notice")).to_contain_text("Merged")
    expect(new.page.get_by_role("button", name="Continue at")).to_be_visible()
    expect(new.page.locator("html")).to_have_attribute("data-calm", "")
    merged, original = new.page.evaluate(STORED), old.page.evaluate(STORED)
    best = json.loads(merged.pop("lungomare.torre.best"))["data"]["by_mode"]
    assert best == {"classic": 20, "daily": 30}
    assert merged == {key: text for key, text in original.items() if key != "lungomare.torre.best"}


def test_a_backup_of_version_1_opens(new_player):
    player = new_player().open()
    press(player, "Settings")
    choose_file(player, BACKUP.read_bytes())
    expect(player.page.locator("#notice")).to_contain_text("Merged")
    assert len(player.page.evaluate(STORED)) == len(json.loads(BACKUP.read_bytes())["saves"])
    expect(player.page.locator("[data-best=blockbuster]")).to_have_text("Best: 110 points")


def test_the_motion_switch_overrules_the_system_either_way_from_the_first_paint(new_player):
    player = new_player(stepped=True, reduced_motion="reduce").open("torre/")
    page = player.page

    def is_calm():
        player.frames(1)
        return json.loads(page.evaluate("lungomare.replay()"))["setup"]["options"]["calm"]

    assert is_calm()
    press(player, "Settings")
    page.get_by_label("Full").check()
    assert not is_calm()
    page.get_by_label("Reduced").check()
    page.emulate_media(reduced_motion="no-preference")
    page.route("**/*.wasm", lambda _: None)
    page.reload()
    assert page.evaluate("document.querySelector('.film').getAnimations({subtree: true})") == []


@pytest.mark.parametrize("fault", BROKEN_STORAGE)
def test_every_game_plays_without_storage_and_it_is_said_once(new_player, fault):
    player = new_player(stepped=True)
    player.context.add_init_script(BROKEN_STORAGE[fault])
    notice = player.open().page.locator("#notice.shown")
    warnings = []
    for game in GAMES:
        assert make_a_move(player, game)
        warnings += notice.all_text_contents()
    assert ["cannot save" in warning for warning in warnings] == [True]


def test_damaged_and_newer_saves_are_set_aside_and_block_nothing(new_player):
    keys = [f"lungomare.{key}" for key in json.loads(BACKUP.read_bytes())["saves"]]
    damaged = {key: ['{"version":99,"data":1}', "[" * 9999][n % 2] for n, key in enumerate(keys)}
    player = new_player(stepped=True)
    player.context.add_init_script(f"Object.assign(localStorage, {json.dumps(damaged)})")
    player.open()
    for game in GAMES:
        assert make_a_move(player, game)
    stored = player.page.evaluate(STORED)
    assert {key: stored.get(f"{key}.aside1", stored.get(key)) for key in keys} == damaged
