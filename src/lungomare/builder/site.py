"""Builds the site when its sources have changed."""

import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from lungomare.builder import assets, kit, node, pages
from lungomare.builder.bytecode import BROWSER_LAYERS
from lungomare.builder.node import CHECKOUT, PACKAGE, WEB

SITE = PACKAGE / "site"
SOURCE_FOLDERS = (WEB, PACKAGE / "builder", *(PACKAGE / layer for layer in BROWSER_LAYERS))


def build(site: Path = SITE, *, dev: bool = False) -> None:
    """A build that fails leaves the previous site in place."""
    fingerprint, stamp = _fingerprint(), site / "fingerprint.txt"
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    if site.exists() and not stamp.exists():
        raise node.BuildError(f"{site} is not a built site, so it was left alone.")
    print("Building the site…", flush=True)
    node.install()
    with TemporaryDirectory(dir=site.parent, prefix=".building") as scratch:
        fresh = Path(scratch, "site")
        parts = kit.gather(assets.build(fresh), fingerprint, dev=dev)
        parts.save(fresh)
        pages.write(fresh, parts)
        (fresh / stamp.name).write_text(fingerprint)
        if site.exists():
            shutil.move(site, Path(scratch, "old"))
        fresh.rename(site)


def _fingerprint() -> str:
    digest = sha256((CHECKOUT / "package-lock.json").read_bytes())
    for path in sorted(path for folder in SOURCE_FOLDERS for path in folder.rglob("*")):
        if path.suffix in (".py", ".js", ".html", ".css", ".svg", ".txt"):
            digest.update(path.relative_to(CHECKOUT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]
