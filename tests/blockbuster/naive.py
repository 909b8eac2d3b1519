"""The rules of the plain board again, written the obvious way, to check the bitboards against."""

from itertools import product

GRID = frozenset(product(range(10), repeat=2))
LINES = [{cell for cell in GRID if cell[axis] == index} for axis in (0, 1) for index in range(10)]


def blocks(filled):
    return frozenset(cell for cell in GRID if filled >> 10 * cell[0] + cell[1] & 1)


def placements(taken, picture):
    """The cells of each way in which a piece fits."""
    rows = picture.split("-")
    shape = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "x"]
    for top, left in product(range(11 - len(rows)), range(11 - len(rows[0]))):
        cells = {(top + row, left + column) for row, column in shape}
        if taken.isdisjoint(cells):
            yield cells


def full_lines(taken):
    return [line for line in LINES if line <= taken]


def cleared(taken):
    return taken.difference(*full_lines(taken))


def can_place_all(taken, pictures):
    return not pictures or any(
        can_place_all(cleared(taken | cells), pictures[:index] + pictures[index + 1 :])
        for index, picture in enumerate(pictures)
        for cells in placements(taken, picture)
    )
