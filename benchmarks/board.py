"""Verifying runs, and the leaderboard under load."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import urlopen

from benchmarks.blockbuster import bots
from benchmarks.report import Row
from benchmarks.torre.bots import AIMS, FLAWLESS
from lungomare.core.clock import TICK_SECONDS
from lungomare.core.replay import Replay, Setup
from lungomare.server.board import database, ranking, tables
from tools import api, postgres
from tools.driver import serving

ROWS, BATCH, PLAYERS = 1_000_000, 50_000, 50
_DAY = date(2027, 1, 1)


def _ms(work: Callable[[], object], rounds: int = 7) -> float:
    times = []
    for _ in range(rounds):
        start = perf_counter()
        work()
        times.append(1000 * (perf_counter() - start))
    return median(times)


def _verifying_ms(replay: Replay) -> float:
    text = replay.to_json()
    return _ms(lambda: ranking.replayed(Replay.from_json(text)))


def _verification() -> Iterator[Row]:
    for scoops in 20, 200:
        replay = FLAWLESS.play(Setup(11), stop_at=scoops).replay()
        spent, played = _verifying_ms(replay), replay.ticks * TICK_SECONDS
        speed = 1000 * played / spent
        measured = f"{spent:.0f} ms, {speed:.0f}x real time"
        yield Row(f"Verifying {played:.0f} s of Torre", measured, "100x", speed >= 100)
    for moves in 200, 2000:
        replay = bots.play(bots.planner, Setup(11, "relaxed"), most_moves=moves).replay()
        spent = _verifying_ms(replay)
        yield Row(f"Verifying {len(replay.inputs):,} moves of BlockBuster", f"{spent:.0f} ms")


def _fill(address: str) -> None:
    """All on one board, over a year."""
    dice = Random(1)
    same = {"game": "torre", "mode": "classic", "name": "bot", "rules": 2, "summary": {}}
    with database.connect(address).begin() as connection:
        for first in range(0, ROWS, BATCH):
            batch = [
                {
                    **same,
                    "day": _DAY - timedelta(number % 365),
                    "score": int(dice.lognormvariate(3, 0.5)),
                    "fingerprint": f"{number:064}",
                    "replay": "{}",
                }
                for number in range(first, first + BATCH)
            ]
            connection.execute(tables.SCORES.insert(), batch)
    if address.startswith("postgresql"):  # As its autovacuum would within a minute.
        with database.connect(address).connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(
                "VACUUM ANALYZE"
            )


def _load(kind: str, address: str, replays: list[Replay]) -> Iterator[Row]:
    _fill(address)
    with serving(options=["--database", address, "--no-compress"]) as site:
        queries = "game=torre", f"game=torre&day={_DAY}"
        reads = [_ms(partial(api.board, site, query)) for query in queries]
        measured = f"{reads[0]:.0f} ms for all time, {reads[1]:.0f} ms for a day"
        yield Row(f"{kind}: the top 100 of {ROWS:,} rows", measured)

        def load_page() -> None:
            with urlopen(site) as page:
                page.read()

        with ThreadPoolExecutor(PLAYERS) as pool:
            start, pages = perf_counter(), []
            posts = [pool.submit(api.post, site, "bot", replay) for replay in replays]
            while not all(post.done() for post in posts):
                pages.append(_ms(load_page, rounds=1))
            seconds = perf_counter() - start
        stored = sum(post.result()[0] == 201 for post in posts)
        measured = (
            f"{stored} stored in {seconds:.1f} s; a page meanwhile takes "
            f"{median(pages):.0f} ms, at worst {max(pages):.0f}"
        )
        yield Row(
            f"{kind}: {PLAYERS} posts at once to it", measured, "none lost", stored == PLAYERS
        )


def rows() -> Iterator[Row]:
    yield from _verification()
    replays = [AIMS.play(Setup(seed)).replay() for seed in range(PLAYERS)]
    with ExitStack() as stack:
        addresses = {"SQLite": f"{stack.enter_context(TemporaryDirectory())}/scores.sqlite"}
        if programs := postgres.find():
            addresses["PostgreSQL"] = stack.enter_context(postgres.running(programs))
        for kind, address in addresses.items():
            yield from _load(kind, address, replays)
