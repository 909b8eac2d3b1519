"""How soon a world that is three-quarters full sleeps: `python -m benchmarks.fusion.settling`."""

from statistics import median

from benchmarks.fusion.discs import deepest_overlap, discs_of
from lungomare.core.clock import TICKS_PER_SECOND
from lungomare.core.replay import Setup
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.events import Event, Full
from lungomare.games.fusion.rules.items import ITEMS
from lungomare.games.fusion.rules.world import World

# Each window, its world, and how many seeds to try.
WORLDS = (("390x844", 390, 680, 60), ("1440x900", 1226, 820, 20), ("1920x1080", 1706, 1000, 10))
POUR_EVERY = 2  # Ticks.
FUSIONS = 12


def capacity(width: int, height: int) -> int:
    run = Run(RULES, Setup(0, options={"width": width, "height": height}))
    while Full() not in run.play("spawn", len(run.state.bodies) % len(ITEMS)):
        pass
    return len(run.state.bodies)


def fill(run: Run[World, Event], count: int, fusions: int) -> None:
    for index in range(count):
        run.play("spawn", index % len(ITEMS))
        run.advance(run.tick + POUR_EVERY)
    rng = Rng(run.setup.seed)
    while run.state.fusions < fusions:
        body, other = rng.choice(run.state.bodies), rng.choice(run.state.bodies)
        run.play("grab", 1, body.id, round(body.x), round(body.y))
        run.play("drag", 1, round(other.x), round(other.y))
        if run.state.hands:
            run.play("release", 1, 0, 0)
        run.advance(run.tick + POUR_EVERY)


def seconds_to_rest(run: Run[World, Event]) -> float:
    start = run.tick
    while not run.state.at_rest:
        run.advance(run.tick + 1)
    return (run.tick - start) / TICKS_PER_SECOND


def main() -> None:
    for window, width, height, seeds in WORLDS:
        most = capacity(width, height)
        for fusions in 0, FUSIONS:
            seconds, overlaps, zoomed = [], [], 0
            for seed in range(seeds):
                run = Run(RULES, Setup(seed, options={"width": width, "height": height}))
                fill(run, most * 3 // 4, fusions)
                seconds.append(seconds_to_rest(run))
                overlaps.append(deepest_overlap(discs_of(run.state)))
                zoomed += run.state.zoom < 1.0
            print(
                f"{window} holds {most}. With {fusions} fusions, {seeds} seeds: asleep in "
                f"{median(seconds):.1f} s (median), {max(seconds):.1f} s (worst); "
                f"overlap {max(overlaps):.2f} px (worst); {zoomed} zoomed out"
            )


if __name__ == "__main__":
    main()
