"""Sounds as data, and the synthesiser that plays them on a live or an offline context."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from lungomare.browser.webaudio import Band, BaseContext, Buffer, Node, Param, Source, Wave
from lungomare.core.rng import Rng

_SILENT = 0.0001  # An exponential ramp cannot reach zero.
_NOISE_SAMPLES = 12_000


@dataclass(frozen=True, slots=True)
class Voice:
    """One struck note: a quick attack, then an exponential decay over `seconds`.

    Noise is filtered by `band` at `hertz`. Either kind glides to `glide_to` as it decays.
    """

    wave: Wave | Literal["noise"]
    hertz: float
    seconds: float
    gain: float
    delay: float = 0.0
    glide_to: float | None = None
    attack: float = 0.004
    band: Band = "lowpass"


def pitch(midi_note: float) -> float:
    """Hertz, where 69 is the A at 440 and each step is a semitone."""
    return 440.0 * float(2.0 ** ((midi_note - 69) / 12))


class Synth:
    def __init__(self, context: BaseContext) -> None:
        self.context = context
        # Many sounds at once must not clip.
        self.output = context.createDynamicsCompressor()
        self.output.connect(context.destination)

    def play(self, voices: Iterable[Voice], at: float, into: Node | None = None) -> None:
        for voice in voices:
            start = at + voice.delay
            end = start + voice.seconds
            envelope = self.context.createGain()
            gain = envelope.gain
            gain.setValueAtTime(0, start)
            gain.linearRampToValueAtTime(voice.gain, start + voice.attack)
            gain.exponentialRampToValueAtTime(_SILENT, end)
            envelope.connect(into or self.output)
            source, frequency = self._source(voice, envelope)
            frequency.setValueAtTime(voice.hertz, start)
            if voice.glide_to:
                frequency.exponentialRampToValueAtTime(voice.glide_to, end)
            source.start(start)
            source.stop(end)

    def _source(self, voice: Voice, into: Node) -> tuple[Source, Param]:
        if voice.wave != "noise":
            oscillator = self.context.createOscillator()
            oscillator.type = voice.wave
            oscillator.connect(into)
            return oscillator, oscillator.frequency
        noise = self.context.createBufferSource()
        noise.buffer, noise.loop = self._noise, True
        band = self.context.createBiquadFilter()
        band.type = voice.band
        noise.connect(band)
        band.connect(into)
        return noise, band.frequency

    @cached_property
    def _noise(self) -> Buffer:
        rng = Rng(1)
        # Four 16-bit samples from each draw: the first sound must not cost a frame.
        bits = array("Q", (rng.bits() for _ in range(_NOISE_SAMPLES // 4)))
        samples = array("f", [sample / 32768 for sample in array("h", bits.tobytes())])
        buffer = self.context.createBuffer(1, len(samples), self.context.sampleRate)
        buffer.getChannelData(0).assign(samples)
        return buffer


class Drone:
    """A held tone, silent at first, that lasts as long as its context."""

    _GLIDE_SECONDS = 0.015  # Long enough not to click.

    def __init__(self, synth: Synth, wave: Wave) -> None:
        self._context = context = synth.context
        oscillator, volume = context.createOscillator(), context.createGain()
        panner = context.createStereoPanner()
        oscillator.type, volume.gain.value = wave, 0.0
        oscillator.connect(volume)
        volume.connect(panner)
        panner.connect(synth.output)
        oscillator.start()
        self._params = oscillator.frequency, panner.pan, volume.gain

    def glide(self, hertz: float, pan: float, gain: float) -> None:
        now = self._context.currentTime
        for param, value in zip(self._params, (hertz, pan, gain), strict=True):
            param.setTargetAtTime(value, now, self._GLIDE_SECONDS)

    def hush(self) -> None:
        self._params[-1].setTargetAtTime(0.0, self._context.currentTime, self._GLIDE_SECONDS)
