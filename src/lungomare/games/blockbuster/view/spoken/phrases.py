"""The game in words. Rows and columns count from 1, at the top left."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from lungomare.games.blockbuster.rules import daily_deals, tools
from lungomare.games.blockbuster.rules.board import SIZE, Board, cells_of, full_lines
from lungomare.games.blockbuster.rules.events import (
    Cleared,
    Dealt,
    Event,
    Grew,
    Placed,
    Smashed,
    Used,
)
from lungomare.games.blockbuster.rules.game import TOOLS, Game, Position, Tool
from lungomare.games.blockbuster.rules.pieces import Piece, shape_of
from lungomare.games.blockbuster.rules.search import Way
from lungomare.games.blockbuster.view.panels.words import TOOL_NAMES, counted, goals_of, listed

MOST_OBSTACLES = 3  # Named when a piece does not fit.
LOSSES = {"stuck": "Game over: no piece fits", "out of moves": "Out of moves"}


def sentences(parts: Iterable[str]) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def place_of(cell: int) -> str:
    return f"row {cell // SIZE + 1}, column {cell % SIZE + 1}"


def contents_of(board: Board, cell: int) -> str:
    bit = 1 << cell
    if not board.filled & bit:
        return "empty"
    kinds = {"stone": board.stones, "vine": board.vines, "bomb": board.bombs, "ice": board.ice}
    kind = next((kind for kind, cells in kinds.items() if cells & bit), "block")
    return f"{kind} with a jewel" if board.jewels & bit else kind


def slot_in_words(position: Position, slot: int) -> str:
    piece = position.tray[slot]
    if piece is None:
        return f"Piece {slot + 1}: placed"
    places = position.places(slot).bit_count()
    room = f"fits in {counted(places, 'place')}" if places else "fits nowhere"
    return f"Piece {slot + 1}: {_piece(piece)}; {room}"


def tray_in_words(position: Position) -> str:
    return sentences(slot_in_words(position, slot) for slot, it in enumerate(position.tray) if it)


def standing(game: Game, best: int, whose_best: str) -> str:
    charges = listed([f"{game.charges(tool)} {tool}" for tool in TOOLS], "and")
    to_beat = "" if game.level else f"{whose_best} {best:,}"
    return sentences((f"score {game.now.score:,}", to_beat, *_progress(game), f"tools: {charges}"))


def opening(game: Game, title: str) -> str:
    return f"{sentences((title, f'score {game.now.score:,}'))} {_outlook(game, is_dealt=True)}"


def move_in_words(game: Game, before: Position, events: Iterable[Event]) -> str:
    """`game` is as the events left it."""
    parts: list[str] = []
    is_dealt = False
    for event in events:
        parts += _happening(game, before, event)
        is_dealt |= isinstance(event, Dealt) or event == Used("undo")
    if game.now is before:
        return sentences(parts)
    parts.append(f"score {game.now.score:,}")
    return f"{sentences(parts)} {_outlook(game, is_dealt=is_dealt)}".strip()


def way_in_words(position: Position, way: Way) -> str:
    moves = [
        f"the {piece.shape.name} at {place_of(corner)}"
        for slot, corner in way
        if (piece := position.tray[slot])
    ]
    return sentences(["; then ".join(moves)])


def piece_at(position: Position, slot: int, corner: int) -> str:
    """Whether a piece fits with its top left corner at a cell, and what follows or why not."""
    piece, filled = position.tray[slot], position.board.filled
    cells = piece.shape.mask << corner if piece else 0
    if obstacles := [place_of(cell) for cell in cells_of(cells & filled)]:
        is_many = len(obstacles) > MOST_OBSTACLES
        cause = f"by {len(obstacles)} blocks" if is_many else f"at {' and '.join(obstacles)}"
        return sentences([f"{place_of(corner)}: blocked {cause}"])
    lines = full_lines(filled | cells)
    outcome = f"fits, and clears {_lines(lines)}" if lines else "fits"
    return sentences([f"{place_of(corner)}: {outcome}"])


def tool_at(game: Game, tool: Tool, cell: int) -> str:
    count = tools.reach(game, tool, cell).bit_count()
    outcome = f"clears {counted(count, 'block')}" if count else "has nothing to clear"
    if count and game.ending:
        saves = tools.saving_cells(game, tool) >> cell & 1
        outcome += ", and saves the game" if saves else ", but does not save the game"
    return sentences([f"{place_of(cell)}: the {tool} {outcome}"])


def _happening(game: Game, before: Position, event: Event) -> Iterator[str]:
    match event:
        case Placed(slot, cells) if piece := before.tray[slot]:
            corner = next(cells_of(cells)) - piece.shape.offsets[0]
            yield f"placed the {piece.shape.name} at {place_of(corner)}"
        case Cleared(lines, was, now, points=points):
            yield f"cleared {_lines(lines)} for {points:,} points"
            for thing, gone in (
                ("jewel", was.jewels & ~now.jewels),
                ("ice block", was.ice & ~now.ice),
                ("vine", was.vines & ~now.vines),
                ("bomb", was.bombs & ~now.bombs),
            ):
                if gone:
                    yield f"{counted(gone.bit_count(), thing)} gone"
        case Smashed(tool, cell, was, now):
            count = counted((was.filled & ~now.filled).bit_count(), "block")
            yield f"the {tool} cleared {count} at {place_of(cell)}"
        case Grew(cells):
            yield f"a vine grew at {place_of(next(cells_of(cells)))}"
        case Dealt():
            yield "new tray"
        case Used("undo"):
            yield "undone"
        case Used("hint") if hint := game.hint:
            yield f"hint: piece {hint.slot + 1} at {place_of(hint.corner)}"


def _outlook(game: Game, *, is_dealt: bool) -> str:
    if game.ending == "won":
        news = f"level won with {counted(game.stars, 'star')}" if game.level else "daily done"
        return sentences((news, "press Enter for what to do next"))
    if game.ending:
        rescues = listed([TOOL_NAMES[tool] for tool in tools.rescues(game)], "or")
        offer = rescues and f"{rescues} would let you go on"
        return sentences((LOSSES[game.ending], offer, "press Enter for what to do next"))
    now = game.now
    if is_dealt:
        return f"{sentences(_progress(game))} {tray_in_words(now)}".strip()
    shut_out = (slot for slot, piece in enumerate(now.tray) if piece and not now.places(slot))
    warnings = (f"piece {slot + 1} fits nowhere" for slot in shut_out)
    return sentences((*(_progress(game) if game.level else ()), *warnings))


def _progress(game: Game) -> Iterator[str]:
    if game.level:
        yield (goals := goals_of(game)) and f"still to clear: {goals}"
        yield f"{counted(game.level.moves - game.now.moves, 'move')} left"
    elif game.mode == "daily":
        yield f"tray {game.trays} of {daily_deals.TRAYS}"


def _lines(lines: Iterable[int]) -> str:
    return listed([f"row {n + 1}" if n < SIZE else f"column {n - SIZE + 1}" for n in lines], "and")


def _piece(piece: Piece) -> str:
    jewels = (f", with a jewel in its {place_of(cell)}" for cell in cells_of(piece.jewels))
    return _shape(piece.picture) + "".join(jewels)


@lru_cache(maxsize=128)
def _shape(picture: str) -> str:
    """A name says nothing of which way a piece is turned, so its rows are spelt out."""
    shape = shape_of(picture)
    if len(shape.offsets) == 1:
        return shape.name
    if 1 in (shape.height, shape.width):
        return f"{shape.name}, {'across' if shape.height == 1 else 'down'}"
    size = f"{shape.name}, {shape.width} wide and {shape.height} tall"
    if "." not in picture:
        return size
    rows = (_row(row) for row in picture.split("-"))
    return f"{size}, from the top: {', then '.join(rows)}"


def _row(row: str) -> str:
    if "." not in row:
        return f"all {len(row)}"
    count, inner = row.count("x"), row.strip(".")
    if "." not in inner and "x" in (row[0], row[-1]):
        return f"{count} on the {'left' if row[0] == 'x' else 'right'}"
    if row == ".x.":
        return "1 in the middle"
    return " ".join("block" if mark == "x" else "gap" for mark in row)
