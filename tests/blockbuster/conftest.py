"""Booting Python takes seconds, so tests share three pages, each wiped after use."""

import pytest

from tests.blockbuster.kit import address, visit, without_webgl
from tools.driver import PHONE, Player

# Lets a test hide the tab, and reach each audio context.
HOOKS = """
window.setHidden = hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};
"""


@pytest.fixture(scope="session")
def _players(browser, site):
    players = {}

    def shared(kind):
        if kind not in players:
            player = Player(browser, site, touch=kind == "finger", reduced_motion="reduce")
            player.context.add_init_script(HOOKS)
            players[kind] = (without_webgl(player) if kind == "flat" else player).open(address())
        return players[kind]

    yield shared
    for player in players.values():
        player.context.close()


def _lend(player):
    yield player
    player.page.set_viewport_size(PHONE)
    visit(player, address())  # Practice, which saves nothing on leaving.
    player.page.evaluate("localStorage.clear()")
    errors, player.errors[:] = player.errors[:], []
    assert errors == []
    assert [url for url in player.requests if not url.startswith((player.site, "data:"))] == []


@pytest.fixture
def mouse(_players):
    yield from _lend(_players("mouse"))


@pytest.fixture
def finger(_players):
    yield from _lend(_players("finger"))


@pytest.fixture
def flat(_players):
    """A mouse, in a browser with no WebGL."""
    yield from _lend(_players("flat"))
