"""Finding, making and watching parts of the page."""

from collections.abc import Callable
from typing import cast

import js

from lungomare.browser.dom import CanvasElement, Dialog, Element, Event, Field, Template
from lungomare.browser.scope import Scope


def find(root: Element, selector: str) -> Element:
    element = root.querySelector(selector)
    if not element:
        raise LookupError(f"the page has no {selector}")
    return element


def find_canvas(root: Element, selector: str) -> CanvasElement:
    return cast(CanvasElement, find(root, selector))


def find_dialog(root: Element, selector: str) -> Dialog:
    return cast(Dialog, find(root, selector))


def find_field(root: Element, selector: str) -> Field:
    return cast(Field, find(root, selector))


def copy_template(root: Element, selector: str) -> Element:
    """A new copy of the one element inside a `<template>`."""
    return cast(Template, find(root, selector)).content.firstElementChild.cloneNode(True)


def create(tag: str, class_name: str = "", text: str = "") -> Element:
    element = js.document.createElement(tag)
    element.className = class_name
    element.textContent = text
    return element


def create_canvas(width: int, height: int) -> CanvasElement:
    canvas = cast(CanvasElement, js.document.createElement("canvas"))
    canvas.width, canvas.height = width, height
    return canvas


def restart_animation(element: Element, class_name: str) -> None:
    """Play the CSS animation of a class from its start, even if it has played before."""
    element.classList.remove(class_name)
    element.getAnimations()  # Flushes styles, so the browser sees the class go.
    element.classList.add(class_name)


def reanimate(element: Element, class_name: str) -> None:
    """Likewise, with no style pass. It leaves the page for an instant: not for a live region."""
    element.classList.add(class_name)
    element.replaceWith(element)


def prefers_reduced_motion() -> bool:
    return js.document.documentElement.hasAttribute("data-calm")


def on_visibility(scope: Scope, changed: Callable[[bool], object]) -> None:
    """Call `changed(visible)` when the tab is hidden or shown."""

    def on_change(_: Event) -> None:
        changed(not js.document.hidden)

    scope.listen(js.document, "visibilitychange", on_change)


def when_font_loads(scope: Scope, font: str, loaded: Callable[[], object]) -> None:
    """Text already drawn on a canvas keeps its fallback face, so it has to be drawn again."""
    if not js.document.fonts.check(font):
        scope.then(js.document.fonts.load(font), lambda _: loaded(), lambda _: None)


def vibrate(*pattern_ms: int) -> None:
    """Safari has no vibration, and Chromium logs an error for it before the first tap."""
    if hasattr(js.navigator, "vibrate") and js.navigator.userActivation.hasBeenActive:
        js.navigator.vibrate(pattern_ms[0] if len(pattern_ms) == 1 else js.Array.of(*pattern_ms))
