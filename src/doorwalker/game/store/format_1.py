"""Rows of the first store format, which had no checksums, as today's rows."""

import zlib
from hashlib import sha256

import msgspec

from doorwalker.game.store.tables import Row, Table

TABLE_NAMES: dict[Table, str] = {"contents": "editions", "facts": "facts", "runs": "runs"}


def upgraded(table: Table, stored: Row) -> Row | None:
    """None for a row that shows damage. A run's past is left empty, to be worked out later."""
    *columns, body = stored
    body = body.encode() if isinstance(body, str) else body
    try:
        msgspec.json.decode(body)
    except (ValueError, TypeError, RecursionError, msgspec.DecodeError):
        return None
    if table == "facts":
        return (*columns, body)
    if table == "runs":
        return (*columns, zlib.compress(body), b"")
    return (*columns, zlib.compress(body)) if columns == [sha256(body).hexdigest()] else None
