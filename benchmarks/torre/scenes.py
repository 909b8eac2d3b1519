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
# Every scoop that is buried has been melting for two minutes.
_MELT = """
import gc
from lungomare.games.torre.rules.round import Round
for state in gc.get_objects():
    if isinstance(state, Round) and not state.on_show:
        played = state
        for scoop in state.tower.scoops[:-2]:
            scoop.served_at -= 200
"""


def stack(player: Player, start: int) -> None:
    _begin(player, start, aside=0)
    player.until("s.tick > 240")


def topple(player: Player) -> None:
    _begin(player, 40, aside=1.8)
    player.until("s.phase === 'toppling'")


def _begin(player: Player, start: int, aside: float) -> None:
    player.open(f"torre/?seed=1&start={start}")
    player.python(_MELT)
    player.page.evaluate(_PLAY, aside)
