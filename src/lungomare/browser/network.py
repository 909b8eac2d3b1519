"""Requests to the server that the page came from."""

from collections.abc import Callable
from typing import NamedTuple

import js

from lungomare.browser.dom import Response
from lungomare.browser.scope import Scope

_PATIENCE_MS = 30_000
NO_ANSWER = 0


class Answer(NamedTuple):
    status: int
    text: str = ""


def ask(scope: Scope, address: str, body: str | None, done: Callable[[Answer], object]) -> None:
    """GET, or with a body of JSON, POST."""

    def failed(_: BaseException) -> None:
        done(Answer(NO_ANSWER))

    def read(response: Response) -> None:
        scope.then(response.text(), lambda text: done(Answer(response.status, text)), failed)

    if not js.navigator.onLine:
        done(Answer(NO_ANSWER))
        return
    request = js.fetch(
        address,
        method="GET" if body is None else "POST",
        body=body,
        headers=js.JSON.parse('{"Content-Type": "application/json"}'),
        signal=js.AbortSignal.timeout(_PATIENCE_MS),
    )
    scope.then(request, read, failed)
