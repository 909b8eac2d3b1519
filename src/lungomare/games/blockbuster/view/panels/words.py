"""Names and phrases that more than one panel uses."""

from lungomare.games.blockbuster.rules.game import Game, Tool

TOOL_NAMES: dict[Tool, str] = {"undo": "Undo", "hint": "Hint", "hammer": "Hammer", "cross": "Cross"}


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def title_of(game: Game, *, is_practice: bool) -> str:
    name = f"{game.level_number}. {game.level.name}" if game.level else game.mode.capitalize()
    return f"{name} · practice" if is_practice else name
