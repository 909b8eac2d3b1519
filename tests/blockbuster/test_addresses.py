from urllib.parse import parse_qsl

import pytest

from lungomare.core.errors import BadInputError
from lungomare.core.replay import Setup
from lungomare.core.run import Run
from lungomare.games.blockbuster.rules import RULES
from lungomare.games.blockbuster.view.choice import Choice
from tests.blockbuster.kit import cells, drawn


def test_a_position_loads_as_it_is_written():
    choice = Choice.read({"board": cells("x.x"), "tray": "xx-xx,x.x-xxx"}, None, None, 1)
    run = Run(RULES, choice.setup(lambda: 1))
    assert run.setup.practice
    assert drawn(run) == cells("x.x")
    assert [piece and piece.picture for piece in run.state.now.tray] == ["xx-xx", "x.x-xxx", None]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"board": "x" * 99}, "100 cells, not 99"),
        ({"board": cells("." * 12 + "o")}, "'o' in row 2, column 3"),
        ({"tray": ""}, "one, two or three pieces"),
        ({"tray": "x,x,x,x"}, "one, two or three pieces"),
        ({"tray": "x,,x"}, "must be drawn with x"),
        ({"tray": "xo"}, "must be drawn with x"),
        ({"tray": "xx-x"}, "rows of different lengths"),
        ({"tray": "xxxxxx"}, "more than 5 cells long"),
        ({"tray": "xx-.."}, "empty row or column"),
        ({"tray": "x.-.x"}, "not joined"),
        ({"tray": 7}, "options.tray must be text"),
        ({"level": 3}, "only the realms have levels"),
    ],
)
def test_a_bad_position_says_what_is_wrong(options, cause):
    with pytest.raises(BadInputError, match=cause):
        Run(RULES, Setup(1, practice=True, options=options))


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup(1, options={"tray": "x"}), "only for Classic practice"),
        (Setup(1, "timed"), "the mode must be one of"),
        (Setup(1, "realms", options={"level": 41}), "from 1 to 40"),
    ],
)
def test_a_bad_setup_says_what_is_wrong(setup, cause):
    with pytest.raises(BadInputError, match=cause):
        Run(RULES, setup)


@pytest.mark.parametrize(
    "choice", [Choice(), Choice("jewels", seed=0), Choice("realms", 9), Choice(tray="x.-xx,x")]
)
def test_a_choice_survives_its_address(choice):
    query = dict(parse_qsl(choice.query.removeprefix("?")))
    level, seed = (int(query[name]) if name in query else None for name in ("level", "seed"))
    assert Choice.read(query, level, seed, frontier=1) == choice
