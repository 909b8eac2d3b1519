"""Sine and cosine from `+ - * /` alone, because libm's last bit differs between platforms."""

from math import floor

PI = 3.141592653589793
TAU = 2.0 * PI
_HALF_PI = 0.5 * PI


def sin(angle: float) -> float:
    """Within 1e-11 of the true sine for angles up to a few thousand turns."""
    half_turns = floor(angle / PI + 0.5)
    x = angle - half_turns * PI
    square = x * x
    # Taylor's series to x^15, by Horner's rule. The compiler folds the constants.
    tail = 1 / 362880 - square * (1 / 39916800 - square * (1 / 6227020800 - square / 1307674368000))
    value = x * (1.0 - square * (1 / 6 - square * (1 / 120 - square * (1 / 5040 - square * tail))))
    return -value if half_turns & 1 else value


def cos(angle: float) -> float:
    return sin(angle + _HALF_PI)
