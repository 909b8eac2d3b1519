"""The scores dialog: the boards, and posting or sharing a finished run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lungomare.browser import calendar, host
from lungomare.browser.dom import Event
from lungomare.browser.input import on_click
from lungomare.browser.page import find, find_dialog, find_field
from lungomare.browser.scope import Scope
from lungomare.browser.share import offer_text
from lungomare.browser.visit import Ending
from lungomare.core import daily, links
from lungomare.core.errors import BadInputError
from lungomare.core.history import Finished, History
from lungomare.core.replay import Replay
from lungomare.core.saves import Saves
from lungomare.games import GAMES
from lungomare.shell.board_client import BoardClient, Outcome, Row
from lungomare.shell.score_list import Line, ScoreList
from lungomare.shell.settings import PLAYER, Player


@dataclass(slots=True)
class _Subject:
    """The run at the top of the dialog."""

    game: str
    entry: Finished
    is_ranked: bool
    on_posted: Callable[[], bool] | None = None

    @property
    def is_current(self) -> bool:
        """Not so for a saved game that was begun before its rules were retuned."""
        return _is_current(self.game, self.entry)


class ScoresDialog:
    def __init__(self, scope: Scope, boot: host.Boot, saves: Saves) -> None:
        self._scope, self._boot, self._saves = scope, boot, saves
        self._dialog = dialog = find_dialog(host.html(), "#scores")
        self._client = BoardClient(scope, boot.root) if boot.hasBoard else None
        self._list = ScoreList(scope, dialog)
        self._boards, self._name = find_field(dialog, "select"), find_field(dialog, "[name=name]")
        self._subject: _Subject | None = None
        self._listings = 0  # Tells the latest answer from one that is out of date.
        scope.listen(find(dialog, ".boards"), "change", lambda _: self._refresh())
        scope.listen(find(dialog, ".run form"), "submit", self._submit)
        on_click(scope, find(dialog, ".link"), self._share_link)
        on_click(scope, find(dialog, ".result"), self._share_result)
        scope.defer(dialog.close)

    def open(self, game: str, mode: str, ending: Ending | None) -> None:
        modes = GAMES[game].ranked_modes
        find(self._dialog, "h2").textContent = "Scores" if modes else "Share"
        for part in ".boards", ".run h3", ".run form":
            find(self._dialog, part).hidden = not modes
        self._name.value = (self._saves.load(PLAYER) or Player()).name
        self._present(None)
        if ending:
            entry = Finished.of(ending.run, calendar.today())
            is_ranked = mode in modes and not ending.run.setup.practice
            self._present(_Subject(game, entry, is_ranked, ending.on_posted))
        find(self._dialog, "fieldset").hidden = not self._client
        self._dialog.showModal()
        if modes:
            self._boards.value = f"{game} {mode if mode in modes else modes[0]}"
            self._turn_to("today" if self._client else "yours")
        else:
            self._share_link()

    def _present(self, subject: _Subject | None) -> None:
        self._subject = subject
        find(self._dialog, ".run").hidden = not subject
        find(self._dialog, "textarea").hidden = True
        if subject:
            entry = subject.entry
            find(self._dialog, ".run h3").textContent = GAMES[subject.game].count(entry.score)
            self._offer_posting(bool(self._client) and subject.is_ranked and subject.is_current)
            find(self._dialog, ".link").hidden = not subject.is_current
            find(self._dialog, ".result").hidden = not (
                entry.mode == daily.MODE and subject.is_ranked
            )
            self._say(_advice(subject))

    def _offer_posting(self, is_offered: bool) -> None:
        """The name stays in sight either way, since it also goes in a link."""
        button = find(self._dialog, "[type=submit]")
        button.hidden = button.disabled = not is_offered

    def _say(self, words: str) -> None:
        find(self._dialog, ".run [role=status]").textContent = words

    def _turn_to(self, period: str) -> None:
        find_field(self._dialog, f"[value={period}]").checked = True
        self._refresh()

    def _refresh(self) -> None:
        self._listings += 1
        game, mode = self._boards.value.split()
        period = find_field(self._dialog, "input:checked").value
        if self._client and period != "yours":
            self._list.show([], "Fetching the board…")
            day = calendar.today() if period == "today" else None
            self._client.read(
                game, mode, day, partial(self._show_board, self._listings, game, mode)
            )
        else:
            self._show_own(game, mode, "")

    def _show_board(self, listing: int, game: str, mode: str, rows: list[Row] | None) -> None:
        if listing != self._listings:
            return
        if rows is None:
            find_field(self._dialog, "[value=yours]").checked = True
            self._show_own(game, mode, "The board is out of reach, so here are your own best.")
            return
        lines = []
        for place, row in enumerate(rows, 1):
            watch = partial(self._fetch_and_watch, row) if row.watchable else None
            lines.append(Line(place, row.name, row.score, row.day, row.summary, watch))
        self._list.show(lines, "" if rows else "Nobody has posted here yet. Be the first!")

    def _show_own(self, game: str, mode: str, remark: str) -> None:
        runs = History(self._saves, game).runs
        best = runs.top_ten(mode)
        waiting = [it for it in runs.waiting if it.mode == mode and it not in best]
        lines = []
        for place, entry in [*((None, it) for it in waiting), *enumerate(best, 1)]:
            is_current = _is_current(game, entry)
            watch = partial(self._go, game, entry.link) if is_current else None
            can_post = self._client and is_current and entry.is_over and not entry.posted
            post = partial(self._choose, game, entry) if can_post else None
            name = "Not posted yet" if entry in runs.waiting and is_current else "You"
            lines.append(Line(place, name, entry.score, entry.day, entry.summary, watch, post))
        self._list.show(lines, remark or ("" if lines else "Your ten best will be kept here."))

    def _choose(self, game: str, entry: Finished) -> None:
        if not (self._subject and self._subject.entry.link == entry.link):
            self._present(_Subject(game, entry, is_ranked=True))
        self._name.focus()

    def _fetch_and_watch(self, row: Row) -> None:
        def fetched(replay: Replay | None) -> None:
            if replay:
                self._go(replay.game, links.pack(replay, row.name))
            else:
                find(self._dialog, ".remark").textContent = "That run could not be fetched."

        if self._client:
            self._client.fetch_replay(row.id, fetched)

    def _go(self, game: str, link: str) -> None:
        host.navigate(f"{host.address_of(self._boot, game)}?watch#{link}")

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        subject, name = self._subject, self._typed_name()
        if subject and self._client and (replay := self._replay_of(subject)):
            History(self._saves, subject.game).queue(subject.entry)  # In case the page closes.
            find(self._dialog, "[type=submit]").disabled = True
            self._say("Posting…")
            self._client.post(name, replay, partial(self._posted, subject))

    def _posted(self, subject: _Subject, outcome: Outcome) -> None:
        if outcome.is_final:
            History(self._saves, subject.game).settle(subject.entry, posted=outcome.is_posted)
        is_closed = bool(outcome.is_posted and subject.on_posted and subject.on_posted())
        if subject is self._subject:
            self._offer_posting(not outcome.is_posted)
            self._say(outcome.words + " A new game is dealt." * is_closed)
            self._boards.value = f"{subject.game} {subject.entry.mode}"
            self._turn_to("today" if outcome.is_final else "yours")

    def _typed_name(self) -> str:
        name = self._name.value.strip()
        self._saves.save(PLAYER, Player(name))
        return name

    def _replay_of(self, subject: _Subject) -> Replay | None:
        try:
            return links.unpack(subject.entry.link).replay
        except BadInputError as error:
            self._say(f"This run cannot be sent: {error}.")
            return None

    def _share_link(self) -> None:
        if self._subject and (replay := self._replay_of(self._subject)):
            address = host.address_of(self._boot, replay.game)
            name = self._typed_name() if GAMES[replay.game].ranked_modes else ""
            self._offer(f"{address}#{links.pack(replay, name)}")

    def _share_result(self) -> None:
        """With nothing in it of what the day deals."""
        if self._subject:
            game, entry = GAMES[self._subject.game], self._subject.entry
            days = calendar.streak(History(self._saves, game.name).runs.dailies, calendar.today())
            lines = (
                f"{game.title}, daily of {entry.day}",
                game.count(entry.score) + (f" · 🔥 {days}-day streak" if days else ""),
                f"{host.address_of(self._boot, game.name)}?mode={daily.MODE}",
            )
            self._offer("\n".join(lines))

    def _offer(self, text: str) -> None:
        offer_text(self._scope, find_field(self._dialog, "textarea"), text, self._say)


def _is_current(game: str, entry: Finished) -> bool:
    return entry.rules == GAMES[game].rules_version


def _advice(subject: _Subject) -> str:
    about_links = "A link lets a friend watch this run, or race it."
    if not subject.is_current:
        return "It was begun under older rules: it counts here, but cannot be posted or watched."
    if not subject.is_ranked:
        return f"It is unranked. {about_links}"
    return f"{about_links} Posting the score closes it." if subject.on_posted else about_links
