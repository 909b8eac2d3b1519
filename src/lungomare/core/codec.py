"""Dataclasses to JSON and back, checked against their annotations.

Supported: dataclasses, enums, `Literal`, `list`, `tuple`, `dict[str, ...]`, unions, `bool`,
`int`, `float`, `str` and `None`; `object` stands for any JSON. A field declared with
`compare=False` is a cache: it is neither written nor read.
"""

import json
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import accumulate, repeat
from math import isfinite
from types import NoneType
from typing import Any, Literal, Union, cast, get_args, get_origin, get_type_hints

from lungomare.core.errors import BadInputError

MAX_NESTING = 16
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_SCALAR_NAMES: dict[object, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    NoneType: "null",
}


def dumps(value: object) -> str:
    """Compact JSON text. Floats keep every bit."""
    return json.dumps(value, default=_plain, separators=(",", ":"), allow_nan=False)


def loads(text: str | bytes, what: str) -> object:
    """Bytes may be UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        _check_nesting(text, what)
        return json.loads(text.removeprefix("\ufeff"), parse_float=_real, parse_constant=_real)
    except BadInputError:
        raise
    except ValueError as error:
        raise BadInputError(f"{what} is not JSON: {error}") from error


def _real(text: str) -> float:
    if not isfinite(number := float(text)):
        raise ValueError(f"{text[:20]} is not a finite number")
    return number


def _check_nesting(text: str, what: str) -> None:
    """Before parsing, since in a browser deep recursion overflows the stack and kills Python."""
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    steps = map(_DEPTH_STEPS.get, "".join(outside_strings), repeat(0))
    if max(accumulate(steps), default=0) > MAX_NESTING:
        raise BadInputError(f"{what} is nested more than {MAX_NESTING} deep")


def decode[T](kind: type[T], data: object, what: str) -> T:
    """Build a `kind` from parsed JSON, or say where in `what` it does not fit."""
    return cast(T, _decode(kind, data, what))


def parse[T](kind: type[T], text: str | bytes, what: str) -> T:
    return decode(kind, loads(text, what), what)


def _plain(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    return {name: getattr(value, name) for name in _stored_names(cast(type, type(value)))}


@cache
def _stored_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.compare)


@cache
def _stored_fields(kind: type) -> list[tuple[str, object, bool]]:
    """Each stored field's name, annotation and whether it is required."""
    hints = get_type_hints(kind)
    return [
        (field.name, hints[field.name], field.default is field.default_factory is MISSING)
        for field in fields(kind)
        if field.compare
    ]


def _decode(kind: Any, data: object, path: str) -> object:  # noqa: ANN401 - any annotation
    if kind is object:
        return data
    if kind in _SCALAR_NAMES:
        return _scalar(kind, data, path)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Union:
        return _union(parts, data, path)
    if origin is Literal:
        return _one_of(parts, data, path)
    if origin is list or origin is tuple:
        return origin(_items(origin, parts, data, path))
    if origin is dict:
        entries = _object(data, path).items()
        return {key: _decode(parts[1], item, f"{path}.{key[:40]}") for key, item in entries}
    if isinstance(kind, type) and is_dataclass(kind):
        return _record(kind, _object(data, path), path)
    return kind(_one_of(tuple(member.value for member in kind), data, path))


def _scalar(kind: type, data: object, path: str) -> object:
    fits = type(data) is kind or (kind is float and type(data) is int and abs(data) < 1e308)
    if not fits:
        raise BadInputError(f"{path} must be {_SCALAR_NAMES[kind]}")
    return data


def _union(options: tuple[object, ...], data: object, path: str) -> object:
    causes = []
    for option in options:
        try:
            return _decode(option, data, path)
        except BadInputError as error:
            causes.append(str(error))
    raise BadInputError(", or ".join(causes))


def _one_of(options: tuple[object, ...], data: object, path: str) -> object:
    if not any(type(data) is type(option) and data == option for option in options):
        raise BadInputError(f"{path} must be one of {', '.join(map(str, options))}")
    return data


def _items(origin: type, parts: tuple[object, ...], data: object, path: str) -> list[object]:
    if not isinstance(data, list):
        raise BadInputError(f"{path} must be a list")
    if origin is list or parts[-1] is Ellipsis:
        parts = parts[:1] * len(data)
    if len(parts) != len(data):
        raise BadInputError(f"{path} must have {len(parts)} items")
    return [_decode(parts[index], item, f"{path}[{index}]") for index, item in enumerate(data)]


def _object(data: object, path: str) -> dict[str, object]:
    if not isinstance(data, dict):
        raise BadInputError(f"{path} must be an object")
    return data


def _record(kind: type, data: dict[str, object], path: str) -> object:
    values = {}
    for name, hint, required in _stored_fields(kind):
        if name in data:
            values[name] = _decode(hint, data[name], f"{path}.{name}")
        elif required:
            raise BadInputError(f"{path}.{name} is missing")
    return kind(**values)
