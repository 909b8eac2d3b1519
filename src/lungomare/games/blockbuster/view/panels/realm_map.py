"""The map of the realms: a trail of levels across each one's scenery."""

from lungomare.browser.dom import CanvasElement, Element
from lungomare.browser.drawing import Point, block
from lungomare.browser.page import copy_template, find, find_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.surface import free
from lungomare.games.blockbuster.rules.board import CELLS, SIZE
from lungomare.games.blockbuster.rules.pictures import read_level
from lungomare.games.blockbuster.rules.realms import LEVELS, REALMS, Level, Realm
from lungomare.games.blockbuster.view.art.themes import PAINTS, REALM_THEMES
from lungomare.games.blockbuster.view.panels.backdrop import paint_scenery, tint
from lungomare.games.blockbuster.view.panels.words import counted
from lungomare.games.blockbuster.view.stores import Progress

HORIZON = 0.47  # Of the height of a realm's picture.
# Where each realm's levels stand, in hundredths of its trail's width and height.
ROUTES: dict[str, tuple[Point, ...]] = {
    "lagoon": ((0, 18), (33, 2), (66, 24), (100, 8), (98, 72), (66, 96), (33, 74), (0, 94)),
    "glacier": ((0, 98), (33, 100), (66, 96), (100, 76), (68, 48), (34, 50), (4, 18), (52, 0)),
    "canyon": ((0, 4), (2, 78), (33, 98), (34, 30), (63, 2), (66, 66), (97, 96), (100, 20)),
    "garden": ((0, 98), (0, 42), (27, 2), (66, 0), (100, 32), (90, 90), (48, 100), (48, 50)),
    "festa": ((0, 0), (33, 28), (67, 28), (100, 0), (100, 64), (68, 98), (32, 98), (0, 64)),
}


class RealmMap:
    def __init__(self, scope: Scope, menu: Element) -> None:
        self._scope, self._menu = scope, menu
        self._page = find(menu, "[data-page=map]")

    def show(self, progress: Progress) -> None:
        if not self._page.firstElementChild:
            self._page.append(*map(self._land, REALMS))
        frontier = progress.frontier
        for number, level in enumerate(LEVELS, 1):
            stop = find(self._page, f"[data-level='{number}']")
            stars, is_open = progress.stars_in(number), progress.is_open(number)
            standing = counted(stars, "star") if is_open else "locked"
            stop.disabled = not is_open
            stop.setAttribute("aria-label", f"Level {number}, {level.name}, {standing}")
            stop.classList.toggle("next", number == frontier)
            find(stop, ".bb-stars").setAttribute("data-stars", str(stars))
            if is_open:
                _paint_miniature(find_canvas(stop, "canvas"), level)
        find(self._page, ".next").focus()

    def _land(self, realm: Realm) -> Element:
        land, theme = copy_template(self._menu, ".bb-realm-template"), REALM_THEMES[realm.key]
        tint(land, theme)
        picture = find_canvas(land, "canvas")
        paint_scenery(picture, theme, HORIZON * picture.height)
        self._scope.defer(lambda: free(picture))
        find(land, "h3").textContent = realm.name
        find(land, "p").textContent = realm.idea
        route = ROUTES[realm.key]
        find(land, "path").setAttribute("d", _curve_through(route))
        for level, (x, y) in zip(realm.levels, route, strict=True):
            stop, number = copy_template(self._menu, ".bb-stop-template"), LEVELS.index(level) + 1
            stop.setAttribute("data-level", str(number))
            stop.style.setProperty("inset", f"{y}% auto auto {x}%")
            find(stop, "b").textContent = str(number)
            find(land, ".bb-trail").append(stop)
        return land


def _curve_through(route: tuple[Point, ...]) -> str:
    """An SVG path that passes each stop parallel to the line between its neighbours."""
    curves = (
        f"S{x - (after[0] - before[0]) / 5},{y - (after[1] - before[1]) / 5} {x},{y}"
        for before, (x, y), after in zip(route, route[1:], (*route[2:], route[-1]), strict=False)
    )
    return f"M{route[0][0]},{route[0][1]}{''.join(curves)}"


def _paint_miniature(image: CanvasElement, level: Level) -> None:
    """The opening board, empty cells included."""
    canvas, size = image.getContext("2d"), image.width / SIZE
    canvas.clearRect(0, 0, image.width, image.height)
    board, paint = read_level(level.picture)
    others = (
        (~board.filled, "#ffffff24"),
        (board.jewels, "#ff9dea"),
        (board.ice, "#c9efff"),
        (board.stones, "#a69fab"),
        (board.vines, "#7fdc4c"),
        (board.bombs, "#ff9d6b"),
    )
    for cell in range(CELLS):
        colour = next((each for cells, each in others if cells >> cell & 1), PAINTS[paint[cell]])
        block(canvas, colour, cell % SIZE * size + 1, cell // SIZE * size + 1, size - 2, size - 2)
