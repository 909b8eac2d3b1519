"""Puts the built site in the wheel, so that an installed Lungomare needs no Node."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sources = {"PYTHONPATH": str(Path(self.root, "src"))}
        command = [sys.executable, "-m", "lungomare.builder"]
        if subprocess.run(command, env=os.environ | sources).returncode:
            sys.exit("The site could not be built.")
