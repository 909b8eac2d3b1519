"""Every measure of speed, as one Markdown table: `python -m benchmarks [PART]...`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

import typer
from playwright.sync_api import Browser, sync_playwright

from benchmarks import board, frames, fusion, memory, startup, visit
from benchmarks.blockbuster import speed
from benchmarks.report import HEADING, Row
from tools import chromium
from tools.driver import serving


def _starting() -> Iterator[Row]:
    with sync_playwright() as playwright:
        yield from startup.rows(playwright)


def _in_browser(*parts: Callable[[Browser, str], Iterator[Row]]) -> Iterator[Row]:
    with serving() as site, chromium.launch() as browser:
        for part in parts:
            yield from part(browser, site)


PARTS: dict[str, Callable[[], Iterator[Row]]] = {
    "startup": _starting,
    "visit": partial(_in_browser, visit.rows),
    "frames": partial(_in_browser, frames.rows, speed.rows),
    "physics": partial(_in_browser, fusion.rows),
    "memory": partial(_in_browser, memory.rows),
    "board": board.rows,
}


def main(parts: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None) -> None:
    if unknown := set(parts or ()) - PARTS.keys():
        raise typer.BadParameter(f"{', '.join(unknown)} is not one of {', '.join(PARTS)}")
    print(HEADING)
    for part in parts or PARTS:
        for row in PARTS[part]():
            print(row, flush=True)


if __name__ == "__main__":
    typer.run(main)
