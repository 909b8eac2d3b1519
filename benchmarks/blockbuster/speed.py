"""Frame rates while a piece is dragged."""

from collections.abc import Iterator

from playwright.sync_api import Browser

from benchmarks.blockbuster.scenes import SIX_LINES
from benchmarks.report import Row
from tools.driver import LAPTOP, PHONE, Player

CIRCLING_SECONDS = 4
SCREENS = (PHONE, 1), (PHONE, 3), (LAPTOP, 1)
POSITION = f"blockbuster/?board={SIX_LINES}&tray=xxx-xxx-xxx"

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


def rows(browser: Browser, site: str) -> Iterator[Row]:
    for viewport, ratio in SCREENS:
        player = Player(browser, site, viewport, device_scale_factor=ratio).open(POSITION)
        screen = f"{viewport['width']}x{viewport['height']} at pixel ratio {ratio}"
        yield Row(f"BlockBuster, dragging, {screen}", f"{frames_a_second(player):.0f} fps")
        player.context.close()
