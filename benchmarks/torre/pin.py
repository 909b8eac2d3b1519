"""After a change to the rules, records the pinned round again: `python -m benchmarks.torre.pin`."""

from itertools import count
from pathlib import Path

from benchmarks.torre.bots import AIMS
from lungomare.core.replay import Setup
from lungomare.games.torre.rules.events import Mishap
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.tower import LIVE

PINNED = Path(__file__).parents[2] / "tests/replays/torre.json"


def main() -> None:
    """The first seed whose round has a packed base, every flavour and both kinds of mishap."""
    for seed in count():
        run = AIMS.play(Setup(seed, practice=True, options={"start": 0, "calm": False}))
        state = run.state
        flavours = {scoop.flavour for scoop in state.tower.scoops}
        varied = flavours == set(Flavour) and set(state.mishaps) == set(Mishap)
        if varied and LIVE < state.height < 35 and run.inputs[0].tick > 30:
            break
    PINNED.write_text(run.replay().to_json() + "\n")
    PINNED.with_suffix(".hash").write_text(run.digest() + "\n")


if __name__ == "__main__":
    main()
