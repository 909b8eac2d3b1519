"""The lo-fi loop, written out bar by bar: electric piano, bass, brushed drums and a little tune."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lungomare.browser.sound import Voice, pitch
from lungomare.browser.webaudio import Wave
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.view.sound.grooves import Groove


class Style(NamedTuple):
    tempo: int  # Beats a minute.
    key: int  # Semitones from C.
    lead: Wave
    tune: int  # Seeds the melody.
    groove: Groove

    @property
    def bar_seconds(self) -> float:
        return 4 * 60 / self.tempo


class Chord(NamedTuple):
    """MIDI notes."""

    bass: int
    keys: tuple[int, ...]


C9, D9, E7 = Chord(36, (55, 59, 62, 64)), Chord(38, (53, 57, 60, 64)), Chord(40, (55, 59, 62, 67))
F9, G13, A9 = Chord(41, (57, 60, 64, 67)), Chord(43, (53, 57, 59, 64)), Chord(45, (55, 59, 60, 64))
F_MINOR, G_SUS = Chord(41, (56, 60, 62, 67)), Chord(43, (53, 57, 60, 62))
PHRASES = (
    (F9, E7, D9, C9),
    (F9, E7, D9, G13),
    (C9, A9, D9, G13),
    (C9, A9, F9, G_SUS),
    (A9, E7, F9, F_MINOR),
    (E7, A9, D9, G_SUS),
)
CHORDS = tuple(chord for phrase in PHRASES for chord in phrase)
BARS = len(CHORDS)

SWING = 0.09  # Beats by which an off-beat comes late.
RHYTHMS = ((0.5, 1, 2, 3.5), (0, 1.5, 2.5), (1, 1.5, 2, 3), (0.5, 2, 2.5))
BREATHER = 4  # The phrase in which the drums rest.
STROKES = {"X": 1.0, "x": 0.6}
KICK = Voice("sine", 115, 0.4, 0.36, glide_to=38)
SNARE = Voice("noise", 1700, 0.3, 0.2, band="bandpass")
HAT = Voice("noise", 6000, 0.09, 0.07, band="highpass")


def bar(style: Style, number: int) -> list[Voice]:
    """The voices of one bar, delayed from its start. The loop repeats every `BARS`."""
    number %= BARS
    phrase, place = divmod(number, 4)
    chord = CHORDS[number]
    parts = [*_piano(style, chord, place), *_bass(style, chord, place), *_crackle(style, number)]
    if phrase != BREATHER:
        parts += _drums(style, place)
    if phrase:
        parts += _melody(style, chord, phrase, place)
    return parts


def _at(style: Style, beat: float) -> float:
    return (beat + (SWING if beat % 1 else 0)) * 60 / style.tempo


def _piano(style: Style, chord: Chord, place: int) -> Iterator[Voice]:
    strokes = (0, 0.085, 9.0), (2.5 if place % 2 else 1.5, 0.045, 4.5)
    for beat, gain, seconds in strokes:
        for finger, note in enumerate(chord.keys):
            delay = _at(style, beat) + finger * 0.022
            yield Voice("triangle", pitch(note + style.key), seconds, gain, delay, attack=0.02)
    # A second, slightly flat copy of the top note beats against the first, like worn tape.
    yield Voice("sine", pitch(chord.keys[-1] + style.key - 0.1), 8.0, 0.04, attack=0.5)


def _bass(style: Style, chord: Chord, place: int) -> Iterator[Voice]:
    line = (0, 0, 3.5), (2.5, 0, 1.6), (3.5, 7 if place % 2 else 12, 0.9)
    for beat, interval, seconds in line:
        hertz = pitch(chord.bass + style.key + interval)
        yield Voice("triangle", hertz, seconds, 0.2, _at(style, beat), attack=0.015)


def _drums(style: Style, place: int) -> Iterator[Voice]:
    for drum, pattern in zip((KICK, SNARE, HAT), style.groove, strict=True):
        for eighth, mark in enumerate(pattern):
            if mark in STROKES:
                yield replace(drum, gain=drum.gain * STROKES[mark], delay=_at(style, eighth / 2))
    if place == 3:  # A soft fill leads into the next phrase.
        yield replace(SNARE, gain=SNARE.gain / 3, delay=_at(style, 3.75))


def _crackle(style: Style, number: int) -> Iterator[Voice]:
    """Dust on the record."""
    rng = Rng.stream(style.tune, number, BARS)
    for _ in range(4):
        hertz, gain, delay = rng.uniform(1500, 4000), rng.uniform(0.02, 0.06), rng.random()
        yield Voice("noise", hertz, 0.012, gain, delay * style.bar_seconds, None, 0.001, "bandpass")


def _melody(style: Style, chord: Chord, phrase: int, place: int) -> Iterator[Voice]:
    """Two phrases share each idea, so that it returns over new chords. A phrase ends on a rest."""
    rng = Rng.stream(style.tune, phrase // 2, place % 2)
    rhythm, step = rng.choice(RHYTHMS), rng.below(len(chord.keys))
    for beat in rhythm[:1] if place == 3 else rhythm:
        hertz = pitch(chord.keys[step] + style.key + 12)
        yield Voice(style.lead, hertz, 2.2, 0.07, _at(style, beat), attack=0.012)
        yield Voice("sine", hertz, 1.6, 0.018, _at(style, beat) + 45 / style.tempo)  # Its echo.
        step = (step + rng.choice((-1, -1, 1, 2))) % len(chord.keys)
