"""The paper receipt at the end of a round."""

from collections.abc import Callable
from functools import cache
from math import ceil
from time import strftime

from lungomare.browser.dom import CanvasElement, Element
from lungomare.browser.input import on_click
from lungomare.browser.page import copy_template, find
from lungomare.browser.scope import Timer
from lungomare.browser.share import Courier, can_share
from lungomare.browser.surface import free
from lungomare.browser.visit import Visit
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.view import bill
from lungomare.games.torre.view.art.recipes import RECIPES
from lungomare.games.torre.view.panels import souvenir
from lungomare.games.torre.view.panels.verdicts import Tale

PRINTING_SECONDS = 1.0
QUIET_SECONDS = 0.8


class Receipt:
    """It takes no input until it has printed and the taps have stopped, so none can skip it."""

    def __init__(self, visit: Visit) -> None:
        self._scope, self._root = visit.scope, visit.root
        self._paper = find(visit.root, ".receipt")
        self._timer = Timer(visit.scope, lambda: self._arm(True))
        self._printed: tuple[Round, str] | None = None
        self.armed = False
        courier = Courier(visit.scope, visit.notify)
        on_click(visit.scope, find(self._paper, ".save"), lambda: self._send(courier.save))
        on_click(visit.scope, find(self._paper, ".share"), lambda: self._send(courier.share))
        find(self._paper, ".share").hidden = not can_share()

    def print(self, tale: Tale, verdict: str, footnote: str, *, is_best: bool) -> None:
        state = tale.state
        self._printed, scoops = (state, verdict), state.scored
        texts = {
            "time": strftime("%d/%m/%Y  %H:%M"),
            ".count": bill.count(scoops),
            ".sum": bill.total(scoops),
            ".length": f"{bill.metres(scoops)} metri di gelato{bill.perfetti(state.perfetti)}",
            ".footnote": footnote,
            "q": verdict,
        }
        for selector, text in texts.items():
            find(self._paper, selector).textContent = text
        find(self._paper, ".rosette").hidden = not is_best
        rows = map(cache(self._row), bill.lines(state))
        # A new list starts at its top, where setting `scrollTop` would force a layout.
        fresh = find(self._paper, "ol").cloneNode(False)
        fresh.style.setProperty("--half", str(ceil(len(scoops) / 2)))
        fresh.append(*(row.cloneNode(True) for row in rows))
        find(self._paper, "ol").replaceWith(fresh)
        self._paper.hidden = False
        self._arm(False)
        self._timer.start(PRINTING_SECONDS)

    def hold_off(self) -> None:
        """A tap came too soon."""
        self._timer.start(QUIET_SECONDS)

    def tear_off(self) -> None:
        self._timer.cancel()
        self._paper.hidden = True
        self._arm(False)

    def _row(self, line: bill.Line) -> Element:
        row = copy_template(self._root, ".receipt-line")
        row.style.setProperty("--flavour", RECIPES[line.flavour].colour)
        find(row, "span").textContent = line.flavour.value
        find(row, "small").textContent = line.note
        find(row, "data").textContent = line.price
        return row

    def _arm(self, armed: bool) -> None:
        self.armed = armed
        self._paper.inert = not armed

    def _send(self, deliver: Callable[[CanvasElement, str], None]) -> None:
        if self._printed:
            picture = souvenir.draw(self._scope, *self._printed)
            deliver(picture, f"torre-di-gelato-{self._printed[0].score}.png")
            free(picture)  # `toBlob` has taken its own copy.
