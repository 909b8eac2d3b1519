import math
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lungomare.core import trig
from lungomare.core.numbers import overshoot, ramp
from lungomare.core.rng import Rng


@given(st.floats(-10_000, 10_000))
def test_sine_and_cosine_agree_with_libm(angle):
    assert trig.sin(angle) == pytest.approx(math.sin(angle), abs=1e-10)
    assert trig.cos(angle) == pytest.approx(math.cos(angle), abs=1e-10)


def test_the_generator_gives_splitmix64s_published_first_values():
    rng = Rng(0)
    assert [rng.bits(), rng.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_streams_differ_by_seed_and_by_label():
    labels = [(seed, a, b) for seed in range(6) for a in range(6) for b in range(6)]
    assert len({Rng.stream(*label).bits() for label in labels}) == len(labels)


def test_every_order_is_equally_likely():
    rng, seen = Rng(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        rng.shuffle(items)
        seen[tuple(items)] += 1
    assert all(900 < seen[order] < 1100 for order in permutations([1, 2, 3]))


def test_a_ramp_runs_either_way_and_stops_at_its_ends():
    assert [ramp(value, 10, 0) for value in (12, 7.5, -1)] == [0, 0.25, 1]


def test_overshoot_goes_too_far_and_comes_back():
    assert (overshoot(0), overshoot(1)) == pytest.approx((0, 1))
    assert max(overshoot(step / 100) for step in range(100)) == pytest.approx(1.1, abs=0.01)
