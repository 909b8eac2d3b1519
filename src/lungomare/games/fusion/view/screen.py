"""Puts the sandbox together: inputs to the rules, and their events to picture, sound and book."""

from collections.abc import Mapping

from lungomare.browser.frames import FrameLoop
from lungomare.browser.page import find_canvas, on_visibility, when_font_loads
from lungomare.browser.surface import Size, Surface
from lungomare.browser.visit import Screen, Visit
from lungomare.games.fusion.rules.body import Body
from lungomare.games.fusion.rules.events import (
    Achieved,
    Event,
    Full,
    Fused,
    Grabbed,
    Released,
    Spawned,
    Swept,
)
from lungomare.games.fusion.rules.formats import BOOK, SCENE, SETTINGS, Settings
from lungomare.games.fusion.rules.room import MAX_WINDOW
from lungomare.games.fusion.view import keyboard
from lungomare.games.fusion.view.album import Album
from lungomare.games.fusion.view.art import STRIP
from lungomare.games.fusion.view.audio import Audio
from lungomare.games.fusion.view.dragging import Dragging
from lungomare.games.fusion.view.drawer import Drawer
from lungomare.games.fusion.view.family import FamilyTree
from lungomare.games.fusion.view.glyphs import Glyphs
from lungomare.games.fusion.view.keeper import Keeper
from lungomare.games.fusion.view.news import Card, Newsstand
from lungomare.games.fusion.view.panel import Panel, Readout
from lungomare.games.fusion.view.picture import Picture
from lungomare.games.fusion.view.progress import Progress
from lungomare.games.fusion.view.roster import Roster
from lungomare.games.fusion.view.session import Session
from lungomare.games.fusion.view.sounds import FANFARE
from lungomare.games.fusion.view.wardrobe import LABEL_FONT
from lungomare.games.fusion.view.words import count_in_words, place_in_words, traits_in_words

FULL = Card("No room", "The world is full", "Fuse or clear something to make room.")
STREAMED = ("spawn", "resize")  # These can come in every frame, and a save costs more than a tick.


def mount(visit: Visit) -> Screen:
    return Sandbox(visit)


class Sandbox:
    def __init__(self, visit: Visit) -> None:
        scope, root = visit.scope, visit.root
        self._saves = visit.saves
        self._surface = Surface(scope, find_canvas(root, ".world canvas"), self._resized)
        self._keeper = Keeper(visit, *_window(self._surface.size))
        self.run = self._keeper.run
        self._world = self.run.state
        self.session = Session(self.run, self._happened, self._played)

        glyphs = Glyphs(root)
        self._picture = Picture(scope, self._surface, glyphs, self._world)
        self._audio = Audio(scope, enabled=(self._saves.load(SETTINGS) or Settings()).sound)
        self._news = Newsstand(root)
        self._progress = Progress(self._saves, glyphs)
        self._family = FamilyTree(scope, root, glyphs)
        self._album = Album(scope, root, glyphs, self._family.open)
        self._roster = Roster(scope, root, glyphs, self.session, self._news.say)

        Drawer(scope, root)
        Dragging(scope, self._surface.element, self.session)
        self._keyboard = keyboard.Keyboard(scope, self.session, self._chose)
        actions = {
            "clear": lambda: self.session.play("clear"),
            "chaos": lambda: self.session.play("chaos"),
            "undo": self._undo,
            "family": self._open_family,
            "book": self._open_book,
            "roster": self._open_roster,
            "sound": self._toggle_sound,
            "share": self._share,
        }
        self._panel = Panel(scope, root, lambda item: self.session.play("spawn", item), actions)
        self._panel.show_sound(on=self._audio.speaker.enabled)

        self._loop = FrameLoop(scope, self.frame)
        on_visibility(scope, lambda _: self.session.let_go())
        when_font_loads(scope, LABEL_FONT, self._repaint)
        scope.listen(self._surface.element, "contextrestored", lambda _: self._repaint())
        self._show()
        self._show_panel()
        self._loop.wake()

    def state(self) -> Mapping[str, object]:
        box, world = self._surface.element.getBoundingClientRect(), self._world
        left, top, zoom = box.x, box.y, world.zoom
        chosen = self._keyboard.chosen
        return {
            "fusions": world.fusions,
            "world": {"x": left, "y": top, "width": box.width, "height": box.height},
            "objects": [
                {
                    "id": body.id,
                    "x": left + body.x * zoom,
                    "y": top + body.y * zoom,
                    "r": body.radius * zoom,
                    "label": body.blend.label,
                    "color": body.blend.colour,
                }
                for body in world.bodies
            ],
            "dragging": world.hands[0].body if world.hands else None,
            "held": [hand.body for hand in world.hands],
            "chosen": chosen.id if chosen else None,
            "zoom": zoom,
            "tick": world.tick,
            "resting": not self._picture.changing,
        }

    def frame(self, time_ms: float) -> bool:
        """Whether another is needed."""
        self.session.advance(time_ms)
        self._show()
        self._keeper.save_if_due()
        if self._picture.changing:
            return True
        self.session.clock.stop()
        return False

    def _show(self) -> None:
        chosen = self._keyboard.chosen if self._keyboard.in_use else None
        self._picture.draw(self.session.clock.fraction, chosen)

    def _repaint(self) -> None:
        self._picture.start_afresh()
        self._show()

    def _played(self, action: str) -> None:
        if action in STREAMED:
            self._keeper.save_soon()
        elif action != "drag":
            self._keeper.save()
        self._show_panel()
        self._loop.wake()

    def _show_panel(self) -> None:
        world = self._world
        has_family = self._family_subject() is not None
        self._panel.show(Readout(len(world.bodies), world.fusions, bool(world.history), has_family))

    def _happened(self, events: list[Event]) -> None:
        self._audio.play(events, self._world.tick)
        for event in events:
            self._picture.effects.show(event, self._world.tick)
            match event:
                case Spawned(body):
                    self._keyboard.follow(body)
                    self._news.say(f"{body.blend.label} spawned. {self._count()}")
                case Grabbed(body):
                    self._keyboard.follow(body)
                    self._keyboard.in_use = self.session.held_by(keyboard.HAND) is not None
                    self._news.say(f"Holding {body.blend.label}.")
                case Fused(body):
                    self._fused(body)
                case Released(body):
                    self._news.say(f"Let go of {body.blend.label}.")
                case Swept():
                    self._news.withdraw()
                    self._news.say(self._count())
                case Achieved(challenge) if card := self._progress.achieved(challenge):
                    self._news.add(card)
                    self._celebrate()
                case Full():
                    self._news.post(FULL)

    def _count(self) -> str:
        return count_in_words(len(self._world.bodies))

    def _fused(self, body: Body) -> None:
        self._news.withdraw()
        self._keyboard.follow(body)
        self._news.say(f"Fused into {body.blend.label}. {traits_in_words(body.blend)}")
        if card := self._progress.made(body.blend):
            self._picture.effects.celebrate(body)
            self._news.post(card)
            self._celebrate()
        self._keeper.save()
        self._show_panel()

    def _celebrate(self) -> None:
        self._audio.speaker.play(FANFARE)
        self._panel.show_unread(unread=True)

    def _chose(self, body: Body) -> None:
        self._news.say(f"{body.blend.label}, {place_in_words(body, self._world.size)}.")
        self._loop.wake()

    def _resized(self, size: Size) -> None:
        if _window(size) != self._world.window:
            self.session.let_go()
            self.session.play("resize", *_window(size))
        self._show()

    def _undo(self) -> None:
        self.session.let_go()
        if self._world.history:
            self.session.play("undo")

    def _family_subject(self) -> Body | None:
        """The last thing touched if that is a fusion, or else the newest fusion."""
        candidates = (self._keyboard.chosen, *reversed(self._world.bodies))
        return next((body for body in candidates if body and body.blend.parents), None)

    def _open_family(self) -> None:
        if body := self._family_subject():
            self.session.let_go()
            self._family.open(body.blend)

    def _open_roster(self) -> None:
        self.session.let_go()
        self._roster.open()

    def _share(self) -> None:
        self.session.let_go()
        self._keeper.share()

    def _open_book(self) -> None:
        self.session.let_go()
        self._panel.show_unread(unread=False)
        self._album.open(self._progress.book())

    def _toggle_sound(self) -> None:
        on = not self._audio.speaker.enabled
        self._audio.speaker.enable(on)
        self._audio.speaker.play(FANFARE[:1])
        self._panel.show_sound(on=on)
        self._saves.save(SETTINGS, Settings(sound=on))


def _window(size: Size) -> tuple[int, int]:
    """Rounded down, so that the world is never larger than its canvas. It stands on the strip."""
    height = max(int(size.height) - STRIP, 1)
    return min(int(size.width), MAX_WINDOW), min(height, MAX_WINDOW)


FORMATS = (SETTINGS, SCENE, BOOK)
