"""One object in the world."""

from dataclasses import dataclass, field

from lungomare.games.fusion.rules.blends import PLAIN, Blend

# px/tick. Two of the smallest discs, head on, close by less than the 54 px between their centres
# at first touch, so nothing can pass through anything.
MAX_SPEED = 26.0


@dataclass(slots=True, eq=False)
class Body:
    """`y` grows downwards, and angles clockwise."""

    id: int
    kind: int  # Its blend's place in the world's list.
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    angle: float = 0.0
    spin: float = 0.0
    born: int = 0  # A tick.
    free: bool = True  # Neither asleep nor held.
    held: bool = False
    calm: int = 0  # Ticks for which it has stayed in one spot.
    touched: int = 0  # The last tick on which it touched anything, or a hand.

    # Traits spend these, and only the player gives them back, so every world comes to rest.
    zest: int = 0  # Ticks left of rolling and attracting.
    hops: int = 0
    armed: bool = False
    ready: int = 0  # The tick from which it can next hop or blast.

    # Since it last left a hand, for the challenges.
    walls: int = 0  # A set, with one bit for each wall that it has hit.
    bounces: int = 0
    rolled: float = 0.0  # Radians, whichever way.

    blend: Blend = field(default=PLAIN[0], compare=False, repr=False)
    radius: float = field(default=0.0, compare=False)
    # Where it was before this tick, and where this tick would take it if nothing were in the way.
    last_x: float = field(default=0.0, compare=False)
    last_y: float = field(default=0.0, compare=False)
    aim_x: float = field(default=0.0, compare=False)
    aim_y: float = field(default=0.0, compare=False)
    # The spot where it has been calm.
    calm_x: float = field(default=0.0, compare=False)
    calm_y: float = field(default=0.0, compare=False)
    # Where it was when its neighbours were listed.
    listed_x: float = field(default=0.0, compare=False)
    listed_y: float = field(default=0.0, compare=False)
    cell: int = field(default=0, compare=False)
    by_wall: bool = field(default=False, compare=False)
    near: list[Body] = field(default_factory=list, compare=False, repr=False)

    def put(self, x: float, y: float) -> None:
        """Move at once, with no motion in between."""
        self.x = self.last_x = self.aim_x = self.calm_x = x
        self.y = self.last_y = self.aim_y = self.calm_y = y
