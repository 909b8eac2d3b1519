"""Makes the pinned replay and its hash again: `python -m benchmarks.blockbuster.pin`."""

from itertools import count
from pathlib import Path

from benchmarks.blockbuster.bots import planner
from lungomare.core.replay import Setup
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES, tools
from lungomare.games.blockbuster.rules.board import SIZE, cells_of
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import TOOLS, Game

REPLAYS = Path(__file__).parents[2] / "tests" / "replays"
FEWEST_INPUTS = 300


def play_with_tools(seed: int) -> Run[Game, Event]:
    """The planner, taking a hint and an undo at the start and every rescue at the end."""
    run = Run(RULES, Setup(seed))
    game = run.state

    def place_tray() -> None:
        for slot, corner in planner(game.now, Rng(seed)):
            run.play("place", slot, *divmod(corner, SIZE))

    run.play("place", 0, 0, 0)
    run.play("undo")
    run.play("hint")
    while True:
        while not game.ending:
            place_tray()
        rescues = [tool for tool in tools.rescues(game) if tool in tools.CLEARING_TOOLS]
        if not rescues:
            return run
        cell = next(cells_of(tools.saving_cells(game, rescues[0])))
        run.play(rescues[0], *divmod(cell, SIZE))


def main() -> None:
    for run in map(play_with_tools, count(1)):
        if len(run.inputs) >= FEWEST_INPUTS and {move.action for move in run.inputs} >= {*TOOLS}:
            (REPLAYS / "blockbuster.json").write_text(run.replay().to_json() + "\n")
            (REPLAYS / "blockbuster.hash").write_text(run.digest() + "\n")
            print(f"Seed {run.setup.seed}: {len(run.inputs)} inputs, {run.result().score} points")
            return


if __name__ == "__main__":
    main()
