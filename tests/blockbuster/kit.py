"""Positions drawn as text, a browser's storage, and a player's moves in the browser."""

import json
from dataclasses import replace
from itertools import count

from benchmarks.blockbuster.bots import aimless
from benchmarks.blockbuster.solve import SOLUTIONS
from lungomare.core import links
from lungomare.core.history import History
from lungomare.core.records import Records
from lungomare.core.replay import Replay, Setup
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.core.saves import Saves
from lungomare.games.blockbuster.rules import RULES, daily_deals, pictures
from lungomare.games.blockbuster.rules.realms import level_numbered
from lungomare.games.blockbuster.view.choice import Choice
from lungomare.games.blockbuster.view.keeper import Keeper
from lungomare.games.blockbuster.view.layout import FINGER_GAP
from tests.memory import Memory
from tests.pictures import screenshot

# Pieces of one cell fit here and nothing else does. No line is near to full.
CHEQUERED = " ".join(["x.x.x.x.x.", ".x.x.x.x.x"] * 5)
TWO_GAPS = "xxxx..xxxx xxxx..xxxx"


class Profile(Memory):
    """A browser's storage, and visits that share it."""

    def __init__(self, saves=()):
        super().__init__((key, json.dumps(save)) for key, save in dict(saves).items())
        self.warnings, self.seeds = [], count(1)
        self.saves = Saves(self, self.warnings.append)

    def top_ten(self, mode="classic"):
        return History(self.saves, "blockbuster").runs.top_ten(mode)

    def visit(self, choice=None):
        keeper = Keeper(self.saves, Records(self.saves, "blockbuster"), self.seeds.__next__)
        keeper.open(choice or Choice())
        return keeper


def play_on(keeper, moves=1000):
    game, rng = keeper.run.state, Rng(1)
    while moves and not game.ending:
        ((slot, corner),) = aimless(game.now, rng)
        keeper.play("place", slot, *divmod(corner, 10))
        moves -= 1
    return keeper


def cells(picture):
    """The rows that are not drawn are empty."""
    return "".join(picture.split()).ljust(100, ".")


def posed(picture="", tray="x,x,x", **position):
    """A run from a picture, which may use the marks of levels."""
    run = Run(RULES, Setup(1, practice=True, options={"tray": tray}))
    board, paint = pictures.read_level(cells(picture))
    run.state.now = replace(run.state.now, board=board, paint=paint, **position)
    return run


def drawn(run):
    return "".join(pictures.draw_board(run.state.now.board.filled))


def random_blocks(rng, share):
    return sum(1 << cell for cell in range(100) if rng.random() < share)


def solution(level):
    """Each move as slot, row and column."""
    moves = json.loads(SOLUTIONS.read_text())[level_numbered(level).name]
    return [tuple(map(int, move)) for move in moves.split()]


def address(picture="", tray="x,x,x"):
    return f"blockbuster/?seed=1&board={cells(picture)}&tray={tray}"


def visit(player, path):
    """Go to another address as a link does, without booting Python again."""
    player.follow(path)
    return player


def click(player, name, role="button"):
    player.page.get_by_role(role, name=name).last.click()


def keys(player, names):
    for name in names.split():
        player.page.keyboard.press(name)


def colours_at(player, *points):
    """What is on screen, once nothing moves."""
    player.until("!s.moving")
    picture = screenshot(player.page)
    return [picture.getpixel((round(x), round(y))) for x, y in points]


def point(state, row, column):
    """The middle of a cell, in the viewport."""
    grid = state["grid"]
    cell = grid["size"] / 10
    return grid["x"] + (column + 0.5) * cell, grid["y"] + (row + 0.5) * cell


def hold(player, slot, row, column):
    """Drag a piece until its top left corner is over a cell, and keep hold of it."""
    state = player.state()
    piece = state["tray"][slot]
    down, across = (max(axis) for axis in zip(*piece["cells"], strict=True))
    if player.touch:
        down = 2 * down + 1 + 2 * FINGER_GAP
    player.press(piece["x"], piece["y"])
    player.move(*point(state, row + down / 2, column + across / 2))


def drop(player, slot, row, column):
    hold(player, slot, row, column)
    player.release()


def play_by_keys(player, moves):
    """Many moves in one call, each as slot, row and column, by the keys that a player would use."""
    script = """moves => {
        const press = key =>
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        for (const [slot, row, column] of moves) {
            const steps = [...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight")];
            [`${slot + 1}`, "Home", "PageUp", ...steps, "Enter"].forEach(press);
        }
    }"""
    player.page.evaluate(script, [list(move) for move in moves])


def setup_of(player):
    return Replay.from_json(player.page.evaluate("lungomare.replay()")).setup


def daily_way(seed):
    deals = (daily_deals.deal(seed, number) for number in range(daily_deals.TRAYS))
    return [(slot, *divmod(corner, 10)) for deal in deals for slot, corner in deal.way]


def without_webgl(player):
    """Three.js logs an error when it finds none."""
    player.context.add_init_script(
        """{
          const { getContext } = HTMLCanvasElement.prototype, { error } = console;
          HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
            return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
          };
          console.error = (...words) => /WebGL/.test(words.join()) || error(...words);
        }"""
    )
    return player


def race(player, replay, name="Ada"):
    visit(player, f"blockbuster/#{links.pack(replay, name)}")
    player.until("s.playback === 'offered'")
    click(player, "Race")
    player.until("s.phase === 'playing'")
