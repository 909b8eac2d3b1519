"""How long bots last, and how often they win: `python -m benchmarks.blockbuster.difficulty`."""

from statistics import mean, quantiles

from benchmarks.blockbuster.bots import Bot, aimless, casual, level_setup, planner, play, steady
from lungomare.core.replay import Setup
from lungomare.games.blockbuster.rules.realms import LEVELS, REALMS, Realm

GAMES = 200
TRIES = 25


def classic_quartiles(bot: Bot) -> list[float]:
    return quantiles(play(bot, Setup(seed)).state.now.moves for seed in range(GAMES))


def win_rate(bot: Bot, realm: Realm, tries: int) -> float:
    setups = [level_setup(LEVELS.index(level) + 1) for level in realm.levels]
    runs = (play(bot, setup, luck) for setup in setups for luck in range(tries))
    return mean(run.state.ending == "won" for run in runs)


def main() -> None:
    print(f"Pieces placed in Classic, quartiles of {GAMES} games")
    for bot in aimless, casual, planner:
        print(f"  {bot.__name__:16}", *(f"{pieces:6.0f}" for pieces in classic_quartiles(bot)))
    print(f"Levels won in {TRIES} tries of each, by casual and by steady")
    for realm in REALMS:
        rates = (win_rate(bot, realm, TRIES) for bot in (casual, steady))
        print(f"  {realm.name:16}", *(f"{rate:6.0%}" for rate in rates))


if __name__ == "__main__":
    main()
