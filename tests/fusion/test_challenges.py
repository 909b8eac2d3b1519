"""Each challenge, met with the inputs that a player has, and missed by a weaker attempt."""

import pytest

from lungomare.games.fusion.rules.challenges import CHALLENGES
from lungomare.games.fusion.rules.events import Achieved
from tests.fusion.sandbox import PHONE, SECOND, Sandbox


def thrown(recipe, vx, vy, y=600, beside=()):
    box = Sandbox((recipe, 195, y), *beside, size=PHONE)
    box.throw(box.bodies[0], vx, vy)
    box.wait(12 * SECOND)
    return box


def catch(*, in_flight):
    box = Sandbox(("Apple", 100, 572), ("Star", 400, 100 if in_flight else 572))
    box.wait(20)
    box.fuse(*box.bodies)
    return box


def dropped_on_a_crowd(recipe, crowd):
    box = Sandbox((recipe, 195, 60), size=PHONE)
    box.grab(box.bodies[0])
    box.pour(crowd + 1)
    box.settle()
    box.play("release", 1, 0, 0)
    box.wait(3 * SECOND)
    return box


def let_go_together(recipe, count):
    box = Sandbox(*((recipe, 100 + 300 * n, 300) for n in range(count)))
    box.throw(box.bodies[0])
    box.wait(3 * SECOND)
    return box


def poured(most):
    box = Sandbox(size=(320, 415))
    box.pour(most)
    return box


ATTEMPTS = {
    "catch": lambda good: catch(in_flight=good),
    "aloft": lambda good: thrown("Cloud+Cloud" if good else "Cloud", 0, 0, y=40),
    "boing": lambda good: thrown("Duck+Duck" if good else "Duck", 0, 0, y=100),
    "roll": lambda good: thrown("Apple+Apple" if good else "Apple", 900, 0),
    "roof": lambda good: thrown("Rock+Duck" if good else "Rock", 0, -3000, y=300),
    "pinball": lambda good: thrown("Duck+Duck", 1400 if good else 0, -1400, y=300),
    "cushion": lambda good: thrown(
        "Apple", 0, 600, 300, [("Melon+Melon" if good else "Melon", 195, 650)]
    ),
    "stars": lambda good: dropped_on_a_crowd("Star+Star", 24 if good else 8),
    "dance": lambda good: let_go_together("Robot+Robot", 3 if good else 2),
    "blast": lambda good: dropped_on_a_crowd("Bomb+Bomb", 30 if good else 12),
    "chain": lambda good: let_go_together("Bomb+Bomb", 3 if good else 2),
    "full": lambda good: poured(100 if good else 20),
}


@pytest.mark.parametrize("challenge", CHALLENGES)
def test_a_good_attempt_is_announced_once_and_a_weak_one_never(challenge):
    good, weak = ATTEMPTS[challenge](True), ATTEMPTS[challenge](False)
    assert good.seen(Achieved).count(Achieved(challenge)) == 1
    assert Achieved(challenge) not in weak.seen(Achieved)


@pytest.mark.parametrize("seed", range(5))
def test_making_chaos_earns_nothing(seed):
    box = Sandbox(size=PHONE, seed=seed)
    box.play("chaos")
    box.settle()
    assert box.seen(Achieved) == []


@pytest.mark.parametrize(
    "recipe", ["Duck+Duck", "Bomb+Bomb", "Star+Star", "Robot+Robot", "Apple+Apple", "Melon+Melon"]
)
def test_spawning_onto_fusions_earns_nothing(recipe):
    box = Sandbox(*((recipe, 70 + 120 * n, 60) for n in range(3)), size=PHONE)
    box.throw(box.bodies[0])
    box.pour(45, every=20)
    box.settle(seconds=20)
    assert box.seen(Achieved) == []
