"""Everything that a player has stored, as one file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lungomare.core import codec
from lungomare.core.errors import BadInputError
from lungomare.core.saves import Format, Saves

FORMAT = 1
MAX_BYTES = 10_000_000  # Twice what browsers let a site store.


@dataclass(frozen=True, slots=True)
class _File:
    lungomare_backup: int
    saves: dict[str, object]


def write(saves: Saves, formats: Iterable[Format[Any]]) -> str:
    stored = ((each, saves.load(each)) for each in formats)
    kept = {each.key: each.wrap(value) for each, value in stored if value is not None}
    return codec.dumps(_File(FORMAT, {**kept}))


def merge(saves: Saves, formats: Iterable[Format[Any]], data: bytes) -> tuple[int, list[str]]:
    """Nothing changes unless all is sound. Gives the count merged, and any other keys."""
    if len(data) > MAX_BYTES:
        raise BadInputError(f"it is larger than {MAX_BYTES:,} bytes")
    parsed = codec.loads(data, "it")
    if not isinstance(parsed, dict) or "lungomare_backup" not in parsed:
        raise BadInputError("it is not a Lungomare backup")
    if parsed["lungomare_backup"] != FORMAT:
        raise BadInputError("it is from a newer release")
    found = codec.decode(_File, parsed, "the file").saves
    values = [(each, each.unwrap(found.pop(each.key))) for each in formats if each.key in found]
    for each, value in values:
        try:
            each.check(value)
        except BadInputError as error:
            raise BadInputError(f"{each.key}: {error}") from error
    for each, value in values:
        saves.add(each, value)
    return len(values), sorted(found)
