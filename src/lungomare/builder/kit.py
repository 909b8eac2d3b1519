"""All that pages are made from. A built site keeps its kit, so that exporting needs no Node."""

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
from lungomare.core import codec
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


@dataclass(frozen=True)
class Kit:
    version: str
    assets: Assets
    screens: list[ScreenSource]  # The first is at the site's root.
    template: str
    icon: str
    early_script: str
    scripts: list[str]
    worker: str | None
    has_board: bool = True  # Whether our server stands behind the pages.

    def save(self, site: Path) -> None:
        (site / "kit.json").write_text(codec.dumps(self))

    @staticmethod
    def load(site: Path) -> Kit:
        return codec.parse(Kit, (site / "kit.json").read_bytes(), "kit")


def gather(assets: Assets, version: str, *, dev: bool) -> Kit:
    icon = b64encode((WEB / "icon.svg").read_bytes()).decode()
    scripts = ["reload.js", "boot.js"] if dev else ["boot.js"]
    return Kit(
        version,
        assets,
        screens=[_lobby(), *map(_game, GAMES.values())],
        template=_fill_file(WEB / "page.html", dialogs=_fill_file(PACKAGE / "shell/dialogs.html")),
        icon=f"data:image/svg+xml;base64,{icon}",
        early_script=node.esbuild(WEB / "early.js"),
        scripts=[node.esbuild(WEB / script) for script in scripts],
        worker=None if dev else node.esbuild(WEB / "worker.js"),
    )


def fill(template: str, **slots: str) -> str:
    """Replace each {{slot}} that is given. {{root}} waits until the page is known."""
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots.get(slot[1], slot[0]), template)


def _fill_file(path: Path, **slots: str) -> str:
    return fill(path.read_text(encoding="utf-8"), **slots)


def _lobby() -> ScreenSource:
    studio = RecordingStudio("lobby")
    seafront = studio.picture(promenade.SEAFRONT, promenade.draw_seafront)
    html = _fill_file(
        PACKAGE / "shell/lobby.html",
        seafront=seafront.svg("xMidYMax slice"),
        stalls="".join(_stall(game, studio) for game in GAMES.values()),
    )
    return ScreenSource("lobby", "Lungomare", "A little arcade by the sea.", "#A9D6F2", html)


def _stall(game: Listing, studio: RecordingStudio) -> str:
    stall = import_module(f"lungomare.games.{game.name}.view.stall").STALL
    picture = studio.picture(promenade.BOOTH, partial(promenade.draw_booth, stall=stall))
    daily = _fill_file(PACKAGE / "shell/daily.html", name=game.name, daily=escape(game.daily))
    return _fill_file(
        PACKAGE / "shell/stall.html",
        daily=daily if game.daily else "",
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
    html = _fill_file(view / "screen.html", opening=opening.html)
    return ScreenSource(
        game.name, game.title, game.tagline, game.theme_colour, html, opening.css, game.library
    )
