from playwright.sync_api import expect

from benchmarks.blockbuster.bots import aimless, play
from lungomare.core.replay import Replay, Setup
from tests.axe import violations
from tests.blockbuster.kit import click, drop, keys, play_by_keys, race, setup_of, solution, visit


def test_a_first_game_is_taught_resumed_and_ranked(new_player):
    player = new_player(reduced_motion="reduce")
    player.context.add_init_script("Math.random = () => 0.5")
    page = player.open("blockbuster/").page
    page.get_by_text("Drag a piece onto the board", exact=True).wait_for()
    game = play(aimless, Replay.from_json(page.evaluate("lungomare.replay()")).setup)
    first, *others = (move.args for move in game.inputs)

    drop(player, *first)
    page.get_by_text("Fill a row or a column to clear it").wait_for()
    before = player.state()
    page.reload()
    player.ready()
    page.get_by_text("Fill a row or a column to clear it").wait_for()
    assert all(player.state()[name] == before[name] for name in ("board", "tray", "score"))

    play_by_keys(player, others)
    assert player.until("s.phase === 'over'")["best"] == game.result().score
    click(player, "Modes")
    click(player, "Scores")
    page.get_by_label("Yours").check()
    assert page.locator("#scores li b").all_inner_texts() == [str(game.result().score)]

    click(player, "Close")
    click(player, "Modes")
    for mode in "jewels", "relaxed":
        click(player, mode)
        assert (player.state()["mode"], player.state()["best"]) == (mode, 0)
        assert page.url.endswith(f"?mode={mode}")
        keys(player, "m")


def test_winning_a_level_from_the_map_opens_the_next(mouse):
    player = visit(mouse, "blockbuster/?level=3")
    player.page.get_by_text("Level 3 opens when you win level 2.").wait_for()
    assert player.page.locator("[data-level]:enabled").count() == 1
    click(player, "Level 1, First Pearl")
    for move in solution(1):
        drop(player, *move)
    player.page.locator(".bb-card").get_by_role("img", name="3 stars").wait_for()
    click(player, "Next level")
    assert player.until("s.level === 2")["phase"] == "playing"
    player.page.get_by_text("Clear 3 jewels").wait_for()
    click(player, "Menu")
    click(player, "3 of 120 stars")
    assert player.page.locator("[data-level]:enabled").count() == 2


def test_posting_a_score_closes_the_run(mouse):
    setup = setup_of(visit(mouse, "blockbuster/"))
    play_by_keys(mouse, [move.args for move in play(aimless, setup).inputs])
    click(mouse, "Post or share")
    mouse.page.get_by_label("Your name").fill("Ada")
    click(mouse, "Post score")
    assert mouse.until("s.phase === 'playing'")["score"] == 0
    assert setup_of(visit(mouse, "blockbuster/")).seed != setup.seed


def test_a_race_shows_the_rival_move_by_move_and_ends_with_a_verdict(mouse):
    theirs = play(aimless, Setup(3), most_moves=4)
    moves = [move.args for move in play(aimless, Setup(3)).inputs]
    visit(mouse, "blockbuster/")
    keys(mouse, "Enter Enter")
    stored = "Object.entries(localStorage).filter(([key]) => !key.endsWith('settings')).sort()"
    race(mouse, theirs.replay())
    before, rival = mouse.page.evaluate(stored), mouse.page.locator(".bb-best")
    play_by_keys(mouse, moves[:2])
    expect(rival).to_have_text("Ada 20")
    keys(mouse, "u")
    expect(rival).to_have_text("Ada 10")
    play_by_keys(mouse, moves[1:])
    lead = mouse.state()["score"] - theirs.result().score
    expect(mouse.page.locator(".bb-card.proud")).to_contain_text(f"You won the race by {lead}")
    assert violations(mouse.page) == []
    assert mouse.page.evaluate(stored) == before
    assert visit(mouse, "blockbuster/").state()["score"] == 10
