"""Plays the loop. Bars go to the audio thread well ahead, so a busy page cannot make it stumble."""

from lungomare.browser.sound import Synth
from lungomare.games.blockbuster.view.sound.score import Style, bar

AHEAD_SECONDS = 8.0
VOLUME = 0.45
WARMTH_HERTZ = 4200
FADE_SECONDS = 0.08


class Music:
    """One playing of the loop, from now until `stop`."""

    def __init__(self, synth: Synth, style: Style, first_bar: int = 0) -> None:
        self.style = style
        self._synth = synth
        self._volume = synth.context.createGain()
        self._volume.gain.value = VOLUME
        self._volume.connect(synth.output)
        self._warmth = synth.context.createBiquadFilter()
        self._warmth.frequency.value = WARMTH_HERTZ
        self._warmth.connect(self._volume)
        self._bar = first_bar
        self._next_start = 0.0

    def top_up(self) -> None:
        """Queue one more bar if there is room. One at a time never costs a frame."""
        now = self._synth.context.currentTime
        if self._next_start < now + AHEAD_SECONDS:
            self._next_start = max(self._next_start, now + 0.05)
            self.queue_bar()

    def queue_bar(self) -> None:
        self._synth.play(bar(self.style, self._bar), self._next_start, self._warmth)
        self._bar += 1
        self._next_start += self.style.bar_seconds

    def stop(self) -> None:
        self._volume.gain.setTargetAtTime(0, self._synth.context.currentTime, FADE_SECONDS)
