"""Small arithmetic shared by rules and views."""


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ramp(value: float, start: float, end: float) -> float:
    """How far `value` has gone from `start` to `end`, from 0 to 1."""
    return clamp((value - start) / (end - start), 0.0, 1.0)


def smooth(share: float) -> float:
    """Ease in and out of a share from 0 to 1."""
    return share * share * (3.0 - 2.0 * share)


def overshoot(share: float) -> float:
    """Ease a share from 0 to 1 like a spring: about a tenth too far, then back."""
    left = share - 1.0
    return 1.0 + left * left * (2.7 * left + 1.7)
