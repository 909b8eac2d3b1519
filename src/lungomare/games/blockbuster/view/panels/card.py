"""The card that ends a game or a level."""

from collections.abc import Callable, Mapping
from functools import partial

from lungomare.browser.dom import Element
from lungomare.browser.input import on_click
from lungomare.browser.page import find
from lungomare.browser.scope import Scope
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.rules.realms import LEVELS, level_numbered, realm_of
from lungomare.games.blockbuster.view.keeper import Keeper
from lungomare.games.blockbuster.view.panels.words import counted, goals_of

HEADINGS = {"stuck": "Game over", "out of moves": "Out of moves", "won": "Level won!"}
NO_WAY = "There was no way to place that whole tray."
NO_WIN = "No win was found in that last tray."
RESCUERS: tuple[Tool, ...] = ("undo", *tools.CLEARING_TOOLS)


class Card:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        use_tool: Callable[[Tool], object],
        actions: Mapping[str, Callable[[], object]],
    ) -> None:
        self._card = find(root, ".bb-card")
        for tool in RESCUERS:
            on_click(scope, self._part(f"[data-tool={tool}]"), partial(use_tool, tool))
        for name, action in actions.items():
            on_click(scope, self._part(f"[data-do={name}]"), action)

    def show(self, keeper: Keeper, *, after_pause: bool) -> None:
        """The pause lets the last move play out, and keeps a hurried tap off the buttons."""
        game = keeper.run.state
        self._card.hidden = game.ending is None
        if game.ending is None:
            return
        is_won, now = game.ending == "won", game.now
        self._card.classList.toggle("late", after_pause)
        self._card.classList.toggle("proud", is_won or keeper.is_record or keeper.rank == 1)
        self._part("h2").textContent = HEADINGS[game.ending]
        self._part(".bb-final").textContent = f"{now.score:,}"
        self._part(".bb-tally").textContent = " · ".join(
            (counted(now.moves, "piece"), counted(now.lines, "line"), counted(now.combos, "combo"))
        )
        self._tell(_level_news(game) if game.level else _endless_news(keeper))
        stars = self._part(".bb-stars")
        stars.hidden = not is_won
        stars.setAttribute("data-stars", str(game.stars))
        stars.setAttribute("aria-label", counted(game.stars, "star"))
        rescues = tools.rescues(game)
        self._part(".bb-rescues").hidden = not rescues
        for tool in RESCUERS:
            self._part(f"[data-tool={tool}]").hidden = tool not in rescues
        self._part("[data-do=more]").textContent = "Map" if game.level else "Other modes"
        self._part("[data-do=show]").hidden = is_won
        self._part("[data-do=next]").hidden = not is_won or game.level_number == len(LEVELS)

    def hide(self) -> None:
        self._card.hidden = True

    def admit_no_way(self, game: Game) -> None:
        was_last_tray = game.level and game.level.moves - game.as_dealt.moves <= len(game.now.tray)
        self._tell(NO_WIN if was_last_tray else NO_WAY)

    def focus(self) -> None:
        find(self._card, ".bb-actions button:not([hidden])").focus()

    def _tell(self, news: str) -> None:
        self._part(".bb-news").textContent = news

    def _part(self, selector: str) -> Element:
        return find(self._card, selector)


def _endless_news(keeper: Keeper) -> str:
    rank = keeper.rank
    if keeper.is_record or rank == 1:
        return "Your best yet!"
    return f"Number {rank} in your top ten" if rank else ""


def _level_news(game: Game) -> str:
    if game.ending != "won":
        return f"{goals_of(game)} to go"
    if game.level_number == len(LEVELS):
        return "You have crossed every realm!"
    level, following = level_numbered(game.level_number), level_numbered(game.level_number + 1)
    if realm_of(following) != realm_of(level):
        return f"{realm_of(following).name} is open!"
    return f"Three stars for {counted(level.par, 'piece')} or fewer" if game.stars < 3 else ""
