from itertools import combinations, pairwise
from math import hypot
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lungomare.core.errors import BadInputError
from lungomare.games.fusion.rules import room
from lungomare.games.fusion.rules.events import Hit, Wall
from lungomare.games.fusion.rules.formats import SCENE
from lungomare.games.fusion.rules.space import SLACK
from tests.fusion.sandbox import PHONE, SECOND, Sandbox


def capacity(size):
    box = Sandbox(size=size)
    box.pour(every=0)
    return len(box.bodies)


def test_a_drop_bounces_lower_each_time_and_then_lies_still_on_the_floor():
    box = Sandbox(("Apple", 400, 100))
    box.settle(seconds=6)
    speeds = [hit.speed for hit in box.seen(Hit)]
    assert len(speeds) >= 4
    assert all(0.4 < later / earlier < 0.8 for earlier, later in pairwise(speeds))
    (apple,) = box.bodies
    assert (apple.y, apple.vx, apple.vy, apple.spin) == (572, 0, 0, 0)
    assert box.wait(SECOND) == []


def test_all_four_walls_send_a_throw_back_more_slowly():
    for wall, vx, vy in (
        (Wall.LEFT, -1200, 0),
        (Wall.RIGHT, 1200, 0),
        (Wall.CEILING, 0, -1200),
        (Wall.FLOOR, 0, 1200),
    ):
        box = Sandbox(("Apple", 400, 300))
        box.throw(box.bodies[0], vx, vy)
        hit = box.wait_for(Hit)
        assert hit.other is wall
        assert 0.3 * hit.speed < -(hit.body.vx * hit.nx + hit.body.vy * hit.ny) < 0.8 * hit.speed


def test_the_air_slows_sideways_motion_slowly_and_a_floor_bounce_takes_a_little_more():
    box = Sandbox(("Apple", 100, 100), size=(2000, 600))
    (apple,) = box.bodies
    box.throw(apple, 600, 0)
    thrown = apple.vx
    box.wait(SECOND // 2)
    flying = apple.vx
    box.wait_for(Hit)
    assert 0.85 * thrown < flying < thrown
    assert 0.6 * flying < apple.vx < 0.88 * flying


def test_a_collision_passes_momentum_on_and_loses_energy():
    box = Sandbox(("Rock", 300, 100), ("Cloud", 400, 100))
    rock, cloud = box.bodies
    box.throw(rock, 900, 150)
    before = rock.vx
    box.wait_for(Hit)
    assert 2 * rock.vx + 0.7 * cloud.vx == pytest.approx(2 * before, rel=0.03)
    assert 2 * rock.vx**2 + 0.7 * cloud.vx**2 < 0.95 * 2 * before**2
    assert cloud.vx > rock.vx + 5


def test_a_disc_on_the_floor_turns_as_far_as_it_travels():
    box = Sandbox(("Apple", 100, 572), size=(3000, 600))
    (apple,) = box.bodies
    box.throw(apple, 700, 150)
    box.wait(40)
    x, angle = apple.x, apple.angle
    box.wait(40)
    assert apple.x - x > 80
    assert (apple.angle - angle) * apple.radius == pytest.approx(apple.x - x, rel=0.1)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("size", [PHONE, (1226, 828)])
def test_three_quarters_full_sleeps_within_ten_seconds(size, seed):
    box = Sandbox(size=size, seed=seed)
    box.pour(capacity(size) * 3 // 4)
    box.settle(seconds=10)
    assert box.overlap() < 1
    assert (box.world.zoom, box.strays(), box.floating()) == (1, [], [])


def test_a_landed_pile_does_not_jitter_even_when_it_is_kept_awake():
    box = Sandbox(size=PHONE)
    box.pour(50)
    box.settle()
    for _ in range(3 * SECOND):
        for body in box.bodies:
            box.world.space.wake(body)
        box.wait(1)
    assert max(abs(b.x - b.last_x) + abs(b.y - b.last_y) for b in box.bodies) < 0.1


@pytest.mark.parametrize("seed", range(4))
def test_a_sleeping_pile_falls_in_when_its_supports_go(seed):
    box = Sandbox(size=PHONE, seed=seed)
    box.pour(40)
    box.settle()
    for body in [body for body in box.bodies if body.y > 640]:
        box.world.remove(body)
    heights = {body: body.y for body in box.bodies}
    box.settle()
    assert median(body.y - y for body, y in heights.items()) > 30
    assert box.floating() == []


def test_a_heavy_fusion_does_not_sink_into_a_light_item_that_it_has_cornered():
    row = [("Apple", 28, 243), ("Apple", 85, 243), ("Bomb", 143, 241), ("Star", 243, 243)]
    box = Sandbox(*row, ("Robot+Rock", 207, 224), size=(271, 271))
    box.bodies[-1].vx, box.bodies[-1].vy = 2.7, 4.7
    box.wait(SECOND // 2)
    assert box.overlap() < 2


def test_a_disc_does_not_sleep_balanced_on_another():
    box = Sandbox(("Rock", 400, 569), ("Melon", 400, 509))
    box.settle()
    assert box.bodies[1].y > 570


@pytest.mark.parametrize("apart", range(300, 352, 4))
def test_the_smallest_discs_cannot_pass_through_each_other_at_any_speed(apart):
    box = Sandbox(("Cloud", 100, 300), ("Cloud", 100 + apart, 300))
    left, right = box.bodies
    box.throw(left, 1_000_000, 0)
    box.throw(right, -1_000_000, 0)
    for _ in range(15):
        box.wait(1)
        assert left.x < right.x


def test_a_smaller_window_zooms_out_deletes_nothing_and_zooms_back():
    box = Sandbox(size=(1226, 828))
    box.pour(150)
    box.play("resize", *PHONE)
    assert box.world.zoom < 0.7
    box.settle(seconds=15)
    assert (len(box.bodies), box.strays()) == (150, [])
    assert box.overlap() < 1
    box.play("resize", 1226, 828)
    assert box.world.zoom == 1


def test_a_world_with_no_room_to_part_is_given_more_but_takes_no_more_objects(monkeypatch):
    monkeypatch.setattr(room, "PACKING", 1.12)
    box = Sandbox(size=(320, 415))
    box.pour()
    count = len(box.bodies)
    box.settle(seconds=60)
    assert box.world.zoom < 1
    assert box.overlap() < 1
    box.pour()
    assert len(box.bodies) == count


places, speeds, hands = st.integers(-200, 1200), st.integers(-9000, 9000), st.integers(1, 2)
moves = st.one_of(
    st.tuples(st.just("spawn"), st.integers(0, 7)),
    st.tuples(st.sampled_from(["chaos", "undo", "undo", "clear"])),
    st.tuples(st.just("resize"), st.integers(1, 900), st.integers(1, 900)),
    st.tuples(st.just("fuse"), st.integers(0, 99), st.integers(0, 99)),
    st.tuples(st.just("grab"), hands, st.integers(1, 20), places, places),
    st.tuples(st.just("drag"), hands, places, places),
    st.tuples(st.just("release"), hands, speeds, speeds),
)


@settings(max_examples=40)
@given(st.lists(st.tuples(moves, st.integers(0, 12)), min_size=15, max_size=40))
def test_whatever_is_done_everything_stays_inside_can_be_saved_and_comes_to_rest(script):
    box = Sandbox(size=PHONE)
    box.play("chaos")
    for (action, *numbers), ticks in script:
        try:
            if action != "fuse":
                box.play(action, *numbers)
            elif box.bodies:
                box.fuse(*(box.bodies[number % len(box.bodies)] for number in numbers))
        except BadInputError:
            continue
        box.wait(ticks)
        assert box.strays() == []
        for a, b in combinations(box.bodies, 2):
            apart = hypot(a.listed_x - b.listed_x, a.listed_y - b.listed_y) - a.radius - b.radius
            assert (a in b.near) == (b in a.near) == (apart < 2 * SLACK)
    SCENE.from_text(SCENE.to_text(box.world.scene())).check()
    for hand in [*box.world.hands]:
        box.play("release", hand.id, 0, 0)
    box.settle(seconds=30)
    assert box.overlap() < 1
    assert box.floating() == []
