"""What the commands share."""

from typing import Annotated, NoReturn

import typer
from rich.console import Console

lazy from lungomare.server.board import database
lazy from lungomare.server.board.store import Store

console = Console(highlight=False, soft_wrap=True)

Database = Annotated[
    str | None,
    typer.Option(
        envvar="LUNGOMARE_DATABASE",
        metavar="URL",
        help="A postgresql:// URL or an SQLite file. Default: a file in your data folder.",
    ),
]


def open_store(address: str | None) -> Store:
    try:
        return Store(database.connect(address))
    except database.DatabaseError as error:
        fail(str(error))


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
