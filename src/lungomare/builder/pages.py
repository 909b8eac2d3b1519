"""One page for each address. Each holds every screen, so moving between them loads nothing."""

import json
import re
from base64 import b64encode
from dataclasses import dataclass
from functools import partial
from html import escape
from importlib import import_module
from pathlib import Path

from lungomare.builder import film, node
from lungomare.builder.assets import Assets
from lungomare.builder.node import PACKAGE, WEB
from lungomare.builder.recorder import RecordingStudio
from lungomare.games import GAMES, Listing
from lungomare.shell import promenade


@dataclass(frozen=True)
class ScreenSource:
    name: str
    title: str
    description: str
    colour: str
    html: str
    css: str = ""
    library: str | None = None


def write(site: Path, assets: Assets, fingerprint: str, *, dev: bool) -> None:
    screens = [_lobby(), *map(_game, GAMES.values())]
    scripts = [WEB / "reload.js", WEB / "boot.js"] if dev else [WEB / "boot.js"]
    icon = b64encode((WEB / "icon.svg").read_bytes()).decode()
    shared = {
        "icon": f"data:image/svg+xml;base64,{icon}",
        "styles": assets.styles + "".join(screen.css for screen in screens),
        "scripts": "".join(f'<script type="module">{node.esbuild(s)}</script>' for s in scripts),
    }
    settings = {
        "assets": assets.paths,
        "bytes": assets.fetched_bytes,
        "lock": assets.lock,
        "fingerprint": fingerprint,
        "screens": {s.name: {"title": s.title, "colour": s.colour} for s in screens},
    }
    for screen in screens:
        folder, root = (site / screen.name, "../") if screen.name in GAMES else (site, "./")
        modules = ("pyodide", "glue", *filter(None, [screen.library]))
        page = _fill(
            WEB / "page.html",
            name=screen.name,
            title=escape(screen.title),
            description=escape(screen.description),
            colour=screen.colour,
            preloads="".join(
                f'<link rel="modulepreload" href="{root}{assets.paths[name]}">' for name in modules
            ),
            screen=screen.html,
            # boot.js fills in the page's own template from the stage, so it is sent only once.
            templates="".join(
                f'<template id="screen-{s.name}">{"" if s is screen else s.html}</template>'
                for s in screens
            ),
            site=json.dumps({"root": root, **settings}),
            **shared,
        )
        folder.mkdir(exist_ok=True)
        (folder / "index.html").write_text(page.replace("{{root}}", root), encoding="utf-8")


def _lobby() -> ScreenSource:
    studio = RecordingStudio("lobby")
    seafront = studio.picture(promenade.SEAFRONT, promenade.draw_seafront)
    html = _fill(
        PACKAGE / "shell/lobby.html",
        seafront=seafront.svg("xMidYMax slice"),
        stalls="".join(_stall(game, studio) for game in GAMES.values()),
    )
    return ScreenSource("lobby", "Lungomare", "A little arcade by the sea.", "#A9D6F2", html)


def _stall(game: Listing, studio: RecordingStudio) -> str:
    stall = import_module(f"lungomare.games.{game.name}.view.stall").STALL
    picture = studio.picture(promenade.BOOTH, partial(promenade.draw_booth, stall=stall))
    return _fill(
        PACKAGE / "shell/stall.html",
        name=game.name,
        title=escape(game.title),
        tagline=escape(game.tagline),
        ink=stall.ink,
        font=escape(stall.font),
        picture=picture.svg("xMidYMid"),
    )


def _game(game: Listing) -> ScreenSource:
    view = PACKAGE / "games" / game.name / "view"
    opening = film.Recording("", "")
    if (view / "opening.py").exists():
        module = import_module(f"lungomare.games.{game.name}.view.opening")
        opening = film.record(module.OPENING, game.name)
    html = _fill(view / "screen.html", opening=opening.html)
    return ScreenSource(
        game.name, game.title, game.tagline, game.theme_colour, html, opening.css, game.library
    )


def _fill(template: Path, **slots: str) -> str:
    """Replace each {{slot}} that is given. {{root}} waits until the page is known."""
    text = template.read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots.get(slot[1], slot[0]), text)
