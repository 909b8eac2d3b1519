"""What the shell gives a game's view, and what it wants back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from lungomare.browser.dom import Element
from lungomare.browser.scope import Scope
from lungomare.core.errors import BadInputError
from lungomare.core.links import Shared
from lungomare.core.records import Records
from lungomare.core.replay import MAX_SEED, Replay, Setup
from lungomare.core.run import Run
from lungomare.core.saves import Saves


class Ending(NamedTuple):
    """A run to be posted or shared."""

    run: Run[Any, Any]
    on_posted: Callable[[], bool] | None = None  # Says whether that has closed the run.


@dataclass(frozen=True, slots=True)
class Visit:
    """One stay in one game. Closing `scope` ends it."""

    scope: Scope
    root: Element  # A fresh copy of the game's screen.html.
    query: Mapping[str, str]
    saves: Saves
    records: Records
    library: object  # The JavaScript module that the game's listing names, if any.
    notify: Callable[[str], None]
    random_seed: Callable[[], int]
    show_scores: Callable[[str, Ending | None], None]  # Opens the boards, at that of a mode.
    shared: Shared | None = None  # What a link holds: a run to race, or a scene.

    def number(self, name: str, most: int) -> int | None:
        """The whole number given as `?name=`, if any."""
        text = self.query.get(name)
        if text is None:
            return None
        if not (text.isdecimal() and len(text) < 20 and int(text) <= most):
            raise BadInputError(f"{name} must be a whole number from 0 to {most}")
        return int(text)

    def setup(self, mode: str = "classic", **options: object) -> Setup:
        """A new run's setup. From a link or `?seed=` it is always the same, and is practice."""
        if self.shared:
            return self.shared.replay.setup.as_practice(**options)
        seed = self.number("seed", MAX_SEED)
        if seed is None:
            return Setup(self.random_seed(), mode, False, options)
        return Setup(seed, mode, True, options)


class Recorded(Protocol):
    def replay(self) -> Replay: ...
    def digest(self) -> str: ...


class Screen(Protocol):
    """What a game's `view.screen.mount(visit)` returns."""

    @property
    def run(self) -> Recorded: ...

    def state(self) -> Mapping[str, object]:
        """For `window.lungomare.state()`: JSON values, with positions in viewport CSS pixels."""


class Viewer(Protocol):
    """What `view.screen.watch(visit, run)` returns, in a game whose runs can be watched."""

    def cut(self, run: Run[Any, Any]) -> None:
        """Show this run as it stands, in place of the last."""

    def show(self, events: list[Any], seconds: float, fraction: float) -> bool:
        """A frame, `fraction` of the way to the run's next step. Whether there is more to see."""
