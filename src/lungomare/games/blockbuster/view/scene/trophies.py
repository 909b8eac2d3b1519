"""Jewels that have been won, on their way up to the score."""

from math import pi, sin

from lungomare.browser.drawing import Point
from lungomare.core.numbers import lerp, ramp
from lungomare.games.blockbuster.view.layout import Layout
from lungomare.games.blockbuster.view.scene.blocks import HELD
from lungomare.games.blockbuster.view.scene.props import WHITE, Props

FLIGHT_SECONDS = 0.7
DIP = 0.35  # The share of the flight in which a jewel draws back before it darts away.


class Trophies:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._flights: list[tuple[float, Point]] = []

    def launch(self, when: float, origin: Point) -> None:
        self._flights.append((when, origin))

    def forget(self) -> None:
        self._flights.clear()

    def draw(self, now: float, layout: Layout) -> bool:
        """Says whether any are left."""
        self._flights = [each for each in self._flights if now < each[0] + FLIGHT_SECONDS]
        for start, (x, y) in self._flights:
            if share := ramp(now - start, 0, FLIGHT_SECONDS):
                gone = share * (share - DIP) / (1 - DIP)
                size = (0.8 + 0.8 * sin(pi * share)) * layout.cell
                place = lerp(x, layout.score[0], gone), lerp(y, layout.score[1], gone)
                tilt = 0.3 * sin(2 * pi * share)
                self._props.jewels.add(*place, HELD * layout.cell, size, size, WHITE, tilt)
        return bool(self._flights)
