"""Measures an offline render of the sound: `python -m benchmarks.blockbuster.sound`."""

from array import array
from math import log10, sqrt
from typing import NamedTuple

from lungomare.games.blockbuster.view.art.themes import PIER, REALM_THEMES
from lungomare.games.blockbuster.view.sound.score import BARS
from tools import chromium
from tools.driver import Player, serving

RATE = 22_050

# The game's own synthesiser, on an offline context. It runs in the page's interpreter.
_RENDER = """
import js
from lungomare.browser.sound import Synth
from lungomare.games.blockbuster.view.art.themes import PIER, REALM_THEMES
from lungomare.games.blockbuster.view.sound import effects
from lungomare.games.blockbuster.view.sound.music import Music

context = js.OfflineAudioContext.new(1, {samples}, {rate})
synth = Synth(context)
{script}
context
"""
LEAD_IN = 0.3  # Seconds for the compressor to settle, as it has in a live context.

EFFECTS = {
    "pick up": "effects.PICK_UP",
    "place": "effects.PLACE",
    "line clear": "effects.line_clear(0, 1)",
    "combo": "effects.combo(0, 2)",
    "game over": "effects.GAME_OVER",
}
_ALL_AT_ONCE = """[
    *effects.PLACE, *effects.line_clear(0, 8), *effects.combo(0, 6), *effects.twinkle(0),
    *effects.CRACK, *effects.SMASH, *effects.fanfare(0),
]"""


class Recording(NamedTuple):
    samples: array[float]

    @property
    def peak_db(self) -> float:
        return _decibels(max(map(abs, self.samples)))

    @property
    def level_db(self) -> float:
        return _decibels(sqrt(sum(each * each for each in self.samples) / len(self.samples)))

    def between(self, start: float, end: float) -> Recording:
        return Recording(self.samples[round(start * RATE) : round(end * RATE)])

    def quietest_db(self, window: float = 0.25) -> float:
        starts = (step * window for step in range(int(len(self.samples) / RATE / window)))
        return min(self.between(start, start + window).level_db for start in starts)


def render_effect(player: Player, voices: str) -> Recording:
    return _render(player, 3.0, f"synth.play({voices}, {LEAD_IN})")


def render_loudest_moment(player: Player) -> Recording:
    """Every effect that one move can cause, over the music."""
    script = f"Music(synth, PIER.music).queue_bar()\nsynth.play({_ALL_AT_ONCE}, {LEAD_IN})"
    return _render(player, 3.0, script)


def render_music(player: Player, realm: str, first_bar: int, bars: int) -> Recording:
    """Any name that is not a realm's gives the music of the endless modes."""
    script = (
        f"music = Music(synth, REALM_THEMES.get({realm!r}, PIER).music, {first_bar})\n"
        f"for _ in range({bars}): music.queue_bar()"
    )
    return _render(player, bars * REALM_THEMES.get(realm, PIER).music.bar_seconds, script)


def _render(player: Player, seconds: float, script: str) -> Recording:
    code = _RENDER.format(samples=round(seconds * RATE), rate=RATE, script=script)
    return Recording(player.hear(code))


def _decibels(amplitude: float) -> float:
    return 20 * log10(max(amplitude, 1e-9))


def main() -> None:
    with serving() as site, chromium.launch() as browser:
        player = Player(browser, site).open("blockbuster/")
        print("Music: seconds, then dBFS: peak, level, quietest 1/4 s, the same across the seam")
        for name, theme in {"pier": PIER, **REALM_THEMES}.items():
            seam = BARS * theme.music.bar_seconds
            music = render_music(player, name, 0, BARS + 1)
            across = music.between(seam - 1, seam + 1)
            figures = seam, music.peak_db, music.level_db, music.quietest_db(), across.quietest_db()
            print(f"  {name:12}", *(f"{figure:6.1f}" for figure in figures))
        print("Effects: peak in dBFS")
        for name, voices in EFFECTS.items():
            print(f"  {name:12} {render_effect(player, voices).peak_db:6.1f}")
        print(f"  {'all at once':12} {render_loudest_moment(player).peak_db:6.1f}")


if __name__ == "__main__":
    main()
