from dataclasses import replace

import pytest

from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view import bill, sounds
from lungomare.games.torre.view.landmarks import AT_HEIGHT
from lungomare.games.torre.view.panels import verdicts
from lungomare.games.torre.view.panels.messages import MESSAGES
from lungomare.games.torre.view.peak import Peak
from tests.torre.kit import land, tower_of


def tale_of(height, last=Flavour.MENTA):
    run = tower_of(height)
    losses = [land(run, 90, last)[0] for _ in range(3)]
    run.state.drops = height + 3
    return verdicts.Tale(run.state, losses[-1], 2.0 * run.state.drops, 15, best_before=0)


def said(tale):
    return {verdicts.verdict(tale, Rng(seed)) for seed in range(60)}


def test_she_has_at_least_40_things_to_say():
    usual = {line for lines in verdicts.BY_HEIGHT.values() for line in lines}
    assert len(usual | set(verdicts.REMARKS)) >= 40


def test_fourteen():
    assert "Fourteen. My nephew does twenty, but he cheats." in said(tale_of(14))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"best_before": 15}, "One short of your best"),
        ({"best_before": 9}, "Your best."),
        ({"seconds": 400}, "soup"),
        ({"hour": 2}, "Who let you in?"),
        ({"start": 12}, "I stacked the first twelve"),
        ({"start": 15}, "I gave you fifteen. You have given me back fourteen."),
        ({"last_loss": tale_of(3, Flavour.DOPPIO).last_loss}, "doppio"),
    ],
)
def test_she_remarks_only_on_what_happened(change, words):
    tale = tale_of(14)
    assert not any(words in line for line in said(tale))
    assert any(words in line for line in said(replace(tale, **change)))


def test_numbers_in_words():
    words = ["thirteen", "forty", "ninety-nine", "one hundred", "three hundred and twelve", "1004"]
    assert [verdicts.in_words(number) for number in (13, 40, 99, 100, 312, 1004)] == words


def test_the_bill_adds_up():
    run = tower_of(0)
    for flavour in Flavour.MENTA, Flavour.DOPPIO, Flavour.CIALDA:
        land(run, 0, flavour)
    scoops = run.state.tower.scoops
    assert [line[1:] for line in bill.lines(scoops)] == [
        ("menta", "1,50"),
        ("doppio", "2,80"),
        ("cialda + cherry", "0,40"),
    ]
    assert (bill.total(scoops), bill.metres(scoops)) == ("€ 4,70", "0,67")


def test_a_streaks_bells_climb_a_major_scale():
    notes = [sounds.streak_note(streak) for streak in range(1, 10)]
    assert notes == [72, 74, 76, 77, 79, 81, 83, 84, 86]


def test_every_postcard_has_its_message():
    assert MESSAGES.keys() == AT_HEIGHT.keys()


def test_she_does_not_deny_a_landmark_that_the_tower_slid_back_from():
    lines = said(replace(tale_of(11), peak=12))
    assert "Eleven. The awning was never in danger." in said(tale_of(11)) - lines
    assert "Eleven. I saw twelve, but I charge for what stays on." in lines


@pytest.mark.parametrize(("height", "ticks", "held"), [(9, 12, 0), (9, 72, 9), (12, 12, 12)])
def test_a_height_was_held_if_it_stood_for_a_second_or_was_a_landmark(height, ticks, held):
    peak = Peak()
    peak.land(100)
    peak.slide_from(height, 100 + ticks)
    assert peak.height == held
