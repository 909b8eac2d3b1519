import builtins
from itertools import cycle

import pytest

from lungomare.core.clock import TICK_SECONDS, Clock
from lungomare.core.replay import SUBTICKS
from lungomare.core.run import Run
from lungomare.games import GAMES, rules_of
from tests.pinned import pinned

FRAME_GAPS_MS = {
    **{f"{hertz} Hz": [1000 / hertz] for hertz in (30, 60, 144, 240)},
    "uneven": [3.1, 48.7, 16.2, 16.9, 91.3, 7.7, 33.0],
}


@pytest.mark.parametrize("game", GAMES)
def test_the_hash_in_cpython(game, monkeypatch):
    def sum_of_whole_numbers(values, start=0):
        total = plain_sum(values, start)
        assert not isinstance(total, float), "sum() rounds floats differently from Python 3.12 on"
        return total

    plain_sum, (replay, digest) = sum, pinned(game)
    monkeypatch.setattr(builtins, "sum", sum_of_whole_numbers)
    assert Run.from_replay(rules_of(game), replay).digest() == digest


def test_the_hashes_in_the_browser(new_player):
    player = new_player(stepped=True).open()
    for game in GAMES.values():
        replay, digest = pinned(game.name)
        player.page.get_by_role("link", name=game.title).click()
        player.ready(game.name)
        verified = player.page.evaluate("text => lungomare.verify(text)", replay.to_json())
        assert verified["hash"] == digest
        player.page.go_back()


@pytest.mark.parametrize("rate", FRAME_GAPS_MS)
@pytest.mark.parametrize("game", [game for game in GAMES if rules_of(game).step])
def test_the_hash_at_any_frame_rate(game, rate):
    replay, digest = pinned(game)
    clock, gaps = Clock(Run(rules_of(game), replay.setup)), cycle(FRAME_GAPS_MS[rate])
    frame_ms = 0.0

    def run_frames_until(tick, offset):
        nonlocal frame_ms
        moment_ms = 1000 * TICK_SECONDS * (tick + (offset + 0.5) / SUBTICKS)
        while frame_ms < moment_ms:
            clock.advance(frame_ms)
            frame_ms += next(gaps)
        return moment_ms

    for tick, offset, action, args in replay.inputs:
        clock.play(run_frames_until(tick, offset), action, *args)
    clock.advance(run_frames_until(replay.ticks, 0))
    assert (clock.run.digest(), clock.run.replay()) == (digest, replay)
