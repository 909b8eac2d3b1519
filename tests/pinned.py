from pathlib import Path

from lungomare.core.replay import Replay

FOLDER = Path(__file__).with_name("replays")


def pinned(game):
    """A game's pinned replay, and the hash of its last state."""
    replay = Replay.from_json((FOLDER / f"{game}.json").read_text())
    return replay, (FOLDER / f"{game}.hash").read_text().strip()
