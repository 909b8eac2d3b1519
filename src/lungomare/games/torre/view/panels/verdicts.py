"""What Signora Belmonte says about a round."""

from collections.abc import Callable
from dataclasses import dataclass

from lungomare.core.rng import Rng
from lungomare.games.torre.rules.events import Lost, Mishap
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.round import Round

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


@dataclass(frozen=True, slots=True)
class Tale:
    """All that she saw."""

    state: Round
    last_loss: Lost
    seconds: float
    hour: int
    best_before: int
    start: int = 0
    practice: bool = False

    @property
    def height(self) -> int:
        return self.state.score

    @property
    def pace(self) -> float:
        """Seconds for each drop."""
        return self.seconds / max(self.state.drops, 1)

    @property
    def is_record(self) -> bool:
        return not self.practice and self.height > self.best_before > 4

    def short_of_best(self, scoops: int) -> bool:
        return not self.practice and self.height > 4 and self.best_before - self.height == scoops

    def lost(self, flavour: Flavour) -> bool:
        return self.last_loss.scoop.flavour is flavour and self.height > 2

    def all_by(self, mishap: Mishap) -> bool:
        return self.height > 2 and set(self.state.mishaps) == {mishap}


def in_words(number: int) -> str:
    if number < 20:
        return _UNITS[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f"-{_UNITS[number % 10]}" if number % 10 else "")
    if number < 1000:
        rest = f" and {in_words(number % 100)}" if number % 100 else ""
        return f"{_UNITS[number // 100]} hundred{rest}"
    return str(number)


# From this height up, until the next. {n} is the height in words.
BY_HEIGHT: dict[int, tuple[str, ...]] = {
    0: (
        "A cone. You have bought a cone.",
        "Nothing. And still I have to mop.",
        "The gelato goes on the cone. I should have said.",
    ),
    1: ("One. We call that a small.", "One. My doctor would approve of you."),
    2: (
        "{n}. That is not a tower, that is a Tuesday.",
        "{n}. I hand taller ones to toddlers.",
        "{n}. The counter had a nice time, at least.",
    ),
    6: (
        "{n}. Enough for a christening. A quiet one.",
        "{n}. The awning was never in danger.",
        "{n}. My late husband did that, left-handed, reading the paper.",
    ),
    12: (
        "{n}. My nephew does twenty, but he cheats.",
        "{n}. Higher than the awning. Now I must dust the awning.",
    ),
    19: (
        "{n}. Signora Russo will want a word about her sheets.",
        "{n}. Do not tell my nephew. He is sensitive.",
        "{n}. You have seen the neighbours' underwear. Say nothing.",
    ),
    28: (
        "{n}. The cats have had some. I am still charging you.",
        "{n}. That is why nobody could get the football.",
        "{n}. At this height the comune wants a permit.",
    ),
    40: (
        "{n}. Don Anselmo asks you to stop frightening the bell.",
        "{n}. The bell tower took ninety years. It also leans.",
    ),
    48: ("{n}. You have been feeding the gulls. There is a sign.",),
    56: ("{n}. A child is missing a kite. I have said I know nothing.",),
    65: ("{n}. The gentleman in the balloon asks for a spoon.",),
    73: ("{n}. So that is why it rained pistacchio.",),
    80: ("{n}. The airport telephoned. I said you were out.",),
    88: ("{n}. I asked my husband for the moon once. I got a freezer.",),
    100: (
        "{n}. Hm. You may call me Assunta.",
        "{n}. The satellite is sticky. Somebody will pay for that.",
    ),
    130: ("{n}. I have run out of milk. So has the province.",),
}

# Each line, and when it applies.
REMARKS: dict[str, Callable[[Tale], bool]] = {
    "{n}. Your best. I shall try to sleep.": (lambda t: t.is_record),
    "{n}, a record. I would clap, but my hands are cold.": (lambda t: t.is_record),
    "{n}, again. You are nothing if not consistent.": lambda t: t.short_of_best(0),
    "{n}. One short of your best. I was not going to mention it.": lambda t: t.short_of_best(1),
    "{n}. I remember when you had ambition.": lambda t: t.best_before > 3 * t.height > 8,
    "{n}, and three clean misses. The cone does not move much.": lambda t: t.all_by(Mishap.MISS),
    "{n}. In Pisa they charge admission for that lean.": (
        lambda t: t.all_by(Mishap.SLIDE) and t.height > 9
    ),
    "{n}. When it leans left, you go right. As in marriage.": lambda t: t.all_by(Mishap.SLIDE),
    "{n}, for a moment. So was I.": lambda t: bool(t.state.slid) and 15 < t.height < 40,
    "{n}. I charge for the ones on the floor as well.": lambda t: len(t.state.slid) > 1,
    "{n}, with {streak} perfetti running. Then you got proud.": (
        lambda t: t.state.longest_streak >= 5
    ),
    "{n}, and not one of them straight. It is a kind of gift.": (
        lambda t: t.height > 7 and not t.state.perfetti
    ),
    "{n}. Very neat. I am nearly out of sprinkles.": (
        lambda t: 2 * t.state.perfetti > t.state.drops > 7
    ),
    "{n}. It is gelato, not a fresco. It melts.": lambda t: t.pace > 5.5 and t.height > 1,
    "{n}. What you have made is soup.": lambda t: t.pace > 9 and t.height > 1,
    "{n}. Is there a train you are trying to catch?": lambda t: t.pace < 1.1 and t.height > 0,
    "{n}. You will blame the wind. There was a flag.": lambda t: abs(t.state.weather.wind) > 0.3,
    "{n}. Undone by a doppio. It happens to the greedy.": lambda t: t.lost(Flavour.DOPPIO),
    "{n}. Never trust a sorbetto. It has no cream in it.": lambda t: t.lost(Flavour.SORBETTO),
    "{n}. You dropped the wafer. It was there to help.": lambda t: t.lost(Flavour.CIALDA),
    "{n}. You dropped a pistacchio. Do you know what it costs?": (
        lambda t: t.lost(Flavour.PISTACCHIO)
    ),
    "{n}. You dropped a zabaione. Six eggs. I knew the hen.": lambda t: t.lost(Flavour.ZABAIONE),
    "{n}. We closed at midnight. Who let you in?": lambda t: t.hour < 5 and t.height > 2,
    "{n}. And before breakfast. Your poor mother.": lambda t: 5 <= t.hour < 9 and t.height > 2,
}

HEAD_START = (
    "{n}. I stacked the first {start}, but do go on.",
    "{n}, with a head start. My nephew would like you.",
)
NOTHING_ADDED = "{n}. That is how many I gave you."


def candidates(tale: Tale) -> list[str]:
    if tale.height == tale.start > 0:
        return [NOTHING_ADDED]
    usual = BY_HEIGHT[max(height for height in BY_HEIGHT if height <= tale.height)]
    return [
        *(HEAD_START if tale.start > 1 else usual),
        *(line for line, holds in REMARKS.items() if holds(tale)),
    ]


def verdict(tale: Tale, rng: Rng) -> str:
    return rng.choice(candidates(tale)).format(
        n=in_words(tale.height).capitalize(),
        start=in_words(tale.start),
        streak=in_words(tale.state.longest_streak),
    )
