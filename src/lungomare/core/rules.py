"""What a game's rules must provide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lungomare.core.replay import Input, Setup


@dataclass(frozen=True, slots=True)
class Result:
    score: int
    finished: bool
    summary: dict[str, int | bool] = field(default_factory=dict)  # Kept beside the score.


@dataclass(frozen=True, slots=True)
class Rules[State, Event]:
    """A state is a dataclass that `codec` can write. `apply` and `step` change it in place and
    return what happened, for the view to show. `start` and `apply` refuse what is illegal with
    `BadInputError`, before changing anything.
    """

    game: str
    version: int
    start: Callable[[Setup], State]
    apply: Callable[[State, Input], Sequence[Event]]
    result: Callable[[State], Result]
    step: Callable[[State], Sequence[Event]] | None = None  # None in a game played in turns.
