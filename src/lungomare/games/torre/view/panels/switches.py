"""The sound button and the audio guide's, and the speaker that they work."""

from dataclasses import replace

from lungomare.browser.input import on_click, on_keys
from lungomare.browser.page import find
from lungomare.browser.speaker import Speaker
from lungomare.browser.visit import Visit
from lungomare.games.torre.rules.round import Round
from lungomare.games.torre.view import sounds
from lungomare.games.torre.view.guide import Guide
from lungomare.games.torre.view.ledger import SETTINGS, Settings


class Switches:
    """The guide needs sound, so each switch may move the other."""

    def __init__(self, visit: Visit) -> None:
        self._root, self._saves = visit.root, visit.saves
        self._settings = visit.saves.load(SETTINGS) or Settings()
        self._guide: Guide | None = None
        self.speaker = Speaker(visit.scope, enabled=self._settings.sound)
        on_click(visit.scope, find(visit.root, ".sound"), self._toggle_sound)
        on_click(visit.scope, find(visit.root, ".guide"), self._toggle_guide)
        on_keys(visit.scope, {"g": lambda _: self._toggle_guide()})
        self._show()

    def guide(self, state: Round) -> None:
        if self._settings.guide and self.speaker.synth:
            self._guide = self._guide or Guide(self.speaker.synth)
            self._guide.follow(state)

    def hush(self) -> None:
        if self._guide:
            self._guide.hush()

    def _toggle_sound(self) -> None:
        self._change(Settings(sound=not self._settings.sound))

    def _toggle_guide(self) -> None:
        on = not self._settings.guide
        self._change(replace(self._settings, sound=on or self._settings.sound, guide=on))
        news = f"Audio guide on. {find(self._root, '.about-guide').textContent}"
        find(self._root, ".spoken").textContent = news if on else "Audio guide off."

    def _change(self, settings: Settings) -> None:
        self._settings = settings
        self._saves.save(SETTINGS, settings)
        self.hush()
        self.speaker.enable(settings.sound)
        self.speaker.play(sounds.plop(1.0))
        self._show()

    def _show(self) -> None:
        for selector, on in (".sound", self._settings.sound), (".guide", self._settings.guide):
            find(self._root, selector).setAttribute("aria-pressed", str(on).lower())
