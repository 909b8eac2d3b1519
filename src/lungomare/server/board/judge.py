"""Turns a posted body into a verified score. It runs in a worker process."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from unicodedata import category

from lungomare.core import codec, daily
from lungomare.core.errors import BadInputError
from lungomare.core.links import MAX_NAME
from lungomare.core.replay import Replay
from lungomare.server.board import ranking

# Local dates run from 12 hours behind UTC's to 14 ahead.
_BEHIND, _AHEAD = timedelta(hours=12), timedelta(hours=14)


@dataclass(frozen=True, slots=True)
class _Post:
    name: str
    replay: object
    day: str | None = None


@dataclass(frozen=True, slots=True)
class Verified:
    name: str
    game: str
    mode: str
    day: date
    score: int
    summary: dict[str, int | bool]
    rules: int
    fingerprint: str
    replay: str


def judge(body: bytes, now: datetime) -> Verified:
    """`now` is in the server's time zone."""
    post = codec.parse(_Post, body, "request")
    name, replay = _checked_name(post.name), Replay.from_data(post.replay)
    day = _board_day(daily.day_of(replay.setup), post.day, now)
    run = ranking.ranked(replay)
    result, setup = run.result(), replay.setup
    # By the state reached, since padding or respelling a replay does not make it another run.
    identity = f"{replay.game} {setup.mode} {setup.seed} {run.digest()}"
    return Verified(
        name,
        replay.game,
        setup.mode,
        day,
        result.score,
        result.summary,
        replay.rules,
        sha256(identity.encode()).hexdigest(),
        replay.to_json(),
    )


def _checked_name(typed: str) -> str:
    name = typed.strip()
    if len(name) > MAX_NAME:
        raise BadInputError(f"the name is longer than {MAX_NAME} characters")
    kinds = {category(character) for character in name}
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise BadInputError("the name has a control character")
    if kinds <= {"Zs", "Cf", "Mn"}:
        raise BadInputError("the name is empty")
    return name


def _board_day(daily_day: str | None, players_day: str | None, now: datetime) -> date:
    """A daily stands on its own day's board, however late it is posted."""
    text = daily_day or players_day
    if text is None:
        return now.date()
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        raise BadInputError(f"{text[:40]!r} is not a date") from error
    earliest, latest = (now.astimezone(UTC) - _BEHIND).date(), (now.astimezone(UTC) + _AHEAD).date()
    if daily_day and day > latest:
        raise BadInputError(f"the daily for {day} has not begun anywhere")
    return day if daily_day or earliest <= day <= latest else now.date()
