"""Blocks on their way out: they flash and burst in a wave, under a beam of light."""

from dataclasses import dataclass
from math import dist, pi, sin
from typing import NamedTuple

from lungomare.browser.drawing import Point
from lungomare.browser.three_batches import Instances, Light, light_of
from lungomare.core.numbers import ramp
from lungomare.games.blockbuster.rules.board import LINES, SIZE, Board, cells_of
from lungomare.games.blockbuster.view.layout import Layout
from lungomare.games.blockbuster.view.scene.blocks import (
    FLASH,
    GLOWING,
    PAINT_LIGHTS,
    POPPING,
    Look,
    blend,
    dimmed,
    draw_block,
    dyed,
)
from lungomare.games.blockbuster.view.scene.particles import Particles
from lungomare.games.blockbuster.view.scene.props import WHITE, Props
from lungomare.games.blockbuster.view.scene.trophies import Trophies

WINDUP_SECONDS = 0.05
SWEEP_CELLS_PER_SECOND = 34.0
POP_SECONDS, SWELL_SHARE = 0.28, 0.3
FLARE_SECONDS = 0.5
CHIPS_PER_CLEAR, MOST_CHIPS_PER_BLOCK = 110, 6

GOLD, PINK, FROST, FIRE = map(light_of, ("#fff0a0", "#ff8df0", "#d8f6ff", "#ff9a3c"))
AMBER = light_of("#ffc21c")
DEBRIS = {"stone": light_of("#a69fab"), "vine": light_of("#7fdc4c"), "bomb": FIRE}


@dataclass(slots=True)
class _Pop:
    start: float
    cell: int
    centre: Point
    look: Look
    dye: Light | None
    chips: int
    has_burst: bool = False


class _Flare(NamedTuple):
    start: float
    centre: Point
    width: float
    height: float
    colour: Light
    batch: Instances


class Clears:
    _layout: Layout  # Given by `rescale`, before the first frame.

    def __init__(self, props: Props) -> None:
        self._props = props
        self._pops: list[_Pop] = []
        self._flares: list[_Flare] = []
        self._trophies = Trophies(props)
        self._chips = Particles(props.chips, size=0.46, gravity=20, seconds=0.85)
        self._sparks = Particles(props.sparks, size=0.62, gravity=1, seconds=0.65)

    def rescale(self, layout: Layout) -> None:
        self._layout = layout
        self._chips.rescale(layout)
        self._sparks.rescale(layout)

    def forget(self) -> None:
        self._pops.clear()
        self._flares.clear()
        self._trophies.forget()

    def sweep(
        self, now: float, before: Board, after: Board, paint: str, origin: Point, dye: Light | None
    ) -> None:
        """Take away the difference between two boards, outwards from `origin`.

        `dye` is the colour of the piece that made the clear. A tool has none, and wins no jewels.
        """
        centre_of, speed = self._layout.cell_centre, SWEEP_CELLS_PER_SECOND * self._layout.cell
        gone, thawed = before.filled & ~after.filled, before.ice & ~after.ice
        chips = min(CHIPS_PER_CLEAR // max(gone.bit_count(), 1), MOST_CHIPS_PER_BLOCK)
        for cell in cells_of(gone | thawed):
            centre = centre_of(cell)
            start = now + WINDUP_SECONDS + dist(centre, origin) / speed
            if gone >> cell & 1:
                self._pops.append(
                    _Pop(start, cell, centre, Look.of(before, paint, cell), dye, chips)
                )
            else:
                self._burst(start, centre, FROST, chips, FROST, 2)

    def beam(self, now: float, line: int, colour: Light) -> None:
        self._flare(
            now + WINDUP_SECONDS, *line_glow(self._layout, line), blend(colour, WHITE, 0.08)
        )

    def slash(self, now: float, line: int) -> None:
        """The Cross's beam: a solid bar, which shows over empty cells too."""
        self.beam(now, line, GOLD)
        if not self._props.is_calm:
            centre, *_ = line_glow(self._layout, line)
            for thickness, colour in (1.0, AMBER), (0.5, WHITE):
                across, down = (SIZE, thickness) if line < SIZE else (thickness, SIZE)
                self._flares.append(_Flare(now, centre, across, down, colour, self._props.beams))

    def shockwave(self, when: float, centre: Point, size: float, colour: Light) -> None:
        if not self._props.is_calm:
            self._flares.append(_Flare(when, centre, size, size, colour, self._props.waves))

    def twinkle(self, now: float, cells: int) -> None:
        for cell in cells_of(cells):
            self._burst(now, self._layout.cell_centre(cell), WHITE, 0, WHITE, 1)

    def confetti(self, now: float) -> None:
        colours = list(PAINT_LIGHTS.values())
        for index, cell in enumerate((72, 27, 55, 22, 77, 44)):
            when, centre = now + 0.3 + index * 0.11, self._layout.cell_centre(cell)
            self._burst(when, centre, colours[index], 30, GOLD, 12, vigour=2.0)
            self._flare(when, centre, 6, 6, colours[index])

    def draw(self, now: float) -> bool:
        """Says whether anything is still moving."""
        for pop in self._pops:
            self._draw_pop(pop, (now - pop.start) / POP_SECONDS)
        self._pops = [pop for pop in self._pops if now < pop.start + POP_SECONDS]
        self._flares = [flare for flare in self._flares if now < flare.start + FLARE_SECONDS]
        for flare in self._flares:
            if now > flare.start:
                self._draw_flare(flare, (now - flare.start) / FLARE_SECONDS)
        flying = (
            self._chips.draw(now),
            self._sparks.draw(now),
            self._trophies.draw(now, self._layout),
        )
        return any((*flying, self._pops, self._flares))

    def _draw_pop(self, pop: _Pop, share: float) -> None:
        if share >= SWELL_SHARE and not pop.has_burst:
            self._shatter(pop)
        cell, size, angle = self._layout.cell, 1.0, 0.0
        look = dyed(pop.look, pop.dye) if pop.dye else pop.look
        if share > 0:
            swollen, shrunk = min(share / SWELL_SHARE, 1.0), ramp(share, SWELL_SHARE, 1.0)
            size = (1 + 0.2 * swollen) * (1 - shrunk) ** 2
            look = look.tinted(FLASH, 0.12 * swollen * (1 - shrunk))
            angle = 0.0 if self._props.is_calm else shrunk * (1.2 if pop.cell % 2 else -1.2)
        draw_block(self._props, look, *pop.centre, POPPING * cell, size * cell, angle)

    def _shatter(self, pop: _Pop) -> None:
        """Debris is made as the wave reaches each block, which spreads the work over its frames."""
        pop.has_burst = True
        when, centre, look = pop.start + POP_SECONDS * SWELL_SHARE, pop.centre, pop.look
        if look.has_jewel and pop.dye and not self._props.is_calm:
            self._trophies.launch(when, centre)
        self._burst(when, centre, DEBRIS.get(look.material, look.colour), pop.chips, GOLD, 1)
        if look.has_jewel or look.material == "bomb":
            colour, size = (PINK, 3.5) if look.has_jewel else (FIRE, 6.5)
            self._burst(when, centre, colour, pop.chips, colour, 9)
            self._flare(when, centre, size, size, colour)
            self.shockwave(when, centre, size, colour)

    def _draw_flare(self, flare: _Flare, share: float) -> None:
        cell = self._layout.cell
        if flare.batch is self._props.beams:
            thin = min(8 * share, 1 - share**2)
            width, height = (side * (1 if side == SIZE else thin) for side in flare[2:4])
            flare.batch.add(
                *flare.centre, GLOWING * cell, width * cell, height * cell, flare.colour
            )
            return
        light = dimmed(flare.colour, 0.5 * sin(pi * share**0.45) ** 2)
        is_wave = flare.batch is self._props.waves
        size = (share**0.6 if is_wave else 0.7 + 0.5 * share) * cell
        flare.batch.add(
            *flare.centre, GLOWING * cell, flare.width * size, flare.height * size, light
        )

    def _flare(self, when: float, centre: Point, width: float, height: float, light: Light) -> None:
        if not self._props.is_calm:
            self._flares.append(_Flare(when, centre, width, height, light, self._props.glows))

    def _burst(
        self,
        when: float,
        centre: Point,
        chip_colour: Light,
        chips: int,
        spark_colour: Light,
        sparks: int,
        vigour: float = 1.0,
    ) -> None:
        if not self._props.is_calm:
            self._chips.burst(when, centre, chip_colour, chips, 10 * vigour)
            self._sparks.burst(when, centre, spark_colour, sparks, 8 * vigour)


def line_glow(layout: Layout, line: int) -> tuple[Point, float, float]:
    """The centre, and the width and height in cells, of a glow along one of `LINES`."""
    first, *_, last = map(layout.cell_centre, cells_of(LINES[line]))
    centre = (first[0] + last[0]) / 2, (first[1] + last[1]) / 2
    return (centre, 15.0, 2.8) if line < SIZE else (centre, 2.8, 15.0)
