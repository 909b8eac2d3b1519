"""The map of the realms: a trail of levels across each one's scenery."""

from lungomare.browser.dom import CanvasElement, Element
from lungomare.browser.drawing import block
from lungomare.browser.page import copy_template, find, find_canvas
from lungomare.browser.scope import Scope
from lungomare.browser.surface import free
from lungomare.games.blockbuster.rules.board import SIZE, cells_of
from lungomare.games.blockbuster.rules.pictures import read_level
from lungomare.games.blockbuster.rules.realms import LEVELS, REALMS, Level, Realm
from lungomare.games.blockbuster.view.art.themes import PAINTS, REALM_THEMES
from lungomare.games.blockbuster.view.panels.backdrop import paint_scenery, tint
from lungomare.games.blockbuster.view.panels.words import counted
from lungomare.games.blockbuster.view.stores import Progress

HORIZON = 0.47  # Of the height of a realm's picture.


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
        for level in realm.levels:
            stop, number = copy_template(self._menu, ".bb-stop-template"), LEVELS.index(level) + 1
            stop.setAttribute("data-level", str(number))
            find(stop, "b").textContent = str(number)
            find(land, ".bb-trail").append(stop)
        return land


def _paint_miniature(image: CanvasElement, level: Level) -> None:
    """One pixel for each cell."""
    canvas = image.getContext("2d")
    board, paint = read_level(level.picture)
    others = (
        (board.jewels, "#ffffff"),
        (board.ice, "#c9efff"),
        (board.stones, "#a69fab"),
        (board.vines, "#7fdc4c"),
        (board.bombs, "#ff9d6b"),
    )
    for cell in cells_of(board.filled):
        colour = next((each for cells, each in others if cells >> cell & 1), PAINTS[paint[cell]])
        block(canvas, colour, cell % SIZE, cell // SIZE, 1, 1)
