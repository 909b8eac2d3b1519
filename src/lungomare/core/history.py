"""A game's finished runs: a top ten for each mode, the dailies, and scores still to be posted."""

from dataclasses import dataclass, field, replace
from typing import Any

from lungomare.core import daily, links
from lungomare.core.records import highest
from lungomare.core.run import Run
from lungomare.core.saves import Format, Saves

PLACES = 10


@dataclass(frozen=True, slots=True)
class Finished:
    """Its score and summary stand on their own, so that they outlive the rules that made them."""

    mode: str
    seed: int
    day: str
    score: int
    summary: dict[str, int | bool]
    rules: int
    link: str
    is_over: bool  # Not so for a run that was given up.
    posted: bool = False

    @staticmethod
    def of(run: Run[Any, Any], today: str) -> Finished:
        setup, result, replay = run.setup, run.result(), run.replay()
        day, link = daily.day_of(setup) or today, links.pack(replay)
        return Finished(
            setup.mode,
            setup.seed,
            day,
            result.score,
            result.summary,
            replay.rules,
            link,
            result.finished,
        )


@dataclass(frozen=True, slots=True)
class Runs:
    best: list[Finished] = field(default_factory=list)  # The highest first.
    waiting: list[Finished] = field(default_factory=list)  # The player has asked to post these.
    dailies: dict[str, int] = field(default_factory=dict)  # The best score of each day played.

    def top_ten(self, mode: str) -> list[Finished]:
        return [entry for entry in self.best if entry.mode == mode][:PLACES]

    def merged(self, other: Runs) -> Runs:
        """One entry for each seed, so a run that is rescued, or a daily tried again, has one."""
        everything = sorted(
            [*self.best, *other.best], key=lambda it: (-it.score, not it.is_over, not it.posted)
        )
        by_seed: dict[tuple[str, int], Finished] = {}
        for entry in everything:
            by_seed.setdefault((entry.mode, entry.seed), entry)
        ranked = Runs([*by_seed.values()])
        modes = sorted({entry.mode for entry in everything})
        return Runs(
            [entry for mode in modes for entry in ranked.top_ten(mode)],
            [*{entry.link: entry for entry in (*self.waiting, *other.waiting)}.values()],
            highest(self.dailies, other.dailies),
        )


def format_for(game: str) -> Format[Runs]:
    return Format(f"{game}.runs", Runs, merge=Runs.merged)


class History:
    def __init__(self, saves: Saves, game: str) -> None:
        self._saves, self._format = saves, format_for(game)

    @property
    def runs(self) -> Runs:
        return self._saves.load(self._format) or Runs()

    def enter(self, entry: Finished) -> None:
        dailies = {entry.day: entry.score} if entry.mode == daily.MODE else {}
        self._saves.add(self._format, Runs([entry], [], dailies))

    def queue(self, entry: Finished) -> None:
        self._saves.add(self._format, Runs(waiting=[entry]))

    def settle(self, entry: Finished, *, posted: bool) -> None:
        """The server has answered for good, one way or the other."""
        runs = self.runs
        best = [replace(it, posted=posted) if it.link == entry.link else it for it in runs.best]
        waiting = [it for it in runs.waiting if it.link != entry.link]
        self._saves.save(self._format, replace(runs, best=best, waiting=waiting))
