import pytest

from lungomare.games import GAMES
from tests.shell.kit import press

SOUND_KEYS = {"torre": "g", "fusion": "m", "blockbuster": "Escape"}
MOVES = {"torre": ["Space"] * 2, "fusion": ["1"], "blockbuster": ["1", "Enter"]}
TAKE_AWAY = """
delete window.AudioContext;
for (const name of ["vibrate", "share", "canShare", "clipboard", "locks", "userActivation"])
    delete Navigator.prototype[name];
"""
KEEP_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
}"""


def test_every_game_plays_and_shares_without_the_optional_apis(new_player):
    player = new_player(stepped=True)
    player.context.add_init_script(TAKE_AWAY)
    page = player.open().page
    for game in GAMES:
        player.follow(f"{game}/?seed=1")
        for key in SOUND_KEYS[game], *MOVES[game]:
            page.keyboard.press(key)
            player.frames(4, 100)
        assert page.evaluate("JSON.parse(lungomare.replay()).inputs.length") > 0
    player.follow("fusion/")
    press(player, "More tools")
    press(player, "Share this scene")
    assert "#run=" in page.get_by_label("To share").input_value()


@pytest.mark.parametrize("game", ["torre", "fusion"])
def test_interrupted_audio_comes_back_with_the_next_gesture(new_player, game):
    player = new_player(stepped=True)
    player.context.add_init_script(KEEP_AUDIO)
    page = player.open(f"{game}/").page
    page.keyboard.press(SOUND_KEYS[game])
    page.wait_for_function("() => audio.state === 'running'", polling=50)
    assert page.evaluate("audio.suspend().then(() => audio.state)") == "suspended"
    page.keyboard.press("Shift")
    page.wait_for_function("() => audio.state === 'running'", polling=50)
