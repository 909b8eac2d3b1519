"""Whether a replay is a legal run, and whether it may stand on a leaderboard."""

from lungomare.core.errors import BadInputError
from lungomare.core.replay import Replay, Setup
from lungomare.core.run import Run
from lungomare.games import GAMES, rules_of


def replayed(replay: Replay) -> Run[object, object]:
    return Run.from_replay(rules_of(replay.game), replay)


def ranked(replay: Replay) -> Run[object, object]:
    """The finished run, or else the cause for which it cannot be ranked."""
    rules_of(replay.game)
    _check_setup(replay.game, replay.setup)  # Before the slow part.
    return check_rankable(replayed(replay))


def check_rankable(run: Run[object, object]) -> Run[object, object]:
    _check_setup(run.rules.game, run.setup)
    if not run.result().finished:
        raise BadInputError("the run is unfinished")
    return run


def check_mode(game: str, mode: str) -> None:
    if game not in GAMES:
        raise BadInputError(f"there is no game called {game[:40]!r}")
    if mode not in GAMES[game].ranked_modes:
        raise BadInputError(f"{game} has no leaderboard for the mode {mode[:40]!r}")


def _check_setup(game: str, setup: Setup) -> None:
    if setup.practice:
        raise BadInputError("it is a practice run")
    check_mode(game, setup.mode)
