"""`lungomare serve`."""

import os
import socket
import webbrowser
from contextlib import ExitStack, suppress
from threading import Thread
from typing import Annotated

import typer
lazy import segno
lazy import uvicorn

from lungomare.builder.node import BuildError
from lungomare.cli.common import Database, console, fail, open_store
from lungomare.server import network
lazy from lungomare.builder.site import SITE
lazy from lungomare.builder.watch import watched_site
lazy from lungomare.server.app import create_app

Port = Annotated[
    int | None,
    typer.Option(
        min=0, max=65535, help=f"Default: {network.DEFAULT_PORT}, or the next that is free."
    ),
]
Open = Annotated[bool, typer.Option("--open/--no-open", help="Open the lobby in a browser.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on this network play, by QR code.")]
Dev = Annotated[bool, typer.Option("--dev", help="Rebuild and reload when a source is saved.")]
Compress = Annotated[bool, typer.Option(help="Turn it off behind a proxy that compresses.")]


def serve(
    context: typer.Context,
    port: Port = None,
    open_browser: Open = True,
    lan: Lan = False,
    dev: Dev = False,
    compress: Compress = True,
    database: Database = None,
) -> None:
    """Serve the arcade. This is also what plain `lungomare` does."""
    if context.invoked_subcommand:
        if any(_was_typed(context, name) for name in context.params):
            fail(f"Put the options after '{context.invoked_subcommand}'.")
        return
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(port, lan=lan))
        try:
            site = stack.enter_context(watched_site()) if dev else SITE
        except BuildError as error:
            fail(str(error))
        web_app = create_app(site, open_store(database), compress=compress and not dev)
        config = uvicorn.Config(web_app, log_level="warning", timeout_graceful_shutdown=2)
        address = _announce(listener.getsockname()[1], chosen=port is not None, lan=lan)
        if open_browser:
            # A terminal browser would not return until it was closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _was_typed(context: typer.Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"


def _listen(port: int | None, *, lan: bool) -> socket.socket:
    try:
        return network.listen(port, lan=lan)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        fail(f"Cannot use port {port or network.DEFAULT_PORT}: {cause}. Choose one with --port.")


def _announce(port: int, *, chosen: bool, lan: bool) -> str:
    if not chosen and port != network.DEFAULT_PORT:
        console.print(
            f"[yellow]Port {network.DEFAULT_PORT} is busy, so this is port {port}.[/] "
            "Saves belong to an address: those made on the usual port are still there."
        )
    address = f"http://127.0.0.1:{port}/"
    console.print(f"Lungomare is open at [bold cyan]{address}[/]  (Ctrl+C closes it)")
    if lan:
        _announce_to_phones([f"http://{ip}:{port}/" for ip in network.lan_addresses()])
    return address


def _announce_to_phones(addresses: list[str]) -> None:
    if not addresses:
        console.print("[yellow]This computer is on no network, so phones cannot reach it.[/]")
        return
    console.print(f"On this network: [bold cyan]{'  '.join(addresses)}[/]")
    segno.make_qr(addresses[0]).terminal(compact=True)
    console.print(f"Scan the code to open {addresses[0]} on a phone.")
