"""Work that the next picture can do without, put off to the frames after it."""

from collections.abc import Callable

from lungomare.browser.dom import Element

_Job = Callable[[], object]
_FRAMES_FOR_THE_EYE = 2  # The picture, and the jobs that come after it.


class Agenda:
    """`wake` asks for a frame, in which `advance` must be called."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._waiting: list[_Job] = []
        self._due: list[_Job] = []
        self._chores: list[_Job] = []
        self._busy_frames = 0

    def after_picture(self, job: _Job) -> None:
        """Do a job in the frame after the next to be shown."""
        self._waiting.append(job)
        self._wake()

    def in_turn(self, chore: _Job) -> None:
        """For what nobody sees. These come later still, and take a frame each."""
        if chore not in self._chores:
            self._chores.append(chore)
        self._wake()

    def replay(self, element: Element, class_name: str) -> None:
        """Restart a CSS animation. A frame without its class saves forcing a style pass now."""
        classes = element.classList
        classes.remove(class_name)
        self.after_picture(lambda: classes.add(class_name))

    def advance(self) -> bool:
        """Says whether there is more to do."""
        self._busy_frames = self._busy_frames + 1 if self._chores else 0
        if self._busy_frames > _FRAMES_FOR_THE_EYE:
            self._chores.pop(0)()
        for job in self._due:
            job()
        self._due, self._waiting = self._waiting, []
        return bool(self._due or self._chores)
