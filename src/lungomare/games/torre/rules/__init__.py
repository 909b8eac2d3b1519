"""Torre's rules. Lengths are in units (a scoop is 66 across), with y up from the cone's rim."""

from lungomare.core.rules import Rules
from lungomare.games import GAMES
from lungomare.games.torre.rules import round as _round

RULES = Rules(
    "torre", GAMES["torre"].rules_version, _round.start, _round.apply, _round.result, _round.step
)
