"""Fetches and imports each game's code when it is first needed."""

from collections.abc import Callable, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from lungomare import games
from lungomare.browser.host import Boot, Parts
from lungomare.browser.scope import Scope, Timer
from lungomare.browser.visit import Screen, Viewer, Visit
from lungomare.core.run import Run
from lungomare.core.saves import Format

_BREATH_SECONDS = 0.05  # Between imports, for the page to answer a tap.


class Loaded(NamedTuple):
    mount: Callable[[Visit], Screen]
    watch: Callable[[Visit, Run[Any, Any]], Viewer] | None
    formats: Sequence[Format[Any]]
    library: object


def _archive(name: str) -> str:
    return f"/{name}.zip"


def import_screen(name: str) -> ModuleType:
    """A game's `view.screen`, from its archive."""
    if _archive(name) not in games.__path__:
        games.__path__.append(_archive(name))
    return import_module(f"{games.__name__}.{name}.view.screen")


class Loader:
    def __init__(self, boot: Boot) -> None:
        self._boot = boot
        self._loaded: dict[str, Loaded] = {}

    def load(
        self,
        scope: Scope,
        name: str,
        done: Callable[[Loaded], object],
        failed: Callable[[BaseException], object],
    ) -> None:
        if name in self._loaded:
            done(self._loaded[name])
        else:
            scope.then(self._boot.load(name), lambda parts: done(self._import(name, parts)), failed)

    def prepare_all(self, scope: Scope) -> None:
        """Load the games one by one. One that fails is tried again when it is chosen."""
        waiting = [name for name in games.GAMES if name not in self._loaded]

        def load_next() -> None:
            if waiting:
                self.load(scope, waiting.pop(0), breathe, breathe)

        def breathe(_: object) -> None:
            timer.start(_BREATH_SECONDS)

        timer = Timer(scope, load_next)
        breathe(None)

    def _import(self, name: str, parts: Parts) -> Loaded:
        with open(_archive(name), "wb") as file:  # noqa: PTH123 - pathlib is not shipped
            file.write(parts.code.to_bytes())
        screen = import_screen(name)
        watch = getattr(screen, "watch", None)
        self._loaded[name] = Loaded(screen.mount, watch, screen.FORMATS, parts.library)
        return self._loaded[name]
