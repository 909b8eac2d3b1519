"""Pointer, keyboard and assistive software, wired to the hand."""

from collections.abc import Callable, Mapping
from functools import partial

from lungomare.browser.dom import Element, Event, KeyboardEvent
from lungomare.browser.input import Key, Pointer, Pointers, is_behind_dialog, on_keys
from lungomare.browser.page import find, on_visibility
from lungomare.browser.scope import Scope
from lungomare.games.blockbuster.view.hand import MIDDLE, Hand
from lungomare.games.blockbuster.view.spoken.grid import ReadableGrid

_Action = Callable[[], object]

STEPS = {"arrowup": (-1, 0), "arrowdown": (1, 0), "arrowleft": (0, -1), "arrowright": (0, 1)}
LEAPS = {"home": (0, -9), "end": (0, 9), "pageup": (-9, 0), "pagedown": (9, 0)}


class Controls:
    """`interrupt` is called before each press or key, and `changed` after the hand has acted."""

    def __init__(
        self,
        scope: Scope,
        root: Element,
        hand: Hand,
        grid: ReadableGrid,
        shortcuts: Mapping[str, _Action],
        *,
        confirm: _Action,
        interrupt: _Action,
        changed: _Action,
    ) -> None:
        self._surface, self._hand, self._grid = find(root, ".bb-table"), hand, grid
        self._confirm, self._interrupt, self._changed = confirm, interrupt, changed
        Pointers(
            scope,
            self._surface,
            down=self._press,
            move=partial(self._follow, hand.drag),
            up=partial(self._follow, hand.release),
            cancel=partial(self._follow, hand.cancel),
            hover=self._hover,
        )
        on_visibility(scope, lambda _: self._let_go())
        for part in ".bb-grid", ".bb-dock":
            # Or a press would move the focus there, and a touch by the edge would swipe back.
            for kind in "mousedown", "touchstart":
                scope.listen(find(root, part), kind, _prevent)
        scope.listen(root, "keydown", _ignore_held_enter)
        grid.on_activation(
            cell=lambda cell: self._act(partial(hand.put_at, cell)),
            slot=lambda slot: self._act(partial(hand.choose, slot)),
        )

        once: dict[str, _Action] = {str(slot + 1): partial(hand.choose, slot) for slot in range(3)}
        once |= {"escape": hand.empty, **shortcuts}
        on_keys(scope, {name: partial(self._strike, action) for name, action in once.items()})
        on_keys(scope, {"enter": self._enter, " ": self._enter})
        moves: dict[str, _Action] = {"n": hand.skip}
        moves |= {name: partial(self._step, *step) for name, step in (STEPS | LEAPS).items()}
        on_keys(scope, {name: partial(self._strike, it) for name, it in moves.items()}, repeat=True)

    def _press(self, pointer: Pointer) -> None:
        self._interrupt()
        self._hand.press(pointer)
        self._changed()

    def _follow(self, action: Callable[[Pointer], object], pointer: Pointer) -> None:
        """A pointer that was captured before a dialog opened still reports from behind it."""
        (self._hand.cancel if is_behind_dialog() else action)(pointer)
        self._changed()

    def _hover(self, pointer: Pointer) -> None:
        if self._hand.hover(pointer):
            self._changed()

    def _let_go(self) -> None:
        if self._hand.is_pressed:
            self._hand.empty()
            self._changed()

    def _enter(self, key: Key) -> None:
        slot = self._grid.focused_slot
        self._strike(self._confirm if slot is None else partial(self._hand.choose, slot), key)

    def _step(self, down: int, right: int) -> None:
        """In the grid, an empty hand reads the cells. Elsewhere it takes a piece."""
        if self._grid.has_focus and not (self._hand.shape or self._hand.tool):
            self._grid.step(down, right)
        else:
            self._hand.step(down, right)

    def _strike(self, action: _Action, _: Key) -> None:
        # The focus leaves any button, or the next Enter would press that.
        if self._surface.querySelector(":focus-visible") and not self._grid.has_focus:
            self._grid.focus()
        elif not self._grid.has_focus:
            self._surface.focus(preventScroll=True)
        self._act(action)

    def _act(self, action: _Action) -> None:
        hand, grid = self._hand, self._grid
        self._interrupt()
        hand.start = grid.stop if grid.has_focus else MIDDLE
        action()
        if hand.cursor is not None and grid.has_focus:
            grid.focus(hand.cursor)
        self._changed()


def connect_reading(scope: Scope, grid: ReadableGrid) -> None:
    """The arrows, for a board that is only watched."""

    def step(down: int, right: int, _: Key) -> None:
        if grid.has_focus:
            grid.step(down, right)

    on_keys(scope, {name: partial(step, *by) for name, by in (STEPS | LEAPS).items()}, repeat=True)


def _prevent(event: Event) -> None:
    event.preventDefault()


def _ignore_held_enter(event: KeyboardEvent) -> None:
    """Browsers press a button again for each repeat, which would spend a tool or end a run."""
    if event.repeat and event.key == "Enter":
        event.preventDefault()
