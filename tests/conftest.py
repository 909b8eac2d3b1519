from contextlib import ExitStack

import pytest
from hypothesis import settings
from playwright.sync_api import expect

from tools import chromium
from tools.driver import PATIENCE_MS, PHONE, Player, SteppedPlayer, serving

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(autouse=True)
def _spare_the_users_board(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("LUNGOMARE_DATABASE", str(tmp_path_factory.getbasetemp() / "scores.sqlite"))


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium.launch(prefer_shell=True) as launched:
        yield launched


@pytest.fixture
def keep():
    """Enters a context, such as a server, that lasts until the test's pages have closed."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def new_player(browser, site, keep):
    """Makes players. The test fails on any console error left in `errors`, or outside request."""
    players = []

    def make(viewport=PHONE, site=site, *, stepped=False, **options):
        players.append((SteppedPlayer if stepped else Player)(browser, site, viewport, **options))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    for player in players:
        assert player.errors == []
        own = (player.site, "data:", "blob:")
        assert [url for url in player.requests if not url.startswith(own)] == []
