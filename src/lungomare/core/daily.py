"""One seed for each calendar date. A date is text, as in 2027-01-31, and has no time zone."""

import re

from lungomare.core.errors import BadInputError
from lungomare.core.replay import MAX_SEED, Setup
from lungomare.core.rng import Rng

MODE = "daily"


def seed_of(day: str) -> int:
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", day):
        raise BadInputError("a daily's day must be written as in 2027-01-31")
    return Rng.stream(int(day.replace("-", ""))).bits() & MAX_SEED


def setup_for(day: str, **options: object) -> Setup:
    return Setup(seed_of(day), MODE, False, {"day": day, **options})


def day_of(setup: Setup) -> str | None:
    """None for a run that is not a daily. One with the wrong seed is refused."""
    day = setup.options.get("day")
    if setup.mode != MODE:
        if day is not None:
            raise BadInputError("only a daily has a day")
        return None
    if setup.seed != seed_of(str(day)):
        raise BadInputError(f"the seed is not that of the daily for {day}")
    return str(day)
