"""BlockBuster's rules. `play.apply` lists the inputs."""

from lungomare.core.rules import Result, Rules
from lungomare.games import GAMES
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.rules.opening import start
from lungomare.games.blockbuster.rules.play import apply


def _result(game: Game) -> Result:
    summary: dict[str, int | bool] = {"pieces": game.now.moves, "lines": game.now.lines}
    return Result(game.now.score, game.ending is not None, summary)


RULES: Rules[Game, Event] = Rules(
    "blockbuster", GAMES["blockbuster"].rules_version, start, apply, _result
)
