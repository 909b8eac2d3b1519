"""Names and phrases that more than one panel uses."""

from lungomare.games.blockbuster.rules import daily_deals
from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.rules.realms import Level

TOOL_NAMES: dict[Tool, str] = {"undo": "Undo", "hint": "Hint", "hammer": "Hammer", "cross": "Cross"}
_GOAL_NAMES = {
    "jewels": "jewel",
    "ice": "ice block",
    "vines": "vine",
    "bombs": "bomb",
    "lines": "line",
}


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def listed(parts: list[str], joint: str) -> str:
    return f" {joint} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def goals_of(game: Game) -> str:
    """What a level still asks for, such as "2 jewels, 1 ice block and 3 lines"."""
    left = game.now.goals(game.level) if game.level else {}
    parts = [counted(count, _GOAL_NAMES[goal]) for goal, count in left.items() if count]
    return listed(parts, "and")


def stars_in_reach(game: Game, level: Level) -> tuple[int, str]:
    """The most stars that can still be won, and the words that go before them."""
    moves = game.now.moves
    if game.ending == "won":
        return game.stars, "Won with"
    if stars := level.stars(moves + 1):
        return stars, f"Win in {counted(level.star_limits[stars - 1] - moves, 'move')} for"
    return 0, "No stars"


def title_of(game: Game, kind: str) -> str:
    name = f"{game.level_number}. {game.level.name}" if game.level else game.mode.capitalize()
    progress = f"tray {game.trays} of {daily_deals.TRAYS}" if game.mode == "daily" else ""
    return " · ".join(filter(None, (name, kind or progress)))
