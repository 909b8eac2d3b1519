"""Pointer and keyboard, wired to the hand."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ParamSpec

from lungomare.browser.dom import Element
from lungomare.browser.input import Key, Pointer, Pointers, on_keys
from lungomare.browser.scope import Scope
from lungomare.games.blockbuster.view.hand import Hand

P = ParamSpec("P")

STEPS = {"arrowup": (-1, 0), "arrowdown": (1, 0), "arrowleft": (0, -1), "arrowright": (0, 1)}


def connect(
    scope: Scope,
    surface: Element,
    hand: Hand,
    shortcuts: Mapping[str, Callable[[], object]],
    *,
    interrupt: Callable[[], object],
    changed: Callable[[], object],
) -> None:
    """`interrupt` is called before each press or key, and `changed` after the hand has acted."""

    def then_show(action: Callable[P, object]) -> Callable[P, None]:
        def act(*args: P.args, **kwargs: P.kwargs) -> None:
            action(*args, **kwargs)
            changed()

        return act

    def press(pointer: Pointer) -> None:
        interrupt()
        hand.press(pointer)

    def hover(pointer: Pointer) -> None:
        if hand.hover(pointer):
            changed()

    def strike(action: Callable[[], object], _: Key) -> None:
        interrupt()
        surface.focus()  # Or Enter would go to whichever button had the focus.
        action()
        changed()

    Pointers(
        scope,
        surface,
        down=then_show(press),
        move=then_show(hand.drag),
        up=then_show(hand.release),
        cancel=then_show(hand.cancel),
        hover=hover,
    )
    slots = {str(slot + 1): partial(hand.choose, slot) for slot in range(3)}
    once: dict[str, Callable[[], object]] = {**slots, "escape": hand.empty, **shortcuts}
    on_keys(scope, {name: partial(strike, action) for name, action in once.items()})
    steps = {name: partial(strike, partial(hand.step, *step)) for name, step in STEPS.items()}
    on_keys(scope, steps, repeat=True)
