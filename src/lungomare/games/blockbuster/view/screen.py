"""Joins the run, the hand, the scene, the sound and the panels."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from lungomare.browser import host
from lungomare.browser.page import find, find_canvas
from lungomare.browser.surface import watch_size
from lungomare.browser.three import Three
from lungomare.browser.three_stage import NoWebGLError, Stage
from lungomare.browser.visit import Ending, Screen, Visit
from lungomare.core.replay import MAX_SEED
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.events import Earned, Event
from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.rules.hindsight import way_out
from lungomare.games.blockbuster.rules.placing import next_prize
from lungomare.games.blockbuster.rules.realms import LEVELS
from lungomare.games.blockbuster.rules.search import Move
from lungomare.games.blockbuster.view import controls, lessons, report, stores
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.art.themes import theme_of
from lungomare.games.blockbuster.view.choice import Choice
from lungomare.games.blockbuster.view.demonstration import Demonstration
from lungomare.games.blockbuster.view.hand import Hand
from lungomare.games.blockbuster.view.keeper import Keeper
from lungomare.games.blockbuster.view.panels.backdrop import Backdrop
from lungomare.games.blockbuster.view.panels.card import Card
from lungomare.games.blockbuster.view.panels.coach import Coach
from lungomare.games.blockbuster.view.panels.hud import Hud
from lungomare.games.blockbuster.view.panels.menu import Menu
from lungomare.games.blockbuster.view.panels.shouts import Shouts
from lungomare.games.blockbuster.view.panels.words import TOOL_NAMES, counted
from lungomare.games.blockbuster.view.scene.picture import picture_of
from lungomare.games.blockbuster.view.scene.table import Table
from lungomare.games.blockbuster.view.sound import effects
from lungomare.games.blockbuster.view.sound.band import Band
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
    canvas = find_canvas(visit.root, ".bb-scene")
    try:
        stage = Stage(visit.scope, cast(Three, visit.library), canvas)
    except NoWebGLError:
        find(visit.root, ".bb-no-webgl").hidden = False
        return Unplayable(keeper.run)
    screen = BlockBuster(visit, keeper, stage)
    if is_locked:
        host.replace_query(keeper.choice.query)
        screen.menu.open(
            "map", f"Level {choice.level} opens when you win level {choice.level - 1}."
        )
    return screen


watch = Spectator
FORMATS = (stores.SETTINGS, stores.PROGRESS, *stores.RUNS.values())


class Unplayable(NamedTuple):
    run: Run[Game, Event]

    def state(self) -> Mapping[str, object]:
        return {"phase": "unplayable"}


class BlockBuster:
    def __init__(self, visit: Visit, keeper: Keeper, stage: Stage) -> None:
        scope, root = visit.scope, visit.root
        self._root, self._saves, self._keeper = root, visit.saves, keeper
        self._open_scores = visit.show_scores
        self._settings = visit.saves.load(stores.SETTINGS) or stores.Settings()
        self._armed: Tool | None = None
        self._suggestion: Move | None = None
        self._agenda = agenda = Agenda(self._wake)
        self._band = Band(scope, agenda, self._settings, theme_of(self.game).music)
        self._backdrop = Backdrop(scope, root)
        self._hud = Hud(scope, root, agenda, self._use_tool)
        self._table = Table(stage, root, self._on_frame)
        self._hand = Hand(self, self._table)
        self._coach = Coach(scope, root, agenda)
        self._shouts = Shouts(root, self._table, agenda)
        self._demonstration = Demonstration(scope, self._table, self._band, self._lay_table)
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
        endings = {"next": self._next_level, "again": self._restart, "show": self._show_way}
        self._card = Card(
            scope, root, {**endings, "more": self._open_menu, "scores": self._show_scores}
        )
        shortcuts = {key: partial(self._use_tool, tool) for key, tool in TOOL_KEYS.items()}
        controls.connect(
            scope,
            find(root, ".bb-table"),
            self._hand,
            {**shortcuts, "enter": self._confirm, " ": self._confirm, "m": self.menu.open},
            interrupt=self._demonstration.stop,
            changed=self._show_hand,
        )
        # In a side panel, the dock also changes size with the header above it.
        for element in root, find(root, ".bb-dock"):
            watch_size(scope, element, lambda _: self._refit())
        self._lay_table()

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
            "demonstrating": self._demonstration.position is not None,
        }

    def play(self, action: str, *args: int) -> None:
        game, before, was_record = self.game, self.game.now, self._keeper.is_record
        events = self._keeper.play(action, *args)
        self._hand.empty()
        self._armed = None
        if action == "undo":
            self._table.restore(game.now.board.filled & ~before.board.filled)
        self._table.animate(events, game.now.paint)
        self._band.accompany(events)
        self._band.buzz(events)
        later = self._agenda.after_picture
        later(partial(self._shouts.announce, events))
        self._learn(lessons.learnt_after(self._settings.lessons_learnt, events))
        self._show_game(after_pause=True)
        self._tell_of_prizes(events, before.combos)
        if game.ending == "won":
            self._table.celebrate()
            self._band.play(effects.fanfare(self._band.style.key))
        elif game.ending:
            self._band.play(effects.GAME_OVER)
            later(
                partial(self._shouts.shout, "No room!" if game.ending == "stuck" else "No moves!")
            )
        elif self._keeper.is_record and not was_record:
            later(partial(self._shouts.shout, "New best!"))

    def picked_up(self) -> None:
        self._band.play(effects.PICK_UP)

    def missed(self) -> None:
        self._band.play(effects.MISS)

    def _wake(self) -> None:
        self._table.wake()

    def _on_frame(self, now: float) -> bool:
        return self._hud.count(now) | self._agenda.advance()

    def _tell_of_prizes(self, events: list[Event], combos_before: int) -> None:
        combos = self.game.now.combos
        if earned := next((event for event in events if isinstance(event, Earned)), None):
            self._hud.reward(earned.tool)
            self._coach.remark(f"Combo prize: one more {TOOL_NAMES[earned.tool]}")
        elif combos > combos_before:
            tool, needed = next_prize(combos)
            self._coach.remark(f"{counted(needed, 'more combo')} for a free {TOOL_NAMES[tool]}")

    def _use_tool(self, tool: Tool) -> None:
        self._demonstration.stop()
        if cause := tools.obstacle(self.game, tool):
            self._coach.remark(cause.capitalize())
            self.missed()
        elif tool in tools.CLEARING_TOOLS:
            self._hand.take_tool(tool)
            self._show_hand()
        else:
            self.play(tool)

    def _confirm(self) -> None:
        if self.game.ending and not self._hand.tool:
            self._card.focus()
        else:
            self._hand.confirm()

    def _choose(self, choice: Choice) -> None:
        self._keeper.bank()
        self._keeper.open(choice)
        host.replace_query(choice.query)
        self._lay_table()

    def _next_level(self) -> None:
        self._choose(replace(self._keeper.choice, level=self.game.level_number + 1))

    def _restart(self) -> None:
        self._keeper.restart()
        self._lay_table()

    def _open_menu(self) -> None:
        self.menu.open("map" if self.game.level else "play")

    def _show_scores(self) -> None:
        run = self.run

        def close_run() -> None:
            if self.run is run and run.state.ending:
                self._restart()

        is_over = self.game.ending and not self.game.level
        self._open_scores(self.game.mode, Ending(run, close_run) if is_over else None)

    def _show_way(self) -> None:
        if way := way_out(self.game):
            self._card.hide()
            self._coach.hold("One way that tray could have gone")
            self._demonstration.start(self.game, way)
        else:
            self._card.admit_no_way(self.game)

    def _teach_again(self) -> None:
        self._learn(0)
        self._show_game()

    def _learn(self, learnt: int) -> None:
        if learnt != self._settings.lessons_learnt:
            self._settings.lessons_learnt = learnt
            self._saves.save(stores.SETTINGS, self._settings)

    def _apply_settings(self) -> None:
        self._saves.save(stores.SETTINGS, self._settings)
        self._band.follow_settings()

    def _refit(self) -> None:
        self._table.fit()
        self._hand.empty()
        self._demonstration.stop()
        self._show_hand()
        self._advise()

    def _lay_table(self) -> None:
        self._demonstration.stop()
        self._hand.empty()
        game, theme = self.game, theme_of(self.game)
        self._backdrop.show(theme)
        self._band.restyle(theme.music)
        self._table.lay(game.now, theme)
        choice = self._keeper.choice
        self._hud.begin(
            game, self._keeper.best, choice.kind, choice.rival.name if choice.rival else "Best"
        )
        self._show_game()

    def _show_game(self, *, after_pause: bool = False) -> None:
        self._suggestion = lessons.suggestion(self.game, self._settings.lessons_learnt)
        self._agenda.after_picture(lambda: self._hud.show(self.game, self._keeper.best))
        self._show_hand()
        self._show_armed(after_pause=after_pause)

    def _show_hand(self) -> None:
        if self._demonstration.position:
            return
        self._table.show(picture_of(self.game, self._hand, self._suggestion))
        self._root.classList.toggle("holding", self._hand.centre is not None)
        self._coach.make_way(is_piece_chosen=self._hand.slot is not None)
        if self._hand.tool != self._armed:
            self._show_armed()

    def _show_armed(self, *, after_pause: bool = False) -> None:
        self._armed = self._hand.tool
        self._hud.show_armed(self._armed)
        self._advise()
        if self._armed:
            self._card.hide()
        else:
            self._card.show(self._keeper, after_pause=after_pause)

    def _advise(self) -> None:
        self._coach.advise(self.game, self._settings.lessons_learnt, self._armed)
        if self._suggestion and not self._armed:
            self._coach.point_out(self._suggestion, self.game, self._table.layout)
