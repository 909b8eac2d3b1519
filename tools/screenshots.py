"""Makes the README's pictures by playing each game: `python -m tools.screenshots`."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image

from benchmarks.torre.bots import AIMS
from benchmarks.torre.pilot import Pilot
from lungomare.core.replay import Setup
from tools import chromium
from tools.driver import LAPTOP, PHONE, SteppedPlayer, serving

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def lobby(player: SteppedPlayer) -> None:
    player.open()


def torre(player: SteppedPlayer) -> None:
    replay = AIMS.play(Setup(3, practice=True), stop_at=17).replay()
    player.open(f"torre/?seed={replay.setup.seed}&start=0")
    Pilot(player).play(replay)
    player.frames(40)


def fusion(player: SteppedPlayer) -> None:
    player.open("fusion/?seed=3")
    for key in "12345678" * 4:
        player.page.keyboard.press(key)
        player.frames(10)
    for _ in range(3):
        player.frames(150)
        first, second, *_ = player.state()["objects"]
        player.press(first["x"], first["y"])
        player.move(second["x"], second["y"])
        player.frames(10)
        player.release()
    player.frames(6)


def blockbuster(player: SteppedPlayer) -> None:
    player.open("blockbuster/?seed=5")
    for _ in range(11):
        state = player.state()
        piece, grid = next(filter(None, state["tray"])), state["grid"]
        row, column = next(
            (row, column)
            for row in range(9, -1, -1)
            for column in range(10)
            if _fits(state["board"], piece["cells"], row, column)
        )
        player.press(piece["x"], piece["y"])
        wanted = sorted([row + down, column + across] for down, across in piece["cells"])
        for place in range(400):
            down, across = divmod(place, 20)
            step = grid["size"] / 20
            player.move(grid["x"] + across * step, grid["y"] + (20 - down) * step)
            if sorted(player.state()["ghost"] or ()) == wanted:
                break
        player.release()
        player.frames(12, 100)


def _fits(board: list[str], cells: list[list[int]], row: int, column: int) -> bool:
    places = [(row + down, column + across) for down, across in cells]
    return all(r < 10 and c < 10 and board[r][c] == "." for r, c in places)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    scenes: tuple[Callable[[SteppedPlayer], None], ...] = (lobby, torre, fusion, blockbuster)
    with serving() as site, chromium.launch() as browser:
        for scene in scenes:
            viewport, ratio = (LAPTOP, 1.0) if scene is lobby else (PHONE, 1.5)
            player = SteppedPlayer(browser, site, viewport, device_scale_factor=ratio)
            scene(player)
            picture = Image.open(BytesIO(player.page.screenshot(animations="disabled")))
            picture.save(FOLDER / f"{scene.__name__}.webp", quality=82)
            player.context.close()


if __name__ == "__main__":
    main()
