"""The browser's globals that we use. Pyodide provides the module."""

from collections.abc import Iterable
from typing import Protocol

from pyodide.ffi import JsDoubleProxy

from lungomare.browser import dom, webaudio

class _Window(dom.EventTarget, Protocol):
    devicePixelRatio: float
    def focus(self) -> None: ...

class _UserActivation(Protocol):
    hasBeenActive: bool

class _Clipboard(Protocol):
    def writeText(self, text: str, /) -> dom.Promise[None]: ...

window: _Window
document: dom.Document
lungomare: object

def fetch(
    address: str, /, *, method: str, body: str | None, headers: object, signal: AbortSignal
) -> dom.Promise[dom.Response]: ...
def matchMedia(query: str, /) -> dom.MediaQuery: ...
def requestAnimationFrame(callback: JsDoubleProxy, /) -> int: ...
def cancelAnimationFrame(request: int, /) -> None: ...
def setTimeout(callback: JsDoubleProxy, ms: float, /) -> int: ...
def clearTimeout(handle: int, /) -> None: ...

class AbortSignal:
    @staticmethod
    def timeout(ms: float, /) -> AbortSignal: ...

class Array:
    @staticmethod
    def of(*items: object) -> Array: ...

class AudioContext:
    @staticmethod
    def new() -> webaudio.Context: ...

class File:
    @staticmethod
    def new(parts: Array, name: str, /, *, type: str) -> File: ...

class JSON:
    @staticmethod
    def parse(text: str, /) -> object: ...

class Math:
    @staticmethod
    def random() -> float: ...

class PopStateEvent:
    @staticmethod
    def new(kind: str, /) -> dom.Event: ...

class ResizeObserver:
    @staticmethod
    def new(callback: JsDoubleProxy, /) -> ResizeObserver: ...
    def observe(self, element: dom.Element, /) -> None: ...
    def disconnect(self) -> None: ...

class URL:
    @staticmethod
    def createObjectURL(file: File, /) -> str: ...
    @staticmethod
    def revokeObjectURL(address: str, /) -> None: ...

class URLSearchParams:
    @staticmethod
    def new(query: str, /) -> URLSearchParams: ...
    def keys(self) -> Iterable[str]: ...
    def get(self, name: str, /) -> str: ...

class console:
    @staticmethod
    def error(text: str, /) -> None: ...

class history:
    @staticmethod
    def pushState(state: None, unused: str, address: str, /) -> None: ...
    @staticmethod
    def replaceState(state: None, unused: str, address: str, /) -> None: ...

class localStorage:
    @staticmethod
    def getItem(key: str, /) -> str | None: ...
    @staticmethod
    def setItem(key: str, text: str, /) -> None: ...
    @staticmethod
    def removeItem(key: str, /) -> None: ...

class location:
    hash: str
    pathname: str
    search: str

class navigator:
    clipboard: _Clipboard
    onLine: bool
    userActivation: _UserActivation
    @staticmethod
    def canShare(*, files: Array) -> bool: ...
    @staticmethod
    def share(*, files: Array = ..., text: str = ...) -> dom.Promise[None]: ...
    @staticmethod
    def vibrate(pattern: int | Array, /) -> bool: ...

class performance:
    @staticmethod
    def now() -> float: ...
