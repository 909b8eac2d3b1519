from dataclasses import replace

import pytest

from lungomare.core.rng import Rng
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.view import bill, sounds
from lungomare.games.torre.view.landmarks import AT_HEIGHT
from lungomare.games.torre.view.panels import verdicts
from lungomare.games.torre.view.panels.messages import MESSAGES
from tests.torre.kit import land, tower_of, wait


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
        ({"start": 14}, "Fourteen. That is how many I gave you."),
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
    assert [line[1:] for line in bill.lines(run.state)] == [
        ("", "1,50"),
        ("", "2,80"),
        ("+ cherry", "0,40"),
    ]
    assert (bill.total(scoops), bill.metres(scoops)) == ("€ 4,70", "0,67")


def test_a_streaks_bells_climb_a_major_scale():
    notes = [sounds.streak_note(streak) for streak in range(1, 10)]
    assert notes == [72, 74, 76, 77, 79, 81, 83, 84, 86]


def test_every_postcard_has_its_message():
    assert MESSAGES.keys() == AT_HEIGHT.keys()


def test_a_scoop_that_slid_off_the_top_is_billed_and_she_grants_its_landmark():
    run = tower_of(11)
    land(run, 0, Flavour.DOPPIO)
    wait(run, 1.1)
    run.state.tower.scoops[-1].shift += 60
    wait(run, 0.1)
    assert len(bill.on_board(run.state)) == 11
    losses = [land(run, 90)[0] for _ in range(2)]
    assert len(bill.on_board(run.state)) == 12
    assert bill.lines(run.state)[-1] == (Flavour.DOPPIO, "slid off", "2,80")
    lines = said(verdicts.Tale(run.state, losses[-1], 30, 15, best_before=0))
    assert "Twelve. Higher than the awning. Now I must dust the awning." in lines
