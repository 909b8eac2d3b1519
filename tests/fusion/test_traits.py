"""Each trait shows within two seconds, beside the same scene without it."""

import pytest

from lungomare.games.fusion.rules.blends import PLAIN, fuse
from lungomare.games.fusion.rules.book import PAIRS, pair
from lungomare.games.fusion.rules.events import Attracted, Blasted, Hit, Hopped
from lungomare.games.fusion.rules.items import APPLE, BOMB, CLOUD, DUCK, MELON, ROBOT, ROCK, STAR
from tests.fusion.sandbox import SECOND, Sandbox

INERT = "Robot+Robot"  # Until the player throws something, a robot has no hops to spend.


def test_cloud_drifts_down_slowly():
    box = Sandbox(("Cloud+Robot", 200, 50), (INERT, 600, 50))
    box.wait(50)
    cloudy, usual = (body.y - 50 for body in box.bodies)
    assert 20 < cloudy < usual / 4


def rebound(recipe):
    box = Sandbox((recipe, 400, 200))
    hit = box.wait_for(Hit)
    return -hit.body.vy / hit.speed


def test_duck_is_very_bouncy_and_melon_soaks_a_fall_up():
    assert rebound("Duck+Robot") > 0.85 > 0.7 > rebound(INERT) > 0.6 > 0.35 > rebound("Melon+Robot")


def test_rock_barges_through_what_would_stop_another():
    def speed_after_a_crash(recipe):
        box = Sandbox((recipe, 200, 100), ("Rock", 320, 100))
        box.bodies[0].vx = 10.0
        return box.wait_for(Hit) and box.bodies[0].vx

    assert speed_after_a_crash("Rock+Robot") > 7 > 3 > speed_after_a_crash(INERT)


def test_apple_rolls_away_by_itself():
    def distance(recipe):
        box = Sandbox((recipe, 1000, 560), size=(2000, 600))
        box.throw(box.bodies[0])
        box.wait(2 * SECOND)
        return abs(box.bodies[0].x - 1000)

    assert distance("Apple+Star") > 200 > 100 > distance("Star+Star")


def moved_by(recipe, height):
    """How far an apple, lying 150 px to the side, goes towards a fusion that is let go."""
    box = Sandbox((recipe, 400, 560 - height), ("Apple", 550, 572), size=(2000, 600))
    box.throw(box.bodies[0])
    box.wait(2 * SECOND)
    return 550 - box.bodies[1].x


def test_star_attracts():
    assert moved_by("Star+Rock", 0) > 30
    assert moved_by("Rock+Rock", 0) == 0


def test_bomb_blasts_on_a_hard_hit_alone():
    assert moved_by("Bomb+Melon", 200) < -100
    assert moved_by("Bomb+Melon", 0) == moved_by("Melon+Melon", 200) == 0


def test_robot_sleeps_until_it_is_nudged_and_then_hops():
    box = Sandbox(("Robot+Melon", 400, 564), ("Apple", 250, 572))
    robot, apple = box.bodies
    box.settle()
    box.throw(apple, 400, 150)
    box.wait_for(Hopped)
    box.wait(15)
    assert robot.y < 500


@pytest.mark.parametrize("other", range(8))
@pytest.mark.parametrize(("item", "sign"), [(BOMB, Blasted), (STAR, Attracted), (ROBOT, Hopped)])
def test_a_new_fusion_shows_its_trait_within_two_seconds(item, sign, other):
    box = Sandbox((PLAIN[item].label, 300, 568), (PLAIN[other].label, 500, 568))
    box.settle()
    box.fuse(*box.bodies)
    box.wait(2 * SECOND)
    assert box.seen(sign)


def test_plain_items_have_no_traits():
    box = Sandbox()
    box.play("chaos")
    box.settle()
    assert box.seen(Blasted | Attracted | Hopped) == []
    assert len({(blend.gravity, blend.glide, blend.bounce, blend.roll) for blend in PLAIN}) == 1


@pytest.mark.parametrize(
    ("item", "measure"),
    [
        (MELON, lambda blend: blend.squish),
        (APPLE, lambda blend: blend.roll),
        (BOMB, lambda blend: blend.blast),
        (STAR, lambda blend: blend.pull),
        (CLOUD, lambda blend: -blend.gravity),
        (DUCK, lambda blend: blend.bounce),
        (ROBOT, lambda blend: blend.hop),
        (ROCK, lambda blend: blend.mass),
    ],
)
def test_more_of_an_ingredient_makes_its_trait_stronger(item, measure):
    two = fuse(PLAIN[item], PLAIN[item])
    one = fuse(PLAIN[item], PLAIN[item - 1])
    assert measure(one) < measure(two) < measure(fuse(two, two))


@pytest.mark.parametrize("recipe", [pair(each).label.replace(" ", "") for each in PAIRS])
def test_a_crowd_of_any_pair_comes_to_rest(recipe):
    box = Sandbox(*((recipe, 60 + 90 * n, 300 + 20 * n) for n in range(4)), size=(400, 600))
    for body in box.bodies[:]:
        box.throw(body, 300, -300)
    box.settle(seconds=20)


@pytest.mark.parametrize("name", [blend.label for blend in PLAIN])
def test_the_strongest_trait_comes_to_rest(name):
    box = Sandbox(("+".join([name] * 40), 200, 300), ("Apple", 400, 570), ("Star", 300, 570))
    box.throw(box.bodies[0], 900, -900)
    box.settle(seconds=30)
