"""For a record: a ribbon over the tower, a tape measure beside it, and a rain of sprinkles."""

from functools import cache, lru_cache
from math import ceil, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import (
    block,
    disc,
    fade,
    fitted_lettering,
    lettering,
    linear,
    lines,
    mix,
    placed,
    shape,
)
from lungomare.core.numbers import lerp, overshoot, ramp, smooth
from lungomare.games.torre.view.art import flourishes
from lungomare.games.torre.view.art.heights import METRE, RIM, VIEW_HEIGHT, VIEW_WIDTH
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import (
    BROWN,
    CHERRY,
    COCOA,
    LEMON,
    ROUND,
    SCRIPT,
    SPRINKLES,
    WHITE,
)

LOSS_SECONDS = 0.75  # It waits this long, so that the last spoon is seen to go.
_SUNBEAM = "#FFFBEA"
_RAIN_COUNT = 32
_LEAVING_SECONDS = 0.25


@lru_cache(maxsize=1)
def _ribbon(caption: str) -> Art:
    @art(-184, -50, 368, 106)
    def ribbon(c: Canvas) -> None:
        for flip in False, True:
            with placed(c, 0, 0, flip=flip):
                tail = (122, -28), (182, -28), (164, 0), (182, 28), (122, 28)
                shape(c, mix(CHERRY, COCOA, 0.25), *tail)
                shape(c, mix(CHERRY, COCOA, 0.6), (122, 14), (146, 14), (122, 28))
        block(c, CHERRY, -146, -46, 292, 62, 3)
        lines(c, LEMON, 1.5, [(-140, y, 140, y) for y in (-41, 11)])
        with placed(c, 0, -5):
            fitted_lettering(c, WHITE, f"36px {SCRIPT}", "Nuovo record!", 210)
        block(c, WHITE, -114, 13, 228, 40, 20)
        block(c, LEMON, -111, 16, 222, 34, 17)
        lettering(c, COCOA, f"800 18px {ROUND}", caption, 0, 39)

    return ribbon


@cache
def _metre_mark(metres: int) -> Art:
    @art(-17, -17, 34, 34)
    def mark(c: Canvas) -> None:
        disc(c, BROWN, 0, 0, 16)
        disc(c, WHITE, 0, 0, 14.5)
        lettering(c, COCOA, f"800 11px {ROUND}", f"{metres} m", 0, 4)

    return mark


class Fanfare:
    """It lasts `seconds`. The tape goes on `side` of the tower, up to the y of `summit`."""

    def __init__(
        self, caption: str, summit: float, side: float, begins: float, seconds: float
    ) -> None:
        self._ribbon, self._summit, self._side = _ribbon(caption), summit, side
        self._begins, self._seconds = begins, seconds

    def draw_spotlight(self, lens: Lens, time: float, *, still: bool) -> None:
        """Behind the tower, which from far back would be lost among the houses."""
        age, size = time - self._begins, lens.view.height / VIEW_HEIGHT
        lit = (
            float(0 <= age < self._seconds)
            if still
            else ramp(age, self._seconds, self._seconds - 0.4) * ramp(age, 0.5, 0.9)
        )
        # Thinner from very far back, where it would hide the sights.
        if lit := lit * ramp(size, 1.0, 1.3) * ramp(size, 9.0, 4.0):
            c, half = lens.pen(), 70 + 62 * size
            feathered = (
                fade(_SUNBEAM, opacity * lit) for opacity in (0, 0.2, 0.65, 0.85, 0.65, 0.2, 0)
            )
            beam = linear(c, (-half, 0), (half, 0), *feathered)
            block(c, beam, -half, lens.top, 2 * half, lens.view.height)

    def draw(self, lens: Lens, time: float, *, still: bool) -> None:
        age = time - self._begins
        if not 0 <= age <= self._seconds:
            return
        # However far back the camera is, these keep their size on the screen.
        size = lens.view.height / VIEW_HEIGHT
        if still:
            self._draw_tape(lens, size, 1.0)
            self._draw_ribbon(lens, size, 1.0)
            return
        staying = ramp(age, self._seconds, self._seconds - _LEAVING_SECONDS)
        self._draw_tape(
            lens, size, smooth(ramp(age, 0.3, 1.4) * ramp(age, self._seconds, self._seconds - 0.6))
        )
        _draw_rain(lens, size * staying, age - 0.3)
        self._draw_ribbon(lens, size, overshoot(ramp(age, 0.3, 0.7)) * staying)

    def _draw_ribbon(self, lens: Lens, size: float, unfurled: float) -> None:
        if unfurled:
            x = (lens.left + lens.right) / 2
            y = max(lens.top + 0.18 * lens.view.height, self._summit - 160 * size)
            size = min(size, lens.view.width / VIEW_WIDTH)
            lens.pose(self._ribbon, x, y, 0.0, size * unfurled, size * (0.5 + 0.5 * unfurled))

    def _draw_tape(self, lens: Lens, size: float, drawn: float) -> None:
        if not drawn or RIM - self._summit < 1.5 * METRE:
            return
        x, top = self._side * (60 + 26 * size), lerp(RIM, self._summit, drawn)
        c = lens.pen()
        for colour, half in (BROWN, 3.4 * size), (LEMON, 2.6 * size):
            block(c, colour, x - half, top, 2 * half, RIM - top)
        for y in top, RIM:
            block(c, WHITE, x - 9 * size, y - 1.5 * size, 18 * size, 3 * size)
        step = ceil(60 * size / METRE)
        for metres in range(step, ceil((RIM - top - 20 * size) / METRE), step):
            lens.pose(_metre_mark(metres), x, RIM - metres * METRE, 0.0, 0.85 * size)


def _draw_rain(lens: Lens, size: float, age: float) -> None:
    for index in range(_RAIN_COUNT):
        across, lag, speed = index * 0.618 % 1, index * 0.414 % 1, 0.3 + 0.2 * (index * 0.732 % 1)
        fallen = (age - 1.2 * lag) * speed
        if fallen > 0:
            x = lerp(lens.left, lens.right, across) + 14 * size * sin(3 * age + index)
            sprinkle = flourishes.sprinkle(SPRINKLES[index % len(SPRINKLES)])
            lens.pose(
                sprinkle, x, lens.top + fallen * lens.view.height, index + 9 * fallen, 1.6 * size
            )
