"""`lungomare export`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
lazy from rich.progress import track

from lungomare.builder.node import BuildError
from lungomare.cli.common import console, fail
from lungomare.games import GAMES
lazy from lungomare.builder.export import export as export_site
lazy from lungomare.builder.site import SITE


def export(
    folder: Annotated[Path, typer.Argument(help="New, empty, or an earlier export.")],
    game: Annotated[
        str | None, typer.Option(help=f"Only this game, at the root: {', '.join(GAMES)}.")
    ] = None,
) -> None:
    """Write a static site, which works under any path on any host."""
    try:
        export_site(SITE, folder, game, partial(track, description="Exporting", console=console))
    except BuildError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot write {error.filename or folder}: {error.strerror}.")
    typer.echo(f"Exported to {folder}. Upload it, or serve it with any file server.")
