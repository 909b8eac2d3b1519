"""Play without sight, hue, motion, a pointer or WebGL."""

import pytest
from playwright.sync_api import expect

from benchmarks.blockbuster.bots import aimless, play
from lungomare.core import links
from lungomare.core.replay import Setup
from tests.axe import violations
from tests.blockbuster.kit import (
    CHEQUERED,
    TWO_GAPS,
    address,
    click,
    colours_at,
    daily_way,
    drop,
    hold,
    keys,
    play_by_keys,
    point,
    setup_of,
    solution,
    visit,
)

FOCUS = "document.activeElement"


def hear(player, names, words):
    keys(player, names)
    expect(player.page.locator(".bb-narrator")).to_contain_text(words)


def focused(player):
    return player.page.evaluate(f"{FOCUS}.ariaLabel")


def test_a_game_is_played_by_ear(mouse):
    page = visit(mouse, address(TWO_GAPS, "xx-xx,x.-xx,x")).page
    hear(mouse, "", "Piece 2: small corner, 2 wide and 2 tall, from the top: 1 on the left, then")
    assert page.get_by_role("grid").get_by_role("row").get_by_role("gridcell").count() == 100
    page.get_by_role("button", name="Menu").focus()
    keys(mouse, "Tab PageUp Home ArrowRight")
    assert (focused(mouse), mouse.state()["chosen"]) == ("block, row 1, column 2", None)
    keys(mouse, "Tab")
    assert focused(mouse) == "Undo, 3 left"

    hear(mouse, "Tab Tab Tab Tab Enter", "Piece 1: small square")
    hear(mouse, "Home PageUp", "Row 1, column 1: blocked by 4 blocks.")
    hear(mouse, "n", "Row 1, column 5: fits, and clears row 1 and row 2.")
    hear(mouse, "ArrowRight", "blocked at row 1, column 7 and row 2, column 7.")
    page.evaluate(
        "addEventListener('keydown', () => window.noted = document.querySelector('.bb-narrator')"
        ".textContent + document.querySelector('[role=gridcell]').ariaLabel)"
    )
    hear(mouse, "ArrowLeft Enter", "Cleared row 1 and row 2 for 400 points. Score 410.")
    noted = page.evaluate("noted")  # The input's own frame did none of this work.
    assert "Cleared" not in noted
    assert noted.endswith("block, row 1, column 1")
    assert page.get_by_role("gridcell", name="empty").count() == 100

    hear(mouse, "u", "Undone. Score 0. Piece 1: small square")
    hear(mouse, "h", "Hint: piece")
    hear(mouse, "x Home Home", "Row 1, column 1: the hammer clears 1 block.")
    hear(mouse, "Enter", "The hammer cleared 1 block")
    hear(mouse, "s", "Tools: 2 undo, 2 hint, 1 hammer and 1 cross.")
    hear(mouse, "t", "Piece 3: dot; fits in 85 places.")
    # As assistive software does it, with no pointer.
    page.get_by_role("button", name="Piece 3").dispatch_event("click")
    page.get_by_role("gridcell", name="row 10, column 10").dispatch_event("click")
    assert mouse.state()["board"][9] == ".........x"
    hear(mouse, "1 Enter 2 Enter", "New tray.")


def test_the_card_takes_the_focus_and_gives_it_back_visibly(mouse):
    visit(mouse, address(CHEQUERED, "x,xxxxx"))
    hear(mouse, "1 Enter", "Game over: no piece fits.")
    mouse.page.get_by_role("button", name="Cross, 1 left").press("Tab")
    assert mouse.page.evaluate(f"{FOCUS}.textContent") == "Play again"
    keys(mouse, "Escape Enter Enter")
    assert mouse.state()["phase"] == "playing"
    assert focused(mouse).endswith("row 5, column 5")
    x, y = point(mouse.state(), 4, 4.5)
    assert (255, 255, 255) in colours_at(mouse, *((x + step, y) for step in range(5)))


@pytest.mark.parametrize("kind", ["mouse", "flat"])
def test_patterns_are_remembered_and_no_state_is_told_by_hue_alone(request, kind):
    player, position = request.getfixturevalue(kind), address("xxxxxxxxx.", "x,xx")
    state = visit(player, position).state()
    middle, edge = point(state, 0, 4), point(state, 0.46, 4)  # Of a yellow block.
    plain, unlit = colours_at(player, middle, edge)
    keys(player, "m")
    click(player, "Patterns", "switch")
    (inked,) = colours_at(visit(player, position), middle)
    hold(player, 0, 0, 9)
    player.until("s.ghost")
    (outlined,) = colours_at(player, edge)
    player.release()
    assert sum(inked) < 0.7 * sum(plain)
    assert min(unlit) < 150 < 190 < min(outlined)


def test_the_motion_switch_acts_on_a_game_under_way(mouse):
    def switch_to(motion):
        keys(mouse, "m")
        click(mouse, "Settings")
        mouse.page.locator(f"#settings [value={motion}]").check()
        keys(mouse, "Escape")

    def frames_of_a_move(slot):
        mouse.until("!s.moving")
        return mouse.page.evaluate(
            """async slot => {
              let now = performance.now(), frames = 0;
              const real = requestAnimationFrame;
              performance.now = () => now;
              window.requestAnimationFrame = draw => real(() => draw(now += 50));
              for (const key of [slot, "Enter"])
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
              for (; lungomare.state().moving; frames++) await new Promise(real);
              delete performance.now;
              window.requestAnimationFrame = real;
              return frames;
            }""",
            slot,
        )

    visit(mouse, address())
    calm = frames_of_a_move("1")
    switch_to("full")
    lively = frames_of_a_move("2")
    switch_to("system")
    assert lively > calm + 4


def test_no_page_or_card_breaks_an_axe_rule(mouse):
    def check():
        mouse.until("!s.moving")
        assert violations(mouse.page) == []

    visit(mouse, address(CHEQUERED, "x,xxxxx"))
    check()
    keys(mouse, "1 Enter")
    check()
    mouse.page.set_viewport_size({"width": 640, "height": 360})  # Where the pages scroll.
    for page in "Modes", "Help", "Back Realms":
        for name in page.split():
            click(mouse, name)
        check()
    mouse.page.set_viewport_size({"width": 1024, "height": 640})
    click(mouse, "Level 1,")
    play_by_keys(mouse, solution(1))
    check()


def test_without_webgl_the_grid_is_the_board(flat):
    state = visit(flat, address(TWO_GAPS + " x", "xx-xx,xxx,x")).state()
    block, empty = colours_at(flat, point(state, 0, 0), point(state, 5, 5))
    assert block[0] > 220
    assert empty == pytest.approx((0x2A, 0x0E, 0x45), abs=1)
    hold(flat, 0, 0.3, 4.3)
    assert flat.until("s.ghost")["ghost"] == [[0, 4], [0, 5], [1, 4], [1, 5]]
    flat.release()
    assert flat.until("s.score")["score"] == 410
    assert colours_at(flat, point(state, 0, 0)) == [empty]
    drop(flat, 1, 2, 0)  # A miss.
    click(flat, "Hammer")
    flat.tap(*point(state, 2, 0))
    assert flat.until("!s.moving && s.board[2][0] === '.'")["score"] == 410
    assert flat.page.locator(".bb-piece i").count() == 4
    assert violations(flat.page) == []

    visit(flat, "blockbuster/?level=38&seed=1")
    play_by_keys(flat, solution(38))
    assert flat.state()["ending"] == "won"
    visit(flat, "blockbuster/?mode=daily")
    play_by_keys(flat, daily_way(setup_of(flat).seed))
    flat.page.get_by_role("heading", name="Daily done!").wait_for()
    assert violations(flat.page) == []


def test_a_run_is_watched_and_heard_without_webgl(flat):
    run = play(aimless, Setup(3))
    visit(flat, f"blockbuster/#{links.pack(run.replay())}").until("s.playback === 'offered'")
    blocks = run.state.now.board.filled.bit_count()
    expect(flat.page.locator(".bb-grid .block")).to_have_count(blocks)
    assert violations(flat.page) == []
    click(flat, "Watch")
    hear(flat, "", "Placed the")
