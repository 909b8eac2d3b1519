"""Plays events, a few at a time: a falling pile would otherwise be hundreds of knocks."""

from lungomare.browser.scope import Scope
from lungomare.browser.speaker import Speaker
from lungomare.games.fusion.rules.events import Event, Hit, Spawned
from lungomare.games.fusion.view.sounds import voices_of

GAP_TICKS = 4  # Between two knocks, or two spawns.


class Audio:
    def __init__(self, scope: Scope, *, enabled: bool) -> None:
        self.speaker = Speaker(scope, enabled=enabled)
        self._heard_at: dict[type, int] = {Hit: -GAP_TICKS, Spawned: -GAP_TICKS}

    def play(self, events: list[Event], tick: int) -> None:
        if not self.speaker.enabled:
            return
        one_of_each = {type(event): event for event in events}
        if hits := [event for event in events if isinstance(event, Hit)]:
            one_of_each[Hit] = max(hits, key=lambda hit: hit.speed)
        for kind, event in one_of_each.items():
            if kind in self._heard_at:
                if tick - self._heard_at[kind] < GAP_TICKS:
                    continue
                self._heard_at[kind] = tick
            self.speaker.play(voices_of(event))
