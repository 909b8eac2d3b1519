"""Limits that are checked before any real work is done."""

from collections.abc import Callable, Coroutine

from fastapi import HTTPException, Request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import ClientDisconnect

from lungomare.core.replay import MAX_BYTES

# For each address. A whole classroom may share one.
POSTS = RateLimitItemPerMinute(300)
READS = RateLimitItemPerMinute(3000)


def rate_limit(rate: RateLimitItem) -> Callable[[Request], Coroutine[None, None, None]]:
    limiter = FixedWindowRateLimiter(MemoryStorage())

    async def check(request: Request) -> None:
        if not limiter.hit(rate, request.client.host if request.client else ""):
            cause = f"too many requests: the limit is {rate.amount} a minute"
            raise HTTPException(429, cause, headers={"Retry-After": "60"})

    return check


async def json_body(request: Request) -> bytes:
    # A page on another site cannot send this type without asking first, and we never agree.
    if request.headers.get("Content-Type", "").split(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "the Content-Type must be application/json")
    too_large = HTTPException(413, f"the request is larger than {MAX_BYTES:,} bytes")
    if int(request.headers.get("Content-Length", 0)) > MAX_BYTES:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BYTES:
                raise too_large
    except ClientDisconnect:
        raise HTTPException(400, "the request was cut short") from None
    return bytes(body)
