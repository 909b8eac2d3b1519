"""Finds Chromium for tests and scripts. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from tools import debian

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_DEBIAN_PACKAGES = ("chromium", "fonts-noto-color-emoji")


def find() -> str | None:
    """The CHROMIUM variable, or else one on the PATH. None means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def launch() -> Iterator[Browser]:
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=find()) as it:
        yield it


def install() -> None:
    if debian.can_install():
        debian.install(*_DEBIAN_PACKAGES)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not find():
    install()
