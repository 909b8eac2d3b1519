import pytest

from lungomare.games.torre.rules import round as torre_round
from lungomare.games.torre.rules.weather import Weather


@pytest.fixture
def still_air(monkeypatch):
    """No gusts, no breeze and no melting."""
    monkeypatch.setattr(Weather, "step", lambda self, height: None)
    monkeypatch.setattr(torre_round, "BREEZE", 0.0)
