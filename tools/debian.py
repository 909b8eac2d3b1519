"""Debian's packages, for a bare machine."""

import os
import subprocess
from pathlib import Path


def can_install() -> bool:
    return Path("/etc/debian_version").exists() and os.geteuid() == 0


def install(*packages: str) -> None:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=quiet)
