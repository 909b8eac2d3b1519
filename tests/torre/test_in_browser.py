import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.torre.pilot import Pilot
from lungomare.core.replay import Replay
from lungomare.games.torre.view.ledger import PROGRESS, Progress
from tests.axe import violations
from tests.pictures import screenshot, share_that_differs
from tests.pinned import pinned
from tests.shell.kit import lose_torre
from tools.driver import LAPTOP

SMALL = {"width": 195, "height": 422}  # For tests that draw thousands of frames.
SKY = 100, 200
OVER_THE_TOP = "s.held && Math.abs(s.held.x - s.top.x) < 0.25 * s.top.r"
WIDE_OF_IT = "s.held && Math.abs(s.held.x - s.top.x) > 1.7 * s.top.r"


def drop(player, when):
    player.frames_until(when)
    player.tap(*SKY)
    return player.frames_until("s.held || s.phase !== 'playing'")


def ranked(new_player):
    """At the plain address, but with the same seed every time."""
    player = new_player(stepped=True)
    player.context.add_init_script("Math.random = () => 0.25")
    return player.open("torre/")


def play_a_round(player, height):
    player.tap(*SKY)
    for _ in range(height):
        drop(player, OVER_THE_TOP)
    while player.state()["spoons"]:
        drop(player, WIDE_OF_IT)
    return player.frames_until("s.phase === 'receipt'", 100)


@pytest.mark.parametrize("touch", [False, True])
def test_a_round_from_the_title_to_the_receipt_and_again(new_player, touch):
    player = new_player(stepped=True, touch=touch).open("torre/?seed=2")
    page = player.page
    assert (player.state()["phase"], player.state()["scoops"]) == ("attract", 3)
    expect(page.get_by_text("tap to drop · don't let it lean")).to_be_visible()

    player.tap(*SKY)
    player.tap(*SKY)
    assert player.state().items() >= {"phase": "playing", "scoops": 0, "drops": 0}.items()
    flavours = []
    for _ in range(3):
        flavours.append(page.locator(".ticket b").text_content())
        drop(player, OVER_THE_TOP)
    assert page.locator(".board dd").all_text_contents() == ["3", "\N{EN DASH}", "0,75"]
    assert [drop(player, WIDE_OF_IT)["spoons"] for _ in range(3)] == [2, 1, 0]
    assert player.state()["phase"] == "toppling"

    player.frames_until("s.phase === 'receipt'", 100)
    listed = page.locator(".receipt li span").all_text_contents()
    assert [line.split(" + ")[0] for line in listed] == flavours
    expect(page.locator(".receipt q")).to_contain_text("Three")
    player.frames(50, 100)
    assert not player.wants_frame
    page.get_by_role("button", name="Ancora!").click()
    assert player.state().items() >= {"phase": "playing", "scoops": 0, "spoons": 3}.items()


@pytest.mark.parametrize("gaps_ms", [[1000 / 30], [2.9, 88.1, 17.0, 71.3, 96.5]])
def test_real_key_presses_give_the_pinned_hash_whatever_the_frames(new_player, gaps_ms):
    replay, digest = pinned("torre")
    player = new_player(SMALL, stepped=True).open(f"torre/?seed={replay.setup.seed}")
    player.page.keyboard.press("Enter")
    Pilot(player, gaps_ms).play(replay)
    played = Replay.from_json(player.page.evaluate("lungomare.replay()"))
    assert replace(played, ticks=replay.ticks) == replay
    assert player.page.evaluate("lungomare.hash()") == digest


def test_frantic_tapping_cannot_skip_the_receipt(new_player):
    player = new_player(SMALL, stepped=True)
    player.page.clock.install()
    player.context.add_init_script(path="tools/stepped_time.js")
    player.open("torre/?seed=2")
    player.page.clock.pause_at(datetime.now() + timedelta(hours=1))
    play_a_round(player, 0)
    for _ in range(10):
        player.tap(97, 300)
        player.page.keyboard.press("Space")
        player.page.clock.run_for(500)
    assert player.state()["phase"] == "receipt"
    player.page.clock.run_for(500)
    player.tap(2, 300)
    assert player.state()["phase"] == "playing"


def test_pausing_stops_everything_and_the_tap_that_resumes_drops_nothing(new_player):
    player = new_player(stepped=True).open("torre/?seed=2&start=15")
    page = player.page
    hide = """() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
    }"""
    pauses = (
        lambda: page.keyboard.press("p"),
        page.get_by_role("button", name="Pause").click,
        lambda: page.evaluate(hide),
    )
    for pause in pauses:
        player.frames(5)
        pause()
        player.frames(1)
        paused = player.state()
        assert (paused["phase"], player.wants_frame) == ("paused", False)
        player.wait(600_000)
        player.tap(*SKY)
        player.frames(1)
        assert player.state() == paused | {"phase": "playing"}
    page.keyboard.press("Space")
    assert player.state()["drops"] == 1


def test_a_best_is_kept_admired_and_saved_as_a_picture(new_player, tmp_path):
    player = ranked(new_player)
    page, height = player.page, play_a_round(player, 3)["scoops"]
    expect(page.locator(".rosette")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save picture").click()
    download.value.save_as(tmp_path / "picture.png")
    picture = Image.open(tmp_path / "picture.png")
    assert download.value.suggested_filename == f"torre-di-gelato-{height}.png"
    assert picture.size == (1080, 1350)
    assert len(picture.getcolors(1 << 24)) > 5000

    player.open("torre/")
    expect(page.locator(".board .today")).to_have_text(str(height))
    page.get_by_role("link", name="Back to the promenade").click()
    expect(page.locator("[data-best=torre]")).to_have_text(f"Best: {height} scoops")


def test_a_round_left_unfinished_is_offered_again(new_player):
    player = ranked(new_player)
    player.tap(*SKY)
    drop(player, OVER_THE_TOP)
    replay = json.loads(player.page.evaluate("lungomare.replay()"))
    player.open("torre/")
    assert player.state()["phase"] == "attract"
    player.page.get_by_role("button", name="Continue at 1").click()
    resumed = json.loads(player.page.evaluate("lungomare.replay()"))
    assert (resumed["setup"], resumed["inputs"]) == (replay["setup"], replay["inputs"])
    assert player.state()["scoops"] == 1

    home = player.page.get_by_role("link", name="Back to the promenade")
    expect(home).to_be_hidden()
    player.page.get_by_role("button", name="Pause").click()
    expect(home).to_be_visible()


def test_a_postcard_is_read_and_starts_practice_at_its_height(new_player):
    player = new_player(LAPTOP, stepped=True)
    text = json.dumps(PROGRESS.to_text(Progress(highest=41)))
    player.context.add_init_script(f"localStorage['lungomare.torre.progress'] = {text}")
    page = player.open("torre/").page
    page.get_by_role("button", name="Postcards").click()
    expect(page.locator(".cards button:enabled")).to_have_count(4)
    page.get_by_role("button", name="Saluti dai tetti").click()
    expect(page.locator(".in-hand q")).to_contain_text("cats")
    page.get_by_role("button", name="All postcards").click()
    expect(page.get_by_role("button", name="Saluti dai tetti")).to_be_focused()
    page.get_by_role("button", name="Saluti dal campanile").click()
    assert player.state()["phase"] == "attract"
    page.get_by_role("button", name="Practise from 40").click()
    assert player.state()["scoops"] == 40
    assert json.loads(page.evaluate("lungomare.replay()"))["setup"]["practice"]
    player.frames_until("s.held")
    page.keyboard.press("Space")
    assert player.state()["drops"] == 1


def test_reduced_motion_plays_and_records_the_calm_rules(new_player):
    player = new_player(stepped=True, reduced_motion="reduce").open("torre/?seed=2&start=3")
    drop(player, "s.held && Math.abs(s.held.x - s.top.x - 14) < 5")
    player.frames(20, 100)
    before = screenshot(player.page, clip={"x": 0, "y": 420, "width": 390, "height": 320})
    player.frames(9)
    after = screenshot(player.page, clip={"x": 0, "y": 420, "width": 390, "height": 320})
    assert json.loads(player.page.evaluate("lungomare.replay()"))["setup"]["options"]["calm"]
    assert share_that_differs(before, after) < 0.001


def test_sound_is_off_until_asked_for_and_then_remembered(new_player):
    player = new_player(stepped=True)
    player.context.add_init_script("""window.notes = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };""")
    page = player.open("torre/?seed=2&start=0").page
    drop(player, OVER_THE_TOP)
    assert page.evaluate("notes") == 0
    page.get_by_role("button", name="Sound").click()
    player.open("torre/?seed=2&start=0")
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    drop(player, OVER_THE_TOP)
    assert page.evaluate("notes") > 0


def test_the_bell_tower_shows_the_players_own_time(new_player):
    hands = []
    for zone in "Europe/Rome", "Asia/Kathmandu":
        player = new_player(timezone_id=zone)
        player.page.clock.set_fixed_time("2027-07-01T10:05:00Z")
        code = "from lungomare.games.torre.view.easel import minutes_today; minutes_today()"
        hands.append(divmod(player.open("torre/?start=40").python(code), 60))
    assert hands == [(12, 5), (15, 50)]


def test_a_round_is_played_by_ear_and_by_a_screen_readers_clicks(new_player):
    player = new_player(SMALL, stepped=True)
    player.context.add_init_script("""window.clicks = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) {
            clicks += this.type === "square";
            start.call(this, at);
        };""")
    page = player.open("torre/?seed=2").page
    page.keyboard.press("g")
    expect(page.locator(".spoken")).to_contain_text("Drop on the click")
    scene = page.get_by_role("button", name="Drop a scoop")
    scene.dispatch_event("click")
    for height in range(1, 6):
        player.frames_until("s.held")
        page.evaluate("clicks = 0")
        player.frames_until("clicks", 1000 / 60)
        player.frames(1, 190)  # A reaction's time.
        scene.dispatch_event("click")
        player.frames_until(f"s.scoops === {height}")
        expect(page.locator(".spoken")).to_contain_text(str(height))
    assert player.state()["spoons"] == 3
    page.keyboard.press("p")
    assert violations(page) == []


def test_closing_the_page_loses_at_most_a_second_and_rerolls_nothing(new_player):
    player = ranked(new_player)
    player.tap(*SKY)
    drop(player, OVER_THE_TOP)
    tick, ticket = (
        player.frames_until("s.tick > 400", 100)["tick"],
        player.page.inner_text(".ticket b"),
    )
    crashed, player.page = player.page, player.context.new_page()
    player.open("torre/").page.get_by_role("button", name="Continue at 1").click()
    assert 0 <= tick - player.state()["tick"] <= 60
    assert player.page.inner_text(".ticket b") == ticket
    crashed.close()


def test_the_scene_and_its_buttons_fit_every_screen(new_player):
    player = new_player(stepped=True).open("torre/?seed=2&start=12")
    for width, height in (320, 568), (640, 360), (3440, 1440), (390, 844):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.wait_for_function(
            "w => document.querySelector('.scene').width === w", arg=width, polling=50
        )
        state = player.frames_until("s.held")
        assert 0 < state["held"]["x"] < width
        assert 0 < state["held"]["y"] < state["top"]["y"] < height / 2
        for control in player.page.locator(".knobs > :visible").all():
            x, y, wide, tall = control.bounding_box().values()
            assert (min(x, y) >= 0, x + wide <= width, min(wide, tall) >= 36) == (True,) * 3


def test_a_key_after_a_click_draws_no_focus_frame(new_player):
    player = new_player(stepped=True).open("torre/")
    player.tap(*SKY)
    player.page.keyboard.press("Space")
    assert player.page.locator(":focus-visible").count() == 0


COUNT_PAINTING = """
import gc
from lungomare.browser.surface import SpriteCache
from lungomare.games.torre.view.stocker import Stocker
stocker = next(it for it in gc.get_objects() if isinstance(it, Stocker))
painted, paint = [], SpriteCache._paint
SpriteCache._paint = lambda *args: painted.append(args[1]) or paint(*args)
"""


def test_a_long_fall_finds_its_sprites_already_painted(new_player):
    player = new_player(stepped=True).open("torre/?seed=1&start=30")
    player.frames(2)
    player.python(COUNT_PAINTING)
    player.page.wait_for_function(
        "() => !lungomare.pyodide.runPython('len(stocker._jobs)')", polling=200
    )
    assert player.python("len(painted)") > 100
    player.python("painted.clear()")
    lose_torre(player)
    assert player.python("sum(box.width * box.height > 20_000 for box in painted)") == 0


def test_a_later_tap_hurries_the_fall_but_a_hasty_one_does_not(new_player):
    player, lengths = new_player(SMALL, stepped=True).open(), {}
    for frames_before_tap in 5, 20, 0:
        player.follow("torre/?seed=1&start=12")
        while player.state()["phase"] == "playing":
            drop(player, WIDE_OF_IT)
        began = player.page.evaluate("performance.now()")
        if frames_before_tap:
            player.frames(frames_before_tap, 100)
            player.tap(97, 300)
        player.frames_until("s.phase === 'receipt'", 100)
        lengths[frames_before_tap] = round(player.page.evaluate("performance.now()") - began)
    assert lengths[5] == lengths[0] > 1.4 * lengths[20]


def test_the_audio_guide_is_explained_to_eye_and_ear_until_it_is_muted(new_player):
    page = new_player(stepped=True).open("torre/").page
    caption = page.locator(".about-guide")
    expect(caption).to_be_hidden()
    page.get_by_role("button", name="Audio guide", exact=True).click()
    expect(caption).to_be_visible()
    expect(page.locator(".spoken")).to_contain_text("Drop on the click")
    page.get_by_role("button", name="Sound", exact=True).click()
    expect(caption).to_be_hidden()


def test_a_round_scores_the_height_that_it_slid_back_from(new_player):
    player = new_player(stepped=True).open("torre/?seed=5&start=11")
    drop(player, "s.held && Math.abs(s.held.x - s.top.x - 20) < 4")
    player.frames_until("s.spoons < 3")  # It holds until it has melted.
    expect(player.page.locator(".board .scoops")).to_have_text("11")
    lose_torre(player)
    expect(player.page.locator(".receipt .count")).to_have_text("12 scoops")
    expect(player.page.locator(".board .scoops")).to_have_text("12")
    expect(player.page.locator(".receipt li")).to_have_count(12)
    assert player.state()["scoops"] == 12


def test_a_landmark_that_the_score_jumps_over_still_gives_its_postcard(new_player):
    player = ranked(new_player)
    player.tap(*SKY)
    player.python(
        """
import gc
from lungomare.games.torre.rules.round import Round, Scoop
state = next(it for it in gc.get_objects() if isinstance(it, Round) and not it.on_show)
for _ in range(13):
    state.tower.add(Scoop(state.held.flavour, 0.0), 0.0)
"""
    )
    player.frames(2)
    expect(player.page.locator(".post b")).to_have_text("Saluti dalla tenda")
