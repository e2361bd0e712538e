"""Reading requests within limits, and results and refusals as responses."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from doorwalker.game.calls import refusal_json
from doorwalker.game.errors import Code, Refused

T = TypeVar("T")

MAX_BODY_BYTES = 64 * 1024
STATUS: dict[Code, int] = {
    "invalid": 400,
    "locked": 403,
    "missing": 404,
    "stale": 409,
    "illegal": 422,
    "notice": 422,
    "damaged": 422,
    "busy": 503,
    "newer": 503,
    "full": 507,
}
HTTP_CODES = {404: "missing", 413: "oversized"}


def reply(json: bytes, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json, status, headers, "application/json")


def failure(status: int, code: str, message: str, view: object = None) -> Response:
    return reply(refusal_json(code, message, view), status)


async def refused(_: Request, error: Exception) -> Response:
    if isinstance(error, Refused):
        return failure(STATUS[error.code], error.code, str(error), error.view)
    assert isinstance(error, HTTPException)
    response = failure(error.status_code, HTTP_CODES.get(error.status_code, "invalid"), error.detail)
    response.headers.update(error.headers or {})
    return response


async def read_bytes(request: Request, limit: int = MAX_BODY_BYTES) -> bytes:
    """Counts what arrives, since a streamed body declares no length."""
    chunks, size, declared = [], 0, int(request.headers.get("content-length", 0))
    try:
        async for chunk in request.stream():
            chunks.append(chunk)
            size += len(chunk)
            if max(size, declared) > limit:
                raise HTTPException(413, f"The request is larger than the limit of {limit:,} bytes.")
    except ClientDisconnect as error:
        raise Refused("invalid", "The request was cut short.") from error
    return b"".join(chunks)


def read_words(words: object, expected: type[T]) -> T:
    """For the parts of an address, where numbers arrive as text."""
    try:
        return msgspec.convert(words, expected, strict=False)
    except msgspec.ValidationError as error:
        raise Refused("invalid", f"The address makes no sense: {error}") from error
