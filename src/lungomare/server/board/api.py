"""The board over HTTP."""

import os
from dataclasses import asdict, dataclass
from datetime import date, datetime
from typing import Annotated

from anyio import CapacityLimiter, to_process, to_thread
from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response

from lungomare.core import daily
from lungomare.core.links import MAX_NAME
from lungomare.core.replay import MAX_BYTES
from lungomare.games import GAMES
from lungomare.server.board import MAX_ID, guards, ranking
from lungomare.server.board.judge import Verified, judge
from lungomare.server.board.store import AlreadyPostedError, Entry, Store

MOST_ROWS = 100
_POST_SCHEMA = {
    "type": "object",
    "required": ["name", "replay"],
    "properties": {
        "name": {"type": "string", "minLength": 1, "maxLength": MAX_NAME},
        "replay": {"type": "object", "description": "What `lungomare.replay()` gives, parsed."},
        "day": {"type": "string", "format": "date", "description": "The player's local date."},
    },
}
_POST_REFUSALS: dict[int | str, dict[str, object]] = {
    409: {"description": "The run is already on the board."},
    413: {"description": f"The body is over {MAX_BYTES:,} bytes."},
    415: {"description": "The body is not `application/json`."},
    422: {"description": "The name or the run is refused. `detail` names the cause."},
    429: {"description": "Too many posts from this address."},
}


@dataclass(frozen=True, slots=True)
class Posted:
    id: int
    score: int
    rank: int
    rank_that_day: int


@dataclass(frozen=True, slots=True)
class Row(Entry):
    rank: int
    watchable: bool


@dataclass(frozen=True, slots=True)
class Board:
    scores: list[Row]


def routes(store: Store) -> APIRouter:
    router = APIRouter(prefix="/api/scores", tags=["scores"])
    posts, reads = (
        Depends(guards.rate_limit(guards.POSTS)),
        Depends(guards.rate_limit(guards.READS)),
    )
    workers = CapacityLimiter(max((os.cpu_count() or 1) - 1, 1))  # One core is left for pages.

    @router.post(
        "",
        status_code=201,
        dependencies=[posts],
        responses=_POST_REFUSALS,
        openapi_extra={"requestBody": {"content": {"application/json": {"schema": _POST_SCHEMA}}}},
    )
    async def post_score(request: Request) -> Posted:
        """Replays the run to find its score. A daily's `rank` is among that day's runs."""
        body, now = await guards.json_body(request), datetime.now().astimezone()
        run = await to_process.run_sync(judge, body, now, limiter=workers)
        return await to_thread.run_sync(_enter, store, run)

    @router.get("", dependencies=[reads])
    def read_board(
        game: str,
        mode: str = "classic",
        day: Annotated[date | None, Query(description="One day's board, not all time's.")] = None,
        limit: Annotated[int, Query(ge=1, le=MOST_ROWS)] = MOST_ROWS,
    ) -> Board:
        """The highest first. A run under other rules keeps its place, but is not watchable."""
        ranking.check_mode(game, mode)
        entries, rules = store.top(game, mode, day, limit), GAMES[game].rules_version
        return Board(
            [
                Row(**asdict(entry), rank=rank, watchable=entry.rules == rules)
                for rank, entry in enumerate(entries, 1)
            ]
        )

    @router.get("/{entry}/replay", dependencies=[reads])
    def read_replay(entry: Annotated[int, Path(ge=0, le=MAX_ID)]) -> Response:
        """The run, as `lungomare verify` reads it."""
        if replay := store.replay(entry):
            return Response(replay, media_type="application/json")
        raise HTTPException(404, f"there is no entry {entry}")

    return router


def _enter(store: Store, run: Verified) -> Posted:
    try:
        entry = store.add(run)
    except AlreadyPostedError:
        raise HTTPException(409, "this run is already posted") from None
    that_day = store.rank(run, entry, run.day)
    rank = that_day if run.mode == daily.MODE else store.rank(run, entry, None)
    return Posted(entry, run.score, rank, that_day)
