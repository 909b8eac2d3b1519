"""A static copy of the site, or of one game, for any file server."""

import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from lungomare.builder import pages
from lungomare.builder.kit import Kit
from lungomare.builder.node import BuildError
from lungomare.games import GAMES

# Lists what an export wrote, which is all that the next one may remove.
INVENTORY = "lungomare-files.txt"

Tracker = Callable[[Sequence[str]], Iterable[str]]


def export(site: Path, target: Path, game: str | None, track: Tracker = iter) -> None:
    """`track` is given the files to copy, and may show progress as it yields them."""
    if game is not None and game not in GAMES:
        raise BuildError(f"There is no game called {game!r}. Choose from {', '.join(GAMES)}.")
    previous = _previous_export(target)
    kit = Kit.load(site)
    screens = [screen for screen in kit.screens if game in (None, screen.name)]
    kit = replace(kit, screens=screens, has_board=False)
    with TemporaryDirectory(prefix="lungomare-") as scratch:
        fresh = Path(scratch)
        for name in track([*pages.assets_of(kit), "licences.txt"]):
            _copy(site / name, fresh / name)
        pages.write(fresh, kit)
        (fresh / pages.POLICY_FILE).unlink()  # Only our own server reads it.
        names = sorted(p.relative_to(fresh).as_posix() for p in fresh.rglob("*") if p.is_file())
        _install(fresh, names, target, previous)


def _previous_export(target: Path) -> set[str]:
    inventory = target / INVENTORY
    if inventory.is_file():
        listed = set(inventory.read_text(encoding="utf-8-sig").splitlines())
        return listed & {path.relative_to(target).as_posix() for path in target.rglob("*")}
    if target.is_file() or (target.exists() and any(target.iterdir())):
        raise BuildError(f"{target} is not an earlier export, so it was left alone.")
    return set()


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.suffix != ".zip":
        shutil.copyfile(source, target)
        return
    # Our server compresses these as it sends them, but other hosts take them to be packed already.
    with ZipFile(source) as stored, ZipFile(target, "w") as packed:
        for entry in stored.infolist():
            packed.writestr(entry, stored.read(entry), ZIP_DEFLATED, 9)


def _install(fresh: Path, names: list[str], target: Path, previous: set[str]) -> None:
    for name in names:
        if name not in previous and (target / name).exists():
            raise BuildError(f"{target / name} is not from an export, so nothing was changed.")
    target.mkdir(parents=True, exist_ok=True)
    # Written first, so that an export which is cut short can be run again.
    _list(target, previous.union(names))
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(fresh / name, target / name)
    for name in previous.difference(names):
        (target / name).unlink()
        if not any((target / name).parent.iterdir()):
            (target / name).parent.rmdir()
    _list(target, names)


def _list(target: Path, names: Iterable[str]) -> None:
    (target / INVENTORY).write_text("\n".join(sorted(names)), encoding="utf-8")
