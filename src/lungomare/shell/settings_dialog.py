"""The settings dialog: the motion switch, and exporting and importing all that is stored."""

from collections.abc import Callable
from typing import Any, cast

from lungomare.browser import calendar, host
from lungomare.browser.input import on_click
from lungomare.browser.page import find, find_dialog, find_field
from lungomare.browser.scope import Scope
from lungomare.browser.share import Courier, on_file
from lungomare.core import backup, history, records
from lungomare.core.errors import BadInputError
from lungomare.core.saves import Format, Saves
from lungomare.games import GAMES
from lungomare.shell.loader import Loaded, Loader
from lungomare.shell.settings import PLAYER, SETTINGS, Motion, Settings

Formats = list[Format[Any]]


class SettingsDialog:
    """`imported` is given the news, and must start the screen again on the merged saves."""

    def __init__(
        self,
        scope: Scope,
        boot: host.Boot,
        saves: Saves,
        loader: Loader,
        imported: Callable[[str], object],
    ) -> None:
        self._scope, self._boot, self._saves, self._loader = scope, boot, saves, loader
        self._imported = imported
        self._dialog = dialog = find_dialog(host.html(), "#settings")
        self._courier = Courier(scope, self._say)
        picker = find_field(dialog, "[type=file]")
        scope.listen(find(dialog, "fieldset"), "change", lambda _: self._set_motion())
        on_click(scope, find(dialog, ".export"), lambda: self._with_formats(self._export))
        on_click(scope, find(dialog, ".import"), picker.click)
        on_file(scope, picker, backup.MAX_BYTES + 1, self._import, self._say)
        scope.defer(dialog.close)

    def open(self) -> None:
        motion = (self._saves.load(SETTINGS) or Settings()).motion
        find_field(self._dialog, f"[value={motion}]").checked = True
        self._say("")
        self._dialog.showModal()

    def _say(self, words: str) -> None:
        find(self._dialog, "[role=status]").textContent = words

    def _set_motion(self) -> None:
        motion = cast(Motion, find_field(self._dialog, "input:checked").value)
        self._saves.save(SETTINGS, Settings(motion))
        self._boot.setMotion(motion)

    def _with_formats(self, then: Callable[[Formats], object]) -> None:
        """Each game's formats come with its code, which may not have loaded yet."""
        waiting = [name for name in GAMES if self._boot.home in ("lobby", name)]
        formats: Formats = [SETTINGS, PLAYER]
        formats += (
            each(name) for name in waiting for each in (records.format_for, history.format_for)
        )

        def gather(game: Loaded | None = None) -> None:
            formats.extend(game.formats if game else ())
            if waiting:
                self._loader.load(self._scope, waiting.pop(), gather, failed)
            else:
                then(formats)

        def failed(_: BaseException) -> None:
            self._say("Part of the arcade could not load. Check your connection.")

        gather()

    def _export(self, formats: Formats) -> None:
        name = f"lungomare-{calendar.today()}.json"
        self._courier.save_text(backup.write(self._saves, formats), name)
        self._say(f"Saved as {name}.")

    def _import(self, data: bytes) -> None:
        def merge(formats: Formats) -> None:
            try:
                count, others = backup.merge(self._saves, formats, data)
            except BadInputError as error:
                self._say(f"Nothing was changed, because the file cannot be used: {error}.")
                return
            self._boot.setMotion((self._saves.load(SETTINGS) or Settings()).motion)
            left = f" It also has {len(others)} that this site has no use for." if others else ""
            self._imported(
                f"Merged the file's saves with yours.{left}"
                if count
                else "The file has no saves for this site."
            )

        self._with_formats(merge)
