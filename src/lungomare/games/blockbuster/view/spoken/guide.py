"""Says what is in hand and where it points, whenever that changes."""

from lungomare.games.blockbuster.rules.game import Game, Tool
from lungomare.games.blockbuster.view.hand import Hand
from lungomare.games.blockbuster.view.spoken import phrases
from lungomare.games.blockbuster.view.spoken.narrator import Narrator

_Held = tuple[int | None, Tool | None]
_NOTHING: _Held = None, None


class Guide:
    def __init__(self, hand: Hand, narrator: Narrator) -> None:
        self._hand, self._narrator = hand, narrator
        self._seen: tuple[_Held, int | None] = _NOTHING, None
        self._introduced = _NOTHING

    def watch(self, game: Game) -> None:
        hand = self._hand
        if (seen := ((hand.slot, hand.tool), hand.cursor)) != self._seen:
            self._seen = seen
            self.repeat(game)

    def repeat(self, game: Game) -> None:
        self._narrator.follow(lambda: self._words(game))

    def forget(self) -> None:
        """A hand that a move has emptied is no news."""
        self._seen, self._introduced = (_NOTHING, None), _NOTHING

    def _words(self, game: Game) -> str:
        slot, tool = held = self._hand.slot, self._hand.tool
        cursor, is_new = self._hand.cursor, held != self._introduced
        self._introduced = held
        if slot is not None:
            name = phrases.slot_in_words(game.now, slot)
            aim = "" if cursor is None else phrases.piece_at(game.now, slot, cursor)
        elif tool:
            name = f"{tool} in hand"
            aim = "" if cursor is None else phrases.tool_at(game, tool, cursor)
        else:
            name, aim = "nothing in hand", ""
        return f"{phrases.sentences([name]) if is_new else ''} {aim}".strip()
