import pytest

from lungomare.browser.drawing import block, disc
from lungomare.browser.scenery import Film
from lungomare.browser.sprites import Box
from lungomare.builder import film
from lungomare.builder.recorder import RecordingStudio
from lungomare.games.torre.view.stall import STALL
from tests.pictures import screenshot, share_that_differs

BOX = Box(0, 0, 240, 132)
DRAW_LIVE = """
import js
from lungomare.games.torre.view.stall import STALL
canvas = js.document.querySelector("canvas").getContext("2d")
canvas.scale(3, 3)
STALL.draw_window(canvas)
"""


def test_a_recording_looks_as_the_browsers_own_canvas_does(new_player):
    player = new_player({"width": 720, "height": 396}).open()
    show = "html => document.body.innerHTML = html"
    player.page.evaluate(show, RecordingStudio("test").picture(BOX, STALL.draw_window).svg())
    recorded = screenshot(player.page)
    player.page.evaluate(show, '<canvas width="720" height="396"></canvas>')
    blank = screenshot(player.page)
    player.python(DRAW_LIVE)
    assert share_that_differs(recorded, screenshot(player.page)) < 0.001
    assert share_that_differs(recorded, blank) > 0.3


def test_recorded_text_stays_text():
    picture = RecordingStudio("test").picture(BOX, lambda c: c.fillText("<b>&", 0, 0))
    assert ">&lt;b&gt;&amp;</text>" in picture.markup


def test_a_film_writes_each_drawing_once_and_animates_only_what_moves():
    def draw(canvas, studio, time):
        ball = studio.sprite("ball", Box(-5, -5, 10, 10), lambda c: disc(c, "#ff0000", 0, 0, 5))
        block(canvas, "#0000ff", *BOX)
        for x in 10, 30, 50 + 10 * time:
            canvas.setTransform(1, 0, 0, 1, x, 20)
            canvas.drawImage(*ball)

    html, css = film.record(Film(BOX, 2.0, draw), "test")
    assert (html.count("#ff0000"), html.count('<div class="test-layer')) == (1, 2)
    assert css.count("@keyframes") == 1
    assert "100%{transform:translate(650%,150%)" in css


def test_a_film_whose_drawing_changes_is_refused():
    changing = Film(BOX, 1.0, lambda canvas, _, time: disc(canvas, "#000000", 9 * time, 0, 5))
    with pytest.raises(ValueError, match="same things in every frame"):
        film.record(changing, "test")
