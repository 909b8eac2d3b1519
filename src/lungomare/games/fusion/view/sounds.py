"""What each event sounds like. Everything with a pitch is in one pentatonic scale."""

from lungomare.browser.sound import Voice, pitch
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.events import (
    Attracted,
    Blasted,
    Event,
    Full,
    Fused,
    Grabbed,
    Hit,
    Hopped,
    Released,
    Spawned,
    Swept,
)
from lungomare.games.fusion.rules.items import DUCK, ROCK, members

SCALE = (60, 62, 64, 67, 69, 72, 74, 76)  # MIDI notes, one for each item.
LOUDEST_HIT = 16.0  # px/tick
SHIMMER_EVERY = 40  # Ticks.

FANFARE = tuple(
    Voice("triangle", pitch(note), 0.5, 0.1, delay=0.3 + 0.08 * step)
    for step, note in enumerate((79, 84, 88, 91))
)
_BLAST = (
    Voice("noise", 1800, 0.55, 0.5, glide_to=90),
    Voice("sine", 130, 0.45, 0.5, glide_to=36),
)
_HOP = (Voice("square", 330, 0.12, 0.05, glide_to=990),)
_SHIMMER = tuple(
    Voice("sine", pitch(note), 0.4, 0.035, delay=0.07 * step, attack=0.03)
    for step, note in enumerate((96, 93, 91))
)
_SWEEP = (Voice("noise", 3200, 0.3, 0.25, glide_to=300, attack=0.05, band="bandpass"),)
_REFUSAL = (Voice("triangle", 196, 0.12, 0.2), Voice("triangle", 147, 0.2, 0.2, delay=0.11))
_GRAB = (Voice("sine", 520, 0.06, 0.1, glide_to=700),)
_RELEASE = (Voice("sine", 620, 0.07, 0.08, glide_to=440),)


def voices_of(event: Event) -> tuple[Voice, ...]:
    match event:
        case Hit():
            return _knock(event.body.blend, min(event.speed / LOUDEST_HIT, 1.0))
        case Spawned(body):
            hertz = pitch(_notes(body.blend)[0] + 12)
            return (Voice("sine", hertz / 2, 0.14, 0.22, glide_to=hertz),)
        case Fused(body):
            return _chord(body.blend)
        case Blasted():
            return _BLAST
        case Hopped():
            return _HOP
        case Attracted(body) if body.zest % SHIMMER_EVERY == 0:
            return _SHIMMER
        case Swept():
            return _SWEEP
        case Full():
            return _REFUSAL
        case Grabbed():
            return _GRAB
        case Released():
            return _RELEASE
    return ()


def _knock(blend: Blend, force: float) -> tuple[Voice, ...]:
    gain = 0.03 + 0.22 * force
    if blend.parents is None:
        return (Voice("sine", pitch(_notes(blend)[0]), 0.12, gain),)
    if blend.counts[DUCK]:
        return (Voice("triangle", 170, 0.22, gain, glide_to=520),)
    if blend.counts[ROCK]:
        return Voice("sine", 110, 0.25, gain * 1.8, glide_to=45), Voice("noise", 420, 0.12, gain)
    if blend.squish:
        return (Voice("noise", 1100, 0.18, gain * 2, glide_to=220, band="bandpass"),)
    return (Voice("sine", pitch(_notes(blend)[0] - 12), 0.16, gain),)


def _chord(blend: Blend) -> tuple[Voice, ...]:
    """Its ingredients' notes, rising, so that each set has a sound of its own."""
    notes = _notes(blend)
    bells = (
        Voice("triangle", pitch(note + 12), 0.55, 0.13, delay=0.045 * step)
        for step, note in enumerate([*notes, notes[0] + 12])
    )
    return Voice("sine", 180, 0.2, 0.22, glide_to=720), *bells


def _notes(blend: Blend) -> list[int]:
    return [SCALE[item] for item in members(blend.ingredients)]
