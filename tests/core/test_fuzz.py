"""Every reader of outside data gives a clear refusal, or a state that can be played."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.blockbuster import bots
from benchmarks.torre.bots import FLAWLESS
from lungomare.browser.sprites import Box
from lungomare.builder.recorder import RecordingStudio
from lungomare.core import codec, history, links, records
from lungomare.core.errors import BadInputError
from lungomare.core.replay import Replay, Setup
from lungomare.core.rng import Rng
from lungomare.core.run import Run
from lungomare.games import GAMES, rules_of
from lungomare.games.blockbuster.view import stores
from lungomare.games.fusion.rules.formats import SCENE
from lungomare.games.torre.view import ledger
from lungomare.games.torre.view.scene.stage import Stage
from tests.pinned import pinned

ODDITIES = [None, True, "", "x", [], {}, [[]], 0, -1, 1, 3, 99, 1999, -1999.5, 3.9]
ODDITIES += [2**31, -(2**70), 10**400, 1e9, 1e300, -1e300, 1e-300]


def mutants(value, count, within=()):
    """Copies of its JSON, each with one part changed or taken out."""
    dice, text = Random(1), codec.dumps(value)
    for _ in range(count):
        parent = whole = json.loads(text)
        for key in within:
            parent = parent[key]
        while True:
            key = (
                dice.choice([*parent]) if isinstance(parent, dict) else dice.randrange(len(parent))
            )
            if not (isinstance(parent[key], dict | list) and parent[key]) or dice.random() < 0.08:
                break
            parent = parent[key]
        if dice.random() < 0.08:
            del parent[key]
        else:
            parent[key] = dice.choice(ODDITIES)
        yield json.dumps(whole)


def survivors(read, texts):
    opened = []
    for text in texts:
        with suppress(BadInputError):
            opened.append(read(text))
    assert opened, "nothing was tested beyond the reader"
    return opened


@cache
def shortened(game):
    replay = pinned(game)[0]
    inputs = replay.inputs[:6]
    return replace(replay, inputs=inputs, ticks=inputs[-1][0])


@pytest.mark.parametrize("game", GAMES)
def test_replays(game):
    def play(text):
        return Run.from_replay(rules_of(game), Replay.from_json(text))

    for run in survivors(play, mutants(shortened(game), 200)):
        assert run.digest()


def test_torres_saved_round():
    stored, studio = ledger.UNFINISHED["classic"], RecordingStudio("fuzz")
    played = FLAWLESS.play(Setup(1), stop_at=8)
    played.advance(played.tick + 20)
    texts = mutants(stored.wrap(played.snapshot()), 500, ("data", "state"))
    for run in survivors(lambda text: stored.check(stored.from_text(text)), texts):
        stage = Stage(run.state)
        for _ in range(4):
            events = run.play("drop") if run.state.held else []
            stage.show.react(events + run.advance(run.tick + 40))
            stage.advance(0.6, 0.5)
        stage.topple(admire=False)
        stage.advance(0.1, 0.0)
        lens = stage.lens(studio.recorder(), studio, Box(0, 0, 390, 844), 1.0)
        stage.draw_scenery(lens, 0)
        stage.draw_show(lens, studio)
        assert stored.to_text(run.snapshot())


def test_blockbusters_saved_game():
    stored = stores.RUNS["jewels"]
    played = bots.play(bots.casual, Setup(1, "jewels"), most_moves=8)
    texts = mutants(stored.wrap(played.snapshot()), 600, ("data", "state"))
    for run in survivors(lambda text: stored.check(stored.from_text(text)), texts):
        for action in "undo", "hint":
            with suppress(BadInputError):
                run.play(action)
        while not run.state.ending:
            ((slot, corner),) = bots.aimless(run.state.now, Rng(1))
            run.play("place", slot, *divmod(corner, 10))
        assert history.Finished.of(run, "2027-01-31").is_over


def test_fusions_saved_scene():
    def resume(text):
        return Run(rules_of("fusion"), Setup(1, options=SCENE.from_text(text).as_options()))

    played = Run(rules_of("fusion"), Setup(1))
    played.play("chaos")
    for run in survivors(resume, mutants(SCENE.wrap(played.state.scene()), 250, ("data",))):
        run.advance(20)
        assert SCENE.from_text(SCENE.to_text(run.state.scene())).check() is None


def test_records_and_finished_runs():
    entry = history.Finished.of(bots.play(bots.aimless, Setup(1)), "2027-01-31")
    for stored, value in (
        (history.format_for("any"), history.Runs([entry], [entry], {"2027-01-31": 5})),
        (records.format_for("any"), records.Bests({"classic": 5})),
    ):
        for other in survivors(stored.from_text, mutants(stored.wrap(value), 200)):
            merged = stored.merge(value, other)
            assert stored.from_text(stored.to_text(merged)) == merged


@given(st.integers(0, 200), st.integers(0, 9), st.text(max_size=3))
def test_links(place, taken_out, put_in):
    link = links.pack(shortened("torre"), "Ada")
    with suppress(BadInputError):
        damaged = link[:place] + put_in + link[place + taken_out :]
        assert links.unpack(damaged) == (shortened("torre"), "Ada")


@given(st.text(".x", min_size=99, max_size=101) | st.text(max_size=9), st.text("x.-,", max_size=14))
def test_positions(board, tray):
    with suppress(BadInputError):
        setup = Setup(1, practice=True, options={"board": board, "tray": tray})
        assert bots.play(bots.aimless, setup).result().finished
