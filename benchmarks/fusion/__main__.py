"""Loads the contest into the built site, runs it, and prints the medians of its rounds."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median

from rich.console import Console
from rich.table import Table

from lungomare.games.fusion.rules.room import MAX_OBJECTS
from tools import chromium
from tools.driver import LAPTOP, Player, serving

HERE = Path(__file__).parent
MATTER = HERE.parents[1] / "node_modules" / "matter-js" / "build" / "matter.min.js"
COUNTS = (75, 150, 300, MAX_OBJECTS)


def install(player: Player) -> None:
    """The contest runs in the lobby, but only a visit to the game loads its code."""
    player.open("fusion/").page.get_by_role("link", name="Back to the promenade").click()
    player.ready("lobby")
    player.page.evaluate(f"() => {{ {MATTER.read_text()} }}")
    player.python("import os, sys; os.makedirs('/bench/benchmarks/fusion'); sys.path += ['/bench']")
    for name in "discs.py", "contenders.py", "contest.py":
        file = [f"/bench/benchmarks/fusion/{name}", (HERE / name).read_text()]
        player.page.evaluate("file => lungomare.pyodide.FS.writeFile(...file)", file)
    player.python("from benchmarks.fusion import contest")


def measure(
    player: Player, title: str, call: str, rounds: int, total: Callable[[list[float]], float]
) -> Table:
    reports = [json.loads(str(player.python(f"contest.{call}"))) for _ in range(rounds)]
    table = Table("", "script, ms", "raster, ms", "overlap, px", title=title)
    for name in reports[0]:
        timings = [report[name] for report in reports]
        script = median(total(timing["script_ms"]) for timing in timings)
        raster = median(total(timing["raster_ms"] or [0.0]) for timing in timings)
        overlap = median(timing["overlap"] for timing in timings)
        table.add_row(name, f"{script:.2f}", f"{raster:.2f}" if raster else "", f"{overlap:.2f}")
    return table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fusion")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--physics-only", action="store_true", help="draw nothing: much quicker")
    options = parser.parse_args()
    drawn, console = not options.physics_only, Console()
    scenes: list[tuple[str, str, Callable[[list[float]], float]]] = [
        ("A frame of 200 landed and awake", f"landed({drawn})", fmean),
        ("Pouring 200 and leaving them for 15 s", f"poured({drawn})", sum),
        ("A tick of a pile that is all awake", f"scaled{COUNTS}", fmean),
    ]
    with serving() as site, chromium.launch() as browser:
        console.print(f"Chromium {browser.version}; the median of {options.rounds} rounds")
        player = Player(browser, site, LAPTOP)
        install(player)
        for title, call, total in scenes:
            console.print(measure(player, title, call, options.rounds, total))
        if player.errors:
            raise SystemExit("\n".join(player.errors))


if __name__ == "__main__":
    main()
