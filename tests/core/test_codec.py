import re
from dataclasses import dataclass, field
from enum import Enum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lungomare.core import codec
from lungomare.core.errors import BadInputError


class Size(Enum):
    SMALL = "small"
    LARGE = "large"


@dataclass
class Order:
    size: Size
    weights: list[float]
    note: str | None = None
    place: tuple[int, int] = (0, 0)
    cache: int = field(default=0, compare=False)


def read(text):
    return codec.decode(Order, codec.loads(text, "the order"), "order")


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False)), st.none() | st.text())
def test_every_bit_comes_back_except_caches(weights, note):
    order = Order(Size.LARGE, weights, note, (3, -4), cache=9)
    assert repr(read(codec.dumps(order))) == repr(order).replace("cache=9", "cache=0")


def test_a_windows_editors_mark_and_line_ends_make_no_difference():
    assert read('\ufeff{\r\n"size": "small",\r\n"weights": [1]\r\n}\r\n') == Order(Size.SMALL, [1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "the order is not JSON"),
        pytest.param("[" * 1_000_000, "nested more than 16 deep", id="deep"),
        ("[]", "order must be an object"),
        ('{"size": "small"}', "order.weights is missing"),
        ('{"size": "huge", "weights": []}', "order.size must be one of small, large"),
        ('{"size": "small", "weights": [1, true]}', "order.weights[1] must be a number"),
        ('{"size": "small", "weights": [NaN]}', "NaN is not a finite number"),
        ('{"size": "small", "weights": [], "place": [1]}', "order.place must have 2 items"),
        ('{"size": "small", "weights": [], "note": 1}', "order.note must be text"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text, cause):
    with pytest.raises(BadInputError, match=re.escape(cause)):
        read(text)
