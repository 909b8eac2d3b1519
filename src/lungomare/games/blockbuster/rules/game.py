"""The state of a game, and what can be read from it."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from lungomare.games.blockbuster.rules.board import Board
from lungomare.games.blockbuster.rules.daily_deals import TRAYS as DAILY_TRAYS
from lungomare.games.blockbuster.rules.pieces import Tray
from lungomare.games.blockbuster.rules.realms import Level, level_numbered
from lungomare.games.blockbuster.rules.search import Move

Mode = Literal["classic", "jewels", "relaxed", "realms", "daily"]
Tool = Literal["undo", "hint", "hammer", "cross"]
Ending = Literal["stuck", "out of moves", "won"]

MODES: tuple[Mode, ...] = get_args(Mode)
TOOLS: tuple[Tool, ...] = get_args(Tool)


@dataclass(frozen=True, slots=True)
class Position:
    """Everything that undo restores."""

    board: Board
    paint: str  # A colour for each cell. It means nothing where there is no block.
    tray: Tray
    stock: dict[str, int]  # Charges given and earned, less the clearing tools used.
    score: int = 0
    moves: int = 0
    lines: int = 0
    combos: int = 0
    streak: int = 0  # Moves in a row that cleared something.

    def places(self, slot: int) -> int:
        """The corners at which the piece in `slot` fits."""
        piece = self.tray[slot]
        return piece.shape.places(self.board.filled) if piece else 0

    def goals(self, level: Level) -> dict[str, int]:
        """How much of each kind of goal is left."""
        board = self.board
        return {
            "jewels": board.jewels.bit_count(),
            "ice": board.ice.bit_count(),
            "vines": board.vines.bit_count(),
            "bombs": board.bombs.bit_count(),
            "lines": max(level.lines - self.lines, 0),
        }

    @property
    def is_stuck(self) -> bool:
        return not any(map(self.places, range(len(self.tray))))


@dataclass(slots=True)
class Game:
    mode: Mode
    seed: int
    now: Position
    level_number: int = 0  # 0 in the endless modes.
    trays: int = 1
    earlier: list[Position] = field(default_factory=list)  # Back to the latest deal.
    spent: dict[str, int] = field(default_factory=dict)  # Undos and hints: undo refunds neither.
    hinted: tuple[int, int] | None = None

    @property
    def level(self) -> Level | None:
        return level_numbered(self.level_number) if self.level_number else None

    @property
    def as_dealt(self) -> Position:
        return self.earlier[0] if self.earlier else self.now

    @property
    def hint(self) -> Move | None:
        return Move(*self.hinted) if self.hinted else None

    @property
    def ending(self) -> Ending | None:
        """A tool can still take back any ending but a win."""
        if level := self.level:
            if not any(self.now.goals(level).values()):
                return "won"
            if self.now.moves >= level.moves:
                return "out of moves"
        elif self.mode == "daily" and self.trays == DAILY_TRAYS and not any(self.now.tray):
            return "won"
        return "stuck" if self.now.is_stuck else None

    @property
    def stars(self) -> int:
        level = self.level
        return level.stars(self.now.moves) if level and self.ending == "won" else 0

    def charges(self, tool: Tool) -> int:
        return self.now.stock[tool] - self.spent.get(tool, 0)
