"""BlockBuster's busiest moves, made again and again in real time, with sound and saving."""

from tools.driver import Player

# Three rows and three columns, all waiting for the large square in the top left corner.
SIX_LINES = "...xxxxxxx" * 3 + "xxx.x.x.x." + "xxxx.x.x.xxxx.x.x.x." * 3

# Gives a function that sets the board and the tray, in a game with 200 moves to save.
_POSE = """
import gc
from dataclasses import replace
from lungomare.core.replay import Input
from lungomare.core.rng import Rng
from lungomare.games.blockbuster.rules import board, pictures
from lungomare.games.blockbuster.view.keeper import Keeper

run, rng = next(each for each in gc.get_objects() if isinstance(each, Keeper)).run, Rng(1)
run.inputs += [Input(0, 0, "place", (0, 0, 0))] * 200

def pose(picture, tray):
    picture = picture or "".join(".x"[rng.random() < 0.6] for _ in range(100))
    blocks, paint = pictures.read_board(picture)
    run.state.now = replace(run.state.now, board=blocks, paint=paint, tray=pictures.read_tray(tray))
    run.state.earlier.clear()

pose
"""
_REPEAT = """([code, picture, tray, everyMs]) => {
    const pose = lungomare.pyodide.runPython(code);
    const press = key =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    setInterval(() => {
        pose(picture, tray);
        press("1");
        setTimeout(press, 250, "Enter");
    }, everyMs);
}"""


def six_line_clear(player: Player) -> None:
    _repeat(player, "classic", SIX_LINES, "xxx-xxx-xxx,x,x", every_ms=1500)


def crowded_deal(player: Player) -> None:
    """The last piece of a tray goes onto a random board that is six tenths full."""
    _repeat(player, "relaxed", "", "x", every_ms=800)


def _repeat(player: Player, mode: str, picture: str, tray: str, every_ms: int) -> None:
    player.open(f"blockbuster/?mode={mode}")
    player.page.keyboard.press("Escape")  # Only a real gesture starts the sound.
    player.page.evaluate(_REPEAT, [_POSE, picture, tray, every_ms])
    player.page.wait_for_function("() => lungomare.state().score", polling=200)
