"""The server's leaderboard, as the page sees it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from lungomare.browser import calendar
from lungomare.browser.network import Answer, ask
from lungomare.browser.scope import Scope
from lungomare.core import codec
from lungomare.core.errors import BadInputError
from lungomare.core.replay import Replay

ROWS = 20


@dataclass(frozen=True, slots=True)
class Row:
    id: int
    name: str
    score: int
    day: str
    summary: dict[str, int | bool]
    watchable: bool


@dataclass(frozen=True, slots=True)
class _Board:
    scores: list[Row]


@dataclass(frozen=True, slots=True)
class _Posted:
    rank: int
    rank_that_day: int


@dataclass(frozen=True, slots=True)
class _Refusal:
    detail: str


class Outcome(NamedTuple):
    words: str
    is_posted: bool = False
    is_final: bool = True  # If not, the same post may yet succeed.


class BoardClient:
    def __init__(self, scope: Scope, root: str) -> None:
        self._scope, self._address = scope, f"{root}api/scores"

    def read(
        self, game: str, mode: str, day: str | None, done: Callable[[list[Row] | None], object]
    ) -> None:
        """`done` gets None when there is no board to be had."""

        def answered(answer: Answer) -> None:
            try:
                rows = codec.parse(_Board, answer.text, "the board").scores
            except BadInputError:
                rows = None
            done(rows)

        query = f"?game={game}&mode={mode}&limit={ROWS}" + (f"&day={day}" if day else "")
        ask(self._scope, self._address + query, None, answered)

    def fetch_replay(self, entry: int, done: Callable[[Replay | None], object]) -> None:
        def answered(answer: Answer) -> None:
            try:
                replay = Replay.from_json(answer.text)
            except BadInputError:
                replay = None
            done(replay)

        ask(self._scope, f"{self._address}/{entry}/replay", None, answered)

    def post(self, name: str, replay: Replay, done: Callable[[Outcome], object]) -> None:
        body = codec.dumps({"name": name, "replay": replay, "day": calendar.today()})
        ask(self._scope, self._address, body, lambda answer: done(_outcome(answer)))


def _outcome(answer: Answer) -> Outcome:
    try:
        if answer.status == 201:
            ranks = codec.parse(_Posted, answer.text, "the answer")
            overall = "" if ranks.rank == ranks.rank_that_day else f", and {ranks.rank} of all time"
            return Outcome(f"Posted: number {ranks.rank_that_day} for the day{overall}.", True)
        if answer.status == 409:
            return Outcome("This run is already on the board.", True)
        if answer.status in (413, 422):
            return Outcome(f"Not posted: {codec.parse(_Refusal, answer.text, 'why').detail}.")
    except BadInputError:
        pass  # Something else has answered, such as a hotel's sign-in page.
    return Outcome("The board is out of reach. Post this later, from Yours.", is_final=False)
