"""`serve --dev`: a site of its own, built again on every save."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import watchfiles

from lungomare.builder.node import WEB, BuildError
from lungomare.builder.site import SOURCE_FOLDERS


@contextmanager
def watched_site() -> Iterator[Path]:
    if not WEB.is_dir():
        raise BuildError("--dev needs a checkout of the source. There, run ./play --dev.")
    with TemporaryDirectory(prefix="lungomare-") as scratch:
        site, stop = Path(scratch, "site"), Event()
        if not _build(site):
            raise BuildError("The site could not be built.")
        watcher = Thread(target=_rebuild_on_save, args=(site, stop))
        watcher.start()
        try:
            yield site
        finally:
            stop.set()
            watcher.join()


def _rebuild_on_save(site: Path, stop: Event) -> None:
    for _ in watchfiles.watch(*SOURCE_FOLDERS, stop_event=stop):
        print("Rebuilt." if _build(site) else "Still serving the last good build.", flush=True)


def _build(site: Path) -> bool:
    # A new process each time, because the build imports the art that has just been edited.
    return subprocess.run([sys.executable, "-m", "lungomare.builder", site]).returncode == 0
