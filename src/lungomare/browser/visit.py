"""What the shell gives a game's view, and what it wants back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from lungomare.browser.dom import Element
from lungomare.browser.scope import Scope
from lungomare.core.errors import BadInputError
from lungomare.core.records import Records
from lungomare.core.replay import MAX_SEED, Replay, Setup
from lungomare.core.saves import Saves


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

    def number(self, name: str, most: int) -> int | None:
        """The whole number given as `?name=`, if any."""
        text = self.query.get(name)
        if text is None:
            return None
        if not (text.isdecimal() and len(text) < 20 and int(text) <= most):
            raise BadInputError(f"{name} must be a whole number from 0 to {most}")
        return int(text)

    def setup(self, mode: str = "classic", *, practice: bool = False, **options: object) -> Setup:
        """A new run's setup. With `?seed=` it is always the same, and counts as practice."""
        seed = self.number("seed", MAX_SEED)
        if seed is None:
            return Setup(self.random_seed(), mode, practice, options)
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
