"""Plays events, a few at a time: a falling pile would otherwise be hundreds of knocks."""

from lungomare.browser.scope import Scope
from lungomare.browser.speaker import Speaker
from lungomare.games.fusion.rules.events import Event, Hit
from lungomare.games.fusion.view.sounds import voices_of

GAP_TICKS = 3  # Between two knocks.


class Audio:
    def __init__(self, scope: Scope, *, enabled: bool) -> None:
        self.speaker = Speaker(scope, enabled=enabled)
        self._knocked_at = -GAP_TICKS

    def play(self, events: list[Event], tick: int) -> None:
        if not self.speaker.enabled:
            return
        hits = [event for event in events if isinstance(event, Hit)]
        if hits and tick - self._knocked_at >= GAP_TICKS:
            self._knocked_at = tick
            self.speaker.play(voices_of(max(hits, key=lambda hit: hit.speed)))
        one_of_each = {type(event): event for event in events if not isinstance(event, Hit)}
        for event in one_of_each.values():
            self.speaker.play(voices_of(event))
