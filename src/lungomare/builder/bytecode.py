"""Runs on Pyodide under Node: compiles our code, and the standard modules that it imports.

It imports nothing that Pyodide has not already loaded, so `sys.modules` is what players need.
"""

import marshal
import sys
import traceback
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCES, OUTPUT = Path("/sources"), Path("/output")
BROWSER_LAYERS = ("core", "browser", "games", "shell")


def main() -> None:
    package = SOURCES / "lungomare"
    files = [path for layer in BROWSER_LAYERS for path in (package / layer).rglob("*.py")]
    names = sorted(path.relative_to(SOURCES).as_posix() for path in files)
    for name in names:
        import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    _rehearse_a_fault()
    names.insert(0, "lungomare/__init__.py")
    _write("code.zip", ((name, (SOURCES / name).read_bytes()) for name in names))

    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    loaded = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    used = {path.removeprefix(f"{archive}/") for path in loaded if isinstance(path, str)}
    with ZipFile(archive) as stdlib:
        kept = sorted(used.intersection(stdlib.namelist()))
        _write("stdlib.zip", ((name, stdlib.read(name)) for name in kept))


def _rehearse_a_fault() -> None:
    """Formatting a traceback imports modules of its own."""
    try:
        Path().misspelt()  # type: ignore[attr-defined]
    except AttributeError as fault:
        traceback.format_exception(fault)


def _write(archive_name: str, sources: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(OUTPUT / archive_name, "w") as archive:
        for name, source in sources:
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            # With no source beside it, the header's flags, date and size are never checked.
            compiled = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(f"{name}c"), compiled, ZIP_DEFLATED)
