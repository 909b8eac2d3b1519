"""Short-lived specks of light. Each is a function of its age, so none needs stepping."""

from dataclasses import dataclass
from math import pi, sin
from typing import Literal, NamedTuple

from lungomare.core.numbers import lerp
from lungomare.games.fusion.rules.blends import Blend
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.view.wardrobe import Light

Shape = Light | Literal["ring"] | Blend  # A blend is the ghost of an object that has gone.


class Spot(NamedTuple):
    """Something to draw in this frame alone, in the world's units."""

    shape: Shape
    colour: str
    x: float
    y: float
    radius: float
    opacity: float
    line_width: float = 0.0


@dataclass(slots=True)
class Mote:
    """It flies `dx`, `dy` and goes from one radius to the other, slowing and fading."""

    shape: Shape
    colour: str
    x: float
    y: float
    radii: tuple[float, float]
    ticks: float
    dx: float = 0.0
    dy: float = 0.0
    fall: float = 0.0
    opacity: float = 1.0
    follows: Body | None = None  # Its place is then measured from this body.
    born: float = 0.0

    def at(self, now: float) -> Spot:
        age = max(now - self.born, 0.0) / self.ticks
        gone = 1.0 - (1.0 - age) ** 3
        x, y = self.x + self.dx * gone, self.y + self.dy * gone + self.fall * age * age
        if self.follows:
            x, y = x + self.follows.x, y + self.follows.y
        start, end = self.radii
        if self.shape == "ring" and start > end:  # It fades in, and gathers speed as it closes.
            radius, opacity, line_width = lerp(start, end, age * age), sin(age * pi), 2.0
        else:
            radius, opacity, line_width = (
                lerp(start, end, gone),
                1.0 - age * age,
                7.0 * (1.1 - gone),
            )
        return Spot(self.shape, self.colour, x, y, radius, self.opacity * opacity, line_width)
