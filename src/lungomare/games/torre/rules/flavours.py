"""What can arrive on the spade."""

from dataclasses import dataclass
from enum import Enum

from lungomare.core.rng import Rng

RADIUS = 33.0
PITCH = 48.0  # The height that one ordinary scoop adds.


class Flavour(Enum):
    FRAGOLA = "fragola"
    PISTACCHIO = "pistacchio"
    LIMONE = "limone"
    CIOCCOLATO = "cioccolato"
    STRACCIATELLA = "stracciatella"
    NOCCIOLA = "nocciola"
    FIOR_DI_LATTE = "fior di latte"
    AMARENA = "amarena"
    MENTA = "menta"
    ZABAIONE = "zabaione"
    DOPPIO = "doppio"
    SORBETTO = "sorbetto"
    CIALDA = "cialda"  # The wafer disc.

    __hash__ = object.__hash__  # Enum's is Python, and every stamp of a scoop looks one up.


@dataclass(frozen=True, slots=True)
class Body:
    radius: float = RADIUS
    thickness: float = PITCH
    mass: float = 1.0
    grip: float = 1.0  # Scales the stickiness of the contacts above and below.
    melts: float = 1.0
    steadies: float = 0.0  # Seconds of the steadying that a perfetto gives.


PLAIN = Body()
_SPECIALS = {
    Flavour.DOPPIO: Body(radius=47.0, thickness=64.0, mass=2.4, melts=0.7),
    Flavour.SORBETTO: Body(mass=0.9, grip=0.72, melts=1.6),
    Flavour.CIALDA: Body(radius=46.0, thickness=16.0, mass=0.4, grip=1.5, melts=0.0, steadies=3.5),
}
BODIES = {flavour: _SPECIALS.get(flavour, PLAIN) for flavour in Flavour}
ORDINARY = tuple(flavour for flavour in Flavour if flavour not in _SPECIALS)

SPECIAL_CHANCE = 0.22
SPECIAL_GAP = 4  # Ordinary servings between two specials, at least.
FIRST_SPECIAL_HEIGHT = 5
# Doppi add about the height that wafers lack, so landmarks stay near their numbers.
_SPECIAL_DRAW = (*[Flavour.DOPPIO] * 2, *[Flavour.SORBETTO] * 2, Flavour.CIALDA)


@dataclass(slots=True)
class Freezer:
    """Serves all ten flavours before any comes again, and never the same special twice running."""

    rng: Rng
    tubs: list[Flavour]
    last: Flavour | None = None
    last_special: Flavour | None = None
    gap_left: int = 0

    def serve(self, *, specials: bool) -> Flavour:
        if self.gap_left > 0:
            self.gap_left -= 1
        elif specials and self.rng.random() < SPECIAL_CHANCE:
            others = [flavour for flavour in _SPECIAL_DRAW if flavour is not self.last_special]
            self.last = self.last_special = self.rng.choice(others)
            self.gap_left = SPECIAL_GAP
            return self.last
        if not self.tubs:
            self.tubs = list(ORDINARY)
            self.rng.shuffle(self.tubs)
        self.last = self.tubs.pop(0 if self.tubs[-1] is self.last else -1)
        return self.last
