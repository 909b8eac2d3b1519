"""What comes next: trays from a shuffled bag, made fair on request."""

from functools import lru_cache

from lungomare.core.rng import Rng
from lungomare.games.blockbuster.rules.board import Board, cells_of, swept
from lungomare.games.blockbuster.rules.pieces import FAMILIES, FAMILY_OF, Piece, Tray, shape_of
from lungomare.games.blockbuster.rules.search import find_way

BAG = tuple(family for family in FAMILIES for _ in range(family.weight))
TRAYS_PER_BAG = len(BAG) // 3
PIECES_PER_JEWEL = 3
FAIRNESS_BUDGET = 100  # Placements tried before a tray is given up for one built to fit.

# Labels that keep each use of the seed apart.
_BAGS, _JEWELS, FITTING, VINES = range(4)


def random_tray(seed: int, number: int) -> Tray:
    """Every bag holds every family, so none stays away for as long as two bags."""
    bag, place = divmod(number, TRAYS_PER_BAG)
    first, second, third = _bag(seed, bag)[3 * place : 3 * place + 3]
    return Piece(first), Piece(second), Piece(third)


def jewelled_tray(seed: int, number: int) -> Tray:
    return with_jewels(random_tray(seed, number), seed, number)


def with_jewels(tray: Tray, seed: int, number: int) -> Tray:
    rng = Rng.stream(seed, _JEWELS, number)

    def adorned(piece: Piece | None) -> Piece | None:
        if piece is None or rng.below(PIECES_PER_JEWEL):
            return piece
        return Piece(piece.picture, 1 << rng.choice(piece.shape.offsets))

    first, second, third = map(adorned, tray)
    return first, second, third


def fair_tray(seed: int, number: int, board: Board) -> Tray:
    """A tray that can all be placed on `board`, in some order."""
    tray = random_tray(seed, number)
    if find_way(board, tray, FAIRNESS_BUDGET):
        return tray
    return fitting_tray(Rng.stream(seed, FITTING, number), board)


def fitting_tray(rng: Rng, board: Board) -> Tray:
    """Choose each piece by placing it. A swept board has an empty cell, so the dot always fits."""
    pieces = []
    for _ in range(3):
        picture = rng.choice([each for each in FAMILY_OF if shape_of(each).places(board.filled)])
        shape = shape_of(picture)
        corner = rng.choice(list(cells_of(shape.places(board.filled))))
        board = swept(board, board.filled | shape.mask << corner)
        pieces.append(Piece(picture))
    rng.shuffle(pieces)
    return pieces[0], pieces[1], pieces[2]


@lru_cache(maxsize=2)
def _bag(seed: int, number: int) -> tuple[str, ...]:
    rng = Rng.stream(seed, _BAGS, number)
    pictures = [rng.choice(family.orientations) for family in BAG]
    rng.shuffle(pictures)
    return tuple(pictures)
