"""Runs on Pyodide under Node: compiles our code, and the standard modules that it imports.

Until it has read `sys.modules` it imports nothing that players do not need.
"""

import ast
import marshal
import os
import sys
import traceback
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER

from lungomare.games import GAMES

BROWSER_LAYERS = ("core", "browser", "games", "shell")


def main() -> None:
    os.chdir("/sources")
    names = sorted(
        f"{folder}/{file}"
        for layer in BROWSER_LAYERS
        for folder, _, files in os.walk(f"lungomare/{layer}")
        for file in files
        if file.endswith(".py")
    )
    for name in names:
        import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    _rehearse_a_fault()
    loaded = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    _write_archives(names, {path for path in loaded if isinstance(path, str)})


def _rehearse_a_fault() -> None:
    """Formatting a traceback imports modules of its own."""
    try:
        GAMES.misspelt()  # type: ignore[attr-defined]
    except AttributeError as fault:
        traceback.format_exception(fault)


def _write_archives(names: list[str], loaded: set[str]) -> None:
    """One for each game, and one for all that every screen needs."""
    from _imp import is_frozen
    from pathlib import Path
    from zipfile import ZipFile

    def write(archive_name: str, sources: Iterable[tuple[str, bytes]], strip: str = "") -> None:
        # Stored, because Brotli does far better on the whole than deflate on each part.
        with ZipFile(f"/output/{archive_name}.zip", "w") as archive:
            for name, source in sources:
                with archive.open(f"{name.removeprefix(strip)}c", "w") as entry:
                    entry.write(_compile(source, name))

    ours = {name: Path(name).read_bytes() for name in ["lungomare/__init__.py", *names]}
    for game in GAMES:
        own = [name for name in names if name.startswith(f"lungomare/games/{game}/")]
        write(game, ((name, ours.pop(name)) for name in own), strip="lungomare/games/")
    ours["sitecustomize.py"] = Path("lungomare/builder/sitecustomize.py").read_bytes()
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(path) as stdlib:
        for name in stdlib.namelist():
            if f"{path}/{name}" in loaded and not is_frozen(name[:-3].replace("/", ".")):
                ours[name] = stdlib.read(name)
    write("base", sorted(ours.items()))


def _compile(source: bytes, name: str) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        # From Python 3.14 on, a function's annotations are a second function.
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    # With no source beside it, the header's flags, date and size are never checked.
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
