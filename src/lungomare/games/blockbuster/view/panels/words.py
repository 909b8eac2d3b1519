"""Names and phrases that more than one panel uses."""

from lungomare.games.blockbuster.rules.game import Game, Tool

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


def goals_of(game: Game) -> str:
    """What a level still asks for, such as "2 jewels, 1 ice block and 3 lines"."""
    left = game.now.goals(game.level) if game.level else {}
    parts = [counted(count, _GOAL_NAMES[goal]) for goal, count in left.items() if count]
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def title_of(game: Game, *, is_practice: bool) -> str:
    name = f"{game.level_number}. {game.level.name}" if game.level else game.mode.capitalize()
    return f"{name} · practice" if is_practice else name
