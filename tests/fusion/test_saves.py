import json
from dataclasses import replace
from pathlib import Path

import pytest

from lungomare.core.errors import BadInputError
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.fusion.rules import RULES
from lungomare.games.fusion.rules.book import Book
from lungomare.games.fusion.rules.formats import BOOK, SCENE, SETTINGS
from lungomare.games.fusion.rules.scene import Placed, Scene
from tests.fusion.sandbox import Sandbox

FIXTURES = Path(__file__).parent / "fixtures"
APPLE = Placed(1, 1, 100, 100, 0)


def stored(kind):
    return kind.from_text((FIXTURES / f"{kind.key}.v1.json").read_text())


def begin(scene, **window):
    return Run(RULES, Setup(1, options=scene.as_options() | window)).state


def test_version_1_of_each_format_opens():
    world = begin(stored(SCENE))
    assert [body.blend.label for body in world.bodies] == ["Rock", "Starry Puffin"]
    assert world.fusions == 2
    book = stored(BOOK).checked()
    assert [blend.label for blend in book.specimens().values()] == ["Apple + Star", "Starry Puffin"]
    assert book.challenges == ["catch"]
    assert stored(SETTINGS).sound


def test_a_scene_keeps_places_speeds_and_families_and_drops_unused_recipes():
    box = Sandbox(("Duck+Rock", 700, 100))
    box.play("chaos")
    box.wait(20)
    box.fuse(box.fuse(box.bodies[0], box.bodies[1]), box.bodies[0])
    box.wait(5)
    scene = SCENE.from_text(SCENE.to_text(box.world.scene()))
    assert len(scene.recipes) == 2
    for was, now in zip(box.bodies, begin(scene).bodies, strict=True):
        assert (now.id, now.blend.label, now.blend.colour) == (
            was.id,
            was.blend.label,
            was.blend.colour,
        )
        assert (now.x, now.y, now.vx, now.vy) == pytest.approx(
            (was.x, was.y, was.vx, was.vy), abs=0.01
        )


def test_a_scene_from_a_large_window_opens_whole_in_a_small_one():
    box = Sandbox(size=(1226, 828))
    box.pour(120, every=1)
    world = begin(box.world.scene(), width=320, height=415)
    assert len(world.bodies) == 120
    assert world.zoom < 0.6


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"width": 5}, "sides are from 240"),
        ({"fusions": -1}, "count of fusions"),
        ({"objects": [APPLE, APPLE]}, "same id"),
        ({"objects": [replace(APPLE, id=n) for n in range(1, 700)]}, "at most 630"),
        ({"objects": [replace(APPLE, id=0)]}, "id must be from 1"),
        ({"objects": [replace(APPLE, kind=8)]}, "unknown kind"),
        ({"objects": [replace(APPLE, x=-1)]}, "outside the scene"),
        ({"objects": [replace(APPLE, vy=1e300)]}, "impossibly far"),
        ({"recipes": [(0, 8)]}, "earlier kinds"),
        ({"recipes": [(kind, kind) for kind in range(7, 60)]}, "too many ingredients"),
    ],
)
def test_a_bad_scene_is_refused_with_its_cause(fault, cause):
    with pytest.raises(BadInputError, match=cause):
        begin(replace(Scene(800, 600), **fault))


@pytest.mark.parametrize("number", ["1e400", "NaN", '"800"', "1" + "0" * 400])
@pytest.mark.parametrize("name", ["width", "x", "angle", "vx"])
def test_no_number_in_a_scene_can_crash_its_reader(name, number):
    data = json.loads(SCENE.to_text(Scene(800, 600, 0, [APPLE])))
    (data["data"] if name == "width" else data["data"]["objects"][0])[name] = "?"
    with pytest.raises(BadInputError):
        begin(SCENE.from_text(json.dumps(data).replace('"?"', number)))


@pytest.mark.parametrize(
    "book",
    [
        Book(pairs=[7]),
        Book(pairs=[3, 3]),
        Book(sets=[(0, 1)]),
        Book(sets=[(1, 2), (2, 1)]),
        Book(challenges=["full"] * 2),
    ],
)
def test_a_book_of_things_that_cannot_be_is_refused(book):
    with pytest.raises(BadInputError, match="the book lists"):
        book.checked()
