"""BlockBuster's rules. `play.apply` lists the inputs."""

from lungomare.core.rules import Result, Rules
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.rules.opening import start
from lungomare.games.blockbuster.rules.play import apply


def _result(game: Game) -> Result:
    return Result(game.now.score, game.ending is not None)


RULES: Rules[Game, Event] = Rules("blockbuster", 1, start, apply, _result)
