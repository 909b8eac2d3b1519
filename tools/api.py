"""Calls the leaderboard over HTTP, for tests and benchmarks."""

import json
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from lungomare.core import codec


def call(
    address: str, body: bytes | None = None, kind: str = "application/json"
) -> tuple[int, Any]:
    """The status, and the parsed answer."""
    try:
        with urlopen(Request(address, body, {"Content-Type": kind})) as answer:
            return answer.status, json.load(answer)
    except HTTPError as refusal:
        return refusal.code, json.load(refusal)


def post(site: str, name: str, replay: object, **others: object) -> tuple[int, Any]:
    body = codec.dumps({"name": name, "replay": replay, **others})
    return call(f"{site}api/scores", body.encode())


def board(site: str, query: str) -> list[dict[str, Any]]:
    return list(call(f"{site}api/scores?{query}")[1]["scores"])
