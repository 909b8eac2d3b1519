"""The picture, without a browser."""

from itertools import pairwise
from math import hypot, inf
from unittest.mock import Mock

import pytest

from lungomare.browser.sprites import Box
from lungomare.builder.recorder import RecordingStudio
from lungomare.games.torre.rules.flavours import Flavour
from lungomare.games.torre.rules.round import next_flavour
from lungomare.games.torre.view.art import flag, flourishes, server, washing
from lungomare.games.torre.view.art.heights import COUNTER, level
from lungomare.games.torre.view.attract import LAST_SCOOPS, AttractLoop
from lungomare.games.torre.view.scene import melting
from lungomare.games.torre.view.scene.flights import jostle
from lungomare.games.torre.view.scene.mess import MOST_SPLATS
from lungomare.games.torre.view.scene.stage import Stage
from tests.torre.kit import land, tower_of, wait

PHONE = Box(0, 0, 390, 844)


def view(stage):
    return stage.camera.view(PHONE.width, PHONE.height)


def film(stage, seconds, read=tuple):
    return [(stage.advance(1 / 120, 0), read())[1] for _ in range(round(120 * seconds))]


def drawn(motes, time):
    lens = Mock()
    motes.draw(lens, time)
    return [call.args[0] for call in lens.pose.call_args_list]


def landing(**options):
    run = tower_of(10, **options)
    stage = Stage(run.state)
    stage.show.react(land(run, 10))
    return film(stage, 2, lambda: stage.show.poses(-inf, inf))


def test_a_landing_squashes_to_80_percent_bulges_and_recovers():
    tops = [poses[-1] for poses in landing()]
    flattest = min(tops, key=lambda pose: pose.tall)
    assert flattest.tall == pytest.approx(0.8, abs=0.01)
    assert flattest.wide > 1.15
    assert max(pose.tall for pose in tops) > 1.03
    assert tops[-1].tall == pytest.approx(1, abs=1e-4)


def test_the_compression_travels_down_the_tower():
    frames = landing()
    peaks = [min(range(len(frames)), key=lambda t: frames[t][n].tall) for n in range(5, 11)]
    assert all(lower > upper for lower, upper in pairwise(peaks))


def test_a_calm_tower_neither_squashes_nor_jiggles():
    poses = [pose for frame in landing(calm=True) for pose in frame]
    assert {(round(pose.tall, 4), pose.shear) for pose in poses} == {(1, 0)}


@pytest.mark.parametrize("height", [10, 15, 40, 300])
def test_a_phone_shows_ten_whole_scoops_and_the_hand(height):
    stage = Stage(tower_of(height).state)
    _, top, _, depth = view(stage)
    poses = stage.show.poses(top, top + depth)
    assert sum(top < pose.y < top + depth - 30 for pose in poses) >= 10
    assert stage.show.arm.scoop_at[1] > top + 175


@pytest.mark.usefixtures("still_air")
def test_a_frame_draws_no_more_at_300_scoops_than_at_40():
    def stamps(height):
        run, studio = tower_of(height), RecordingStudio("test")
        run.state.weather.warmth = 200
        stage, canvas = Stage(run.state), studio.recorder()
        lens = stage.lens(canvas, studio, PHONE, 1.0)
        stage.draw_scenery(lens, 0)
        stage.draw_show(lens, studio)
        return len(canvas.stamps)

    assert 40 < stamps(300) <= stamps(40) + 10


def test_drops_run_down_the_tower_and_the_cone_into_a_growing_pool():
    run = tower_of(3)
    poses = Stage(run.state).show.poses(-inf, inf)
    seen = [list(melting.teardrops(poses, warmth / 4, 0)) for warmth in range(400)]
    drops = [drop for moment in seen for drop in moment]
    assert seen[20] == []
    assert COUNTER - 10 < max(drop.y for drop in drops) <= COUNTER
    assert max(abs(drop.x) for drop in drops) < 36
    assert max(abs(drop.x) for drop in drops if -100 < drop.y < -80) < 10  # The holder's stem.
    pools = [melting.pool_size(poses[0].scoop, 0, warmth) for warmth in (5, 40, 90)]
    assert 0 == pools[0] < pools[1] < pools[2]


@pytest.mark.parametrize("admire", [False, True])
@pytest.mark.parametrize("height", [0, 1, 14, 300])
def test_the_whole_tower_ends_on_the_counter_in_view(height, admire):
    stage = Stage(tower_of(height).state)
    stage.topple(admire=admire)
    splats, spans = [], []
    while not stage.show.has_fallen:
        splats += stage.advance(1 / 30, 0)
        spans.append(view(stage).height)
        assert stage.time < 12.5
    assert len(splats) == height
    assert len(stage.show.mess.splats) == min(height, MOST_SPLATS + 1)  # One is on the cone.
    assert all(abs(splat.spot.x) * stage.camera.zoom < 195 for splat in splats)
    assert stage.camera.scroll < 20
    if height >= 14:
        assert (max(spans) > 48 * height + 400) == admire


def test_a_scoop_in_the_air_at_the_end_falls_too():
    run = tower_of(5)
    run.play("drop")
    wait(run, 0.1)
    stage, splats = Stage(run.state), []
    stage.topple(admire=True)
    while stage.time < 2:
        splats += stage.advance(1 / 30, 0)
    assert [splat.flavour for splat in splats] == [run.state.falling.scoop.flavour]


def test_the_arm_brings_back_the_flavour_that_is_then_served():
    run = tower_of(6)
    for _ in range(12):
        land(run, 0)
        coming = next_flavour(run.state)
        while not run.state.held:
            run.advance(run.tick + 1)
        assert run.state.held.flavour is coming


def test_falling_scoops_push_each_other_aside_smoothly():
    gaps = [x / 10 for x in range(-800, 801)]
    shown = [gap + (pair := jostle([(gap, 0), (0, 10)]))[0][0] - pair[1][0] for gap in gaps]
    assert all(0 < after - before + 0.03 < 2 for before, after in pairwise(shown))
    assert all(abs(seen) > 50 for gap, seen in zip(gaps, shown, strict=True) if abs(gap) > 15)


def test_the_attract_loop_stacks_without_a_loss_topples_by_turns_and_begins_again():
    loop, cones, toppled = AttractLoop(), [], set()
    while len(cones) < 8:
        run = loop.run
        wait(run, 1 / 30)
        loop.play(1 / 30)
        assert run.tick < 3000
        if loop.has_toppled:
            toppled.add(len(cones))
        if loop.run is not run:
            cones.append((run.state.height, run.state.spoons))
    assert set(cones) == {(LAST_SCOOPS, 3)}
    assert toppled == {0, 2, 4, 6}


@pytest.mark.usefixtures("still_air")
@pytest.mark.parametrize(("offset", "slides"), [(12, False), (27, True)])
def test_a_top_that_is_going_to_slide_gives_warning(offset, slides):
    run, warned_ticks = tower_of(10), 0
    stage = Stage(run.state)
    stage.show.react(land(run, offset))
    while run.tick < 300 and not run.state.mishaps:
        run.advance(run.tick + 1)
        stage.advance(1 / 60, 0)
        warned_ticks += flourishes.WARNING in drawn(stage.show.motes, stage.time)
    assert (bool(run.state.mishaps), warned_ticks > 10) == (slides, slides)


def stamps_of(stage, draw):
    """Each sprite that `draw(lens, studio)` puts on a phone, as its markup and its place."""
    studio = RecordingStudio("test")
    canvas = studio.recorder()
    draw(stage.lens(canvas, studio, PHONE, 1.0), studio)
    return [(stamp.picture.markup, *stamp.matrix[4:]) for stamp in canvas.stamps]


def place_of(words, stage):
    stamps = stamps_of(stage, stage.draw_show)
    return next(((x, y) for markup, x, y in stamps if words in markup), None)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("height", [4, 9, 20, 120])
def test_a_record_has_its_ribbon_under_the_board_and_over_the_whole_tower(height, calm):
    stage = Stage(tower_of(height, calm=calm).state)
    stage.topple(admire=True)
    film(stage, 2.4)
    x, y = place_of(f">{height} scoops ·", stage)
    studio = RecordingStudio("test")
    near = stage.near_lens(stage.lens(studio.recorder(), studio, PHONE, 1.0), studio)
    assert x == pytest.approx(195, abs=1)
    assert 150 < y < near.pixel(*stage.show.top)[1] - 56
    assert near.pixel(0, COUNTER)[1] < PHONE.height
    film(stage, 3)
    assert not place_of("Nuovo record!", stage)


@pytest.mark.parametrize(("height", "lettered"), [(0, True), (5, True), (6, False), (20, False)])
def test_the_awning_is_wound_in_for_a_tall_tower_and_let_out_after_it(height, lettered):
    stage = Stage(tower_of(height).state)
    assert bool(place_of("Torre di Gelato", stage)) == lettered
    stage.topple(admire=False)
    film(stage, 7)
    assert place_of("Torre di Gelato", stage)


@pytest.mark.parametrize("height", [0, 12, 120])
def test_the_elbow_stays_bent_through_a_swing(height):
    run = tower_of(height)
    stage = Stage(run.state)
    for _ in range(40):
        wait(run, 0.08)
        stage.advance(0.08, 0)
        lens = Mock()
        stage.show.arm.draw(lens, stage.time)
        angles = {call.args[0]: call.args[3:4] for call in lens.pose.call_args_list}
        assert 0.4 < angles[server.lower_sleeve][0] - angles[server.upper_sleeve][0] < 1.5


def test_washing_is_hauled_out_of_the_way_of_the_tower():
    def nearest(summit):
        lens = Mock(left=-195, right=195)
        washing.draw_washing(lens, 0, 0, summit)
        return min(abs(call.args[1]) for call in lens.pose.call_args_list)

    assert nearest(level(12)) < 33
    assert nearest(level(24)) > 80


@pytest.mark.parametrize("offset", [-38, 24, 40])
@pytest.mark.parametrize("height", [1, 7, 30])
def test_no_scoop_is_drawn_clear_of_the_one_below(height, offset):
    run = tower_of(height)
    stage = Stage(run.state)
    for _ in range(2):
        stage.show.react(land(run, offset))
        for _ in range(30):
            wait(run, 1 / 30)
            stage.advance(1 / 30, 0)
            poses = stage.show.poses(-inf, inf)
            unjiggled = poses[-1].x - 24 * poses[-1].shear
            assert unjiggled == pytest.approx(run.state.tower.scoops[-1].x, abs=1)
            for lower, upper in pairwise(poses):
                touching = upper.scoop.body.radius + lower.scoop.body.radius
                assert hypot(upper.x - lower.x, upper.y - lower.y) < 0.82 * touching


@pytest.mark.parametrize("offset", [-20, 20])
@pytest.mark.parametrize("height", [12, 25, 60])
def test_a_phone_keeps_the_falling_scoops_in_view(height, offset):
    run = tower_of(height)
    land(run, offset)
    wait(run, 0.4)
    stage, inside = Stage(run.state), []
    stage.topple(admire=False)
    while not stage.show.has_fallen:
        stage.advance(1 / 30, 0)
        left, top, width, depth = view(stage)
        places = (flight.place(stage.time) for flight in stage.show.mess.flights)
        inside += [left + 33 < x < left + width - 33 for x, y in places if top < y < top + depth]
    assert sum(inside) > 0.9 * len(inside)


def test_the_awning_stays_in_when_a_scoop_slides_off():
    run = tower_of(6)
    stage = Stage(run.state)
    run.state.tower.remove_top()
    film(stage, 2)
    assert not place_of("Torre di Gelato", stage)


def test_the_flag_stays_out_for_as_long_as_the_wind_pushes(monkeypatch):
    run, gusts = tower_of(20), []
    monkeypatch.setattr(flag, "draw_flag", lambda *args: gusts.append(args[4]))
    arm, weather = Stage(run.state).show.arm, run.state.weather
    while weather.flag or not weather.wind:
        run.advance(run.tick + 1)
    arm.draw(Mock(), 0)
    assert gusts == [weather.wind]


@pytest.mark.parametrize("calm", [False, True])
def test_the_last_loss_is_lamented_before_a_record_is_hailed(calm):
    run = tower_of(14, calm=calm)
    stage = Stage(run.state)
    for _ in range(3):
        stage.show.react(land(run, 90))
    stage.topple(admire=True)
    film(stage, 0.6)
    assert place_of("finito!", stage)
    assert not place_of("Nuovo record!", stage)


def test_only_a_special_is_labelled_on_the_spade():
    run = tower_of(14)
    for flavour in Flavour.MENTA, Flavour.SORBETTO:
        run.state.held.flavour = flavour
        assert bool(place_of("slippery!", Stage(run.state))) == (flavour is Flavour.SORBETTO)


def test_a_wafer_lies_level_however_far_out_it_lands():
    run = tower_of(12)
    land(run, 30, Flavour.CIALDA)
    wait(run, 0.5)
    assert abs(Stage(run.state).show.poses(-inf, inf)[-1].angle) < 0.1
