"""The price-board, the flavour ticket, the spoons, and news of a postcard."""

from lungomare.browser.dom import Element
from lungomare.browser.page import find, find_canvas, reanimate, restart_animation
from lungomare.core.links import Shared
from lungomare.games.torre.rules.flavours import ORDINARY
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.rules.tower import Scoop
from lungomare.games.torre.view import bill
from lungomare.games.torre.view.art.heights import VIEW_WIDTH, unit_for
from lungomare.games.torre.view.art.recipes import RECIPES
from lungomare.games.torre.view.landmarks import Landmark
from lungomare.games.torre.view.scene.camera import FOCUS


class Hud:
    def __init__(self, root: Element) -> None:
        self._board, self._ticket = find(root, ".board"), find(root, ".ticket")
        self._spoons, self._post = find(root, ".spoons"), find(root, ".post")
        self._scene, self._spoken = find_canvas(root, ".scene"), find(root, ".spoken")
        self._rival_height = ""  # In a race, it takes the place of the day's best.

    def show_score(self, state: Round | None, best_today: int) -> None:
        scoops = bill.on_board(state) if state else []
        mark = self._rival_height or best_today or "\N{EN DASH}"
        figures = {"scoops": len(scoops), "today": mark, "metres": bill.metres(scoops)}
        for name, figure in figures.items():
            chalk = find(self._board, f".{name}")
            if chalk.textContent != str(figure):
                chalk.textContent = str(figure)
                reanimate(chalk, "fresh")

    def show_rival(self, rival: Shared | None) -> None:
        find(self._board, ".mark").textContent = (rival.name or "rival") if rival else "best today"
        self._rival_height = ""
        if rival:
            self.show_rival_height(0)

    def show_rival_height(self, height: int) -> None:
        self._rival_height = find(self._board, ".today").textContent = str(height)

    def say(self, words: str) -> None:
        """To a screen reader."""
        self._spoken.textContent = words

    def show_spoons(self, spoons: int) -> None:
        self._spoons.setAttribute("data-left", str(spoons))
        self._spoons.setAttribute("aria-label", f"{spoons} of 3 spoons left")

    def show_ticket(self, scoop: Scoop, state: Round) -> None:
        """It is numbered by the place that the scoop will take."""
        recipe = RECIPES[scoop.flavour]
        find(self._ticket, "b").textContent = scoop.flavour.value
        find(self._ticket, "i").textContent = recipe.note
        find(self._ticket, "small").textContent = f"{state.height + 1:03}"
        self._ticket.style.setProperty("--flavour", recipe.colour)
        self._ticket.classList.toggle("special", scoop.flavour not in ORDINARY)
        reanimate(self._ticket, "fresh")

    def show_postcard(self, landmark: Landmark) -> None:
        """Its picture is the scene as it stands, around the top of the tower."""
        scene, picture = self._scene, find_canvas(self._post, "canvas")
        unit = unit_for(scene.width, scene.height)
        scale = picture.width / (VIEW_WIDTH * unit)
        width, height = scene.width * scale, scene.height * scale
        top = picture.height / 2 - height + (FOCUS + 50) * unit * scale
        picture.getContext("2d").drawImage(scene, (picture.width - width) / 2, top, width, height)
        find(self._post, "b").textContent = landmark.greeting
        restart_animation(self._post, "fresh")
