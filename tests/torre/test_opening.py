import pytest

from tests.pictures import screenshot, share_that_differs
from tools.driver import LAPTOP, PHONE

HOLD_AT = """ms => document.getAnimations().forEach((animation) => {
    if (animation.effect.target.closest(".film")) {
        animation.pause();
        animation.currentTime = ms;
    } else animation.finish();
})"""
SCENE_ONLY = "for (const it of document.querySelectorAll('.hud, #loading')) it.hidden = true"


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP])
def test_the_tower_sways_before_python_is_up_and_hands_over_with_no_jump(new_player, viewport):
    player = new_player(viewport, stepped=True)
    page, held_back = player.page, []
    page.route("**/*.wasm", lambda route: held_back.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(player.site + "torre/")
    page.evaluate("document.fonts.ready")
    assert page.evaluate("document.querySelector('.film').getAnimations({subtree: true}).length")

    pictures = []
    page.evaluate(SCENE_ONLY)
    for moment_ms in 3100 + 400, 3100 + 1550:
        page.evaluate(HOLD_AT, moment_ms)
        pictures.append(screenshot(page))
    held_back[0].continue_()
    player.ready()
    player.frames(1)
    assert not page.locator(".film").count()

    earlier, filmed, live = *pictures, screenshot(page)
    jump = share_that_differs(filmed, live)
    assert jump < 0.001
    assert share_that_differs(earlier, filmed) > max(10 * jump, 0.005)
