import pytest

from lungomare.browser.sprites import Box
from lungomare.games.blockbuster.rules.board import cells_of
from lungomare.games.blockbuster.rules.pieces import FAMILY_OF, shape_of
from lungomare.games.blockbuster.view.layout import Layout
from tests.blockbuster.kit import CHEQUERED, TWO_GAPS, address, colours_at, drop, hold, point, visit

SMALL = {"width": 320, "height": 568}
SIZES = (320, 568), (390, 664), (390, 844), (768, 1024), (640, 360), (1440, 900)

# Animations start by `performance.now`, so it has to follow the stepped clock too.
STEP_THE_CLOCK = "performance.now = () => new Event('').timeStamp"
SCENE = "document.querySelector('.bb-scene')"
LOSE_AND_RESTORE = f"""async () => {{
  const loser = {SCENE}.getContext("webgl2").getExtension("WEBGL_lose_context");
  const after = kind => new Promise(done => {SCENE}.addEventListener(kind, () => setTimeout(done)));
  await Promise.all([after("webglcontextlost"), loser.loseContext()]);
  await Promise.all([after("webglcontextrestored"), loser.restoreContext()]);
}}"""
# Three.js announces each scene to its browser extension.
WATCH_SCENE = """
window.__THREE_DEVTOOLS__ = new EventTarget();
__THREE_DEVTOOLS__.addEventListener("observe", ({ detail }) => {
  if (detail.isScene) window.scene = detail;
});
"""


def is_yellow(colour):
    red, green, blue = colour
    return red > 220 and green > 180 and blue < 90


def test_colours_tell_what_will_happen(mouse):
    player = visit(mouse, address("..xxxxxxxx " + "." * 20 + CHEQUERED[33:], "xx-xx,xx-xx,x"))
    state = player.state()
    spare = state["tray"][1]["x"] + 12, state["tray"][1]["y"] + 12
    empty, in_line, docked = colours_at(player, point(state, 1, 5), point(state, 0, 9), spare)
    assert empty == pytest.approx((0x2A, 0x0E, 0x45), abs=1)
    assert (is_yellow(in_line), is_yellow(docked)) == (False, True)

    hold(player, 0, 6, 4)
    player.until("s.chosen === 0")
    ((red, green, _),) = colours_at(player, point(state, 6.25, 5))
    assert 220 > red > 2 * green  # Dark red, below the cross that marks it.
    player.move(*point(state, 0.5, 0.5))
    player.until("s.ghost")
    assert is_yellow(*colours_at(player, point(state, 0, 9)))  # The line lights up.
    player.release()

    visit(player, address(CHEQUERED, "x,xx-xx"))
    (unusable,) = colours_at(player, spare)
    assert max(unusable) - min(unusable) < 50


def test_webgl_draws_lit_instanced_plastic(new_player):
    player = new_player(reduced_motion="reduce")
    player.context.add_init_script(WATCH_SCENE)
    player.open(address("xxx", "xx")).until("!s.moving")
    (ambient,), (sun,), (cells, blocks, *_), clouds = player.page.evaluate(
        """[
          scene.children.filter(o => o.isAmbientLight).map(o => o.intensity / Math.PI),
          scene.children.filter(o => o.isDirectionalLight).map(o => o.position.toArray()),
          scene.children.filter(o => o.isInstancedMesh && o.visible).map(o =>
            [o.count, o.material.type, o.geometry.parameters.options?.bevelEnabled]),
          scene.children.filter(o => o.isPoints).length,
        ]"""
    )
    assert ambient == pytest.approx(0.6)
    assert sun[0] < 0 < sun[1]
    assert (cells[0], blocks, clouds) == (100, [3 + 2, "MeshPhongMaterial", True], 2)


def test_the_layout_suits_every_size(mouse):
    player = visit(mouse, address())
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        state = player.until(
            f"innerHeight === {height} && "
            "s.grid.y === document.querySelector('.bb-grid').getBoundingClientRect().y"
        )
        left, top, size = (state["grid"][name] for name in ("x", "y", "size"))
        if width < height:
            assert 0.15 * height <= top < top + size <= 0.75 * height
            assert size > 0.92 * min(width, 0.6 * height)
            assert all(piece["y"] > 0.75 * height for piece in state["tray"])
        else:
            assert size > 0.75 * height
            assert all(left + size < piece["x"] < width for piece in state["tray"])
        for control in player.page.locator(".bb-table :is(a, button):visible").all():
            x, y, across, down = control.bounding_box().values()
            assert 0 <= x < x + across <= width
            assert 0 <= y < y + down <= height


def test_advice_covers_neither_the_board_nor_a_piece(mouse):
    player = visit(mouse, "blockbuster/?level=37&seed=1")
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        _, top, _, down = player.page.locator(".bb-advice").bounding_box().values()
        for part in player.page.locator(
            ".bb-grid, .bb-slot" if width < height else ".bb-grid"
        ).all():
            _, y, _, tall = part.bounding_box().values()
            assert (
                min(top + down, y + tall) - max(top, y) < 8
            )  # Pieces keep that far inside a slot.


def test_a_finger_can_put_every_piece_everywhere_at_320_pixels(new_player):
    player = new_player(SMALL, touch=True, reduced_motion="reduce").open(
        address(tray="x,x-x-x-x-x,xxxxx")
    )
    left, top, size = (player.state()["grid"][name] for name in ("x", "y", "size"))
    layout = Layout(SMALL["height"], Box(left, top, size, size), (), (0, 0))
    for shape in map(shape_of, FAMILY_OF):
        for corner in cells_of(shape.corners):
            x, y = layout.centre(shape, corner)
            finger = x, 2 * y - layout.above_finger(shape, x, y)[1]
            assert 0 < finger[0] < SMALL["width"]
            assert y + shape.height * layout.cell / 2 < finger[1] < SMALL["height"]
            assert layout.snap(shape, shape.corners, layout.above_finger(shape, *finger)) == corner
    for move in (0, 9, 9), (1, 0, 0), (2, 9, 0):
        drop(player, *move)
    board = player.until("s.score === 30")["board"]
    assert (board[0], board[9]) == ("x.........", "xxxxx....x")


def test_partial_redraws_come_to_rest_on_the_picture_that_a_restored_context_draws(new_player):
    player = new_player(SMALL, stepped=True)
    player.context.add_init_script(STEP_THE_CLOCK)
    player.open(address("." * 50 + TWO_GAPS + " x.x", "xx-xx,xxx,x"))

    def picture():
        player.frames_until("!s.moving", gap_ms=24)
        assert not player.wants_frame
        return player.page.evaluate(f"{SCENE}.toDataURL()")

    opening = picture()
    drop(player, 0, 5, 4)
    player.frames(5)
    drop(player, 2, 0, 9)  # Input does not wait for the clear to end.
    assert player.state()["score"] == 420
    drop(player, 1, 7, 0)  # A miss.
    patched = picture()
    player.page.evaluate(LOSE_AND_RESTORE)
    assert opening != patched == picture()
