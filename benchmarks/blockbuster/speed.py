"""Speed in Chromium, in the worst scenes: `python -m benchmarks.blockbuster.speed`."""

from statistics import median, quantiles
from typing import cast

from tools import chromium
from tools.driver import LAPTOP, PHONE, Player, serving

SLOWDOWNS = 1, 4
CLEARS = 12
CIRCLING_SECONDS = 4
SCREENS = (PHONE, 1), (PHONE, 3), (LAPTOP, 1)

# Three rows and three columns, all waiting for the large square in the top left corner.
SIX_LINES = "...xxxxxxx" * 3 + "xxx.x.x.x." + "xxxx.x.x.xxxx.x.x.x." * 3
POSITION = f"blockbuster/?board={SIX_LINES}&tray=xxx-xxx-xxx"

_TIME_CALLBACKS = """
window.spent = { frames: [], keys: [] };
const request = requestAnimationFrame;
window.requestAnimationFrame = callback => request(now => {
  const start = performance.now();
  callback(now);
  spent.frames.push(performance.now() - start);
});
let pressed;
addEventListener("keydown", () => pressed = performance.now(), true);
window.timeKeys = () => addEventListener(
  "keydown", () => spent.keys.push(performance.now() - pressed), { once: true });
"""
_TIME_RULES = """
from time import perf_counter
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.rules import board, deals, search

def milliseconds(number):
    rng = Rng(number)
    filled = sum(1 << cell for cell in range(100) if rng.random() < 0.35 + number % 4 / 10)
    crowded = board.swept(board.Board(), filled)
    start = perf_counter()
    {call}
    return 1000 * (perf_counter() - start)

" ".join(str(milliseconds(number)) for number in range(400))
"""
_CIRCLE = """async spells => {
  const { x, y, size } = lungomare.state().grid, table = document.querySelector(".bb-table");
  let frames;
  for (const seconds of spells) {
    const end = performance.now() + 1000 * seconds;
    for (frames = 0; performance.now() < end; frames++) {
      const turn = (await new Promise(requestAnimationFrame)) / 300;
      const clientX = x + size * (0.5 + Math.cos(turn) / 3);
      const clientY = y + size * (0.5 + Math.sin(turn) / 3);
      table.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
    }
  }
  return frames / spells.at(-1);
}"""
RULES_TIMED = {
    "Relaxed deal, crowded board": "deals.fair_tray(1, number, crowded)",
    "Hint, crowded board": "search.plan(crowded, deals.random_tray(1, number))",
}


def time_six_line_clears(player: Player) -> dict[str, list[float]]:
    keys, frames = [], []
    for _ in range(CLEARS):
        player.page.keyboard.press("1")
        _wait_for_rest(player)
        player.page.evaluate("spent = { frames: [], keys: [] }; timeKeys()")
        player.page.keyboard.press("Enter")
        _wait_for_rest(player)
        spent = player.page.evaluate("spent")
        keys += spent["keys"]
        frames += spent["frames"]
        player.page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
        player.ready()
    return {"Six-line clear, the input": keys, "Six-line clear, each frame": frames}


def frames_a_second(player: Player) -> float:
    """While a piece circles over a crowded board, once the resolution has settled."""
    player.page.keyboard.press("1")
    return float(player.page.evaluate(_CIRCLE, [CIRCLING_SECONDS, CIRCLING_SECONDS]))


def _wait_for_rest(player: Player) -> None:
    """Polls on a timer, since polling on frames would be counted among them."""
    player.page.wait_for_function("() => !lungomare.state().moving", polling=300)


def main() -> None:
    with serving() as site, chromium.launch() as browser:
        print("Frames a second while a piece moves")
        for viewport, ratio in SCREENS:
            player = Player(browser, site, viewport, device_scale_factor=ratio).open(POSITION)
            name = f"{viewport['width']}x{viewport['height']} at pixel ratio {ratio}"
            print(f"  {name:30}{frames_a_second(player):6.0f}")
            player.context.close()
        player = Player(browser, site)
        player.context.add_init_script(_TIME_CALLBACKS)
        player.open(POSITION)
        for slowdown in SLOWDOWNS:
            player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            timings = time_six_line_clears(player)
            for name, call in RULES_TIMED.items():
                text = cast(str, player.python(_TIME_RULES.format(call=call)))
                timings[name] = [float(each) for each in text.split()]
            print(f"CPU slowed {slowdown}x: samples, then median and p99 in milliseconds")
            for name, times in timings.items():
                p99 = quantiles(times, n=100, method="inclusive")[-1]
                print(f"  {name:30}{len(times):6}{median(times):7.1f}{p99:7.1f}")


if __name__ == "__main__":
    main()
