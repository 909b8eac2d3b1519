"""The same tests run on SQLite and on PostgreSQL, against real server processes."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date
from urllib.request import urlopen

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from typer.testing import CliRunner

from lungomare import cli
from lungomare.core import daily
from lungomare.core.replay import Setup
from lungomare.server.board import database, tables
from tests import runs
from tools import api
from tools.driver import server_process


def server(address):
    return server_process(options=["--no-compress", "--database", address])


@pytest.fixture(scope="module")
def address(new_database):
    return new_database()


@pytest.fixture(scope="module")
def site(address):
    with server(address) as (_, site):
        yield site


def command(*words):
    return CliRunner().invoke(cli.app, [*map(str, words)])


def test_scores_are_ranked_kept_with_their_replays_and_removable(site, address):
    played = [runs.blockbuster(Setup(seed, "jewels")) for seed in range(6)]
    scores = [run.result().score for run in played]
    for number, run in enumerate(played):
        status, answer = api.post(site, f"[b]李{number}", run.replay())
        rank = 1 + sum(score >= scores[number] for score in scores[:number])
        assert (status, answer["score"], answer["rank"]) == (201, scores[number], rank)
    assert api.post(site, "Copycat", played[0].replay()) == (
        409,
        {"detail": "this run is already posted"},
    )

    query = "game=blockbuster&mode=jewels"
    rows = api.board(site, query)
    assert [row["score"] for row in rows] == sorted(scores, reverse=True)
    assert api.board(site, f"{query}&day={rows[0]['day']}&limit=2") == rows[:2]
    assert api.board(site, f"{query}&day=2001-01-01") == []
    best = played[int(rows[0]["name"][-1])]
    replay_address = f"{site}api/scores/{rows[0]['id']}/replay"
    assert api.call(replay_address) == (200, json.loads(best.replay().to_json()))
    assert rows[0]["summary"] == best.result().summary

    listed = command("scores", "blockbuster", "--mode", "jewels", "--database", address)
    assert rows[0]["name"] in listed.output
    codes = [command("remove", rows[0]["id"], "--database", address).exit_code for _ in range(2)]
    assert (codes, api.call(replay_address)[0]) == ([0, 1], 404)
    assert [row["id"] for row in api.board(site, query)] == [row["id"] for row in rows[1:]]


def test_a_daily_is_ranked_within_its_day_and_outlives_its_rules(site, address):
    for day in "2026-05-01", "2026-05-02":
        run = runs.blockbuster(daily.setup_for(day))
        assert api.post(site, day, run.replay())[1]["rank"] == 1
    with database.connect(address).begin() as connection:
        old = tables.SCORES.c.day == date(2026, 5, 2)
        connection.execute(tables.SCORES.update().where(old).values(rules=0))
    (row,) = api.board(site, "game=blockbuster&mode=daily&day=2026-05-02")
    assert (row["score"], row["watchable"]) == (run.result().score, False)


def test_fifty_posts_at_once_to_two_servers_survive_their_being_killed(new_database):
    address, replays = new_database(), [runs.short_torre(seed).replay() for seed in range(50)]
    with ExitStack() as stack, ThreadPoolExecutor(51) as pool:
        processes, sites = zip(
            *pool.map(stack.enter_context, map(server, [address] * 2)), strict=True
        )
        posts = [pool.submit(api.post, sites[n % 2], f"p{n}", replays[n % 50]) for n in range(51)]
        with urlopen(sites[0]) as page:
            assert page.status == 200
        assert sorted(post.result()[0] for post in posts) == [201] * 50 + [409]
        for process in processes:
            process.kill()
    assert len(command("scores", "torre", "--database", address).output.splitlines()) == 1 + 50


def test_the_migrations_make_the_schema_and_a_newer_one_is_left_alone(new_database):
    address = new_database()
    with database.connect(address).begin() as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": "lungomare_version"}
        )
        assert compare_metadata(context, tables.METADATA) == []
        connection.execute(sa.text("UPDATE lungomare_version SET version_num = '999'"))
    with pytest.raises(database.DatabaseError, match="newer Lungomare"):
        database.connect(address)
