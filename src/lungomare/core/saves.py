"""Versioned saves on any key-value storage. What cannot be read is set aside, never lost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from lungomare.core import codec
from lungomare.core.errors import BadInputError

PREFIX = "lungomare."


class Storage(Protocol):
    """Each method raises `OSError` when the storage is missing, forbidden or full."""

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


@dataclass(frozen=True, slots=True)
class _Envelope:
    version: int
    data: object


def _the_newcomer[T](_: T, newcomer: T) -> T:
    return newcomer


def _anything_goes(_: object) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Format[T]:
    """One stored thing. `migrations[0]` turns version 1's JSON into version 2's, and so on."""

    key: str
    kind: type[T]
    migrations: tuple[Callable[[object], object], ...] = ()
    # What to keep, given what is stored and what has come from a backup or from this page.
    merge: Callable[[T, T], T] = _the_newcomer
    check: Callable[[T], object] = _anything_goes  # Refuses what is well formed but impossible.

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def to_text(self, value: T) -> str:
        return codec.dumps(self.wrap(value))

    def from_text(self, text: str) -> T:
        return self.unwrap(codec.loads(text, self.key))

    def wrap(self, value: T) -> object:
        return _Envelope(self.version, value)

    def unwrap(self, wrapped: object) -> T:
        envelope = codec.decode(_Envelope, wrapped, self.key)
        if not 1 <= envelope.version <= self.version:
            raise BadInputError(f"{self.key} is in version {envelope.version}, which is unknown")
        data = envelope.data
        for migrate in self.migrations[envelope.version - 1 :]:
            data = migrate(data)
        return codec.decode(self.kind, data, self.key)


class Saves:
    """Reads the storage every time, since other tabs write to it too."""

    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._has_failed = False
        # What the storage refused, kept so that this visit at least remembers it.
        self._unsaved: dict[str, str | None] = {}
        self._unreadable: set[str] = set()

    def load[T](self, stored: Format[T]) -> T | None:
        return self.restore(stored, lambda value: value)

    def restore[T, U](self, stored: Format[T], build: Callable[[T], U]) -> U | None:
        """Load and build on the result. A save that `build` refuses is set aside too."""
        key = PREFIX + stored.key
        text = self._read(key)
        if text is None:
            return None
        try:
            return build(stored.from_text(text))
        except BadInputError as error:
            self._set_aside(key, text)
            self._warn(f"A save could not be opened and was set aside: {error}.")
            return None

    def save[T](self, stored: Format[T], value: T) -> None:
        self._write(PREFIX + stored.key, stored.to_text(value))

    def add[T](self, stored: Format[T], value: T) -> None:
        """Merge with what is there."""
        present = self.load(stored)
        self.save(stored, value if present is None else stored.merge(present, value))

    def remove[T](self, stored: Format[T]) -> None:
        self._write(PREFIX + stored.key, None)

    def _read(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        with suppress(OSError):
            return self._storage.read(key)
        return None

    def _write(self, key: str, text: str | None) -> bool:
        self._unsaved[key] = text
        if key in self._unreadable:
            return False
        try:
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.write(key, text)
        except OSError:
            if not self._has_failed:
                self._warn("This browser cannot save here. Progress lasts until the page closes.")
            self._has_failed = True
            return False
        del self._unsaved[key]
        return True

    def _set_aside(self, key: str, text: str) -> None:
        shelves = (f"{key}.aside{number}" for number in count(1))
        shelf = next(shelf for shelf in shelves if self._read(shelf) in (None, text))
        if not self._write(shelf, text):
            self._unreadable.add(key)  # With no room for a copy, the original must stay.
        self._write(key, None)
