"""A whole replay in the fragment of an address: `run=1.` and then deflated JSON in base64url."""

import zlib
from binascii import a2b_base64, b2a_base64
from dataclasses import dataclass
from typing import NamedTuple

from lungomare.core import codec
from lungomare.core.errors import BadInputError
from lungomare.core.replay import MAX_BYTES, Replay

MARK, VERSION = "run=", "1"
MAX_NAME = 32  # Characters, in a link or on a leaderboard.
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "="), str.maketrans("-_", "+/")


class Shared(NamedTuple):
    replay: Replay
    name: str = ""


@dataclass(frozen=True, slots=True)
class _Contents:
    replay: object
    name: str = ""


def pack(replay: Replay, name: str = "") -> str:
    deflated = zlib.compress(codec.dumps(_Contents(replay, name)).encode(), 9)
    return f"{MARK}{VERSION}.{b2a_base64(deflated, newline=False).decode().translate(_TO_URL)}"


def unpack(fragment: str) -> Shared:
    version, _, text = fragment.removeprefix(MARK).partition(".")
    if version != VERSION:
        raise BadInputError("it is from a newer release, or has been cut short")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(a2b_base64(f"{text.translate(_FROM_URL)}=="), MAX_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise BadInputError("it is damaged, or has been cut short") from error
    if len(data) > MAX_BYTES:
        raise BadInputError(f"it holds more than {MAX_BYTES:,} bytes")
    if not inflater.eof:
        raise BadInputError("it has been cut short")
    contents = codec.parse(_Contents, data, "link")
    return Shared(Replay.from_data(contents.replay), contents.name[:MAX_NAME])
