from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.torre.rules import RULES
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.round import Fall
from lungomare.games.torre.rules.tower import Scoop


def tower_of(height, seed=1, **options):
    return Run(RULES, Setup(seed, practice=True, options={"start": height, **options}))


def wait(run, seconds):
    return run.advance(run.tick + round(60 * seconds))


def land(run, offset, flavour=Flavour.FRAGOLA):
    """Set a scoop down just so, `offset` from the top's centre. Gives the events."""
    state = run.state
    x = state.tower.support(state.height)[0] + offset
    scoop = Scoop(flavour, state.weather.warmth, x, state.tower.crown)
    state.held, state.falling = None, Fall(scoop, 0.0, 1.0)
    return run.advance(run.tick + 1)


def top_x(run):
    return run.state.tower.scoops[-1].x
