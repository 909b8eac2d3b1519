"""A replay that can be wound to any moment, forwards or back."""

from copy import copy, deepcopy

from lungomare.core.replay import Replay
from lungomare.core.rules import Rules
from lungomare.core.run import Run

_TICKS_APART, _TURNS_APART = 240, 30


class Playback[State, Event]:
    """A position is a tick or, in a game played in turns, a count of inputs."""

    def __init__(self, rules: Rules[State, Event], replay: Replay) -> None:
        self.replay = replay
        self.run = Run.at_start_of(rules, replay)
        self.length = self.run.length_of(replay)
        self.position = 0
        self.stride = _TICKS_APART if rules.step else _TURNS_APART
        self._bookmarks = [_duplicate(self.run)]  # One for each stride that has been played.

    def advance(self, position: int) -> list[Event]:
        """Play on to `position`, or to the end. An illegal input is refused when it is reached."""
        position, events = min(position, self.length), []
        while (unmarked := len(self._bookmarks) * self.stride) <= position:
            events += self.run.follow(self.replay, unmarked)
            self._bookmarks.append(_duplicate(self.run))
        self.position = max(position, self.position)
        return events + self.run.follow(self.replay, self.position)

    def seek(self, position: int) -> None:
        """This replaces `run`."""
        nearest = min(position // self.stride, len(self._bookmarks) - 1)
        self.run, self.position = _duplicate(self._bookmarks[nearest]), nearest * self.stride
        self.advance(position)


def _duplicate[State, Event](run: Run[State, Event]) -> Run[State, Event]:
    twin = copy(run)
    twin.state, twin.inputs = deepcopy(run.state), [*run.inputs]
    return twin
