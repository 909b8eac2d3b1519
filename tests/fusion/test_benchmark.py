"""The benchmark mounts the game by hand, so a change to the shell can break it."""

import json

from benchmarks.fusion.comparison import install
from tools.driver import LAPTOP


def test_every_contender_plays_a_small_pour(new_player):
    player = new_player(LAPTOP)
    install(player)
    small_pour = "contest.BODIES = contest.LEFT_TICKS = 4; contest.poured(True)"
    report = json.loads(player.python(small_pour))
    assert [len(timing["script_ms"]) for timing in report.values()] == [12] * 7
    assert len(report["game"]["raster_ms"]) == 12
