"""A game in progress. Live play, bots, tests and verification all go through `Run.apply`."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from lungomare.core import codec
from lungomare.core.errors import BadInputError
from lungomare.core.replay import MAX_LATENESS, SUBTICKS, Input, Replay, Setup
from lungomare.core.rules import Result, Rules


@dataclass(frozen=True, slots=True)
class Snapshot:
    """An unfinished run as it is saved: the state to resume from, and how it was reached."""

    replay: Replay
    state: object

    def unless_unplayed(self, other: Snapshot) -> Snapshot:
        """For merging: a run under way is never replaced."""
        return self if self.replay.inputs else other


class Run[State, Event]:
    def __init__(self, rules: Rules[State, Event], setup: Setup) -> None:
        self.rules = rules
        self.setup = setup
        self.state = rules.start(setup)
        self.tick = 0
        self.inputs: list[Input] = []
        self._begun_under = rules.version

    @classmethod
    def from_replay(cls, rules: Rules[State, Event], replay: Replay) -> Self:
        """Play a replay to its end, refusing it if any part is illegal."""
        run = cls.at_start_of(rules, replay)
        run.follow(replay, run.length_of(replay))
        return run

    @classmethod
    def at_start_of(cls, rules: Rules[State, Event], replay: Replay) -> Self:
        if (replay.game, replay.rules) != (rules.game, rules.version):
            raise BadInputError(
                f"this run was made under rules {replay.rules} of {replay.game[:40]}; "
                f"this release plays rules {rules.version} of {rules.game}"
            )
        if replay.ticks and not rules.step:
            raise BadInputError(f"{rules.game} is played in turns: every tick is 0")
        for number, (tick, *_) in enumerate(replay.inputs, 1):
            if tick > replay.ticks:
                raise BadInputError(f"input {number}: it comes after the end of the run")
        return cls(rules, replay.setup)

    @classmethod
    def from_snapshot(cls, rules: Rules[State, Event], snapshot: Snapshot) -> Self:
        """Resume without replaying, which works under newer rules too."""
        replay = snapshot.replay
        run = cls(rules, replay.setup)
        run.state = codec.decode(type(run.state), snapshot.state, "state")
        run.tick = replay.ticks
        run.inputs = [Input(*recorded) for recorded in replay.inputs]
        run._begun_under = replay.rules
        return run

    def apply(self, move: Input) -> list[Event]:
        if move.tick != self.tick:
            raise BadInputError(f"it is for tick {move.tick}, but the run is at tick {self.tick}")
        if not -MAX_LATENESS <= move.offset < SUBTICKS:
            raise BadInputError(f"its offset must be from {-MAX_LATENESS} to {SUBTICKS - 1}")
        events = list(self.rules.apply(self.state, move))
        self.inputs.append(move)
        return events

    def play(self, action: str, *args: int | str, offset: int = 0) -> list[Event]:
        """Apply an input at the current tick."""
        return self.apply(Input(self.tick, offset, action, args))

    def advance(self, tick: int) -> list[Event]:
        """Simulate up to the start of `tick`."""
        events: list[Event] = []
        while self.tick < tick:
            if self.rules.step is None:
                raise BadInputError(f"{self.rules.game} is played in turns: every tick is 0")
            events += self.rules.step(self.state)
            self.tick += 1
        return events

    def length_of(self, replay: Replay) -> int:
        """The `until` that reaches its end."""
        return replay.ticks if self.rules.step else len(replay.inputs)

    def follow(self, replay: Replay, until: int) -> list[Event]:
        """Play on through a replay, up to a tick or, in a game played in turns, so many inputs."""
        events: list[Event] = []
        last_tick, count = (until, len(replay.inputs)) if self.rules.step else (0, until)
        for index in range(len(self.inputs), count):
            move = Input(*replay.inputs[index])
            if move.tick > last_tick:
                break
            try:
                events += self.advance(move.tick) + self.apply(move)
            except BadInputError as error:
                raise BadInputError(f"input {index + 1}: {error}") from error
        return events + self.advance(last_tick)

    def result(self) -> Result:
        return self.rules.result(self.state)

    def replay(self) -> Replay:
        return Replay(self.rules.game, self._begun_under, self.setup, self.tick, [*self.inputs])

    def snapshot(self) -> Snapshot:
        """For saving at once: it shares the live state."""
        return Snapshot(self.replay(), self.state)

    def digest(self) -> str:
        """A hash of every bit of the state."""
        return sha256(codec.dumps(self.state).encode()).hexdigest()[:16]
