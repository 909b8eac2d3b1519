"""How far each bot gets: `python -m benchmarks.torre.balance`."""

from statistics import quantiles

import typer

from benchmarks.torre.bots import BOTS, Bot
from lungomare.core.replay import Setup
from lungomare.games.torre.rules.events import Mishap

BELL_TOWER, SATELLITE = 40, 100


def row(bot: Bot, seeds: range, *, calm: bool) -> str:
    setups = (Setup(seed, options={"calm": calm}) for seed in seeds)
    rounds = [bot.play(setup, stop_at=SATELLITE).state for setup in setups]
    heights = [state.score for state in rounds]
    mishaps = [mishap for state in rounds for mishap in state.mishaps]
    low, median, high = quantiles(heights, n=4)
    reached = [sum(h >= goal for h in heights) / len(heights) for goal in (BELL_TOWER, SATELLITE)]
    slides = f"{mishaps.count(Mishap.SLIDE) / len(mishaps):.0%}" if mishaps else "none lost"
    cells = (
        bot.name,
        f"{median:g}",
        f"{low:g} to {high:g}",
        *(f"{r:.0%}" for r in reached),
        slides,
    )
    return f"| {' | '.join(cells)} |"


def main(rounds: int = 200, first_seed: int = 1000, calm: bool = False) -> None:
    print("| Bot | Median | Middle half | Bell tower | Satellite | Spoons lost to sliding |")
    print("|---|---|---|---|---|---|")
    for bot in BOTS:
        print(row(bot, range(first_seed, first_seed + rounds), calm=calm), flush=True)


if __name__ == "__main__":
    typer.run(main)
