"""Playing without sight, without a pointer and without colour."""

from playwright.sync_api import expect

from tests.axe import violations
from tests.fusion.pages import labels, press_button, press_keys, resize, start_with

FOCUS = """() => {
    const it = document.activeElement, { outlineStyle, outlineWidth } = getComputedStyle(it);
    const name = it.ariaLabel ?? it.innerText.trim().split('\\n').at(-1);
    return [name.split('.')[0], outlineStyle != 'none' && parseFloat(outlineWidth) >= 2];
}"""


def test_no_screen_or_dialog_breaks_an_accessibility_rule(player):
    page = player.page
    assert violations(page) == []
    start_with(player, *"12f3f4f5f6")
    for size in (1440, 900), (320, 568):
        resize(player, *size)
        press_button(player, "More tools")
        assert violations(page) == []
        for tool in "Object list", "Family tree":
            page.get_by_role("button", name=tool).press("Enter")
            assert violations(page) == []
            press_keys(player, "Escape")
        press_button(player, "Discovery book")
        for tab in page.locator(".tabs button").all()[:: 1 if size[0] == 320 else 3]:
            tab.tap()
            assert violations(page) == []
        press_keys(player, "Escape")


def test_two_objects_are_fused_from_the_list_and_all_is_spoken(player):
    page, spoken = player.page, player.page.locator(".roster [role=status]")
    start_with(player, *"284")
    expect(page.locator(".world [role=status]")).to_have_text("Star spawned. 3 objects.")
    press_keys(player, "l", "Enter")
    expect(spoken).to_have_text("Fuse Star with what?")
    expect(page.get_by_role("button", name="Star bottom", pressed=True)).to_be_focused()
    press_keys(player, "Tab", "Tab", "Space")
    assert labels(player.state()) == ["Rock", "Star + Apple"]
    expect(spoken).to_contain_text("Star + Apple. It rolls and attracts.")
    expect(page.get_by_role("button", name="Star + Apple")).to_be_focused()
    press_keys(player, "Escape", "z")
    expect(page.locator(".world [role=status]")).to_have_text("3 objects.")


def test_tab_reaches_every_control_and_the_focus_shows(player):
    start_with(player, *"12f")
    more = player.page.get_by_role("button", name="More tools")
    more.press("Enter")
    player.page.get_by_role("button", name="Clear").focus()
    stops = []
    for _ in range(20):
        stops.append(player.page.evaluate(FOCUS))
        press_keys(player, "Tab")
    assert all(is_ringed for _, is_ringed in stops)
    assert ", ".join(name for name, _ in stops) == (
        "Clear, Make chaos, Sandbox, Undo, Discovery book, More tools, Object list, Family tree, "
        "Sound, Share this scene, Settings, Back to the promenade, "
        "Melon, Apple, Bomb, Star, Cloud, Duck, Robot, Rock"
    )
    player.page.get_by_role("button", name="Sound").press("Escape")
    expect(more).to_be_focused()
    expect(more).to_have_attribute("aria-expanded", "false")


def test_each_state_has_a_shape_as_well_as_a_colour(player):
    page = player.page
    start_with(player, "1", "2")
    press_button(player, "More tools")
    expect(page.locator(".when-off")).to_be_visible()
    press_keys(player, "m")
    expect(page.locator(".when-off")).to_be_hidden()
    press_keys(player, "m", "l", "Enter")
    mark = "it => getComputedStyle(it, '::after').content.includes('✓')"
    assert [row.evaluate(mark) for row in page.locator(".roster li button").all()] == [True, False]
    press_keys(player, "Escape", "b")
    page.get_by_role("button", name="Pairs").tap()
    expect(page.locator(".pairs .unknown").first).to_have_css("border-top-style", "dashed")
    expect(page.locator(".tabs [aria-pressed=true]")).not_to_have_css("box-shadow", "none")
