"""The part of the DOM that we use, as types. JavaScript's null arrives as a falsy `jsnull`."""

from collections.abc import Callable, Iterable
from typing import Literal, Protocol

from lungomare.browser.canvas import LiveCanvas


class Promise[T](Protocol):
    """Pyodide hands over a JavaScript promise as a future."""

    def add_done_callback(self, callback: Callable[[Promise[T]], None], /) -> None: ...
    def exception(self) -> BaseException | None: ...
    def result(self) -> T: ...


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Blob(Protocol):
    def slice(self, start: int, end: int, /) -> Blob: ...
    def arrayBuffer(self) -> Promise[Buffer]: ...


class Response(Protocol):
    status: int

    def text(self) -> Promise[str]: ...


class Event(Protocol):
    timeStamp: float
    target: Element

    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...


class UserEvent(Event, Protocol):
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool


class MouseEvent(UserEvent, Protocol):
    button: int
    detail: int
    clientX: float
    clientY: float


class PointerEvent(MouseEvent, Protocol):
    pointerId: int
    pointerType: str


class KeyboardEvent(UserEvent, Protocol):
    key: str
    repeat: bool


class EventTarget(Protocol):
    def addEventListener(self, kind: str, listener: object, /) -> None: ...
    def removeEventListener(self, kind: str, listener: object, /) -> None: ...
    def dispatchEvent(self, event: Event, /) -> bool: ...


class Rect(Protocol):
    x: float
    y: float
    width: float
    height: float


class ClassList(Protocol):
    def add(self, name: str, /) -> None: ...
    def remove(self, name: str, /) -> None: ...
    def toggle(self, name: str, on: bool, /) -> bool: ...


class Style(Protocol):
    def setProperty(self, name: str, value: str, /) -> None: ...


class Animation(Protocol):
    currentTime: float
    startTime: float

    def cancel(self) -> None: ...
    def play(self) -> None: ...


class Element(EventTarget, Protocol):
    """There is no `innerHTML` here, so text always stays text."""

    textContent: str
    className: str
    classList: ClassList
    style: Style
    hidden: bool
    disabled: bool
    inert: bool
    offsetWidth: int
    scrollTop: float
    scrollHeight: float
    firstElementChild: Element

    def querySelector(self, selector: str, /) -> Element | None: ...
    def querySelectorAll(self, selector: str, /) -> Iterable[Element]: ...
    def closest(self, selector: str, /) -> Element | None: ...
    def matches(self, selector: str, /) -> bool: ...
    def getAttribute(self, name: str, /) -> str: ...
    def hasAttribute(self, name: str, /) -> bool: ...
    def setAttribute(self, name: str, value: str, /) -> None: ...
    def removeAttribute(self, name: str, /) -> None: ...
    def toggleAttribute(self, name: str, on: bool, /) -> bool: ...
    def getBoundingClientRect(self) -> Rect: ...
    def getAnimations(self, *, subtree: bool = False) -> Iterable[Animation]: ...
    def append(self, *children: Element | str) -> None: ...
    def replaceChildren(self, *children: Element | str) -> None: ...
    def replaceWith(self, other: Element, /) -> None: ...
    def cloneNode(self, deep: bool, /) -> Element: ...
    def remove(self) -> None: ...
    def focus(self, *, preventScroll: bool = False) -> None: ...
    def blur(self) -> None: ...
    def click(self) -> None: ...
    def setPointerCapture(self, pointer: int, /) -> None: ...


class Template(Element, Protocol):
    content: Element


class Field(Element, Protocol):
    value: str
    checked: bool
    files: Iterable[Blob]

    def select(self) -> None: ...


class Dialog(Element, Protocol):
    open: bool

    def showModal(self) -> None: ...
    def close(self) -> None: ...


class CanvasElement(Element, Protocol):
    width: int
    height: int

    def getContext(self, kind: Literal["2d"], /, *, alpha: bool = True) -> LiveCanvas: ...
    def toDataURL(self, kind: str, /) -> str: ...
    def toBlob(self, callback: object, kind: str, /) -> None: ...


class FontFaceSet(Protocol):
    def check(self, font: str, /) -> bool: ...
    def load(self, font: str, /) -> Promise[object]: ...


class Document(EventTarget, Protocol):
    documentElement: Element
    body: Element
    hidden: bool
    fonts: FontFaceSet

    def createElement(self, tag: str, /) -> Element: ...


class MediaQuery(EventTarget, Protocol):
    matches: bool
