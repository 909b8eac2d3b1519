"""Torre's busiest scenes, played in real time."""

from tools.driver import Player

# Aims by the page's own state, between frames. `aside` is how far off-centre to drop.
# One that aims at the centre is given its spoons back, so that the scene lasts.
_PLAY = """aside => {
    let last = 0, lastTop = 0;
    const forgive = lungomare.pyodide.runPython("lambda: played.mishaps.clear()");
    clearInterval(window.bot);
    window.bot = setInterval(() => {
        const s = lungomare.state();
        if (!aside && s.spoons < 3) forgive();
        const gap = s.held ? s.held.x - s.top.x - 5 * (s.top.x - lastTop) - aside * s.top.r : 0;
        const due = aside ? Math.abs(gap + aside * s.top.r) > aside * s.top.r : gap * last < 0;
        if (due && s.held && s.phase === "playing") {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
        }
        [last, lastTop] = [gap, s.top.x];
    }, 33);
}"""
# Every buried scoop has been melting for two minutes, and a round that could be real is saved.
_MELT = """
import gc
from dataclasses import replace
from lungomare.core.run import Run
for run in gc.get_objects():
    if isinstance(run, Run) and not run.state.on_show:
        played, run.setup = run.state, replace(run.setup, practice=run.state.height > 100)
        for scoop in played.tower.scoops[:-2]:
            scoop.served_at -= 200
"""


def stack(player: Player, start: int) -> None:
    player.open(f"torre/?seed=1&start={start}")
    player.python(_MELT)
    player.page.evaluate(_PLAY, 0)
    player.until("s.tick > 600")  # A real round has long since painted its sprites.


def topple(player: Player) -> None:
    stack(player, 36)
    player.page.evaluate(_PLAY, 1.8)
    player.until("s.phase === 'toppling'")
