"""Names and phrases that more than one panel uses."""

from time import localtime, strftime

from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.rules.realms import Level

TOOL_NAMES: dict[Tool, str] = {"undo": "Undo", "hint": "Hint", "hammer": "Hammer", "cross": "Cross"}
_DAY_SECONDS = 24 * 60 * 60
_MONTHS = {f"{n + 1:02}": "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * n :][:3] for n in range(12)}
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


def friendly_day(day: str, now: float) -> str:
    """A stored `YYYY-MM-DD` as "Today", "Yesterday", "4 Jan" or, in another year, "4 Jan 2025"."""
    today, yesterday = (strftime("%Y-%m-%d", localtime(now - ago)) for ago in (0, _DAY_SECONDS))
    if day in (today, yesterday):
        return "Today" if day == today else "Yesterday"
    year, month, date = day[:4], _MONTHS.get(day[5:7], ""), day[8:].lstrip("0")
    return f"{date} {month}" if today.startswith(year) else f"{date} {month} {year}"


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


def title_of(game: Game, *, is_practice: bool) -> str:
    name = f"{game.level_number}. {game.level.name}" if game.level else game.mode.capitalize()
    return f"{name} · practice" if is_practice else name
