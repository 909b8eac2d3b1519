"""`lungomare verify`, `scores` and `remove`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from lungomare.cli.common import Database, console, fail, open_store
from lungomare.core import codec
from lungomare.core.errors import BadInputError
from lungomare.core.replay import MAX_BYTES, Replay
from lungomare.server.board import MAX_ID, ranking


def verify(file: Annotated[Path, typer.Argument(help="A replay, as JSON.")]) -> None:
    """Replay a run and print its result. Exits with 1 if it is not a legal run."""
    try:
        with file.open("rb") as opened:
            run = ranking.replayed(Replay.from_json(opened.read(MAX_BYTES + 1)))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except BadInputError as error:
        fail(f"Not a legal run: {error}.")
    try:
        ranking.check_rankable(run)
        unranked = None
    except BadInputError as error:
        unranked = str(error)
    result = run.result()
    report = {"game": run.rules.game, "mode": run.setup.mode, "score": result.score}
    report |= {"finished": result.finished, "summary": result.summary, "hash": run.digest()}
    typer.echo(codec.dumps({**report, "unranked": unranked}))


def scores(
    game: str,
    mode: str = "classic",
    limit: Annotated[int, typer.Option(min=1, max=MAX_ID)] = 100,
    database: Database = None,
) -> None:
    """List a leaderboard, with each entry's id."""
    try:
        ranking.check_mode(game, mode)
    except BadInputError as error:
        fail(f"Cannot list it: {error}.")
    table = Table("id", "score", "day", "name", box=None)
    for entry in open_store(database).top(game, mode, None, limit):
        table.add_row(str(entry.id), str(entry.score), str(entry.day), Text(entry.name))
    console.print(table)


def remove(
    entry: Annotated[int, typer.Argument(min=0, max=MAX_ID, help="An id that `scores` lists.")],
    database: Database = None,
) -> None:
    """Remove an entry from the leaderboard."""
    if not open_store(database).remove(entry):
        fail(f"There is no entry {entry}.")
    typer.echo(f"Removed entry {entry}.")
