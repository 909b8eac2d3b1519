"""The blocks on the board, and the marks over them: the ghost, lit lines, hints and aims."""

from math import dist, pi, sin
from typing import NamedTuple

from lungomare.browser.drawing import Point
from lungomare.browser.three_batches import Light, light_of
from lungomare.core.numbers import overshoot, ramp
from lungomare.games.blockbuster.rules.board import SIZE, cells_of, full_lines, in_full_lines
from lungomare.games.blockbuster.rules.game import Position
from lungomare.games.blockbuster.view.layout import Layout
from lungomare.games.blockbuster.view.scene.blocks import (
    FLASH,
    GLOWING,
    GREY,
    POPPING,
    RESTING,
    Look,
    dimmed,
    draw_block,
    dyed,
)
from lungomare.games.blockbuster.view.scene.clears import line_glow
from lungomare.games.blockbuster.view.scene.props import WHITE, Props

LAND_SECONDS, SLIDE_SHARE = 0.3, 0.2
RIPPLE_SECONDS, RIPPLE_CELLS, RIPPLE_CELLS_PER_SECOND = 0.2, 3.2, 22.0
SPROUT_SECONDS = 0.3
FADE_SECONDS_PER_ROW = 0.055
DULLED_SIZE = 0.7
FRAME_WIDTH = 0.09  # In cells.

GOLD, DANGER = light_of("#ffe066"), light_of("#ff2d55")


class Marks(NamedTuple):
    """Sets of cells."""

    ghost: int = 0
    ghost_colour: Light = WHITE
    suggested: int = 0
    aimed: int = 0
    dulled: int = 0


class _Landing(NamedTuple):
    start: float
    cells: int
    centre: Point
    slide: Point  # From where the piece was let go to where it lands.


class Grid:
    _layout: Layout  # Given by `rescale`, before the first frame.

    def __init__(self, props: Props) -> None:
        self._props = props
        self._landing: _Landing | None = None
        self._sprouts: dict[int, float] = {}
        self._faded_at: float | None = None
        self._position: Position | None = None
        self._looks: dict[int, Look] = {}
        self._still_at = 0.0

    def rescale(self, layout: Layout) -> None:
        self._layout = layout
        self._centres = [layout.cell_centre(cell) for cell in range(SIZE * SIZE)]
        for centre in self._centres:
            self._props.cells.add(*centre, 0, layout.cell, layout.cell, WHITE)
        self._props.cells.show()

    def land(self, now: float, cells: int, centre: Point, let_go: Point) -> None:
        if not self._props.is_calm:
            slide = let_go[0] - centre[0], let_go[1] - centre[1]
            self._landing = _Landing(now, cells, centre, slide)
            self._move_until(now + LAND_SECONDS + RIPPLE_SECONDS)

    def sprout(self, now: float, cells: int) -> None:
        """Blocks that appear from nothing, in a diagonal wave."""
        if not self._props.is_calm:
            for cell in cells_of(cells):
                self._sprouts[cell] = now + sum(divmod(cell, SIZE)) * 0.016
                self._move_until(self._sprouts[cell] + SPROUT_SECONDS)

    def fade(self, now: float, is_faded: bool) -> None:
        """Drain the colour from a lost board, row by row."""
        if not is_faded:
            self._faded_at = None
        elif self._faded_at is None:
            self._faded_at = now + 0.3
            self._move_until(self._faded_at + (SIZE + 3) * FADE_SECONDS_PER_ROW)

    def draw(self, now: float, position: Position, marks: Marks) -> bool:
        """Says whether anything is still moving."""
        if position is not self._position:
            board, self._position = position.board, position
            self._looks = {c: Look.of(board, position.paint, c) for c in cells_of(board.filled)}
        if now >= self._still_at:
            self._landing = None
            self._sprouts.clear()
        filled = position.board.filled | marks.ghost
        lit = in_full_lines(filled) if marks.ghost else 0
        for cell, look in self._looks.items():
            if lit >> cell & 1:
                look = dyed(look, marks.ghost_colour)
            elif marks.aimed >> cell & 1:
                look = look.tinted(DANGER, 0.9)
            elif marks.dulled >> cell & 1:
                look = look.tinted(GREY, 0.96)
            elif self._faded_at is not None:
                row = (now - self._faded_at) / FADE_SECONDS_PER_ROW - (SIZE - 1 - cell // SIZE)
                look = look.tinted(GREY, 0.96 * ramp(row, 0, 3))
            is_dulled = (marks.dulled & ~marks.aimed) >> cell & 1
            self._draw_block(now, cell, look, DULLED_SIZE if is_dulled else 1.0)
        self._draw_marks(marks, full_lines(filled) if lit else ())
        return now < self._still_at

    def _draw_block(self, now: float, cell: int, look: Look, size: float) -> None:
        x, y = self._centres[cell]
        height = RESTING
        if cell in self._sprouts:
            size = overshoot(ramp(now - self._sprouts[cell], 0, SPROUT_SECONDS))
        elif landing := self._landing:
            age = now - landing.start
            if landing.cells >> cell & 1:
                share = ramp(age, 0, LAND_SECONDS)
                left, thump = 1 - ramp(share, 0, SLIDE_SHARE), ramp(share, SLIDE_SHARE / 2, 1)
                x, y = x + landing.slide[0] * left, y + landing.slide[1] * left
                size, height = 1 - 0.24 * sin(2 * pi * thump) * (1 - thump), POPPING
                look = look.tinted(FLASH, 0.25 * (1 - share) ** 3)
            elif (away := dist((x, y), landing.centre) / self._layout.cell) < RIPPLE_CELLS:
                wave = ramp(age - away / RIPPLE_CELLS_PER_SECOND, 0, RIPPLE_SECONDS)
                size = 1 - 0.2 * sin(pi * wave) * (1 - away / RIPPLE_CELLS)
        draw_block(self._props, look, x, y, height * self._layout.cell, size * self._layout.cell)

    def _draw_marks(self, marks: Marks, lit_lines: tuple[int, ...]) -> None:
        props, size = self._props, self._layout.cell
        for cell in cells_of(marks.ghost):
            props.ghosts.add(*self._centres[cell], RESTING * size, size, size, marks.ghost_colour)
            props.rings.add(*self._centres[cell], POPPING * size, size, size, marks.ghost_colour)
        for cells, colour in (marks.suggested, GOLD), (marks.aimed, WHITE):
            for cell in cells_of(cells):
                props.rings.add(*self._centres[cell], GLOWING * size, size, size, colour)
        for line in lit_lines:
            centre, width, height = line_glow(self._layout, line)
            light = dimmed(marks.ghost_colour, 0.1)
            props.glows.add(*centre, GLOWING * size, width * size, height * size, light)
            self._frame_line(centre, *((SIZE, 1) if line < SIZE else (1, SIZE)))

    def _frame_line(self, centre: Point, across: int, down: int) -> None:
        """A line about to clear is told by an outline, as well as by its colour."""
        (x, y), size, beams = centre, self._layout.cell, self._props.beams
        width, height, thin, z = across * size, down * size, FRAME_WIDTH * size, GLOWING * size
        for side in -0.5, 0.5:
            beams.add(x, y + side * height, z, width + thin, thin, WHITE)
            beams.add(x + side * width, y, z, thin, height + thin, WHITE)

    def _move_until(self, time: float) -> None:
        self._still_at = max(self._still_at, time)
