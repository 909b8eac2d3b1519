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
_SHELL = "chromium-headless-shell"  # With no window of its own to build, it opens pages sooner.
_DEBIAN_PACKAGES = ("chromium", _SHELL, "fonts-noto-color-emoji")


def find(*, prefer_shell: bool = False) -> str | None:
    """The CHROMIUM variable, or else one on the PATH. None means Playwright's own."""
    names = (_SHELL, *_NAMES) if prefer_shell else _NAMES
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch(*, prefer_shell: bool = False) -> Iterator[Browser]:
    program = find(prefer_shell=prefer_shell)
    flags = ["--font-render-hinting=none"]  # Else the shell snaps letters to whole pixels.
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=flags) as browser,
    ):
        yield browser


def install() -> None:
    if debian.can_install():
        debian.install(*_DEBIAN_PACKAGES)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not find():
    install()
