import pytest

from lungomare.core.errors import BadInputError
from lungomare.games.fusion.rules.events import Fused
from lungomare.games.fusion.rules.hands import body_at
from tests.fusion.sandbox import Sandbox, gap


def test_a_held_object_keeps_its_grip_and_stands_still():
    box = Sandbox(("Apple", 100, 100))
    (apple,) = box.bodies
    box.play("grab", 1, apple.id, 110, 95)
    box.drag(310, 195)
    box.wait(30)
    assert (apple.x, apple.y, apple.vx, apple.vy) == pytest.approx((300, 200, 0, 0))
    box.drag(-5000, 9000)
    assert (apple.x, apple.y) == (28, 572)


def test_a_still_release_lifts_a_little_and_a_flick_adds_to_it():
    still, flicked = Sandbox(("Apple", 400, 300)), Sandbox(("Apple", 400, 300))
    still.throw(still.bodies[0])
    flicked.throw(flicked.bodies[0], 600, -300)
    a, b = still.bodies[0], flicked.bodies[0]
    assert 0 < abs(a.vx) < 2
    assert -3 < a.vy < 0
    assert (b.vx - a.vx, b.vy - a.vy) == pytest.approx((10, -5))


def test_a_fusion_is_as_the_two_that_made_it_say():
    box = Sandbox(("Apple", 100, 300), ("Star", 300, 300))
    box.grab(box.bodies[0])
    assert box.drag(240, 300) == []
    box.drag(250, 300)
    (fusion,) = box.bodies
    assert (fusion.x, fusion.y, fusion.radius) == pytest.approx((275, 300, 35))
    assert (fusion.blend.label, fusion.blend.colour) == ("Apple + Star", "#f89956")
    assert fusion.vy < -5
    assert abs(fusion.spin) > 0.1
    assert (box.world.fusions, box.world.hands) == (1, [])


def test_fusions_fuse_again_up_to_fifty_pixels_with_short_names():
    box = Sandbox(("Rock", 400, 300))
    radii = []
    for item in range(8):
        box.play("spawn", item)
        radii.append(box.fuse(box.bodies[0], box.bodies[1]).radius)
    assert radii == [38, 45, 50, 50, 50, 50, 50, 50]
    assert box.bodies[0].blend.label == "Big Cosmic Carnival"


def test_any_two_objects_can_be_fused_by_their_ids_and_parted_again():
    box = Sandbox(("Apple", 100, 570), ("Rock", 400, 570), ("Star", 700, 570))
    with pytest.raises(BadInputError, match="itself"):
        box.play("fuse", 1, 1)
    with pytest.raises(BadInputError, match="no object 9"):
        box.play("fuse", 1, 9)
    box.play("fuse", 3, 1)
    assert [body.blend.label for body in box.bodies] == ["Rock", "Star + Apple"]
    box.play("undo")
    assert sorted(body.x for body in box.bodies) == pytest.approx([100, 400, 700])


def test_a_jump_across_several_objects_fuses_with_the_first():
    box = Sandbox(("Apple", 50, 300), ("Rock", 600, 300), ("Star", 400, 330), ("Duck", 200, 100))
    box.grab(box.bodies[0])
    box.drag(760, 300)
    assert [body.blend.label for body in box.bodies] == ["Rock", "Duck", "Apple + Star"]


@pytest.mark.parametrize("seed", range(4))
def test_pressing_anything_in_a_pile_fuses_nothing(seed):
    box = Sandbox(size=(390, 690), seed=seed)
    box.pour(30)
    box.settle()
    for body in box.bodies[::3]:
        x, y = body.x, body.y
        box.grab(body)
        for dx, dy in (2, 0), (-2, 2), (0, -2):
            box.drag(x + dx, y + dy)
            box.wait(4)
        box.play("release", 1, 0, 0)
        box.wait(40)
    assert box.world.fusions == 0


@pytest.mark.parametrize("step", [1, 7, 300])
@pytest.mark.parametrize("seed", range(4))
def test_lifting_an_uncovered_object_off_a_pile_fuses_nothing(seed, step):
    def pile():
        box = Sandbox(size=(390, 690), seed=seed)
        box.pour(17)
        box.settle()
        return box

    def is_covered(body, bodies):
        return any(o.y < body.y and abs(o.x - body.x) < o.radius + body.radius - 5 for o in bodies)

    bodies = pile().bodies
    uncovered = [body.id for body in bodies if not is_covered(body, bodies)]
    assert uncovered
    for body_id in uncovered:
        box = pile()
        body = box.world.body(body_id)
        x, y = body.x, body.y
        box.grab(body)
        for lift in range(step, 301, step):
            box.drag(x, y - lift)
            box.wait(1)
        assert box.world.fusions == 0


@pytest.mark.parametrize("apart", [56, 60, 120])
def test_however_slow_a_push_it_fuses_instead_of_ploughing(apart):
    box = Sandbox(("Apple", 200, 572), ("Apple", 200 + apart, 572))
    box.settle()
    pushed, other = box.bodies
    room, x = gap(pushed, other), pushed.x
    box.grab(pushed)
    travelled = 0
    while not box.seen(Fused) and travelled < 200:
        travelled += 1
        box.drag(x + travelled, 572)
        box.wait(2)
    assert room - 2 <= travelled <= room + 8


def test_what_falls_onto_a_carried_object_fuses_with_it():
    box = Sandbox(("Apple", 100, 500), ("Star", 400, 50))
    box.grab(box.bodies[0])
    box.drag(400, 500)
    box.wait(90)
    assert [body.blend.label for body in box.bodies] == ["Apple + Star"]


def test_two_hands_can_push_their_objects_together():
    box = Sandbox(("Apple", 100, 300), ("Star", 500, 300))
    box.grab(box.bodies[0], hand=1)
    box.grab(box.bodies[1], hand=2)
    box.drag(280, 300, hand=1)
    box.drag(320, 300, hand=2)
    assert (box.world.fusions, box.world.hands) == (1, [])


def test_a_press_picks_what_it_is_deepest_in():
    apple, star = bodies = Sandbox(("Apple", 100, 300), ("Star", 150, 300)).bodies
    assert [body_at(bodies, x, 300) for x in (123, 127, 183)] == [apple, star, None]
    assert body_at(bodies, 183, 300, margin=10) is star
