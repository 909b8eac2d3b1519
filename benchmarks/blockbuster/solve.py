"""Finds a three-star solution of every level: `python -m benchmarks.blockbuster.solve`."""

import json
from pathlib import Path

from benchmarks.blockbuster.bots import casual, level_setup, planner, play
from lungomare.games.blockbuster.rules.realms import LEVELS

SOLUTIONS = Path(__file__).parents[2] / "tests" / "blockbuster" / "solutions.json"
ATTEMPTS = 500


def solve(number: int) -> str:
    """Moves as three digits each: slot, row and column."""
    for attempt in range(ATTEMPTS):
        run = play(casual if attempt else planner, level_setup(number), luck=attempt)
        if run.state.stars == 3:
            return " ".join("".join(map(str, move.args)) for move in run.inputs)
    raise SystemExit(f"No bot won level {number} with three stars in {ATTEMPTS} attempts.")


if __name__ == "__main__":
    solutions = {level.name: solve(number) for number, level in enumerate(LEVELS, 1)}
    SOLUTIONS.write_text(json.dumps(solutions, indent=2) + "\n")
