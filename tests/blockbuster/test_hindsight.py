from lungomare.games.blockbuster.rules.hindsight import way_out
from lungomare.games.blockbuster.rules.realms import LEVELS
from tests.blockbuster.kit import CHEQUERED, posed


def on_the_last_move(picture):
    run = posed(picture, "x,xx", moves=LEVELS[0].moves - 1)
    run.state.level_number = 1
    run.play("place", 0, 9, 9)
    assert run.state.ending == "out of moves"
    return run.state


def test_a_stuck_game_is_shown_its_whole_last_tray():
    run = posed("xxxxxxxxx. " + CHEQUERED[11:], "xxxxx,x")
    run.play("place", 1, 9, 0)
    assert [move.slot for move in way_out(run.state)] == [1, 0]


def test_a_tray_that_could_not_all_fit_has_no_way():
    run = posed(CHEQUERED, "x,xxx-xxx-xxx")
    run.play("place", 0, 0, 1)
    assert way_out(run.state) is None


def test_a_level_out_of_moves_is_shown_only_a_win():
    assert way_out(on_the_last_move("Xxxxxxxx..")) == ((1, 8),)
    assert way_out(on_the_last_move("Xxxxxxx...")) is None
