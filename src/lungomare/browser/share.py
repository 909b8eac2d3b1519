"""Hands things to the player, by download, share sheet or clipboard, and takes files back."""

from collections.abc import Callable
from functools import partial

import js

from lungomare.browser.dom import CanvasElement, Event, Field
from lungomare.browser.page import create
from lungomare.browser.scope import Scope

_COPIED = "Copied. Paste it anywhere."
_PNG = "image/png"


def _file(name: str, *parts: object) -> js.File:
    kind = _PNG if name.endswith(".png") else "application/json"
    return js.File.new(js.Array.of(*parts), name, type=kind)


def can_share() -> bool:
    return hasattr(js.navigator, "canShare") and js.navigator.canShare(
        files=js.Array.of(_file("picture.png"))
    )


def offer_text(scope: Scope, box: Field, text: str, say: Callable[[str], object]) -> None:
    """It is shown in `box` too, since only a secure page has a share sheet or a clipboard."""
    box.value, box.hidden = text, False
    box.setAttribute("rows", str(len(text.splitlines())))
    box.select()
    say("Copy this to share it.")
    if hasattr(js.navigator, "share") and js.matchMedia("(pointer: coarse)").matches:
        scope.then(js.navigator.share(text=text), lambda _: say("Shared."), lambda _: None)
    elif hasattr(js.navigator, "clipboard"):
        scope.then(js.navigator.clipboard.writeText(text), lambda _: say(_COPIED), lambda _: None)


def on_file(
    scope: Scope,
    picker: Field,
    most_bytes: int,
    chosen: Callable[[bytes], object],
    say: Callable[[str], object],
) -> None:
    def changed(_: Event) -> None:
        for file in picker.files:
            scope.then(
                file.slice(0, most_bytes).arrayBuffer(),
                lambda buffer: chosen(buffer.to_bytes()),
                lambda _: say("That file cannot be read."),
            )
        picker.value = ""  # Or choosing the same file again would go unnoticed.

    scope.listen(picker, "change", changed)


class Courier:
    def __init__(self, scope: Scope, notify: Callable[[str], None]) -> None:
        self._scope, self._notify = scope, notify
        self._address = ""
        scope.defer(lambda: js.URL.revokeObjectURL(self._address))

    def save(self, picture: CanvasElement, name: str) -> None:
        self._encode(picture, partial(self._download, name))

    def save_text(self, text: str, name: str) -> None:
        self._download(name, text)

    def share(self, picture: CanvasElement, name: str) -> None:
        self._encode(picture, partial(self._offer, name))

    def _encode(self, picture: CanvasElement, then: Callable[[object], None]) -> None:
        picture.toBlob(self._scope.once(partial(self._on_encoded, then)), _PNG)

    def _on_encoded(self, deliver: Callable[[object], None], blob: object) -> None:
        if blob:
            deliver(blob)
        else:
            self._notify("This browser could not make the picture.")

    def _download(self, name: str, blob: object) -> None:
        js.URL.revokeObjectURL(self._address)
        self._address = js.URL.createObjectURL(_file(name, blob))
        link = create("a")
        link.setAttribute("href", self._address)
        link.setAttribute("download", name)
        link.click()

    def _offer(self, name: str, blob: object) -> None:
        def refused(error: BaseException) -> None:
            if "AbortError" not in str(error):  # Which only means that the player backed out.
                self._download(name, blob)

        sharing = js.navigator.share(files=js.Array.of(_file(name, blob)))
        self._scope.then(sharing, lambda _: None, refused)
