"""Drawing one block, whatever it is made of."""

from functools import cache
from typing import NamedTuple

from lungomare.browser.three_batches import Light, light_of
from lungomare.games.blockbuster.rules.board import Board
from lungomare.games.blockbuster.view.art.themes import PAINTS
from lungomare.games.blockbuster.view.scene.props import WHITE, Props

PAINT_LIGHTS = {mark: light_of(colour) for mark, colour in PAINTS.items()}
GREY = light_of("#6d6584")
FLASH: Light = 2.4, 2.4, 2.4

# Heights above the board, in cells. A block is about half a cell thick.
RESTING, POPPING, DOCKED, GLOWING, HELD = 0.5, 1.5, 2.5, 4.0, 5.0
_ON_FACE, _ON_TOP = 0.28, 0.45
_JEWEL_SIZE = 0.8


class Look(NamedTuple):
    colour: Light
    material: str = "plastic"  # Or stone, vine or bomb, which keep their own colours.
    is_frozen: bool = False
    has_jewel: bool = False
    paint: str = ""  # Which pattern it wears, whatever light it is in.

    @staticmethod
    @cache
    def plastic(paint: str, is_frozen: bool, has_jewel: bool) -> Look:
        return Look(PAINT_LIGHTS[paint], "plastic", is_frozen, has_jewel, paint)

    @staticmethod
    def of(board: Board, paint: str, cell: int) -> Look:
        bit = 1 << cell
        if board.stones & bit:
            return _STONE
        if board.vines & bit:
            return _VINE
        if board.bombs & bit:
            return _BOMB
        return Look.plastic(paint[cell], board.ice & bit != 0, board.jewels & bit != 0)

    def tinted(self, colour: Light, share: float) -> Look:
        return Look(blend(self.colour, colour, share), *self[1:])


_STONE, _VINE, _BOMB = (Look(WHITE, material) for material in ("stone", "vine", "bomb"))


@cache
def dyed(look: Look, dye: Light) -> Look:
    """A block in a full line takes the colour of the piece that fills it, and brightens."""
    return (look._replace(colour=dye) if look.material == "plastic" else look).tinted(FLASH, 0.015)


def blend(first: Light, second: Light, share: float) -> Light:
    rest = 1.0 - share
    return (
        first[0] * rest + second[0] * share,
        first[1] * rest + second[1] * share,
        first[2] * rest + second[2] * share,
    )


def dimmed(colour: Light, share: float) -> Light:
    return colour[0] * share, colour[1] * share, colour[2] * share


def draw_block(
    props: Props, look: Look, x: float, y: float, z: float, size: float, angle: float = 0.0
) -> None:
    colour, material, is_frozen, has_jewel, paint = look
    if size <= 0:
        return
    if material == "plastic":
        batch = props.blocks
    else:
        batch = {"stone": props.stones, "vine": props.vines, "bomb": props.bombs}[material]
    batch.add(x, y, z, size, size, colour, angle)
    if pattern := props.patterns.get(paint):
        pattern.add(x, y, z + size * _ON_FACE, size, size, WHITE, angle)
    if is_frozen:
        props.ice.add(x, y, z + size * 0.1, size * 1.03, size * 1.03, WHITE, angle)
    if has_jewel:
        jewel = size * _JEWEL_SIZE
        props.jewels.add(x, y, z + size * _ON_TOP, jewel, jewel, WHITE, angle)
