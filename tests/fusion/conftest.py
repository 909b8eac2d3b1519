import pytest

from tools.driver import SteppedPlayer


@pytest.fixture(scope="module")
def _shared_player(browser, site):
    player = SteppedPlayer(browser, site, touch=True).open("fusion/")
    yield player
    player.context.close()


@pytest.fixture
def player(_shared_player):
    """A touch screen with time wound by hand. A module's tests share it, since booting is slow."""
    yield _shared_player
    assert _shared_player.errors == []
