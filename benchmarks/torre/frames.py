"""What a frame costs in Chromium, in real time: `python -m benchmarks.torre.frames`."""

from statistics import median, quantiles

import typer
from playwright.sync_api import Browser

from tools import chromium
from tools.driver import LAPTOP, PHONE, Player, serving

_TIME_FRAMES = """{
    const request = requestAnimationFrame;
    window.costs = [];
    window.requestAnimationFrame = (callback) => request((now) => {
        const before = performance.now();
        callback(now);
        costs.push(performance.now() - before);
    });
}"""
# Aims by the page's own state, between frames. `aside` is how far off-centre to drop.
_PLAY = """aside => {
    let last = 0, lastTop = 0;
    clearInterval(window.bot);
    window.bot = setInterval(() => {
        const s = lungomare.state();
        const gap = s.held ? s.held.x - s.top.x - 5 * (s.top.x - lastTop) - aside * s.top.r : 0;
        const due = aside ? Math.abs(gap + aside * s.top.r) > aside * s.top.r : gap * last < 0;
        if (due && s.held && s.phase === "playing") {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
        }
        [last, lastTop] = [gap, s.top.x];
    }, 33);
}"""
# Every scoop that is buried has been melting for two minutes.
_MELT = """
import gc
from lungomare.games.torre.rules.round import Round
for state in gc.get_objects():
    if isinstance(state, Round):
        for scoop in state.tower.scoops[:-2]:
            scoop.served_at -= 200
"""


def _busy_seconds(player: Player) -> tuple[float, float]:
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    values = {metric["name"]: metric["value"] for metric in metrics}
    return values["TaskDuration"], values["Timestamp"]


def row(browser: Browser, site: str, start: int, slowdown: int, *, topple: bool, wide: bool) -> str:
    player = Player(browser, site, LAPTOP if wide else PHONE, device_scale_factor=1 if wide else 2)
    player.context.add_init_script(_TIME_FRAMES)
    player.open(f"torre/?seed=1&start={start}")
    player.python(_MELT)
    player.page.evaluate(_PLAY, 1.8 if topple else 0)
    player.until("s.phase === 'toppling'" if topple else "s.tick > 60")
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    player.devtools.send("Performance.enable")
    player.page.evaluate("costs.length = 0")
    before = _busy_seconds(player)
    player.page.wait_for_timeout(6000)
    after, costs = _busy_seconds(player), player.page.evaluate("costs")
    player.context.close()
    busy, seconds = after[0] - before[0], after[1] - before[1]
    name = f"{'The topple from ' if topple else ''}{start} scoops"
    times = (f"{cost:.1f} ms" for cost in (median(costs), quantiles(costs, n=100)[98]))
    return f"| {name} | {' | '.join(times)} | {busy / seconds:.0%} | {len(costs) / seconds:.0f} |"


def main(slowdown: int = 1, wide: bool = False) -> None:
    print("| Scene | Script, median | Script, p99 | Main thread busy | Frames a second |")
    print("|---|---|---|---|---|")
    with serving() as site, chromium.launch() as browser:
        for start, topple in (2, False), (20, False), (40, False), (300, False), (40, True):
            print(row(browser, site, start, slowdown, topple=topple, wide=wide), flush=True)


if __name__ == "__main__":
    typer.run(main)
