"""The score, the goals and the tool buttons."""

from collections.abc import Callable
from functools import partial

from lungomare.browser.dom import Element
from lungomare.browser.frames import now_ms
from lungomare.browser.input import on_click
from lungomare.browser.page import find
from lungomare.browser.scope import Scope
from lungomare.core.numbers import lerp, ramp
from lungomare.games.blockbuster.rules import tools
from lungomare.games.blockbuster.rules.game import TOOLS, Game, Tool
from lungomare.games.blockbuster.rules.realms import Level
from lungomare.games.blockbuster.view.agenda import Agenda
from lungomare.games.blockbuster.view.panels.words import (
    TOOL_NAMES,
    counted,
    stars_in_reach,
    title_of,
)

COUNT_SECONDS, QUICK_COUNT_SECONDS = 0.65, 0.2
FEW_MOVES = 3


class Hud:
    def __init__(
        self, scope: Scope, root: Element, agenda: Agenda, use_tool: Callable[[Tool], object]
    ) -> None:
        self._root, self._agenda = root, agenda
        self._score, self._best = find(root, ".bb-score"), find(root, ".bb-best b")
        self._title, self._kind = find(root, ".bb-title"), ""
        self._buttons = {tool: find(root, f".bb-tools [data-tool={tool}]") for tool in TOOLS}
        for tool, button in self._buttons.items():
            on_click(scope, button, partial(use_tool, tool))
        self._tool_states: dict[Tool, tuple[int, bool]] = {}
        self._from = self._shown = self._target = self._best_target = 0
        self._started, self._seconds = 0.0, COUNT_SECONDS

    def begin(self, game: Game, best: int, kind: str, whose_best: str = "Best") -> None:
        self._kind = kind
        find(self._root, ".bb-best bdi").textContent = whose_best
        self._root.setAttribute("data-mode", game.mode)
        self._from = self._shown = self._target = game.now.score
        self._score.textContent = f"{self._shown:,}"
        self.show(game, best)
        if game.level:
            # As dealt, because undo can bring back a goal that a resumed game had met.
            for goal, left in game.as_dealt.goals(game.level).items():
                self._chip(goal).hidden = not left

    def show(self, game: Game, best: int) -> None:
        self._best_target = best
        if (title := title_of(game, self._kind)) != self._title.textContent:
            self._title.textContent = title
        if (gain := game.now.score - self._target) != 0:
            self._from, self._target, self._started = self._shown, game.now.score, now_ms() / 1000
            self._seconds = COUNT_SECONDS if gain > 50 else QUICK_COUNT_SECONDS
            if gain > 50:
                self._agenda.replay(self._score, "bump")
        self._show_best()
        chased = min(game.now.score / best, 1) if best else 0
        find(self._root, ".bb-best").style.setProperty("--chased", f"{chased:.0%}")
        for tool, button in self._buttons.items():
            charges, is_barred = state = game.charges(tool), bool(tools.obstacle(game, tool))
            if state == self._tool_states.get(tool):
                continue
            self._tool_states[tool] = state
            find(button, "b").textContent = str(charges)
            button.setAttribute("aria-label", f"{TOOL_NAMES[tool]}, {charges} left")
            button.setAttribute("aria-disabled", "true" if is_barred else "false")
        if game.level:
            self._show_goals(game, game.level)

    def show_armed(self, armed: Tool | None) -> None:
        for tool in tools.CLEARING_TOOLS:
            self._buttons[tool].setAttribute("aria-pressed", "true" if tool == armed else "false")

    def reward(self, tool: Tool) -> None:
        self._agenda.replay(self._buttons[tool], "earned")

    def count(self, now: float) -> bool:
        """Count the score up, and say whether there is further to go."""
        left = 1 - ramp(now - self._started, 0, self._seconds)
        shown = round(lerp(self._target, self._from, left * left))
        if shown != self._shown:
            self._shown = shown
            self._score.textContent = f"{shown:,}"
            self._show_best()
        return shown != self._target

    def _show_goals(self, game: Game, level: Level) -> None:
        for goal, left in game.now.goals(level).items():
            count, text = find(self._chip(goal), "b"), str(left or "✓")
            if count.textContent != text:
                count.textContent = text
                self._agenda.replay(self._chip(goal), "bump")
        left, counter = level.moves - game.now.moves, find(self._root, ".bb-moves")
        find(counter, "b").textContent = str(left)
        find(counter, "span").textContent = "move left" if left == 1 else "moves left"
        counter.classList.toggle("low", left <= FEW_MOVES and game.ending != "won")
        stars, terms = stars_in_reach(game, level)
        find(self._root, ".bb-par b").textContent = terms
        row = find(self._root, ".bb-par .bb-stars")
        row.setAttribute("data-stars", str(stars))
        row.setAttribute("aria-label", counted(stars, "star"))

    def _chip(self, goal: str) -> Element:
        return find(self._root, f"[data-goal={goal}]")

    def _show_best(self) -> None:
        """While this run is the best, both numbers count up together."""
        is_leading = self._best_target == self._target
        self._best.textContent = f"{self._shown if is_leading else self._best_target:,}"
