"""What frames cost in each game's worst scenes, in real time, on a phone's screen."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.blockbuster import scenes as blockbuster
from benchmarks.report import Row
from benchmarks.torre import scenes as torre
from tools.driver import Player

SECONDS = 8
BUDGET_MS = 12.0

# A frame's cost includes the input events handled since the frame before.
_STOPWATCH = """{
    const request = requestAnimationFrame, listen = EventTarget.prototype.addEventListener;
    let spent = 0;
    const timed = (callback) => (event) => {
        const before = performance.now();
        callback(event);
        spent += performance.now() - before;
    };
    window.costs = [];
    window.requestAnimationFrame = (callback) => request((now) => {
        timed(callback)(now);
        costs.push(spent);
        spent = 0;
    });
    EventTarget.prototype.addEventListener = function (kind, callback, ...options) {
        const isPythonInput = callback?.destroy && /^(key|pointer|click)/.test(kind);
        listen.call(this, kind, isPythonInput ? timed(callback) : callback, ...options);
    };
}"""
_POUR = """() => {
    const tiles = document.querySelectorAll("[data-item]");
    setInterval(() => tiles[Math.floor(Math.random() * 8)].click(), 100);
}"""


class Cost(NamedTuple):
    median_ms: float
    p99_ms: float
    busy: float  # The main thread's share of wall time.
    frames_a_second: float


def _fill_fusion(player: Player) -> None:
    player.open("fusion/").page.evaluate(_POUR)


SCENES: dict[str, Callable[[Player], None]] = {
    "Torre, 40 scoops in full melt": partial(torre.stack, start=40),
    "Torre, 300 scoops in full melt": partial(torre.stack, start=300),
    "Torre, the topple from 40": torre.topple,
    "Fusion, the world filling up": _fill_fusion,
    "BlockBuster, a six-line clear": blockbuster.six_line_clear,
    "BlockBuster, a deal on a crowded board": blockbuster.crowded_deal,
}


def _busy_seconds(player: Player) -> tuple[float, float]:
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    values = {metric["name"]: metric["value"] for metric in metrics}
    return values["TaskDuration"], values["Timestamp"]


def measure(browser: Browser, site: str, scene: Callable[[Player], None], slowdown: int) -> Cost:
    player = Player(browser, site, device_scale_factor=2)
    player.context.add_init_script(_STOPWATCH)
    scene(player)
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    player.devtools.send("Performance.enable")
    player.page.wait_for_timeout(200)
    player.page.evaluate("costs.length = 0")
    before = _busy_seconds(player)
    player.page.wait_for_timeout(1000 * SECONDS)
    after, costs = _busy_seconds(player), player.page.evaluate("costs")
    player.context.close()
    busy, seconds = after[0] - before[0], after[1] - before[1]
    p99 = quantiles(costs, n=100, method="inclusive")[-1]
    return Cost(median(costs), p99, busy / seconds, len(costs) / seconds)


def rows(browser: Browser, site: str) -> Iterator[Row]:
    for name, scene in SCENES.items():
        cost = measure(browser, site, scene, slowdown=4)
        measured = f"p99 {cost.p99_ms:.1f} ms, median {cost.median_ms:.1f} ms"
        yield Row(f"{name}: script, CPU slowed 4x", measured, "12 ms", cost.p99_ms <= BUDGET_MS)
    for start in 2, 12, 40, 300:
        cost = measure(browser, site, partial(torre.stack, start=start), slowdown=1)
        measured = f"{cost.busy:.0%} busy, {cost.frames_a_second:.0f} fps"
        met = cost.busy <= 0.5 and cost.frames_a_second >= 59
        yield Row(f"Torre from {start} scoops: main thread", measured, "50%, 60 fps", met)
