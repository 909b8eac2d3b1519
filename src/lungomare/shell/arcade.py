"""Mounts the screen that the address names, and unmounts it on leaving or on a fault."""

import traceback
from dataclasses import replace
from functools import partial

from lungomare.browser import host
from lungomare.browser.dom import Element
from lungomare.browser.input import on_click
from lungomare.browser.page import find, find_dialog, restart_animation
from lungomare.browser.scope import Scope
from lungomare.browser.storage import LocalStorage
from lungomare.browser.visit import Screen, Visit
from lungomare.core import codec, links
from lungomare.core.errors import BadInputError
from lungomare.core.records import Records
from lungomare.core.replay import Replay
from lungomare.core.run import Run
from lungomare.core.saves import Saves
from lungomare.games import GAMES, rules_of
from lungomare.shell import lobby
from lungomare.shell.desk import Desk
from lungomare.shell.loader import Loaded, Loader


class Arcade:
    def __init__(self, boot: host.Boot) -> None:
        self._boot = boot
        self._loader = Loader(boot)
        self._html = host.html()
        self._dialog = find_dialog(self._html, "#fault")
        self._saves = Saves(LocalStorage(), self._notify)
        self._scope = Scope(self._on_fault)
        self._screen: Screen | None = None

        page = Scope(self._on_fault)
        host.on_navigation(page, self._navigated)
        on_click(page, find(self._dialog, "button"), self._enter)
        page.listen(self._dialog, "cancel", lambda _: self._enter())
        host.publish(state=self._state, replay=self._replay, hash=self._hash, verify=self._verify)
        # The first screen is already showing, and may be in the middle of its opening film.
        page.guarded(self._enter)(fresh=False)

    def _navigated(self) -> None:
        find(self._html, "#notice").classList.remove("shown")
        self._enter()

    def _enter(self, *, fresh: bool = True, racing: bool = False) -> None:
        self._leave()
        self._dialog.close()
        self._scope = scope = Scope(self._on_fault)
        root = self._boot.show(fresh)
        desk = Desk(scope, root, self._boot, self._saves, self._loader, self._start_again)
        if self._name in GAMES:
            mount = partial(self._mount, root, desk, racing)
            self._loader.load(scope, self._name, mount, self._on_missing_part)
        else:
            lobby.mount(scope, root, self._saves)
            self._announce()
            self._loader.prepare_all(scope)

    def _start_again(self, news: str) -> None:
        self._enter()
        self._notify(news)

    def _announce(self) -> None:
        self._html.setAttribute("data-ready", self._name)
        self._boot.ready()

    def _mount(self, root: Element, desk: Desk, racing: bool, game: Loaded) -> None:
        visit = Visit(
            self._scope,
            root,
            host.query(),
            self._saves,
            Records(self._saves, self._name),
            game.library,
            self._notify,
            host.random_seed,
            partial(desk.show_scores, self._name),
        )
        link = host.fragment() if host.fragment().startswith(links.MARK) else ""
        try:
            self._screen = self._open(link, visit, game, racing) if link else game.mount(visit)
        except BadInputError as error:
            if not (visit.query or link):
                raise
            self._refuse_link(error)
        else:
            self._announce()

    def _open(self, link: str, visit: Visit, game: Loaded, racing: bool) -> Screen:
        # Imported late, because most visits open no link, and every import delays the first game.
        from lungomare.shell.theatre import Theatre

        shared = links.unpack(link)
        Run.at_start_of(rules_of(self._name), shared.replay)
        visit = replace(visit, query={}, shared=shared)
        if racing or not game.watch:
            return game.mount(visit)
        race = partial(self._enter, racing=True)
        viewer = partial(game.watch, visit)
        return Theatre(self._scope, self._boot, shared, viewer, race=race, refuse=self._refuse_link)

    def _refuse_link(self, error: BadInputError) -> None:
        host.drop_query()
        self._start_again(f"This link cannot be opened, so here is the usual game: {error}.")

    def _leave(self) -> None:
        self._html.removeAttribute("data-ready")
        self._screen = None
        self._scope.close()

    @property
    def _name(self) -> str:
        return self._html.getAttribute("data-screen")

    def _on_fault(self, fault: Exception) -> None:
        host.log_error("".join(traceback.format_exception(fault)))
        self._interrupt("The game has stopped, but your records are safe.")

    def _on_missing_part(self, _: BaseException) -> None:
        self._interrupt("Part of this game could not load. Check your connection.")

    def _interrupt(self, message: str) -> None:
        find(self._dialog, "p").textContent = message
        self._dialog.showModal()
        self._leave()
        self._boot.ready()

    def _notify(self, message: str) -> None:
        notice = find(self._html, "#notice")
        notice.textContent = message
        restart_animation(notice, "shown")

    def _state(self) -> object:
        fields = self._screen.state() if self._screen else {}
        return host.parse_json(codec.dumps({"screen": self._name, **fields}))

    def _replay(self) -> str | None:
        return self._screen.run.replay().to_json() if self._screen else None

    def _hash(self) -> str | None:
        return self._screen.run.digest() if self._screen else None

    def _verify(self, text: str) -> object:
        run = Run.from_replay(rules_of(self._name), Replay.from_json(text))
        result = run.result()
        report = {"score": result.score, "finished": result.finished, "hash": run.digest()}
        return host.parse_json(codec.dumps(report))


def start(boot: host.Boot) -> None:
    """Called by boot.js. The listeners that the arcade adds keep it alive."""
    Arcade(boot)
