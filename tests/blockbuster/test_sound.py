import pytest

from benchmarks.blockbuster import sound
from lungomare.games.blockbuster.view.art.themes import PIER, REALM_THEMES
from lungomare.games.blockbuster.view.sound import effects
from lungomare.games.blockbuster.view.sound.score import BARS, bar
from tests.blockbuster.kit import address, click, drop, keys, visit

LISTEN = """
window.heard = { contexts: [], notes: 0, ahead: 0, buzzes: [] };
navigator.vibrate = pattern => heard.buzzes.push(pattern);
window.AudioContext = class extends AudioContext {
  constructor() { super(); heard.contexts.push(this); }
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  heard.notes++;
  heard.ahead = Math.max(heard.ahead, when - this.context.currentTime);
  start.call(this, when);
};
"""


@pytest.mark.parametrize("theme", [PIER, *REALM_THEMES.values()], ids=["pier", *REALM_THEMES])
def test_the_loop_lasts_a_minute_before_it_repeats(theme):
    bars = [tuple(bar(theme.music, number)) for number in range(BARS + 1)]
    assert BARS * theme.music.bar_seconds >= 60
    assert (len(set(bars)), bars[BARS]) == (BARS, bars[0])


def test_the_combo_chord_is_major_and_rises_with_the_lines():
    chords = [[voice.hertz for voice in effects.combo(0, lines)[:4]] for lines in range(2, 7)]
    for root, *others in chords:
        assert [hertz / root for hertz in others] == pytest.approx([5 / 4, 3 / 2, 2], rel=0.01)
    roots = [chord[0] for chord in chords]
    assert roots == sorted(set(roots))


def test_an_offline_render_is_audible_unclipped_and_has_no_gap_at_the_seam(new_player):
    player = new_player().open("blockbuster/")
    music, seam = sound.render_music(player, "pier", BARS - 1, 2), PIER.music.bar_seconds
    assert -30 < music.level_db < -20
    assert music.between(seam - 1, seam + 1).quietest_db() > music.level_db - 12
    for voices in sound.EFFECTS.values():
        assert music.level_db + 10 < sound.render_effect(player, voices).peak_db < -1
    assert sound.render_loudest_moment(player).peak_db < 0


def test_sound_and_haptics_start_with_a_gesture_and_obey_remembered_switches(new_player):
    player = new_player(reduced_motion="reduce")
    player.context.add_init_script(LISTEN)
    position = address(".xxxxxxxxx")
    page = player.open(position).page
    assert page.evaluate("heard.contexts.length") == 0
    keys(player, "Shift")
    assert page.evaluate("heard.notes") > 0  # The music, since no effect was due.
    page.wait_for_function(
        "() => heard.ahead > 5"
    )  # Seconds for which a busy page could not stop it.
    drop(player, 0, 5, 5)
    drop(player, 1, 0, 0)
    assert page.evaluate("heard.buzzes") == [50, [50, 50, 50]]

    keys(player, "m")
    click(player, "Music", "switch")
    click(player, "Haptics", "switch")
    visit(player, position)
    page.wait_for_function("() => heard.contexts[0].state === 'closed'")
    page.evaluate("heard.notes = 0; heard.buzzes = []")
    keys(player, "Shift")
    assert page.evaluate("heard.notes") == 0
    drop(player, 0, 5, 5)
    assert page.evaluate("[heard.notes > 0, heard.buzzes]") == [True, []]

    keys(player, "m")
    click(player, "Effects", "switch")
    visit(player, position)
    page.evaluate("heard.notes = 0")
    drop(player, 0, 0, 0)
    assert (player.state()["score"], page.evaluate("heard.notes")) == (110, 0)
