from dataclasses import dataclass, field, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lungomare.core import codec
from lungomare.core.clock import MAX_CATCH_UP_TICKS, Clock
from lungomare.core.errors import BadInputError
from lungomare.core.replay import SUBTICKS, Replay, Setup
from lungomare.core.rules import Result, Rules
from lungomare.core.run import Run, Snapshot


@dataclass
class Stopwatch:
    ticks: int = 0
    laps: list[int] = field(default_factory=list)


def lap(state, move):
    if move.action != "lap":
        raise BadInputError("only laps")
    state.laps.append(state.ticks * SUBTICKS + move.offset)
    return ["lapped"]


def tick(state):
    state.ticks += 1
    return []


RULES = Rules("stopwatch", 1, lambda _: Stopwatch(), lap, lambda s: Result(s.ticks, False), tick)


def started():
    clock = Clock(Run(RULES, Setup(1)))
    clock.advance(5000)
    return clock


@given(st.lists(st.floats(1, 100), max_size=40))
def test_an_input_is_timed_by_its_event_whatever_the_frames(gaps):
    clock, now = started(), 5000
    for gap in gaps:
        clock.advance(now := now + gap)
    while now < 9500:
        clock.advance(now := min(now + 50, 9500))
    assert clock.play(9508.5, "lap") == ["lapped"]
    assert clock.run.state.laps == [pytest.approx(270_510, abs=1)]


def test_an_event_that_arrives_after_its_frame_keeps_its_own_time():
    clock = started()
    clock.advance(5101)
    clock.play(5075, "lap")
    assert (clock.run.tick, clock.run.state.laps) == (6, [pytest.approx(4500, abs=1)])


def test_a_stall_slows_the_game_instead_of_skipping_it():
    clock = started()
    clock.advance(65_000)
    assert clock.run.tick == MAX_CATCH_UP_TICKS


def test_no_time_passes_while_stopped():
    clock = started()
    clock.advance(5025)
    clock.stop()
    clock.advance(9000)
    assert (clock.run.tick, clock.fraction) == (1, pytest.approx(0.5))


@pytest.fixture
def run():
    run = Run(RULES, Setup(7))
    run.advance(3)
    run.play("lap", offset=250)
    run.advance(9)
    return run


def test_a_replay_gives_the_same_state(run):
    again = Run.from_replay(RULES, Replay.from_json(run.replay().to_json()))
    assert (again.state, again.digest()) == (Stopwatch(9, [3250]), run.digest())
    again.advance(10)
    assert again.digest() != run.digest()


def test_a_snapshot_resumes_under_newer_rules_but_cannot_be_watched(run):
    newer = replace(RULES, version=2)
    saved = codec.decode(Snapshot, codec.loads(codec.dumps(run.snapshot()), ""), "")
    resumed = Run.from_snapshot(newer, saved)
    assert (resumed.tick, resumed.state) == (9, run.state)
    with pytest.raises(BadInputError, match="made under rules 1"):
        Run.from_replay(newer, resumed.replay())


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ([(1, 0, "skip", ())], "input 1: only laps"),
        ([(5, 0, "lap", ()), (4, 0, "lap", ())], "input 2: it is for tick 4"),
        ([(10, 0, "lap", ())], "after the end"),
        ([(1, SUBTICKS, "lap", ())], "its offset"),
    ],
)
def test_an_illegal_replay_is_refused(run, inputs, cause):
    with pytest.raises(BadInputError, match=cause):
        Run.from_replay(RULES, replace(run.replay(), inputs=inputs))


def test_a_replay_in_an_unknown_format_is_refused(run):
    with pytest.raises(BadInputError, match="not in format 1"):
        Replay.from_json(replace(run.replay(), format=2).to_json())
