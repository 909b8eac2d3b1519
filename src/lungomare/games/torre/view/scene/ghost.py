"""A rival's tower, which grows beside the player's just as it once did."""

from lungomare.core.playback import Playback
from lungomare.core.replay import Replay
from lungomare.games.torre.rules import RULES
from lungomare.games.torre.rules.events import Landed
from lungomare.games.torre.view import bill
from lungomare.games.torre.view.art import gelato
from lungomare.games.torre.view.art.cone import cone_in_holder
from lungomare.games.torre.view.art.heights import RIM
from lungomare.games.torre.view.art.lens import Lens
from lungomare.games.torre.view.scene.jelly import Jelly

ASIDE = -104.0
OPACITY = 0.38


class Ghost:
    def __init__(self, replay: Replay) -> None:
        self._playback, self._jelly = Playback(RULES, replay), Jelly()

    @property
    def height(self) -> int:
        return len(bill.on_board(self._playback.run.state))

    def keep_up(self, tick: int, time: float) -> bool:
        """Says whether anything happened."""
        events = self._playback.advance(tick)
        for event in events:
            if isinstance(event, Landed):
                self._jelly.land(self._playback.run.state, event.offset, time)
        return bool(events)

    def finish(self) -> int:
        """Its score."""
        self._playback.advance(self._playback.length)
        return self.height

    def draw(self, lens: Lens, time: float) -> None:
        state = self._playback.run.state
        lens.canvas.globalAlpha = OPACITY
        lens.stamp(cone_in_holder, ASIDE, 0)
        for pose in self._jelly.poses(state, time, 0.0, lens.top, lens.bottom):
            art = gelato.scoop(pose.scoop.flavour, pose.storey % gelato.VARIANTS)
            lens.pose(art, pose.x + ASIDE, *pose[3:])
        if state.falling and state.spoons:
            scoop = state.falling.scoop
            lens.pose(gelato.scoop(scoop.flavour), scoop.x + ASIDE, RIM - scoop.y)
        lens.canvas.globalAlpha = 1.0
