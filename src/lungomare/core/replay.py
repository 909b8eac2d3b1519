"""A run written down: a rules version, a seed and a list of inputs."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lungomare.core import codec
from lungomare.core.errors import BadInputError

FORMAT = 1
MAX_SEED = (1 << 53) - 1  # The largest whole number that JavaScript's JSON keeps exactly.
SUBTICKS = 1000
MAX_LATENESS = 6 * SUBTICKS

# Limits on a replay from outside.
MAX_BYTES = 2_000_000
MAX_INPUTS = 50_000
MAX_TICKS = 60 * 60 * 60  # An hour.


class Input(NamedTuple):
    """One thing that a player did, applied before `tick` is simulated.

    `offset` is the moment itself, in thousandths of a tick from the start of `tick`. It is
    negative when the event reached the game after its own tick had been simulated.
    """

    tick: int
    offset: int
    action: str
    args: tuple[int | str, ...] = ()

    def integers(self, count: int) -> tuple[int, ...]:
        """The arguments, which must be exactly `count` whole numbers."""
        numbers = tuple(arg for arg in self.args if isinstance(arg, int))
        if not len(numbers) == len(self.args) == count:
            raise BadInputError(f"{self.action} takes {count} whole numbers")
        return numbers


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides a run's first state. `options` are the game's own."""

    seed: int
    mode: str = "classic"
    practice: bool = False
    options: dict[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= MAX_SEED:
            raise BadInputError(f"the seed must be a whole number from 0 to {MAX_SEED}")

    def as_practice(self, **options: object) -> Setup:
        """For playing somebody else's run, with any options that are the player's own."""
        return replace(self, practice=True, options=self.options | options)


@dataclass(frozen=True, slots=True)
class Replay:
    game: str
    rules: int
    setup: Setup
    ticks: int
    inputs: list[tuple[int, int, str, tuple[int | str, ...]]]
    format: int = FORMAT

    def to_json(self) -> str:
        return codec.dumps(self)

    @staticmethod
    def from_json(text: str | bytes) -> Replay:
        if len(text) > MAX_BYTES:
            raise BadInputError(f"the replay is larger than {MAX_BYTES:,} bytes")
        return Replay.from_data(codec.loads(text, "the replay"))

    @staticmethod
    def from_data(data: object) -> Replay:
        if isinstance(data, dict):
            if data.get("format") != FORMAT:
                raise BadInputError(
                    f"the replay is not in format {FORMAT}, which this release reads"
                )
            if isinstance(inputs := data.get("inputs"), list) and len(inputs) > MAX_INPUTS:
                raise BadInputError(f"the replay has more than {MAX_INPUTS:,} inputs")
        replay = codec.decode(Replay, data, "replay")
        if not 0 <= replay.ticks <= MAX_TICKS:
            raise BadInputError(f"a replay lasts from 0 to {MAX_TICKS:,} ticks, which is an hour")
        return replay
