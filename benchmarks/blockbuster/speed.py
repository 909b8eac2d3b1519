"""Frame rates, and the time to enter the game: `python -m benchmarks.blockbuster.speed`."""

from benchmarks.blockbuster.scenes import SIX_LINES
from tools import chromium
from tools.driver import LAPTOP, PHONE, Player, serving

CIRCLING_SECONDS = 4
ENTRIES = 4
SCREENS = (PHONE, 1), (PHONE, 3), (LAPTOP, 1)
POSITION = f"blockbuster/?board={SIX_LINES}&tray=xxx-xxx-xxx"

_ENTER = """() => new Promise(done => {
  const page = document.documentElement, start = performance.now();
  const check = () => page.dataset.ready === "blockbuster" && done(performance.now() - start);
  new MutationObserver(check).observe(page, { attributeFilter: ["data-ready"] });
  document.querySelector("a[href*=blockbuster]").click();
})"""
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


def frames_a_second(player: Player) -> float:
    """While a piece circles over a crowded board, once the resolution has settled."""
    player.page.keyboard.press("1")
    return float(player.page.evaluate(_CIRCLE, [CIRCLING_SECONDS, CIRCLING_SECONDS]))


def entry_ms(player: Player) -> float:
    """From a click in the lobby until the game takes input."""
    player.page.wait_for_timeout(1500)  # As long as choosing a game takes.
    spent = float(player.page.evaluate(_ENTER))
    player.until("!s.moving")
    player.page.go_back()
    player.ready("lobby")
    return spent


def main() -> None:
    with serving() as site, chromium.launch() as browser:
        print("Frames a second while a piece moves")
        for viewport, ratio in SCREENS:
            player = Player(browser, site, viewport, device_scale_factor=ratio).open(POSITION)
            name = f"{viewport['width']}x{viewport['height']} at pixel ratio {ratio}"
            print(f"  {name:30}{frames_a_second(player):6.0f}")
            player.context.close()
        player = Player(browser, site).open()
        times = ", ".join(f"{entry_ms(player):.0f}" for _ in range(ENTRIES))
        print(f"Milliseconds from the lobby, on each entry in turn: {times}")


if __name__ == "__main__":
    main()
