"""Decides what is heard and felt for each thing that happens."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from lungomare.browser.page import vibrate
from lungomare.browser.scope import Scope, Timer
from lungomare.browser.sound import Synth, Voice
from lungomare.browser.speaker import Speaker
from lungomare.games.blockbuster.rules.events import (
    Cleared,
    Dealt,
    Event,
    Grew,
    Placed,
    Smashed,
    Used,
)
from lungomare.games.blockbuster.rules.placing import COMBO_LINES
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.sound import effects
from lungomare.games.blockbuster.view.sound.music import Music
from lungomare.games.blockbuster.view.sound.score import Style
from lungomare.games.blockbuster.view.stores import Settings

TOP_UP_SECONDS = 0.15
SOON_SECONDS = 0.045  # A voice due within this cannot wait for another frame.
VOICES_A_FRAME = 3
PLACE_BUZZ, CLEAR_BUZZ = (50,), (50, 50, 50)


class Band:
    def __init__(self, scope: Scope, agenda: Agenda, settings: Settings, style: Style) -> None:
        self._agenda, self._settings, self.style = agenda, settings, style
        self._music: Music | None = None
        self._timer = Timer(scope, self._keep_playing)
        self._speaker = Speaker(scope, enabled=self._is_audible, opened=lambda _: self._cue())

    def follow_settings(self) -> None:
        self._speaker.enable(self._is_audible)
        self._cue()

    def restyle(self, style: Style) -> None:
        self.style = style
        self._cue()

    def play(self, voices: Iterable[Voice]) -> None:
        if self._settings.effects and (synth := self._speaker.synth):
            in_order = sorted(voices, key=lambda voice: voice.delay)
            self._feed(synth, in_order, synth.context.currentTime)

    def accompany(self, events: list[Event]) -> None:
        self.play(voice for event in events for voice in self._voices(event))

    def buzz(self, events: list[Event]) -> None:
        """One pattern for each input, since a second would cut the first short."""
        if self._settings.haptics:
            if any(isinstance(event, Cleared) for event in events):
                vibrate(*CLEAR_BUZZ)
            elif any(isinstance(event, Placed | Smashed) for event in events):
                vibrate(*PLACE_BUZZ)

    @property
    def _is_audible(self) -> bool:
        return self._settings.music or self._settings.effects

    def _feed(self, synth: Synth, voices: list[Voice], start: float) -> None:
        """A combo has dozens of voices, so they are built a few at a time, ahead of their cues."""
        gone = synth.context.currentTime - start
        count = max(sum(voice.delay < gone + SOON_SECONDS for voice in voices), VOICES_A_FRAME)
        # One that a hidden tab has held back until it would be over is dropped.
        due = [voice for voice in voices[:count] if gone < voice.delay + voice.seconds]
        if gone:
            due = [replace(voice, delay=max(voice.delay - gone, 0)) for voice in due]
        self._speaker.play(due)
        if voices[count:]:
            self._agenda.after_picture(partial(self._feed, synth, voices[count:], start))

    def _voices(self, event: Event) -> Iterable[Voice]:
        key = self.style.key
        match event:
            case Placed():
                yield from effects.PLACE
            case Cleared(lines, before, after, streak=streak):
                yield from effects.line_clear(key, streak)
                if len(lines) >= COMBO_LINES:
                    yield from effects.combo(key, len(lines))
                if before.jewels != after.jewels:
                    yield from effects.twinkle(key)
                if before.ice != after.ice:
                    yield from effects.CRACK
                if before.bombs != after.bombs:
                    yield from effects.SMASH
            case Smashed():
                yield from effects.SMASH
            case Grew():
                yield from effects.SPROUT
            case Dealt():
                yield from effects.DEAL
            case Used(tool):
                yield from effects.UNDO if tool == "undo" else effects.hint(key)

    def _cue(self) -> None:
        if self._music and not (self._settings.music and self._music.style == self.style):
            self._music.stop()
            self._music = None
        if self._settings.music and self._speaker.synth and not self._music:
            self._music = Music(self._speaker.synth, self.style)
            self._keep_playing()

    def _keep_playing(self) -> None:
        if self._music:
            self._music.top_up()
            self._timer.start(TOP_UP_SECONDS)
