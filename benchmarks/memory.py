"""Whether memory stays flat through a long visit."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.report import Row
from lungomare.games import GAMES
from tools.driver import SteppedPlayer

SWITCHES, FRAMES_EACH = 50, 2000
WARM_UP_SWITCHES = 9
FLAT = 1.05
# What each game's player presses, over and over.
_KEYS = {
    "torre": [" "],
    "fusion": [*"12f345ff678", "c"],
    "blockbuster": [key for slot in "123" for key in (slot, "Enter")],
}
# The page is given time for its timers and its pixels between bursts.
_PLAY = """async ([keys, frames]) => {
    for (let burst = 0; burst < frames / 25; burst++) {
        const key = keys[burst % keys.length];
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        if (lungomare.state().phase === "over") document.querySelector("[data-do=again]").click();
        if (lungomare.state().phase === "receipt") document.querySelector(".ancora").click();
        for (let frame = 0; frame < 25; frame++) {
            window.drawn += steppedTime.wantsFrame();
            steppedTime.frames([1000 / 60]);
        }
        await new Promise(setTimeout);
    }
}"""
_READ = """() => {
    const runtime = lungomare.pyodide._module;
    lungomare.pyodide.runPython("import gc; gc.collect()");
    return [runtime.HEAP8.length / 1e6, runtime.pyproxy_alloc_map.size, runtime._hiwire_num_refs()];
}"""


class Usage(NamedTuple):
    wasm_mb: float
    python_proxies: int
    javascript_proxies: int
    javascript_mb: float


_NAMES = (
    "WebAssembly heap, MB",
    "Live proxies of Python objects",
    "Live proxies of JavaScript objects",
    "JavaScript heap, MB",
)


def _usage_after(player: SteppedPlayer, switches: int) -> Usage:
    for game in islice(cycle(GAMES), switches):
        player.follow(f"{game}/")
        player.page.evaluate(_PLAY, [_KEYS[game], FRAMES_EACH])
    player.follow("")
    player.page.wait_for_timeout(500)
    player.page.evaluate(_READ)
    player.devtools.send("HeapProfiler.collectGarbage")
    heap = player.devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    return Usage._make([*player.page.evaluate(_READ), heap])


def rows(browser: Browser, site: str) -> Iterator[Row]:
    player = SteppedPlayer(browser, site, {"width": 160, "height": 300})
    player.open().page.evaluate("lungomare.pyodide._module.enable_pyproxy_allocation_tracing()")
    before = _usage_after(player, WARM_UP_SWITCHES)
    player.page.evaluate("window.drawn = 0")
    after = _usage_after(player, SWITCHES)
    drawn = player.page.evaluate("drawn")
    player.context.close()
    span = f"{SWITCHES} switches and {SWITCHES * FRAMES_EACH:,} frames"
    yield Row(f"Frames that had something to draw, in {span}", f"{drawn:,}")
    for name, first, last in zip(_NAMES, before, after, strict=True):
        measured = f"{round(first, 1):,} before, {round(last, 1):,} after"
        yield Row(name, measured, "flat", last <= FLAT * first)
