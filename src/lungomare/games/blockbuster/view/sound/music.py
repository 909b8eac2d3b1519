"""Plays the loop. Bars go to the audio thread well ahead, so a busy page cannot make it stumble."""

from lungomare.browser.sound import Synth, Voice
from lungomare.games.blockbuster.view.sound.score import Style, bar

AHEAD_SECONDS = 8.0
URGENT_SECONDS = 1.0
VOICES_AT_ONCE = 6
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
        self._start = self._next_start = 0.0
        self._unqueued: list[Voice] = []  # The rest of the bar that begins at `_start`.

    def top_up(self) -> None:
        """Queue a few more notes if there is room. A whole bar would cost a slow phone a frame."""
        now = self._synth.context.currentTime
        if not self._unqueued and self._next_start < now + AHEAD_SECONDS:
            self._next_start = max(self._next_start, now + 0.05)
            self._open_bar()
        urgent = sum(self._start + voice.delay < now + URGENT_SECONDS for voice in self._unqueued)
        self._queue(max(urgent, VOICES_AT_ONCE))

    def queue_bar(self) -> None:
        self._open_bar()
        self._queue(len(self._unqueued))

    def stop(self) -> None:
        self._volume.gain.setTargetAtTime(0, self._synth.context.currentTime, FADE_SECONDS)

    def _open_bar(self) -> None:
        self._unqueued = sorted(bar(self.style, self._bar), key=lambda voice: voice.delay)
        self._start = self._next_start
        self._bar += 1
        self._next_start += self.style.bar_seconds

    def _queue(self, count: int) -> None:
        self._synth.play(self._unqueued[:count], self._start, self._warmth)
        del self._unqueued[:count]
