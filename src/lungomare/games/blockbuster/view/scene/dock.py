"""The three pieces: waiting in the dock, riding above the finger, or springing home."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from lungomare.browser.drawing import Point
from lungomare.browser.three_batches import light_of
from lungomare.core.numbers import lerp, overshoot, ramp, smooth
from lungomare.games.blockbuster.rules.board import SIZE
from lungomare.games.blockbuster.rules.game import Position
from lungomare.games.blockbuster.rules.pieces import Piece
from lungomare.games.blockbuster.view.layout import Layout
from lungomare.games.blockbuster.view.scene.blocks import (
    DOCKED,
    GREY,
    HELD,
    Look,
    draw_block,
)
from lungomare.games.blockbuster.view.scene.props import WHITE, Props

LIFT_SECONDS, GLIDE_SECONDS, HOME_SECONDS, DEAL_GAP_SECONDS = 0.11, 0.55, 0.34, 0.07
HELD_BLOCK_SIZE = 0.8  # Gaps between held blocks let the ghost show through.
REFUSED, HALO, FAINT = map(light_of, ("#b80022", "#ffe9a8", "#b4bccc"))


class Grip(NamedTuple):
    slot: int | None = None
    centre: Point | None = None  # None while the chosen piece waits in the dock.
    is_refused: bool = False
    glides: bool = False  # Carried slowly, for the player to watch.


class _Pose(NamedTuple):
    x: float
    y: float
    cell: float
    lift: float  # From 0 in the dock to 1 in the hand.


@dataclass(slots=True)
class _Flight:
    """From a fixed pose to one that may be moving."""

    origin: _Pose
    start: float = 0.0
    seconds: float = HOME_SECONDS
    ease: Callable[[float], float] = overshoot
    is_held: bool = False


class Dock:
    _layout: Layout  # Given by `rescale`, before the first frame.

    def __init__(self, props: Props) -> None:
        self._props = props
        self._poses = [_Pose(0, 0, 0, 0)] * 3
        self._flights = [_Flight(pose) for pose in self._poses]

    def rescale(self, layout: Layout) -> None:
        self._layout = layout
        for slot, box in enumerate(layout.slots):
            self._props.slots.add(*layout.slot_centre(slot), 0, box.width, box.height, WHITE)
        self._props.slots.show()
        self._props.slots.mesh.visible = False

    def centre(self, slot: int) -> Point:
        return self._poses[slot][:2]

    def deal(self, now: float) -> None:
        for slot in range(len(self._poses)):
            x, y = self._layout.slot_centre(slot)
            self._poses[slot] = _Pose(x, y + self._layout.cell, 0, 0)
            self._flights[slot] = _Flight(self._poses[slot], now + (slot + 1) * DEAL_GAP_SECONDS)

    def draw(self, now: float, position: Position, grip: Grip, suggested: int | None) -> bool:
        """Says whether anything is still moving."""
        is_moving = False
        for slot, piece in enumerate(position.tray):
            if piece is None:
                continue
            is_chosen = slot == grip.slot
            is_moving |= self._fly(now, slot, piece, grip if is_chosen else Grip())
            if (is_chosen and not grip.centre) or slot == suggested:
                self._draw_halo(slot)
            is_refused, fits = is_chosen and grip.is_refused, bool(position.places(slot))
            self._draw_piece(piece, self._poses[slot], is_refused=is_refused, fits=fits)
        return is_moving

    def _fly(self, now: float, slot: int, piece: Piece, grip: Grip) -> bool:
        layout, flight = self._layout, self._flights[slot]
        if grip.centre:
            target = _Pose(*grip.centre, layout.cell, 1)
        else:
            target = _Pose(*layout.slot_centre(slot), layout.dock_cell(piece.shape), 0)
        if flight.is_held != bool(grip.centre):
            flight = self._flights[slot] = _Flight(self._poses[slot], now)
            if grip.centre:
                flight.is_held = True
                flight.seconds = GLIDE_SECONDS if grip.glides else LIFT_SECONDS
                flight.ease = smooth if grip.glides else _ease_out
        share = 1.0 if self._props.is_calm else ramp(now - flight.start, 0, flight.seconds)
        eased = flight.ease(share)
        steps = zip(flight.origin, target, strict=True)
        self._poses[slot] = _Pose(*(lerp(start, end, eased) for start, end in steps))
        return share < 1

    def _draw_piece(self, piece: Piece, pose: _Pose, *, is_refused: bool, fits: bool) -> None:
        props, shape, cell = self._props, piece.shape, pose.cell
        z = lerp(DOCKED, HELD, pose.lift) * self._layout.cell
        size, drop = cell * lerp(1, HELD_BLOCK_SIZE, pose.lift), cell * lerp(0.16, 0.3, pose.lift)
        for offset in shape.offsets:
            row, column = divmod(offset, SIZE)
            x = pose.x + (column - (shape.width - 1) / 2) * cell
            y = pose.y + (row - (shape.height - 1) / 2) * cell
            props.shadows.add(x + drop * 0.6, y + drop, z - 1, size * 1.35, size * 1.35, WHITE)
            if is_refused:
                props.refused.add(x, y, z, size, size, REFUSED)
                props.crosses.add(x, y, z + size, size, size, WHITE)
                continue
            look = Look.plastic(shape.colour, False, bool(piece.jewels >> offset & 1))
            draw_block(props, look if fits else look._replace(colour=GREY), x, y, z, size)
            if not fits:
                props.crosses.add(x, y, z + size, size, size, FAINT)

    def _draw_halo(self, slot: int) -> None:
        size = 1.25 * min(self._layout.slots[slot][2:])
        self._props.halos.add(*self._layout.slot_centre(slot), 0, size, size, HALO)


def _ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3
