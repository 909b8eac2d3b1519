"""What the player has chosen for the whole arcade."""

from dataclasses import dataclass
from typing import Literal

from lungomare.core.saves import Format

Motion = Literal["system", "reduced", "full"]


@dataclass(frozen=True, slots=True)
class Settings:
    motion: Motion = "system"


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""


SETTINGS = Format("settings", Settings)  # boot.js reads this too.
PLAYER = Format("player", Player)
