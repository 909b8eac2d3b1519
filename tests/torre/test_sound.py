from lungomare.games.torre.view.guide import lean_tone, spade_tone

RENDER = """
from lungomare.browser.sound import Synth
from lungomare.games.torre.view import sounds
from dataclasses import replace
import js

def render(voices):
    context = js.OfflineAudioContext.new(1, 4 * 22050, 22050)
    Synth(context).play(voices, 0.1)
    return context
"""
CASCADE = """[replace(voice, delay=voice.delay + n * sounds.SPLAT_GAP)
    for n in range(24) for voice in sounds.splat(1, n % 5 / 5)]"""
SOUNDS = ("sounds.plop(1)", "sounds.bell(72)", "sounds.splat(1, 0.5)", "sounds.RECORD", CASCADE)


def test_each_sound_is_audible_never_clips_and_dies_away(new_player):
    player = new_player().open("torre/")
    player.python(RENDER)
    for sound in SOUNDS:
        samples = player.hear(f"render({sound})")
        assert 0.1 < max(map(abs, samples)) < 1, sound
        assert max(map(abs, samples[-22050:])) < 0.001, sound


def test_the_guide_pans_to_the_spade_and_the_lean_and_rises_with_both():
    left, over, right = map(spade_tone, (-80, 0, 80))
    assert left.pan < over.pan == 0 < right.pan
    assert left.hertz == right.hertz < over.hertz / 1.5
    straight, slight, perilous = map(lean_tone, (0, -25, -70))
    assert 0 == straight.gain < slight.gain < perilous.gain
    assert (perilous.pan, perilous.hertz > 1.5 * slight.hertz) == (-1, True)
