import pytest

from lungomare.core.errors import BadInputError
from lungomare.games.fusion.rules.events import Full
from lungomare.games.fusion.rules.scene import MAX_UNDO
from tests.fusion.sandbox import Sandbox

MASSES = {
    "Melon": 1.2, "Apple": 1, "Bomb": 1.5, "Star": 0.8,
    "Cloud": 0.7, "Duck": 0.9, "Robot": 1.3, "Rock": 2,
}  # fmt: skip


def test_each_item_spawns_in_the_upper_middle_rising_and_spinning():
    box = Sandbox()
    for item in range(8):
        box.play("spawn", item)
    assert {b.blend.label: b.radius for b in box.bodies} == {
        name: 25 + 3 * mass for name, mass in MASSES.items()
    }
    assert all(abs(b.x - 400) < 50 and 120 < b.y < 300 and b.vy < 0 for b in box.bodies)
    for varied in "x", "vy", "angle", "spin":
        assert len({getattr(body, varied) for body in box.bodies}) == 8


def test_chaos_replaces_everything_with_four_columns_of_three():
    box = Sandbox(("Rock", 100, 100))
    box.play("chaos")
    assert [body.blend.label for body in box.bodies] == [*MASSES, *MASSES][:12]
    for index, body in enumerate(box.bodies):
        assert body.x == pytest.approx(box.bodies[index % 4].x, abs=12)
        assert body.y == pytest.approx(box.bodies[index // 4 * 4].y, abs=12)
        assert body.vy < 0
    assert box.overlap() < 0
    assert min(b.vx for b in box.bodies) < -2 < 2 < max(b.vx for b in box.bodies)
    box.settle()
    assert box.world.fusions == 0


def test_clear_empties_the_world_and_the_count_and_undo_brings_both_back():
    box = Sandbox(("Apple", 100, 500), ("Star", 300, 500), ("Duck", 600, 500))
    box.fuse(*box.bodies[:2])
    box.settle()
    before = box.world.scene()
    box.play("clear")
    assert (box.bodies, box.world.fusions) == ([], 0)
    box.play("undo")
    assert box.world.fusions == 1
    for body, placed in zip(box.bodies, before.objects, strict=True):
        assert (body.id, body.x, body.y) == pytest.approx((placed.id, placed.x, placed.y))


def test_undo_goes_back_through_chaos_and_a_fusion_and_keeps_a_later_spawn():
    box = Sandbox(("Apple", 100, 500), ("Star", 300, 500))
    box.fuse(*box.bodies)
    box.play("spawn", 7)
    box.play("chaos")
    box.play("undo")
    box.play("undo")
    places = {body.blend.label: round(body.x) for body in box.bodies}
    assert (places.keys(), places["Apple"], places["Star"]) == ({"Rock", "Apple", "Star"}, 100, 300)
    assert box.world.fusions == 0
    with pytest.raises(BadInputError, match="nothing to undo"):
        box.play("undo")


def test_history_is_bounded():
    box = Sandbox()
    for _ in range(MAX_UNDO + 5):
        box.play("chaos")
    assert len(box.world.history) == MAX_UNDO


def test_a_full_hd_window_holds_400_of_the_largest_item_and_then_refuses():
    box = Sandbox(size=(1920 - 214, 1080 - 72))
    while not box.seen(Full):
        count = len(box.bodies)
        box.play("spawn", 7)
    assert len(box.bodies) == count >= 400


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (("spawn", 8), "from 0 to 7"),
        (("spawn", -1), "from 0 to 7"),
        (("spawn", "melon"), "takes 1 whole numbers"),
        (("juggle",), "no action called 'juggle'"),
        (("resize", 0, 300), "sides are from 1"),
        (("grab", 2, 99, 0, 0), "no object 99"),
        (("grab", 2, 1, 0, 0), "already held"),
        (("grab", 1, 2, 0, 0), "already holding"),
        (("drag", 2, 0, 0), "not holding"),
        (("drag", 1, 10**400, 0), "numbers smaller than"),
        (("release", 2, 0, 0), "not holding"),
    ],
)
def test_a_bad_input_names_its_cause_and_changes_nothing(move, cause):
    box = Sandbox(("Apple", 100, 500), ("Star", 300, 500))
    box.grab(box.bodies[0])
    before = box.run.digest()
    with pytest.raises(BadInputError, match=cause):
        box.play(*move)
    assert box.run.digest() == before
