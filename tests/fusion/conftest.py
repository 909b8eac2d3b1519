import pytest

from tests.fusion.pages import resize
from tools.driver import PHONE, SteppedPlayer


@pytest.fixture(scope="module")
def _shared_player(browser, site):
    player = SteppedPlayer(browser, site, touch=True).open("fusion/")
    yield player
    player.context.close()


@pytest.fixture
def player(_shared_player):
    """A touch screen with time wound by hand. Booting is slow, so it is shared, and wiped."""
    player = _shared_player
    player.follow("fusion/?seed=1")  # Practice, which saves nothing on leaving.
    resize(player, **PHONE)
    player.page.evaluate("localStorage.clear(); Math.random = () => 0.5; null")
    player.follow("fusion/")
    yield player
    errors, player.errors[:] = player.errors[:], []
    assert errors == []
