"""The card that ends a game or a level. It covers only the dock, so the board can be judged."""

from collections.abc import Callable, Mapping

from lungomare.browser.dom import CanvasElement, Element
from lungomare.browser.drawing import block
from lungomare.browser.input import on_click
from lungomare.browser.page import find, find_canvas
from lungomare.browser.scope import Scope
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.board import SIZE
from lungomare.games.blockbuster.rules.game import TOOLS, Game, Position, Tool
from lungomare.games.blockbuster.rules.pieces import Tray
from lungomare.games.blockbuster.rules.realms import LEVELS, level_numbered, realm_of
from lungomare.games.blockbuster.view.art.themes import PAINTS
from lungomare.games.blockbuster.view.keeper import RANKED, Keeper
from lungomare.games.blockbuster.view.panels.words import TOOL_NAMES, counted, goals_of, listed

HEADINGS = {"stuck": "No room left", "out of moves": "Out of moves", "won": "Level won!"}
NO_WAY = "That tray had no way out."
NO_WIN = "No win was found in that tray."
LEFTOVER_PIXELS = 30  # For each cell of a piece.


class Card:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        actions: Mapping[str, Callable[[], object]],
        refocus: Callable[[], object],
    ) -> None:
        """`refocus` takes the focus when the card goes away with it."""
        self._refocus = refocus
        self._card, self._dock = find(root, ".bb-card"), find(root, ".bb-dock")
        self._tools = {tool: find(root, f".bb-tools [data-tool={tool}]") for tool in TOOLS}
        self._is_shown = False
        self._hopeless: Position | None = None  # A deal known to have had no way out.
        for name, action in actions.items():
            on_click(scope, self._part(f"[data-do={name}]"), action)

    def show(self, keeper: Keeper, *, after_pause: bool) -> None:
        """The pause lets the last move play out, and keeps a hurried tap off the buttons."""
        game = keeper.run.state
        if game.ending is None:
            self.hide()
            return
        is_won, now = game.ending == "won", game.now
        self._card.hidden, self._is_shown = False, True
        self._dock.inert = True  # Or the focus could hide beneath the card.
        self._card.classList.toggle("late", after_pause)
        heading = "Race over" if keeper.choice.rival else "Daily done!" if is_won else "Game over"
        self._part("h2").textContent = HEADINGS[game.ending] if game.level else heading
        self._part(".bb-tally").textContent = " · ".join(
            (counted(now.score, "point"), counted(now.moves, "piece"))
        )
        news = _level_news(game) if game.level else _endless_news(keeper)
        self._tell(news, is_proud=_is_triumph(keeper))
        stars, leftovers = self._part(".bb-stars"), find_canvas(self._card, ".bb-leftovers")
        stars.hidden, leftovers.hidden = not game.stars, game.ending != "stuck"
        stars.setAttribute("data-stars", str(game.stars))
        stars.setAttribute("aria-label", counted(game.stars, "star"))
        _paint_pieces(leftovers, now.tray)
        self._offer(tools.rescues(game))
        again = "Replay" if game.stars else "Try again" if game.level else "Play again"
        self._part("[data-do=again]").textContent = again
        self._part("[data-do=more]").textContent = "Map" if game.level else "Modes"
        self._part("[data-do=show]").hidden = is_won or game.as_dealt is self._hopeless
        self._part("[data-do=next]").hidden = not (
            game.stars and 0 < keeper.choice.level < len(LEVELS)
        )
        self._part(".bb-sharing").hidden = game.level is not None
        is_postable = game.mode in RANKED and not keeper.choice.is_practice
        self._part("[data-do=scores]").textContent = "Post or share" if is_postable else "Share"

    def hide(self) -> None:
        if self._is_shown:
            if self._card.matches(":focus-within"):
                self._refocus()
            self._card.hidden, self._is_shown = True, False
            self._dock.inert = False
            self._offer([])

    def admit_no_way(self, game: Game) -> None:
        was_last_tray = game.level and game.level.moves - game.as_dealt.moves <= len(game.now.tray)
        self._tell(NO_WIN if was_last_tray else NO_WAY, is_proud=False)
        self._hopeless = game.as_dealt
        self._part("[data-do=show]").hidden = True
        self.focus()

    def focus(self) -> None:
        find(self._card, ".bb-actions button:not([hidden])").focus()

    def _offer(self, rescues: list[Tool]) -> None:
        for tool, button in self._tools.items():
            button.classList.toggle("rescue", tool in rescues)
        names = listed([TOOL_NAMES[tool] for tool in rescues], "or")
        self._part(".bb-rescue").textContent = names and f"Go on with {names}"

    def _tell(self, news: str, *, is_proud: bool) -> None:
        self._part(".bb-news").textContent = news
        self._card.classList.toggle("proud", is_proud)

    def _part(self, selector: str) -> Element:
        return find(self._card, selector)


def _paint_pieces(image: CanvasElement, tray: Tray) -> None:
    """Side by side, a cell apart."""
    shapes, size = [piece.shape for piece in tray if piece], LEFTOVER_PIXELS
    rows = max((shape.height for shape in shapes), default=1)
    image.width = size * max(sum(shape.width + 1 for shape in shapes) - 1, 1)
    image.height = size * rows
    canvas, left = image.getContext("2d"), 0
    for shape in shapes:
        for offset in shape.offsets:
            row, column = divmod(offset, SIZE)
            x, y = (left + column) * size, (row + (rows - shape.height) / 2) * size
            block(canvas, PAINTS[shape.colour], x + 1.5, y + 1.5, size - 3, size - 3, 5)
        left += shape.width + 1


def _is_triumph(keeper: Keeper) -> bool:
    game = keeper.run.state
    if rival := keeper.choice.rival:
        return game.now.score > rival.final_score
    return game.ending == "won" or keeper.is_record or keeper.rank == 1


def _endless_news(keeper: Keeper) -> str:
    if rival := keeper.choice.rival:
        lead = keeper.run.state.now.score - rival.final_score
        return (
            f"You {'won' if lead > 0 else 'lost'} the race by {abs(lead):,}"
            if lead
            else "A dead heat"
        )
    rank = keeper.rank
    if keeper.is_record or rank == 1:
        return "Your best yet!"
    if rank:
        return f"Number {rank} in your top ten"
    return "No room for what is left" if keeper.run.state.ending == "stuck" else ""


def _level_news(game: Game) -> str:
    if game.ending != "won":
        return f"Still to clear: {goals_of(game)}"
    if game.level_number == len(LEVELS):
        return "You have crossed every realm!"
    level, following = level_numbered(game.level_number), level_numbered(game.level_number + 1)
    if realm_of(following) != realm_of(level):
        return f"{realm_of(following).name} is open!"
    return f"Three stars for {counted(level.par, 'move')} or fewer" if game.stars < 3 else ""
