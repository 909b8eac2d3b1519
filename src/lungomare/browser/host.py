"""The page around the screens: its address, its console and what boot.js lends to Python."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol

import js
from pyodide.ffi import create_proxy

from lungomare.browser.dom import Buffer, Element, Promise
from lungomare.browser.scope import Scope

_held: list[object] = []


class Parts(Protocol):
    code: Buffer  # A zip of the game's bytecode.
    library: object


class Boot(Protocol):
    """Implemented in web/boot.js, which needs the same things before Python is up."""

    root: str  # The site's address.
    home: str  # The screen at that address.
    hasBoard: bool  # noqa: N815

    def setMotion(self, choice: str, /) -> None: ...  # noqa: N802

    def show(self, fresh: bool, /) -> Element:
        """The screen that the address names, put on the stage unless it is already there."""

    def load(self, name: str, /) -> Promise[Parts]: ...

    def ready(self) -> None:
        """Hide the progress bar, and repeat what the player did while it showed."""


def html() -> Element:
    return js.document.documentElement


def query() -> dict[str, str]:
    parameters = js.URLSearchParams.new(js.location.search)
    return {name: parameters.get(name) for name in parameters.keys()}  # noqa: SIM118


def fragment() -> str:
    return js.location.hash[1:]


def address_of(boot: Boot, game: str) -> str:
    return boot.root if boot.home == game else f"{boot.root}{game}/"


def navigate(address: str) -> None:
    js.history.pushState(None, "", address)
    js.window.dispatchEvent(js.PopStateEvent.new("popstate"))


def drop_query() -> None:
    replace_query("")


def replace_query(query: str) -> None:
    """Change the address to end in `query`, such as "?mode=jewels", without navigating."""
    js.history.replaceState(None, "", js.location.pathname + query)


def on_navigation(scope: Scope, navigated: Callable[[], object]) -> None:
    """Back, Forward and links between screens, which boot.js turns into the same event."""
    scope.listen(js.window, "popstate", lambda _: navigated())


def random_seed() -> int:
    return int(js.Math.random() * (1 << 52))


def log_error(text: str) -> None:
    js.console.error(text)


def publish(**functions: Callable[..., object]) -> None:
    """Put functions on `window.lungomare` for the life of the page."""
    for name, function in functions.items():
        setattr(js.lungomare, name, create_proxy(function))


def hold_what_snapshots_expect() -> None:
    """Pyodide refuses a snapshot unless Python holds these, as the modules we stand in for do."""
    api = import_module("pyodide_js._api")
    runtime = import_module("pyodide_js")
    _held.extend((api.scheduleCallback, runtime._api, runtime.loadedPackages))


def parse_json(text: str) -> object:
    """A plain JavaScript value that holds no proxy."""
    return js.JSON.parse(text)
