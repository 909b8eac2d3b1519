"""A game's first state, and the check on one that comes from a save."""

from dataclasses import dataclass

from lungomare.core import codec, daily
from lungomare.core.errors import BadInputError
from lungomare.core.replay import Setup
from lungomare.games.blockbuster.rules import daily_deals, pictures
from lungomare.games.blockbuster.rules.board import CELLS, EVERYWHERE
from lungomare.games.blockbuster.rules.game import MODES, TOOLS, Game, Mode, Position
from lungomare.games.blockbuster.rules.pieces import COLOURS
from lungomare.games.blockbuster.rules.play import tray_for
from lungomare.games.blockbuster.rules.realms import level_numbered

ENDLESS_KIT = {"undo": 3, "hint": 3, "hammer": 2, "cross": 1}
LEVEL_KIT = {"undo": 2, "hint": 2, "hammer": 1, "cross": 0}


@dataclass(frozen=True, slots=True)
class _Options:
    level: int = 0
    board: str | None = None
    tray: str | None = None
    day: str | None = None


def mode_named(name: str) -> Mode:
    for mode in MODES:
        if mode == name:
            return mode
    raise BadInputError(f"the mode must be one of {', '.join(MODES)}")


def start(setup: Setup) -> Game:
    mode = mode_named(setup.mode)
    options = codec.decode(_Options, setup.options, "options")
    daily.day_of(setup)
    is_posed = options.board is not None or options.tray is not None
    if is_posed and not (setup.practice and mode == "classic"):
        raise BadInputError("a board or a tray can be given only for Classic practice")
    if mode == "realms":
        # A level is a puzzle: its number is its seed, so that it opens alike for everyone.
        seed, kit = options.level, LEVEL_KIT
        board, paint = pictures.read_level(level_numbered(options.level).picture)
    elif options.level:
        raise BadInputError("only the realms have levels")
    else:
        seed, kit = setup.seed, ENDLESS_KIT
        board, paint = pictures.read_board("." * CELLS if options.board is None else options.board)
    if options.tray is None:
        tray = tray_for(mode, seed, 0, board)
    else:
        tray = pictures.read_tray(options.tray)
    return Game(mode, seed, Position(board, paint, tray, dict(kit)), options.level)


def check(game: Game) -> None:
    """Refuse a decoded state on which the rules or a view would fail."""
    if (game.mode == "realms") != (game.level is not None) or game.trays < 1:
        raise BadInputError("its mode, level and count of trays do not agree")
    if game.mode == daily.MODE and game.trays > daily_deals.TRAYS:
        raise BadInputError(f"a daily has only {daily_deals.TRAYS} trays")
    for position in (*game.earlier, game.now):
        _check_position(position)
    if hint := game.hint:
        is_in_range = 0 <= hint.slot < len(game.now.tray) and 0 <= hint.corner < CELLS
        if not (is_in_range and game.now.places(hint.slot) >> hint.corner & 1):
            raise BadInputError("its hint is not a legal move")


def _check_position(position: Position) -> None:
    board = position.board
    if board.filled & ~EVERYWHERE or (board.targets | board.stones) & ~board.filled:
        raise BadInputError("its board has something outside the blocks")
    if len(position.paint) != CELLS or not set(position.paint) <= set(COLOURS):
        raise BadInputError("its board must have one colour for each cell")
    if any(piece and piece.jewels & ~piece.shape.mask for piece in position.tray):
        raise BadInputError("a jewel lies outside its piece")
    if min(position.score, position.moves, position.lines, position.combos, position.streak) < 0:
        raise BadInputError("it has a count below zero")
    if set(position.stock) != set(TOOLS):
        raise BadInputError(f"its tools must be {', '.join(TOOLS)}")
