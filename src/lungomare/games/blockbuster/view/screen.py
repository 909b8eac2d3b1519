"""Opens the game, and does what the player asks of it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lungomare.browser import host
from lungomare.browser.visit import Ending, Screen, Visit
from lungomare.core.replay import MAX_SEED
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.rules.realms import LEVELS
from lungomare.games.blockbuster.view import controls, lessons, report, stores
from lungomare.games.blockbuster.view.choice import Choice
from lungomare.games.blockbuster.view.display import Display
from lungomare.games.blockbuster.view.hand import Hand
from lungomare.games.blockbuster.view.keeper import Keeper
from lungomare.games.blockbuster.view.panels.menu import Menu
from lungomare.games.blockbuster.view.presenter import Presenter
from lungomare.games.blockbuster.view.sound import effects
from lungomare.games.blockbuster.view.spectator import Spectator

TOOL_KEYS: dict[str, Tool] = {"u": "undo", "h": "hint", "x": "hammer", "c": "cross"}


def mount(visit: Visit) -> Screen:
    keeper = Keeper(visit.saves, visit.records, visit.random_seed)
    level, seed = visit.number("level", len(LEVELS)), visit.number("seed", MAX_SEED)
    progress = keeper.progress
    choice = (
        Choice.race(visit.shared)
        if visit.shared
        else Choice.read(visit.query, level, seed, progress.frontier)
    )
    is_locked = choice.level and not choice.is_practice and not progress.is_open(choice.level)
    keeper.open(Choice() if is_locked else choice)
    visit.scope.defer(keeper.bank)
    screen = BlockBuster(visit, keeper)
    if is_locked:
        host.replace_query(keeper.choice.query)
        screen.menu.open(
            "map", f"Level {choice.level} opens when you win level {choice.level - 1}."
        )
    return screen


watch = Spectator
FORMATS = (stores.SETTINGS, stores.PROGRESS, *stores.RUNS.values())


class BlockBuster:
    def __init__(self, visit: Visit, keeper: Keeper) -> None:
        scope, root = visit.scope, visit.root
        self._saves, self._keeper, self._open_scores = visit.saves, keeper, visit.show_scores
        self._settings = visit.saves.load(stores.SETTINGS) or stores.Settings()
        display = Display(visit, self._use_tool)
        self._table = display.table
        self._hand = Hand(self, display.table)
        endings = {
            "next": self._next_level,
            "again": self._restart,
            "more": self._open_menu,
            "scores": self._show_scores,
        }
        self._presenter = shown = Presenter(display, keeper, self._hand, self._settings, endings)
        self.menu = Menu(
            scope,
            root,
            keeper,
            self._settings,
            self._choose,
            self._apply_settings,
            restart=self._restart,
            teach=self._teach_again,
            scores=self._show_scores,
        )
        shortcuts = {key: partial(self._use_tool, tool) for key, tool in TOOL_KEYS.items()}
        controls.Controls(
            scope,
            root,
            self._hand,
            display.grid,
            {**shortcuts, "m": self._pause, "t": shown.read_tray, "s": shown.read_standing},
            confirm=self._confirm,
            interrupt=shown.demonstration.stop,
            changed=shown.show_hand,
        )
        shown.lay_table()

    @property
    def run(self) -> Run[Game, Event]:
        return self._keeper.run

    @property
    def game(self) -> Game:
        return self._keeper.run.state

    def state(self) -> Mapping[str, object]:
        return report.describe(self.game, self._hand, self._table.layout) | {
            "best": self._keeper.best,
            "moving": self._table.is_moving,
            "demonstrating": self._presenter.demonstration.position is not None,
        }

    def play(self, action: str, *args: int) -> None:
        before, was_record = self.game.now, self._keeper.is_record
        events = self._keeper.play(action, *args)
        self._hand.empty()
        self._learn(lessons.learnt_after(self._settings.lessons_learnt, events))
        is_new_best = self._keeper.is_record and not was_record
        self._presenter.show_move(before, events, is_new_best=is_new_best)

    def picked_up(self) -> None:
        self._presenter.band.play(effects.PICK_UP)

    def missed(self) -> None:
        self._presenter.band.play(effects.MISS)
        self._presenter.guide.repeat(self.game)

    def _use_tool(self, tool: Tool) -> None:
        self._presenter.demonstration.stop()
        if cause := tools.obstacle(self.game, tool):
            self._presenter.coach.remark(cause.capitalize())
            self.missed()
        elif tool in tools.CLEARING_TOOLS:
            self._hand.take_tool(tool)
            self._presenter.show_hand()
        else:
            self.play(tool)

    def _confirm(self) -> None:
        if self.game.ending and not self._hand.tool:
            self._presenter.card.focus()
        else:
            self._hand.confirm()

    def _choose(self, choice: Choice) -> None:
        self._keeper.bank()
        self._keeper.open(choice)
        host.replace_query(choice.query)
        self._presenter.lay_table()

    def _next_level(self) -> None:
        self._choose(replace(self._keeper.choice, level=self.game.level_number + 1))

    def _restart(self) -> None:
        self._keeper.restart()
        self._presenter.lay_table()

    def _pause(self) -> None:
        self._hand.empty()
        self.menu.open()

    def _open_menu(self) -> None:
        self.menu.open("map" if self.game.level else "play")

    def _show_scores(self) -> None:
        run = self.run

        def close_run() -> bool:
            if is_open := self.run is run and run.state.ending is not None:
                self._restart()
            return is_open

        is_over = self.game.ending and not self.game.level
        self._open_scores(self.game.mode, Ending(run, close_run) if is_over else None)

    def _teach_again(self) -> None:
        self._learn(0)
        self._presenter.show_game()

    def _learn(self, learnt: int) -> None:
        if learnt != self._settings.lessons_learnt:
            self._settings.lessons_learnt = learnt
            self._saves.save(stores.SETTINGS, self._settings)

    def _apply_settings(self) -> None:
        self._saves.save(stores.SETTINGS, self._settings)
        self._presenter.follow_settings()
