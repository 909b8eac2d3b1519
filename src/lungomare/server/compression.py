"""Compressed copies of the site's files: a quick one on demand, until the smallest is ready."""

import gzip
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from threading import Lock
from time import time

import brotli

SUFFIXES = (".html", ".js", ".mjs", ".json", ".txt", ".wasm", ".zip")
_KEEP_SECONDS = 14 * 24 * 3600

# In order of preference. Browsers accept Brotli only over HTTPS and from loopback.
_QUICK: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=5, lgwin=24),
    "gzip": partial(gzip.compress, compresslevel=6, mtime=0),
}


def choose_encoding(accept_encoding: str) -> str | None:
    offers = (offer.replace(" ", "").partition(";q=") for offer in accept_encoding.split(","))
    accepted = {name.lower() for name, _, weight in offers if not weight or weight.strip("0.")}
    return next((name for name in _QUICK if name in accepted), None)


class Compressor:
    """The smallest copies take a minute to make, so they are kept in `cache` for the next start."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._copies: dict[tuple[Path, str], tuple[int, bytes]] = {}  # With the file's date.
        self._lock = Lock()

    def read(self, path: Path, encoding: str) -> bytes:
        date = path.stat().st_mtime_ns
        with self._lock:  # A crowd that arrives at once waits for one copy.
            copy = self._copies.get((path, encoding))
            if copy is None or copy[0] != date:
                data = path.read_bytes()
                kept = self._recall(data) if encoding == "br" else None
                copy = self._copies[path, encoding] = date, kept or _QUICK[encoding](data)
        return copy[1]

    def shrink_all(self, folder: Path) -> None:
        """Slow: run it in a thread."""
        files = [path.resolve() for path in folder.rglob("*") if path.suffix in SUFFIXES]
        for path in sorted(files, key=lambda path: -path.stat().st_size):
            with suppress(FileNotFoundError):  # The site has been built again meanwhile.
                date, data = path.stat().st_mtime_ns, path.read_bytes()
                smallest = self._recall(data) or brotli.compress(data, quality=11, lgwin=24)
                with self._lock:
                    self._copies[path, "br"] = date, smallest
                self._keep(data, smallest)
        self._forget_unused()

    def _shelf(self, data: bytes) -> Path:
        return self._cache / f"{sha256(data).hexdigest()}.br"

    def _recall(self, data: bytes) -> bytes | None:
        with suppress(OSError, brotli.error):
            kept = self._shelf(data).read_bytes()
            if brotli.decompress(kept) == data:
                return kept
        return None

    def _keep(self, data: bytes, smallest: bytes) -> None:
        with suppress(OSError):  # With no cache, the next start does the work again.
            self._cache.mkdir(parents=True, exist_ok=True)
            self._shelf(data).write_bytes(smallest)

    def _forget_unused(self) -> None:
        with suppress(OSError):
            for path in self._cache.glob("*.br"):
                if path.stat().st_mtime < time() - _KEEP_SECONDS:
                    path.unlink()
