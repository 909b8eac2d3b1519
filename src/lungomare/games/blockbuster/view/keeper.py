"""Holds the current run, and keeps its save, the records and the progress up to date."""

from collections.abc import Callable
from functools import partial
from time import strftime

from lungomare.core.errors import BadInputError
from lungomare.core.records import Records
from lungomare.core.run import Run, Snapshot
from lungomare.core.saves import Saves
from lungomare.games.blockbuster.rules import RULES, opening
from lungomare.games.blockbuster.rules.events import Event
from lungomare.games.blockbuster.rules.game import RANKED_MODES, Game
from lungomare.games.blockbuster.view import stores
from lungomare.games.blockbuster.view.choice import Choice


class Keeper:
    """Each mode has its own saved run. Practice reads the records and writes nothing."""

    # Set by `open`, which must come before any use of the run.
    choice: Choice
    run: Run[Game, Event]
    _to_beat: int

    def __init__(self, saves: Saves, records: Records, random_seed: Callable[[], int]) -> None:
        self._saves, self._records, self._random_seed = saves, records, random_seed

    @property
    def progress(self) -> stores.Progress:
        return self._saves.load(stores.PROGRESS) or stores.Progress()

    @property
    def top_tens(self) -> stores.TopTens:
        return self._saves.load(stores.TOP_TENS) or stores.TopTens()

    @property
    def best(self) -> int:
        score = 0 if self.choice.is_practice else self.run.state.now.score
        return max(self._records.best(self.choice.mode), score)

    @property
    def is_record(self) -> bool:
        """Whether this run has beaten an earlier best."""
        return not self.choice.is_practice and 0 < self._to_beat < self.run.state.now.score

    @property
    def rank(self) -> int | None:
        return (
            self.top_tens.rank(self.choice.mode, self.run.state.seed) if self._is_ranked else None
        )

    def open(self, choice: Choice) -> None:
        """Resume the saved run of this choice, or start one."""
        fresh = Run(RULES, choice.setup(self._random_seed))
        if choice.is_practice:
            self._hold(choice, fresh)
            return
        if choice.level and not self.progress.is_open(choice.level):
            raise BadInputError(f"level {choice.level} opens when level {choice.level - 1} is won")
        saved = self._saves.restore(stores.RUNS[choice.mode], partial(_resume, choice))
        if saved and saved.state.level_number == choice.level and saved.state.ending != "won":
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
        return self.choice.mode in RANKED_MODES and not self.choice.is_practice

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
        game, tops = self.run.state, self.top_tens
        if self._is_ranked and game.now.score:
            now, day = game.now, strftime("%Y-%m-%d")
            tops.enter(game.mode, stores.Entry(now.score, now.moves, now.lines, day, game.seed))
            self._saves.save(stores.TOP_TENS, tops)

    def _keep_stars(self) -> None:
        game, progress = self.run.state, self.progress
        if not self.choice.is_practice and game.stars > progress.stars_in(game.level_number):
            progress.stars[str(game.level_number)] = game.stars
            self._saves.save(stores.PROGRESS, progress)


def _resume(choice: Choice, snapshot: Snapshot) -> Run[Game, Event]:
    run = Run.from_snapshot(RULES, snapshot)
    opening.check(run.state)
    if run.state.mode != choice.mode:
        raise BadInputError("it is a run of another mode")
    return run
