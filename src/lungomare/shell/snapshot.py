"""Readies an interpreter for web/snapshot.js, which copies its memory for later visits."""

import gc
import sys
from importlib import import_module
from zipimport import zipimporter

from lungomare.browser import host
from lungomare.shell.loader import import_screen

# The shell imports its dialogs and its theatre only when they are first opened.
_SHELL = ("arcade", "scores", "settings_dialog", "theatre")


def prepare(*games: str) -> None:
    """Each game's archive must be in place."""
    host.hold_what_snapshots_expect()
    for name in _SHELL:
        import_module(f"{__package__}.{name}")
    for name in games:
        import_screen(name)
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimporter):
            finder.invalidate_caches()  # An export packs the same archives differently.
    gc.collect()
    gc.freeze()
