"""The build's Node tools."""

import shutil
import subprocess
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
CHECKOUT = PACKAGE.parents[1]
WEB = CHECKOUT / "web"
MODULES = CHECKOUT / "node_modules"

OLDEST_NODE = 26
BROWSERS = "chrome112,firefox115,safari16.4"


class BuildError(Exception):
    """The message says what to do about it."""


def install() -> None:
    """Install the locked packages, unless they already are."""
    node = shutil.which("node")
    version = run(node, "--version") if node else "v0"
    npm = shutil.which("npm")
    if not npm or int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(
            f"Building Lungomare needs Node.js {OLDEST_NODE} or later, with npm. "
            "Install it from https://nodejs.org and try again."
        )
    lock, installed = CHECKOUT / "package-lock.json", MODULES / ".installed-lock.json"
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        shutil.copyfile(lock, installed)


def esbuild(*arguments: str | Path, source: str = "") -> str:
    program = shutil.which("esbuild", path=MODULES / ".bin") or "esbuild"
    options = ("--bundle", "--minify", "--format=esm", f"--target={BROWSERS}")
    return run(program, *options, "--log-level=warning", *arguments, source=source)


def run(*command: str | Path, source: str = "") -> str:
    done = subprocess.run(
        command, cwd=CHECKOUT, input=source, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stderr}")
    return done.stdout
