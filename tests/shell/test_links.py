import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lungomare.core import links
from lungomare.core.run import Run
from lungomare.shell.settings import PLAYER, Player
from tests import runs
from tests.axe import violations
from tests.pictures import screenshot, share_that_differs
from tests.shell.kit import STORED, lose_torre, press, store

SMALL = {"width": 320, "height": 568}
GHOSTS_PLACE = {"x": 60, "y": 200, "width": 40, "height": 150}


@pytest.mark.parametrize("run", [runs.torre(3), runs.blockbuster(3)], ids=["torre", "blockbuster"])
def test_a_link_is_watched_paused_hurried_and_scrubbed(new_player, run):
    replay = run.replay()
    player = new_player(SMALL, stepped=True).open(f"{replay.game}/#{links.pack(replay, 'Ada')}")
    page = player.page
    assert player.frames_until("s.playback === 'offered'")["score"] == run.result().score
    expect(page.locator("#theatre h2")).to_contain_text(f"Ada: {run.result().score}")
    assert violations(page) == []

    press(player, "Watch")
    player.frames(17, 100)
    slowly = player.state()["position"]
    press(player, "1\N{MULTIPLICATION SIGN}")
    player.frames(17, 100)
    page.keyboard.press("Space")
    player.frames(3, 100)
    paused = player.state()
    assert paused["playback"] == "paused"
    assert slowly > 0
    assert paused["position"] == pytest.approx(3 * slowly, rel=0.1, abs=1)

    page.get_by_label("Position").fill(str(middle := paused["length"] // 2))
    straight = Run.at_start_of(run.rules, replay)
    straight.follow(replay, middle)
    assert page.evaluate("lungomare.hash()") == straight.digest()
    assert violations(page) == []
    assert page.evaluate(STORED) == {}


def test_a_race_is_unranked_and_harms_no_saved_round(new_player):
    rival = runs.torre(3)
    player = new_player(SMALL, stepped=True).open("torre/")
    page = player.page
    page.keyboard.press("Space")
    player.frames_until("s.held")
    page.keyboard.press("Space")
    player.follow(f"torre/#{links.pack(rival.replay(), 'Ada')}")
    stored = page.evaluate(STORED)
    assert "lungomare.torre.round" in stored

    player.frames_until("s.playback === 'offered'")
    press(player, "Race")
    setup = json.loads(page.evaluate("lungomare.replay()"))["setup"]
    assert (setup["seed"], setup["practice"]) == (3, True)
    player.frames(2)
    before = screenshot(page, clip=GHOSTS_PLACE)
    player.frames_until("s.tick > 600", 110)
    assert share_that_differs(before, screenshot(page, clip=GHOSTS_PLACE)) > 0.05
    assert page.locator(".board .mark").text_content() == "Ada"
    assert int(page.locator(".board .today").text_content()) > 3
    lose_torre(player)
    expect(page.locator(".footnote")).to_have_text(f"the race: lost by {rival.state.score}")
    assert page.evaluate(STORED) == stored


def test_a_bad_link_names_its_fault_and_opens_the_usual_game(new_player):
    good = runs.short_torre(1).replay()
    player = new_player(SMALL, stepped=True).open("torre/")
    for link, cause in (
        (links.pack(good)[:-12], "cut short"),
        ("run=9.abc", "newer release"),
        (links.pack(replace(good, rules=0)), "made under rules 0"),
        (links.pack(runs.blockbuster(1).replay()), "of blockbuster"),
        (links.pack(replace(good, inputs=good.inputs[:1] * 2)), "input 2: there is no scoop"),
    ):
        player.follow(f"torre/#{link}")
        player.frames_until("s.phase === 'attract'")
        expect(player.page.locator("#notice")).to_contain_text(cause)
        assert player.page.url == f"{player.site}torre/"


def test_a_scene_travels_by_link_to_a_smaller_window_and_replaces_nothing(new_player):
    sender = new_player({"width": 1000, "height": 700}, stepped=True)
    store(sender, PLAYER, Player("Ada"))
    sender.open("fusion/")
    for key in "cfs":
        sender.page.keyboard.press(key)
    address = sender.page.get_by_label("To share").input_value()
    assert violations(sender.page) == []
    assert links.unpack(address.partition("#")[2]).name == ""

    friend = new_player(SMALL, stepped=True).open("fusion/")
    friend.page.keyboard.press("6")
    friend.follow(address.removeprefix(friend.site))
    labels = [[it["label"] for it in each.state()["objects"]] for each in (sender, friend)]
    assert labels[0] == labels[1]
    assert len(labels[0]) == 11
    friend.page.keyboard.press("x")
    friend.follow("fusion/")
    assert [it["label"] for it in friend.state()["objects"]] == ["Duck"]
