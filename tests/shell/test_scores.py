import json
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lungomare.builder.export import export
from lungomare.builder.site import SITE
from lungomare.core import daily
from lungomare.core.history import Finished, Runs, format_for
from tests import runs
from tests.axe import violations
from tests.hosts import hosting
from tests.shell.kit import lose_torre, press, store, store_run
from tools import api

SMALL = {"width": 320, "height": 568}


def test_a_daily_is_played_posted_shared_and_watched_from_the_board(new_player):
    player = new_player(SMALL, stepped=True, permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    player.context.add_init_script("Date.now = () => new Date(2026, 5, 2, 12).getTime()")
    store(player, format_for("torre"), Runs(dailies={"2026-06-01": 4}))
    player.open()
    assert violations(page) == []
    page.get_by_role("link", name="Daily tower 1-day streak").click()
    player.ready("torre")
    assert violations(page) == []
    page.keyboard.press("Space")
    lose_torre(player)
    assert violations(page) == []

    press(player, "Post or share")
    page.get_by_label("Your name").fill("<img src=x> 李")
    suggestion = "it => it.dispatchEvent(new Event('keydown', { bubbles: true }))"
    page.get_by_label("Your name").evaluate(suggestion)
    page.keyboard.press("Enter")
    expect(page.locator("#scores li bdi")).to_have_text("<img src=x> 李")
    expect(page.get_by_text("Posted: number 1 for the day.")).to_be_visible()
    press(player, "Share, spoiler-free")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Torre di Gelato, daily of 2026-06-02",
        "0 scoops · 🔥 2-day streak",
        f"{player.site}torre/?mode=daily",
    ]
    assert violations(page) == []

    played = page.evaluate("lungomare.hash()")
    page.get_by_role("button", name="Watch").click()
    page.wait_for_selector("[data-theatre]", state="attached")
    player.frames_until("s.playback === 'playing'")
    player.frames_until("s.playback === 'paused'", 110)
    assert page.evaluate("lungomare.hash()") == played
    player.follow("")
    expect(page.locator("[data-streak=torre]")).to_have_text("✓ 2-day streak")


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        # The clocks go back, so this day has 25 hours.
        (
            "America/New_York",
            {"11-07T04:00": "11-07", "11-08T04:59": "11-07", "11-08T05:00": "11-08"},
        ),
        ("Pacific/Kiritimati", {"11-07T09:59": "11-07", "11-07T10:00": "11-08"}),
    ],
)
def test_the_daily_changes_at_the_players_own_midnight(new_player, zone, moments):
    player = new_player(timezone_id=zone, reduced_motion="reduce").open()
    for moment, day in moments.items():
        player.page.evaluate("at => { Date.now = () => Date.parse(at) }", f"2027-{moment}:00Z")
        player.follow("torre/?mode=daily")
        player.page.keyboard.press("Space")
        setup = json.loads(player.page.evaluate("lungomare.replay()"))["setup"]
        assert setup["seed"] == daily.seed_of(f"2027-{day}")


def test_a_score_that_could_not_be_posted_is_posted_later(new_player, site):
    player, run = new_player(), runs.blockbuster(81)
    page = player.page
    store_run(player, run)
    player.open("blockbuster/").page.evaluate("document.fonts.load('800 1em Nunito')")
    player.context.set_offline(True)
    page.keyboard.press("m")
    press(player, "Scores")
    page.get_by_role("button", name="Post: You").click()
    page.keyboard.type("Grace\n")
    expect(page.get_by_text("Post this later")).to_be_visible()

    player.context.set_offline(False)
    player.open()
    press(player, "Scores")
    page.get_by_label("Board", exact=True).select_option("blockbuster classic")
    page.get_by_label("Yours").check()
    page.get_by_role("button", name="Post: Not posted yet").click()
    press(player, "Post score")
    expect(page.get_by_text("Posted: number")).to_be_visible()
    rows = api.board(site, "game=blockbuster")
    assert ("Grace", run.result().score) in [(row["name"], row["score"]) for row in rows]


def test_on_a_static_host_the_top_ten_stands_in_and_keeps_runs_of_older_rules(
    new_player, tmp_path, keep
):
    export(SITE, tmp_path, None)
    current, older = (Finished.of(runs.torre(seed), "2020-02-02") for seed in (1, 2))
    site = keep(hosting(tmp_path))
    player = new_player(site=site)
    store(player, format_for("torre"), Runs([replace(older, rules=0, score=77), current]))
    press(player.open(), "Scores")
    rows = player.page.locator("#scores li")
    expect(rows.locator("b")).to_have_text(["77", str(current.score)])
    expect(rows.first).to_contain_text("can no longer be watched")
    assert rows.locator("button:visible").count() == 1
    assert not [address for address in player.requests if "api/" in address]


def test_a_round_saved_under_older_rules_is_finished_and_counted_but_not_offered(new_player):
    player = new_player(stepped=True)
    saved = (Path(__file__).parents[1] / "torre/fixtures/round.v1.json").read_text()
    player.context.add_init_script(f"localStorage['lungomare.torre.round'] ??= {saved!r}")
    press(player.open("torre/"), "Continue at 4")
    lose_torre(player)
    press(player, "Post or share")
    run = player.page.locator("#scores .run")
    expect(run).to_contain_text("begun under older rules")
    expect(run.locator("button:visible")).to_have_count(0)
    player.page.get_by_text("Yours").click()
    expect(player.page.locator("#scores li b")).to_have_text(["4"])
