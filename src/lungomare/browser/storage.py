"""`localStorage` as a `Storage`."""

from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException


@contextmanager
def _as_os_error() -> Iterator[None]:
    # Even naming `localStorage` throws in a sandboxed iframe, and it is null in some web views.
    try:
        yield
    except (JsException, AttributeError) as error:
        raise OSError(str(error)) from error


class LocalStorage:
    def read(self, key: str) -> str | None:
        with _as_os_error():
            return js.localStorage.getItem(key) or None

    def write(self, key: str, text: str) -> None:
        with _as_os_error():
            js.localStorage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _as_os_error():
            js.localStorage.removeItem(key)
