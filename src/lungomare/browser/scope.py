"""Ownership. Whatever a screen takes from the browser is released when its scope closes."""

from collections.abc import Callable
from contextlib import ExitStack, closing

import js
from pyodide.ffi import JsDoubleProxy, create_once_callable, create_proxy

from lungomare.browser.dom import Event, EventTarget, Promise


class Scope:
    """Every call from JavaScript into Python goes through a scope, which reports exceptions."""

    def __init__(self, on_fault: Callable[[Exception], None]) -> None:
        self._on_fault = on_fault
        self._releases = ExitStack()
        self.closed = False

    def defer(self, release: Callable[[], object]) -> None:
        """Call `release` on closing. The last deferred goes first."""
        self._releases.callback(release)

    def close(self) -> None:
        self.closed = True
        self._releases.close()

    def child(self) -> closing[Scope]:
        """A scope for the length of a `with` block."""
        return closing(Scope(self._on_fault))

    def guarded[**P](self, function: Callable[P, object]) -> Callable[P, None]:
        """`function`, reporting its exceptions and doing nothing once the scope has closed."""

        def call(*args: P.args, **kwargs: P.kwargs) -> None:
            if self.closed:
                return
            try:
                function(*args, **kwargs)
            except Exception as fault:
                self._on_fault(fault)

        return call

    def callback[**P](self, function: Callable[P, object]) -> JsDoubleProxy:
        """A JavaScript function that lives as long as the scope. Make it once, not per use."""
        proxy = create_proxy(self.guarded(function))
        self.defer(proxy.destroy)
        return proxy

    def once[**P](self, function: Callable[P, object]) -> JsDoubleProxy:
        """A JavaScript function for a call that must come and cannot be cancelled."""
        return create_once_callable(self.guarded(function))

    def listen[E: Event](
        self, target: EventTarget, kind: str, handler: Callable[[E], object]
    ) -> None:
        listener = self.callback(handler)
        target.addEventListener(kind, listener)
        self.defer(lambda: target.removeEventListener(kind, listener))

    def then[T](
        self,
        promise: Promise[T],
        done: Callable[[T], object],
        failed: Callable[[BaseException], object],
    ) -> None:
        on_done, on_failed = self.guarded(done), self.guarded(failed)

        def settle(settled: Promise[T]) -> None:
            if error := settled.exception():
                on_failed(error)
            else:
                on_done(settled.result())

        promise.add_done_callback(settle)


class Timer:
    """A timeout that can be started again and again."""

    def __init__(self, scope: Scope, action: Callable[[], object]) -> None:
        self._scope, self._action = scope, scope.callback(action)
        self._handle = 0
        scope.defer(self.cancel)

    def start(self, seconds: float) -> None:
        self.cancel()
        if not self._scope.closed:
            self._handle = js.setTimeout(self._action, seconds * 1000)

    def cancel(self) -> None:
        js.clearTimeout(self._handle)
