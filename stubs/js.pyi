"""The browser's globals that we use. Pyodide provides the module."""

from collections.abc import Iterable
from typing import Protocol

from pyodide.ffi import JsDoubleProxy

from lungomare.browser import dom, webaudio

class _Window(dom.EventTarget, Protocol):
    devicePixelRatio: float

class _UserActivation(Protocol):
    hasBeenActive: bool

window: _Window
document: dom.Document
lungomare: object

def matchMedia(query: str, /) -> dom.MediaQuery: ...
def requestAnimationFrame(callback: JsDoubleProxy, /) -> int: ...
def cancelAnimationFrame(request: int, /) -> None: ...
def setTimeout(callback: JsDoubleProxy, ms: float, /) -> int: ...
def clearTimeout(handle: int, /) -> None: ...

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
    def replaceState(state: None, unused: str, address: str, /) -> None: ...

class localStorage:
    @staticmethod
    def getItem(key: str, /) -> str | None: ...
    @staticmethod
    def setItem(key: str, text: str, /) -> None: ...
    @staticmethod
    def removeItem(key: str, /) -> None: ...

class location:
    pathname: str
    search: str

class navigator:
    userActivation: _UserActivation
    @staticmethod
    def canShare(*, files: Array) -> bool: ...
    @staticmethod
    def share(*, files: Array) -> dom.Promise[None]: ...
    @staticmethod
    def vibrate(pattern: int | Array, /) -> bool: ...

class performance:
    @staticmethod
    def now() -> float: ...
