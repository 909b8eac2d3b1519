"""One page for each address. Each holds every screen, so moving between them loads no other."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape, unescape
from pathlib import Path

from lungomare.builder.assets import ICON_SIZES
from lungomare.builder.kit import Kit, ScreenSource, fill
from lungomare.games import GAMES

POLICY_FILE = "policy.txt"
_ROOTS = ("./", "../")  # As seen from the home page, and from each of the others.
_RUNTIME = ("pyodide", "glue", "wasm", "base", "snapshot")


def write(site: Path, kit: Kit) -> None:
    policy, pages = _policy(kit), {}
    for screen in kit.screens:
        is_home = screen is kit.screens[0]
        name = "index.html" if is_home else f"{screen.name}/index.html"
        pages[name] = _page(kit, screen, _ROOTS[not is_home], policy)
    pages["manifest.json"] = _manifest(kit)
    if kit.worker:
        pages["worker.js"] = _worker(kit, pages)
    for name, text in {**pages, POLICY_FILE: policy}.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_bytes(text.encode())  # Windows's line endings would break the hashes.


def assets_of(kit: Kit) -> list[str]:
    """The files that the kit's screens use."""
    paths = kit.assets.paths
    own = (name for screen in kit.screens for name in (screen.name, screen.library))
    names = [*_RUNTIME, *(f"icon{size}" for size in ICON_SIZES), *own]
    return [*(paths[name] for name in names if name in paths), *kit.assets.fonts]


def _page(kit: Kit, screen: ScreenSource, root: str, policy: str) -> str:
    paths = kit.assets.paths
    page = fill(
        kit.template,
        name=screen.name,
        home=kit.screens[0].name,
        policy=policy,
        title=escape(screen.title),
        description=escape(screen.description),
        colour=screen.colour,
        icon=kit.icon,
        touch_icon=paths[f"icon{ICON_SIZES[0]}"],
        styles=_styles(kit),
        screen=screen.html,
        boards="".join(
            f'<option value="{game.name} {mode}">{escape(game.title)}: {mode}</option>'
            for game in (GAMES[s.name] for s in kit.screens if s.name in GAMES)
            for mode in game.ranked_modes
        ),
        site=json.dumps({"root": root, **_settings(kit)}),
        wasm=paths["wasm"],
        early=kit.early_script,
        preloads="".join(
            f'<link rel="modulepreload" href="{root}{paths[name]}">' for name in _RUNTIME[:2]
        ),
        scripts="".join(f'<script type="module" async>{script}</script>' for script in kit.scripts),
        # boot.js fills in the page's own template from the stage, so it is sent only once.
        templates="".join(
            f'<template id="screen-{s.name}">{"" if s is screen else s.html}</template>'
            for s in kit.screens
        ),
    )
    return fill(page, root=root)


def _styles(kit: Kit) -> str:
    return kit.assets.styles + "".join(screen.css for screen in kit.screens)


def _settings(kit: Kit) -> dict[str, object]:
    paths = kit.assets.paths
    return {
        "version": kit.version,
        "pyodide": paths["pyodide"],
        "base": paths["base"],
        "snapshot": paths["snapshot"],
        "bytes": kit.assets.runtime_bytes,
        "lock": kit.assets.lock,
        "worker": kit.worker and "worker.js",
        "hasBoard": kit.has_board,
        "home": kit.screens[0].name,
        "screens": {
            screen.name: {
                "title": screen.title,
                "colour": screen.colour,
                "code": paths.get(screen.name),
                "library": paths.get(screen.library or ""),
            }
            for screen in kit.screens
        },
    }


def _policy(kit: Kit) -> str:
    """Nothing from elsewhere, and of inline code only what the build wrote."""
    attributes = {
        unescape(style)
        for screen in kit.screens
        for style in re.findall(r' style="([^"]*)"', screen.html)
    }
    sheets = (fill(_styles(kit), root=root) for root in _ROOTS)
    return "; ".join(
        [
            "default-src 'self'",
            f"script-src 'self' 'wasm-unsafe-eval' {_hashes([kit.early_script, *kit.scripts])}",
            f"style-src 'self' 'unsafe-hashes' {_hashes([*sheets, *sorted(attributes)])}",
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def _hashes(texts: Iterable[str]) -> str:
    digests = (b64encode(sha256(text.encode()).digest()).decode() for text in texts)
    return " ".join(f"'sha256-{digest}'" for digest in digests)


def _manifest(kit: Kit) -> str:
    home = kit.screens[0]
    icons = [
        {"src": kit.assets.paths[f"icon{size}"], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": home.title,
            "description": home.description,
            "start_url": ".",
            "display": "standalone",
            "theme_color": home.colour,
            "background_color": home.colour,
            "icons": icons,
            "shortcuts": [{"name": s.title, "url": f"{s.name}/"} for s in kit.screens[1:]],
        }
    )


def _worker(kit: Kit, pages: dict[str, str]) -> str:
    revisions = {name: sha256(text.encode()).hexdigest()[:10] for name, text in pages.items()}
    listed = {**dict.fromkeys(assets_of(kit)), **revisions, "licences.txt": kit.version}
    files = [{"url": url, "revision": revision} for url, revision in listed.items()]
    return f"const SITE={json.dumps({'version': kit.version, 'files': files})};{kit.worker}"
