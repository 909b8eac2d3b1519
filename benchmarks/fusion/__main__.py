"""Prints every contender's figures in every scene of the contest."""

import argparse
from statistics import fmean

from rich.console import Console
from rich.table import Table

from benchmarks.fusion.comparison import COUNTS, ROUNDS, Result, Total, install, measure
from tools import chromium
from tools.driver import LAPTOP, Player, serving


def tabulate(title: str, results: dict[str, Result]) -> Table:
    table = Table("", "script, ms", "raster, ms", "overlap, px", title=title)
    for name, (script, raster, overlap) in results.items():
        table.add_row(name, f"{script:.2f}", f"{raster:.2f}" if raster else "", f"{overlap:.2f}")
    return table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fusion")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--physics-only", action="store_true", help="draw nothing: much quicker")
    options = parser.parse_args()
    drawn, console = not options.physics_only, Console()
    scenes: list[tuple[str, str, Total]] = [
        ("A frame of 200 landed and awake", f"landed({drawn})", fmean),
        ("Pouring 200 and leaving them for 15 s", f"poured({drawn})", sum),
        ("A tick of a pile that is all awake", f"scaled{COUNTS}", fmean),
    ]
    with serving() as site, chromium.launch() as browser:
        console.print(f"Chromium {browser.version}; the median of {options.rounds} rounds")
        player = Player(browser, site, LAPTOP)
        install(player)
        for title, call, total in scenes:
            console.print(tabulate(title, measure(player, call, options.rounds, total)))
        if player.errors:
            raise SystemExit("\n".join(player.errors))


if __name__ == "__main__":
    main()
