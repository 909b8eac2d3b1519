"""Loads the contest into the built site, runs it, and gives the medians of its rounds."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.report import Row
from lungomare.games.fusion.rules.room import MAX_OBJECTS
from tools.driver import LAPTOP, Player

HERE = Path(__file__).parent
ENGINES = ("matter-js/build/matter.min.js", "planck/dist/planck.min.js")
COUNTS = (75, 150, 300, MAX_OBJECTS)
ROUNDS = 3
LINEAR = 1.5  # The cost of each object may grow by this much from the least count to the most.

Total = Callable[[list[float]], float]


class Result(NamedTuple):
    script_ms: float
    raster_ms: float
    overlap: float

    def __str__(self) -> str:
        time = f"{self.script_ms:,.0f}" if self.script_ms >= 100 else f"{self.script_ms:.2f}"
        return f"{time} ms, overlap {self.overlap:.2f} px"

    def beats(self, other: Result, share: float = 1.0) -> bool:
        return self.script_ms <= share * other.script_ms and self.overlap <= other.overlap


def install(player: Player) -> None:
    """The contest runs in the lobby, but only a visit to the game loads its code."""
    player.open("fusion/").page.get_by_role("link", name="Back to the promenade").click()
    player.ready("lobby")
    for engine in ENGINES:
        source = (HERE.parents[1] / "node_modules" / engine).read_text(encoding="utf-8")
        player.page.evaluate(f"() => {{ {source}\n}}")
    player.python("import os, sys; os.makedirs('/bench/benchmarks/fusion'); sys.path += ['/bench']")
    for name in "discs.py", "contenders.py", "contest.py":
        file = [f"/bench/benchmarks/fusion/{name}", (HERE / name).read_text()]
        player.page.evaluate("file => lungomare.pyodide.FS.writeFile(...file)", file)
    player.python("from benchmarks.fusion import contest")


def measure(player: Player, call: str, rounds: int, total: Total) -> dict[str, Result]:
    reports = [json.loads(str(player.python(f"contest.{call}"))) for _ in range(rounds)]
    return {
        name: Result(
            median(total(report[name]["script_ms"]) for report in reports),
            median(total(report[name]["raster_ms"] or [0.0]) for report in reports),
            median(report[name]["overlap"] for report in reports),
        )
        for name in reports[0]
    }


def rows(browser: Browser, site: str, rounds: int = ROUNDS) -> Iterator[Row]:
    """The pour is drawn only once: its pixels take half a minute."""
    player = Player(browser, site, LAPTOP)
    install(player)
    landed = measure(player, "landed(True)", rounds, fmean)
    poured = measure(player, "poured(True)", 1, sum)
    scaled = measure(player, f"scaled{COUNTS}", rounds, fmean)
    player.context.close()
    if player.errors:
        raise RuntimeError("\n".join(player.errors))
    yield from _landed_rows(landed)
    yield from _poured_rows(poured)
    costs = [scaled[str(count)].script_ms for count in COUNTS]
    yield Row(
        f"Fusion, a tick of {', '.join(map(str, COUNTS))} awake",
        ", ".join(f"{cost:.2f}" for cost in costs) + " ms",
        "linear",
        costs[-1] / COUNTS[-1] <= LINEAR * costs[0] / COUNTS[0],
    )


def _landed_rows(results: dict[str, Result]) -> Iterator[Row]:
    for what, ours, theirs in (
        ("physics", "rules", "matter"),
        ("whole frame", "game", "drawn matter"),
        ("whole frame, all redrawn", "stirred game", "drawn matter"),
    ):
        met = results[ours].beats(results[theirs])
        yield Row(f"Fusion, 200 landed: {what}", str(results[ours]), "Matter.js's", met)
    yield Row("Matter.js, 200 landed: physics", str(results["matter"]))
    yield Row("Matter.js, 200 landed: whole frame", str(results["drawn matter"]))
    yield Row("planck, 200 landed: physics", str(results["planck"]))


def _poured_rows(results: dict[str, Result]) -> Iterator[Row]:
    for what, ours, drawn in ("physics", "rules", ""), ("whole frames", "game", "drawn "):
        awake, asleep = results[f"{drawn}matter"], results[f"{drawn}sleeping matter"]
        met = results[ours].beats(awake, 0.5)
        yield Row(f"Fusion, pouring 200: {what}", str(results[ours]), "half of Matter.js's", met)
        yield Row(f"Matter.js, pouring 200: {what}", str(awake))
        yield Row(f"Matter.js with sleeping, pouring 200: {what}", str(asleep))
    yield Row("planck with sleeping, pouring 200: physics", str(results["sleeping planck"]))
