"""The part of Web Audio that we use, as types."""

from typing import Literal, Protocol

from lungomare.browser.dom import Promise

Wave = Literal["sine", "triangle", "square", "sawtooth"]
Band = Literal["lowpass", "highpass", "bandpass"]


class Param(Protocol):
    value: float

    def setValueAtTime(self, value: float, time: float, /) -> object: ...
    def linearRampToValueAtTime(self, value: float, time: float, /) -> object: ...
    def exponentialRampToValueAtTime(self, value: float, time: float, /) -> object: ...
    def setTargetAtTime(self, value: float, time: float, time_constant: float, /) -> object: ...


class Node(Protocol):
    def connect(self, destination: Node | Param, /) -> object: ...
    def disconnect(self) -> None: ...


class Gain(Node, Protocol):
    gain: Param


class Filter(Node, Protocol):
    type: Band
    frequency: Param
    Q: Param


class Panner(Node, Protocol):
    pan: Param


class Source(Node, Protocol):
    def start(self, time: float = 0.0, /) -> None: ...
    def stop(self, time: float = 0.0, /) -> None: ...


class Oscillator(Source, Protocol):
    type: Wave
    frequency: Param


class Samples(Protocol):
    def assign(self, values: object, /) -> None: ...


class Buffer(Protocol):
    def getChannelData(self, channel: int, /) -> Samples: ...


class BufferSource(Source, Protocol):
    buffer: Buffer
    loop: bool


class BaseContext(Protocol):
    """A live context or an offline one."""

    currentTime: float
    sampleRate: float
    destination: Node

    def createGain(self) -> Gain: ...
    def createOscillator(self) -> Oscillator: ...
    def createBiquadFilter(self) -> Filter: ...
    def createStereoPanner(self) -> Panner: ...
    def createDynamicsCompressor(self) -> Node: ...
    def createBufferSource(self) -> BufferSource: ...
    def createBuffer(self, channels: int, length: int, rate: float, /) -> Buffer: ...


class Context(BaseContext, Protocol):
    state: str

    def resume(self) -> Promise[None]: ...
    def suspend(self) -> Promise[None]: ...
    def close(self) -> Promise[None]: ...
