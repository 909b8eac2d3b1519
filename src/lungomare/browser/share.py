"""Hands a picture to the player, as a download or through the system's share sheet."""

from collections.abc import Callable
from functools import partial

import js

from lungomare.browser.dom import CanvasElement
from lungomare.browser.page import create
from lungomare.browser.scope import Scope

_PNG = "image/png"


def _file(name: str, *parts: object) -> "js.File":
    return js.File.new(js.Array.of(*parts), name, type=_PNG)


def can_share() -> bool:
    return hasattr(js.navigator, "canShare") and js.navigator.canShare(
        files=js.Array.of(_file("picture.png"))
    )


class Courier:
    def __init__(self, scope: Scope, notify: Callable[[str], None]) -> None:
        self._scope, self._notify = scope, notify
        self._waiting: list[Callable[[object], None]] = []
        self._encoded = scope.callback(self._on_encoded)
        self._address = ""
        scope.defer(lambda: js.URL.revokeObjectURL(self._address))

    def save(self, picture: CanvasElement, name: str) -> None:
        self._encode(picture, partial(self._download, name))

    def share(self, picture: CanvasElement, name: str) -> None:
        self._encode(picture, partial(self._offer, name))

    def _encode(self, picture: CanvasElement, then: Callable[[object], None]) -> None:
        self._waiting.append(then)
        picture.toBlob(self._encoded, _PNG)

    def _on_encoded(self, blob: object) -> None:
        deliver = self._waiting.pop(0)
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
