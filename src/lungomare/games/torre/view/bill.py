"""A round as Signora Belmonte reckons it: lines, prices and metres."""

from collections.abc import Sequence
from typing import NamedTuple

from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view.art.heights import METRE

_PLAIN_CENTS = 150
_CENTS = {Flavour.DOPPIO: 280, Flavour.SORBETTO: 180, Flavour.CIALDA: 40}


class Line(NamedTuple):
    flavour: Flavour
    note: str
    price: str


def _hundredths(amount: int) -> str:
    return f"{amount // 100},{amount % 100:02}"


def _cents(scoop: Scoop) -> int:
    return _CENTS.get(scoop.flavour, _PLAIN_CENTS)


def on_board(state: Round) -> Sequence[Scoop]:
    """Those that stand and count or, once the round is over, those that it scored."""
    return state.tower.scoops[: state.counted] if state.spoons else state.scored


def lines(state: Round) -> list[Line]:
    notes = [f"+ {scoop.topper.value}" if scoop.topper else "" for scoop in state.tower.scoops]
    notes += ["slid off"] * len(state.slid)
    return [
        Line(scoop.flavour, note, _hundredths(_cents(scoop)))
        for scoop, note in zip(state.scored, notes, strict=True)
    ]


def total(scoops: Sequence[Scoop]) -> str:
    return f"€ {_hundredths(sum(map(_cents, scoops)))}"


def count(scoops: Sequence[Scoop]) -> str:
    return "1 scoop" if len(scoops) == 1 else f"{len(scoops)} scoops"


def metres(scoops: Sequence[Scoop]) -> str:
    thickness = sum(scoop.body.thickness for scoop in scoops)
    return _hundredths(round(100 * thickness / METRE))


def perfetti(number: int) -> str:
    """To follow the metres."""
    return f" · {number} perfett{'o' if number == 1 else 'i'}" if number else ""
