"""The sound effects. Tuned ones take the key of the music, in semitones from C."""

from functools import cache

from lungomare.browser.sound import Voice, pitch

_PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)
_MAJOR = (0, 4, 7, 12, 16, 19, 24, 28)
_COMBO_ROOTS = (60, 65, 67, 72, 77)  # For two lines up to six: all major chords of the key.

PICK_UP = (
    Voice("sine", 620, 0.16, 0.26, glide_to=2100),
    Voice("noise", 2600, 0.12, 0.08, glide_to=7000, attack=0.02, band="bandpass"),
)
PLACE = (
    Voice("sine", 190, 0.26, 0.55, glide_to=48),
    Voice("triangle", 430, 0.11, 0.3, glide_to=210),
    Voice("noise", 2300, 0.045, 0.3, attack=0.001, band="bandpass"),
)
MISS = (
    Voice("triangle", 300, 0.16, 0.2, glide_to=210),
    Voice("triangle", 220, 0.22, 0.2, delay=0.08, glide_to=150),
)
DEAL = tuple(Voice("sine", 500 + 130 * n, 0.12, 0.1, 0.1 + 0.07 * n, 1200) for n in range(3))
UNDO = (Voice("sine", 1100, 0.3, 0.25, glide_to=260, attack=0.04),)
SMASH = (
    Voice("noise", 2400, 0.6, 0.45, 0.08, glide_to=160),
    Voice("sine", 130, 0.5, 0.5, 0.08, glide_to=35),
)
CRACK = tuple(Voice("noise", 4200, 0.09, 0.3, 0.08 + 0.045 * n, band="bandpass") for n in range(3))
SPROUT = (Voice("triangle", 160, 0.35, 0.2, delay=0.3, glide_to=420, attack=0.06),)
GAME_OVER = tuple(
    voice
    for step, note in enumerate((55, 51, 48, 43))
    for voice in (
        Voice("triangle", pitch(note), 0.7 + 0.4 * step, 0.4, 0.35 + 0.22 * step, pitch(note - 3)),
        Voice("sine", pitch(note - 10), 0.5, 0.4, 0.35 + 0.22 * step, 30),
    )
)


@cache
def line_clear(key: int, streak: int) -> tuple[Voice, ...]:
    """Breaking glass and a chime, which climbs with each clearing move in a row."""
    root = 79 + key + _PENTATONIC[min(streak, len(_PENTATONIC)) - 1]
    shards = [
        Voice("sine", hertz, 0.3, 0.05, delay=0.06 + 0.031 * index)
        for index, hertz in enumerate((5270, 3910, 6640, 4480, 7350, 5830))
    ]
    crash = Voice("noise", 5200, 0.55, 0.2, delay=0.05, band="highpass")
    return crash, *shards, *_bell(root, 0.05), *_bell(root + 5, 0.14)


@cache
def combo(key: int, lines: int) -> tuple[Voice, ...]:
    """A rising major chord that starts higher and runs longer with each further line."""
    root = _COMBO_ROOTS[min(lines - 2, len(_COMBO_ROOTS) - 1)] + key
    notes = [root + step for step in _MAJOR[: min(lines + 2, 6)]]
    run = [Voice("triangle", pitch(n), 1.3, 0.22, 0.1 + 0.07 * i) for i, n in enumerate(notes)]
    held = 0.1 + 0.07 * len(notes)
    return *run, *(Voice("square", pitch(n), 1.2, 0.035, held, attack=0.02) for n in notes[-3:])


def twinkle(key: int) -> list[Voice]:
    return [voice for n in range(3) for voice in _bell(91 + key + _MAJOR[n] + 5, 0.2 + n * 0.06)]


def hint(key: int) -> list[Voice]:
    return [*_bell(76 + key, 0), *_bell(83 + key, 0.09)]


def fanfare(key: int) -> list[Voice]:
    notes = (67, 0.45), (72, 0.57), (76, 0.69), (79, 0.81), (76, 1.05), (79, 1.17), (84, 1.17)
    return [Voice("triangle", pitch(note + key), 1.5, 0.24, delay) for note, delay in notes]


def _bell(note: int, delay: float) -> tuple[Voice, Voice]:
    hertz = pitch(note)
    return Voice("sine", hertz, 1.1, 0.17, delay), Voice("sine", hertz * 2.76, 0.35, 0.04, delay)
