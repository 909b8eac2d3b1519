"""Keeps the table, the panels, the sound and the speech in step with the run and the hand."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import partial

from lungomare.games.blockbuster.rules.events import Earned, Event, Used
from lungomare.games.blockbuster.rules.game import Game, Position, Tool
from lungomare.games.blockbuster.rules.hindsight import way_out
from lungomare.games.blockbuster.rules.placing import next_prize
from lungomare.games.blockbuster.rules.search import Move
from lungomare.games.blockbuster.view import lessons
from lungomare.games.blockbuster.view.art.themes import theme_of
from lungomare.games.blockbuster.view.demonstration import Demonstration
from lungomare.games.blockbuster.view.display import Display
from lungomare.games.blockbuster.view.hand import Hand
from lungomare.games.blockbuster.view.keeper import Keeper
from lungomare.games.blockbuster.view.panels.card import Card
from lungomare.games.blockbuster.view.panels.coach import Coach
from lungomare.games.blockbuster.view.panels.words import TOOL_NAMES, counted, title_of
from lungomare.games.blockbuster.view.scene.picture import picture_of
from lungomare.games.blockbuster.view.sound import effects
from lungomare.games.blockbuster.view.sound.band import Band
from lungomare.games.blockbuster.view.spoken import phrases
from lungomare.games.blockbuster.view.spoken.guide import Guide
from lungomare.games.blockbuster.view.stores import Settings


class Presenter:
    def __init__(
        self,
        display: Display,
        keeper: Keeper,
        hand: Hand,
        settings: Settings,
        endings: Mapping[str, Callable[[], object]],
    ) -> None:
        scope, root = display.scope, display.root
        self._display, self._keeper, self._hand, self._settings = display, keeper, hand, settings
        self._armed: Tool | None = None
        self._suggestion: Move | None = None
        self.band = Band(scope, display.agenda, settings, theme_of(self._game).music)
        self.coach = Coach(scope, root, display.agenda)
        self.card = Card(scope, root, {**endings, "show": self._show_way}, display.grid.focus)
        self.demonstration = Demonstration(scope, display.table, self.band, self.lay_table)
        self.guide = Guide(hand, display.narrator)
        display.table.show_patterns(settings.patterns)
        display.on_resize(self._refit)

    def lay_table(self) -> None:
        self.demonstration.stop()
        self._hand.empty()
        self.guide.forget()
        game, kind = self._game, self._keeper.choice.kind
        self.band.restyle(theme_of(game).music)
        self._display.begin(game, self._keeper.best, kind, self._whose_best)
        self._display.narrator.tell(partial(phrases.opening, copy(game), title_of(game, kind)))
        self.show_game()

    def show_move(self, before: Position, events: list[Event], *, is_new_best: bool) -> None:
        display, game = self._display, self._game
        self._armed = None
        self.guide.forget()
        if Used("undo") in events:
            display.table.restore(game.now.board.filled & ~before.board.filled)
        display.show_move(game, before, events)
        self.band.accompany(events)
        self.band.buzz(events)
        self.show_game(after_pause=True)
        self._tell_of_prizes(events, before.combos)
        if rival := self._keeper.choice.rival:
            display.narrator.tell(
                partial(phrases.sentences, [f"{rival.name} {self._keeper.best:,}"])
            )
        if game.ending == "won":
            display.table.celebrate()
            self.band.play(effects.fanfare(self.band.style.key))
        elif game.ending:
            self.band.play(effects.GAME_OVER)
            self._shout("No room!" if game.ending == "stuck" else "No moves!")
        elif is_new_best:
            self._shout("New best!")
            display.narrator.tell(lambda: "New best!")

    def show_game(self, *, after_pause: bool = False) -> None:
        self._suggestion = lessons.suggestion(self._game, self._settings.lessons_learnt)
        display = self._display
        display.agenda.after_picture(lambda: display.hud.show(self._game, self._keeper.best))
        self.show_hand()
        self._show_armed(after_pause=after_pause)

    def show_hand(self) -> None:
        if self.demonstration.position:
            return
        display, hand = self._display, self._hand
        display.table.show(picture_of(self._game, hand, self._suggestion))
        display.root.classList.toggle("holding", hand.centre is not None)
        display.grid.show_chosen(hand.slot)
        self.coach.make_way(is_piece_chosen=hand.slot is not None)
        self.guide.watch(self._game)
        if hand.tool != self._armed:
            self._show_armed()

    def follow_settings(self) -> None:
        self.band.follow_settings()
        self._display.table.show_patterns(self._settings.patterns)

    def read_tray(self) -> None:
        self._display.narrator.tell(partial(phrases.tray_in_words, self._game.now))

    def read_standing(self) -> None:
        words = partial(phrases.standing, self._game, self._keeper.best, self._whose_best)
        self._display.narrator.tell(words)

    @property
    def _game(self) -> Game:
        return self._keeper.run.state

    @property
    def _whose_best(self) -> str:
        rival = self._keeper.choice.rival
        return rival.name if rival else "Best"

    def _shout(self, headline: str) -> None:
        self._display.agenda.after_picture(partial(self._display.shouts.shout, headline))

    def _tell_of_prizes(self, events: list[Event], combos_before: int) -> None:
        combos = self._game.now.combos
        if earned := next((event for event in events if isinstance(event, Earned)), None):
            self._display.hud.reward(earned.tool)
            self.coach.remark(f"Combo prize: one more {TOOL_NAMES[earned.tool]}")
        elif combos > combos_before:
            tool, needed = next_prize(combos)
            self.coach.remark(f"{counted(needed, 'more combo')} for a free {TOOL_NAMES[tool]}")

    def _show_way(self) -> None:
        if way := way_out(self._game):
            self.card.hide()
            self.coach.hold("One way that tray could have gone")
            self._display.narrator.tell(partial(phrases.way_in_words, self._game.as_dealt, way))
            self.demonstration.start(self._game, way)
        else:
            self.card.admit_no_way(self._game)

    def _refit(self) -> None:
        self._display.table.fit()
        self._hand.empty()
        self.demonstration.stop()
        self.show_hand()
        self._advise()

    def _show_armed(self, *, after_pause: bool = False) -> None:
        self._armed = self._hand.tool
        self._display.hud.show_armed(self._armed)
        self._advise()
        if self._armed:
            self.card.hide()
        else:
            self.card.show(self._keeper, after_pause=after_pause)

    def _advise(self) -> None:
        self.coach.advise(self._game, self._settings.lessons_learnt, self._armed)
        if self._suggestion and not self._armed:
            self.coach.point_out(self._suggestion, self._game, self._display.table.layout)
