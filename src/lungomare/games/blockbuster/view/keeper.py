"""Holds the current run, and keeps its save, the records and the progress up to date."""

from collections.abc import Callable
from functools import partial

from lungomare.browser.calendar import today
from lungomare.core.errors import BadInputError
from lungomare.core.history import Finished, History
from lungomare.core.records import Records
from lungomare.core.run import Run
from lungomare.core.saves import Saves
from lungomare.games import GAMES
from lungomare.games.blockbuster.rules import RULES
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import Game
from lungomare.games.blockbuster.view import stores
from lungomare.games.blockbuster.view.choice import Choice

RANKED = GAMES["blockbuster"].ranked_modes


class Keeper:
    """Each mode has its own saved run. Practice reads the records and writes nothing."""

    # Set by `open`, which must come before any use of the run.
    choice: Choice
    run: Run[Game, Event]
    _to_beat: int

    def __init__(self, saves: Saves, records: Records, random_seed: Callable[[], int]) -> None:
        self._saves, self._records, self._random_seed = saves, records, random_seed
        self._history = History(saves, "blockbuster")

    @property
    def progress(self) -> stores.Progress:
        return self._saves.load(stores.PROGRESS) or stores.Progress()

    @property
    def best(self) -> int:
        """In a race, the rival's score after as many moves."""
        if rival := self.choice.rival:
            return rival.score_after(self.run.state.now.moves)
        score = 0 if self.choice.is_practice else self.run.state.now.score
        return max(self._records.best(self.choice.mode), score)

    @property
    def is_record(self) -> bool:
        """Whether this run has beaten an earlier best."""
        return not self.choice.is_practice and 0 < self._to_beat < self.run.state.now.score

    @property
    def rank(self) -> int | None:
        entries = self._history.runs.top_ten(self.choice.mode) if self._is_ranked else []
        this = self.run.setup.seed, self.run.state.now.score
        return next((n for n, it in enumerate(entries, 1) if (it.seed, it.score) == this), None)

    def open(self, choice: Choice) -> None:
        """Resume the saved run of this choice, or start one."""
        fresh = Run(RULES, choice.setup(self._random_seed))
        if choice.is_practice:
            self._hold(choice, fresh)
            return
        if choice.level and not self.progress.is_open(choice.level):
            raise BadInputError(f"level {choice.level} opens when level {choice.level - 1} is won")
        saved = self._saves.restore(stores.RUNS[choice.mode], partial(stores.resume, choice.mode))
        if saved and _stands_for(saved, fresh):
            self._hold(choice, saved)
        else:
            self._hold(choice, fresh)

    def restart(self) -> None:
        """Close the run for good, and start another of the same choice."""
        self.bank()
        self._enter_top_ten()
        self._hold(self.choice, Run(RULES, self.choice.setup(self._random_seed)))

    def play(self, action: str, *args: int) -> list[Event]:
        as_dealt = self.run.state.as_dealt
        events = self.run.play(action, *args)
        self._save()
        game = self.run.state
        if game.ending:
            self.bank()
            self._enter_top_ten()
            self._keep_stars()
        elif game.as_dealt is not as_dealt:
            self._offer(game.as_dealt.score)  # Undo can still take back anything more.
        return events

    def bank(self) -> None:
        """Count the score as it stands towards the best."""
        self._offer(self.run.state.now.score)

    @property
    def _is_ranked(self) -> bool:
        return self.choice.mode in RANKED and not self.choice.is_practice

    def _hold(self, choice: Choice, run: Run[Game, Event]) -> None:
        self.choice, self.run = choice, run
        self._to_beat = self._records.best(choice.mode)
        self._save()  # At once, so that a reload cannot reroll the first tray.

    def _save(self) -> None:
        if not self.choice.is_practice:
            self._saves.save(stores.RUNS[self.choice.mode], self.run.snapshot())

    def _offer(self, score: int) -> None:
        if not self.choice.is_practice and not self.choice.level:
            self._records.offer(score, self.choice.mode)

    def _enter_top_ten(self) -> None:
        if self._is_ranked and self.run.state.now.score:
            self._history.enter(Finished.of(self.run, today()))

    def _keep_stars(self) -> None:
        game, progress = self.run.state, self.progress
        if not self.choice.is_practice and game.stars > progress.stars_in(game.level_number):
            progress.stars[str(game.level_number)] = game.stars
            self._saves.save(stores.PROGRESS, progress)


def _stands_for(saved: Run[Game, Event], fresh: Run[Game, Event]) -> bool:
    """Whether to go on with a saved run. A daily that is under way outlasts midnight."""
    game = saved.state
    if game.mode == "daily":
        return saved.setup.seed == fresh.setup.seed or bool(game.now.moves and not game.ending)
    return game.level_number == fresh.state.level_number and game.ending != "won"
