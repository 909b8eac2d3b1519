"""Runs as the browser's Python starts, and spares it two things that Pyodide would import.

The package loader brings zipfile, shutil and tempfile, and the event loop brings asyncio, ssl and
logging. We load no packages and await nothing, so these stand-ins give Pyodide only the names that
it reads while it boots, and the future in which it hands over a JavaScript promise.
"""

import sys
from collections.abc import Callable
from types import ModuleType, SimpleNamespace


class Future:
    """Calls back as soon as it is settled, which is always after its maker has returned."""

    def __init__(self) -> None:
        self._outcome: tuple[object, BaseException | None] | None = None
        self._callbacks: list[Callable[[Future], object]] = []

    def done(self) -> bool:
        return self._outcome is not None

    def result(self) -> object:
        return self._outcome and self._outcome[0]

    def exception(self) -> BaseException | None:
        return self._outcome[1] if self._outcome else None

    def add_done_callback(self, callback: Callable[[Future], object]) -> None:
        self._callbacks.append(callback)

    def set_result(self, result: object) -> None:
        self._settle(result, None)

    def set_exception(self, error: BaseException) -> None:
        self._settle(None, error)

    def _settle(self, result: object, error: BaseException | None) -> None:
        self._outcome = result, error
        while self._callbacks:
            self._callbacks.pop(0)(self)


def _stand_in(name: str, **members: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)


if sys.platform == "emscripten":
    _stand_in("asyncio", get_event_loop=lambda: SimpleNamespace(create_future=Future))
    _stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
    _stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=SimpleNamespace(__str__=str),
        DSO_DIR=SimpleNamespace(__str__=str),
        init_loaded_packages=lambda: None,
    )
