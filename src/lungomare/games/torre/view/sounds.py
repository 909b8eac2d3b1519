"""Plops, bells and splats."""

from collections.abc import Sequence

from lungomare.browser.sound import Voice, pitch
from lungomare.games.torre.rules.events import Event, Landed, Lost, Released
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view.scene.fanfare import LOSS_SECONDS

Sound = Sequence[Voice]

_TONIC = 72
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_STEP = 14  # Two octaves up, where a streak's bell stays.
# A small bell's partials: the ratio to its note, the loudness, and the seconds that each rings.
_PARTIALS = ((1.0, 1.0, 1.3), (2.0, 0.3, 0.8), (2.76, 0.22, 0.45), (5.4, 0.08, 0.18))

SPLAT_GAP = 0.07  # Seconds. Any closer, and a cascade would be a roar.

WHOOSH = (Voice("noise", 1500, 0.16, 0.1, glide_to=500, attack=0.04, band="bandpass"),)
SLIP = (Voice("sine", 620, 0.3, 0.14, glide_to=260, attack=0.03),)
GUST = (Voice("noise", 320, 3.4, 0.22, glide_to=700, attack=1.2, band="bandpass"),)
CLACK = (Voice("triangle", 900, 0.06, 0.3, glide_to=500), Voice("noise", 3000, 0.05, 0.15))
PRINTER = tuple(
    Voice("noise", 2600 + 500 * (line % 2), 0.05, 0.2, 0.07 * line, band="bandpass")
    for line in range(10)
)


def bell(note: int, delay: float = 0.0, gain: float = 0.2) -> Sound:
    return [
        Voice("sine", pitch(note) * ratio, seconds, gain * share, delay)
        for ratio, share, seconds in _PARTIALS
    ]


def streak_note(streak: int) -> int:
    octave, degree = divmod(min(streak - 1, _HIGHEST_STEP), len(_MAJOR_SCALE))
    return _TONIC + 12 * octave + _MAJOR_SCALE[degree]


def chime(delay: float, *steps: int) -> Sound:
    return [
        v for beat, step in enumerate(steps) for v in bell(_TONIC + step, delay + 0.11 * beat, 0.11)
    ]


POSTCARD = chime(0.3, 7, 12)
RECORD = chime(LOSS_SECONDS + 0.3, 0, 4, 7, 12, 16)


def plop(mass: float) -> Sound:
    """Heavier is deeper."""
    hertz = 330 / mass**0.5
    return (
        Voice("sine", hertz, 0.17, 0.5, glide_to=0.3 * hertz),
        Voice("sine", 0.9 * hertz, 0.11, 0.14, 0.06, glide_to=2.1 * hertz, attack=0.02),
        Voice("noise", 900, 0.08, 0.2, glide_to=200),
    )


def splat(nearness: float, variety: float) -> Sound:
    """Both run from 0 to 1."""
    gain = 0.3 + 0.7 * nearness
    return (
        Voice("noise", 1500 + 1100 * variety, 0.34, 0.55 * gain, glide_to=160),
        Voice("sine", 140 + 50 * variety, 0.24, 0.42 * gain, glide_to=48),
        Voice("noise", 1900, 0.06, 0.2 * gain, 0.09 + 0.05 * variety, band="bandpass"),
    )


def sound_of(event: Event) -> Sound:
    match event:
        case Released():
            return WHOOSH
        case Lost():
            return SLIP
        case Landed(scoop, _, streak):
            landing = CLACK if scoop.flavour is Flavour.CIALDA else plop(scoop.body.mass)
            return [*landing, *bell(streak_note(streak), 0.03)] if streak else landing
        case _:
            return ()
