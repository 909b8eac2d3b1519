"""The realms, in the order in which they unlock. Levels are numbered from 1 across them all."""

from lungomare.core.errors import BadInputError
from lungomare.games.blockbuster.rules.realms import canyon, festa, garden, glacier, lagoon
from lungomare.games.blockbuster.rules.realms.level import Level, Realm

__all__ = ["LEVELS", "REALMS", "Level", "Realm", "level_numbered", "realm_of"]

REALMS = (lagoon.REALM, glacier.REALM, canyon.REALM, garden.REALM, festa.REALM)
LEVELS = tuple(level for realm in REALMS for level in realm.levels)


def level_numbered(number: int) -> Level:
    if not 1 <= number <= len(LEVELS):
        raise BadInputError(f"the level must be from 1 to {len(LEVELS)}")
    return LEVELS[number - 1]


def realm_of(level: Level) -> Realm:
    return next(realm for realm in REALMS if level in realm.levels)
