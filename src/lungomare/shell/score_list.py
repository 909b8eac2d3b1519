"""The list in the scores dialog: one of the server's boards, or the player's own top ten."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from lungomare.browser import calendar
from lungomare.browser.dom import Element, MouseEvent
from lungomare.browser.page import copy_template, find
from lungomare.browser.scope import Scope


class Line(NamedTuple):
    place: int | None
    name: str
    score: int
    day: str
    summary: Mapping[str, int | bool]
    watch: Callable[[], object] | None
    post: Callable[[], object] | None = None


class ScoreList:
    def __init__(self, scope: Scope, dialog: Element) -> None:
        self._dialog, self._list = dialog, find(dialog, "ol")
        self._actions: dict[str, Callable[[], object]] = {}
        scope.listen(self._list, "click", self._clicked)
        scope.defer(partial(self.show, [], ""))

    def show(self, lines: list[Line], remark: str) -> None:
        self._actions.clear()
        self._list.replaceChildren(*(self._row(index, line) for index, line in enumerate(lines)))
        find(self._dialog, ".remark").textContent = remark

    def _row(self, index: int, line: Line) -> Element:
        row = copy_template(self._dialog, "template")
        row.setAttribute("data-place", str(line.place))
        notes = [calendar.in_words(line.day), *_in_words(line.summary)]
        if not line.watch:
            notes.append("older rules: can no longer be watched")
        texts = {"i": line.place or "…", "bdi": line.name, "b": f"{line.score:,}"}
        for selector, text in {**texts, "small": " · ".join(notes)}.items():
            find(row, selector).textContent = str(text)
        for verb, action in ("Watch", line.watch), ("Post", line.post):
            button = find(row, f".{verb.lower()}")
            button.hidden = not action
            button.setAttribute("aria-label", f"{verb}: {line.name}, {line.score:,}")
            button.setAttribute("data-action", f"{verb}{index}")
            if action:
                self._actions[f"{verb}{index}"] = action
        return row

    def _clicked(self, event: MouseEvent) -> None:
        if button := event.target.closest("[data-action]"):
            self._actions[button.getAttribute("data-action")]()


def _in_words(summary: Mapping[str, int | bool]) -> list[str]:
    return [
        name if value is True else f"{value} {name}" for name, value in summary.items() if value
    ]
