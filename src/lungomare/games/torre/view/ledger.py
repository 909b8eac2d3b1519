"""What Torre remembers: bests, postcards, its switches and an unfinished round."""

from dataclasses import dataclass

from lungomare.browser.calendar import today
from lungomare.core import daily
from lungomare.core.history import Finished, History
from lungomare.core.records import Records
from lungomare.core.run import Run, Snapshot
from lungomare.core.saves import Format, Saves
from lungomare.games.torre.rules import RULES, soundness
from lungomare.games.torre.rules.events import Event
from lungomare.games.torre.rules.round import Round

TorreRun = Run[Round, Event]


@dataclass(slots=True)
class Progress:
    day: str = ""  # The local date of `best_that_day`, as 2027-01-31.
    best_that_day: int = 0
    highest: int = 0  # The tallest that any tower has stood, which earns the postcards.


@dataclass(slots=True)
class Settings:
    sound: bool = False
    guide: bool = False


def _merged(one: Progress, other: Progress) -> Progress:
    day, best = max((one.day, one.best_that_day), (other.day, other.best_that_day))
    return Progress(day, best, max(one.highest, other.highest))


def _resume(snapshot: Snapshot) -> TorreRun:
    run = Run.from_snapshot(RULES, snapshot)
    soundness.check(run.state)
    return run


PROGRESS = Format("torre.progress", Progress, merge=_merged)
SETTINGS = Format("torre.settings", Settings)
UNFINISHED = {
    mode: Format(key, Snapshot, merge=Snapshot.unless_unplayed, check=_resume)
    for mode, key in (("classic", "torre.round"), (daily.MODE, "torre.daily"))
}


class Ledger:
    """Practice rounds leave no mark in it. Each mode has its own bests and its own saved round."""

    def __init__(self, saves: Saves, records: Records, mode: str = "classic") -> None:
        self._saves, self._records, self._mode = saves, records, mode
        self._history, self._unfinished = History(saves, "torre"), UNFINISHED[mode]

    @property
    def best(self) -> int:
        return self._records.best(self._mode)

    @property
    def best_today(self) -> int:
        if self._mode == daily.MODE:
            return self._history.runs.dailies.get(today(), 0)
        progress = self._progress()
        return progress.best_that_day if progress.day == today() else 0

    @property
    def highest(self) -> int:
        return self._progress().highest

    def unfinished(self) -> TorreRun | None:
        return self._saves.restore(self._unfinished, _resume)

    def keep(self, run: TorreRun) -> None:
        """Save a round in progress."""
        if run.setup.practice or not run.state.drops:
            return
        self._saves.save(self._unfinished, run.snapshot())
        self._earn_postcards(run.state.score)

    def close(self, run: TorreRun) -> bool:
        """Enter a round that is over or given up, and say whether it is the best ever."""
        if run.setup.practice:
            return False
        result = run.result()
        self._earn_postcards(result.score)
        if self._mode != daily.MODE:
            progress = self._progress()
            progress.day, progress.best_that_day = today(), max(self.best_today, result.score)
            self._saves.save(PROGRESS, progress)
        self._history.enter(Finished.of(run, today()))
        is_best = self._records.offer(result.score, self._mode)
        self._saves.remove(self._unfinished)
        return is_best

    def _earn_postcards(self, height: int) -> None:
        progress = self._progress()
        if height > progress.highest:
            progress.highest = height
            self._saves.save(PROGRESS, progress)

    def _progress(self) -> Progress:
        return self._saves.load(PROGRESS) or Progress()
