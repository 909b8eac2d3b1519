"""The player's own calendar. Days are counted as dates, so a change of the clocks moves none."""

from collections.abc import Container
from datetime import date, timedelta

_DAY = timedelta(days=1)


def today() -> str:
    return date.today().isoformat()


def streak(played: Container[str], today: str) -> int:
    """Days in a row, up to today. One that ended yesterday is still alive."""
    day = date.fromisoformat(today)
    if today not in played:
        day -= _DAY
    count = 0
    while (day - count * _DAY).isoformat() in played:
        count += 1
    return count


def in_words(day: str) -> str:
    """As in "today" or "31 Jan 2027". What is not a date is left as it is."""
    try:
        when = date.fromisoformat(day)
    except ValueError:
        return day
    recent = {date.today(): "today", date.today() - _DAY: "yesterday"}
    return recent.get(when) or f"{when.day} {when:%b %Y}"
