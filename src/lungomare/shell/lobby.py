"""The lobby is plain HTML. Python only chalks up the player's bests and streaks."""

from lungomare.browser import calendar
from lungomare.browser.dom import Element
from lungomare.browser.page import find, on_visibility
from lungomare.browser.scope import Scope
from lungomare.core.history import History
from lungomare.core.records import Records
from lungomare.core.saves import Saves
from lungomare.games import GAMES


def mount(scope: Scope, root: Element, saves: Saves) -> None:
    _chalk_up(root, saves)
    on_visibility(scope, lambda _: _chalk_up(root, saves))  # It may be another day by then.


def _chalk_up(root: Element, saves: Saves) -> None:
    today = calendar.today()
    for game in GAMES.values():
        best = Records(saves, game.name).best()
        board = find(root, f"[data-best={game.name}]")
        board.textContent = f"Best: {game.count(best)}" if best else "No best yet"
        if game.daily:
            played = History(saves, game.name).runs.dailies
            days = calendar.streak(played, today)
            words = f"{days}-day streak" if days else "new every day"
            done = "\N{CHECK MARK} " * (today in played)
            find(root, f"[data-streak={game.name}]").textContent = done + words
