"""The stored record of a run's past: each position and what led to it, so that showing it needs no rule.

A record is gzip members, one or more lines each. A line holds the fields of the state that changed.
"""

import gzip
import io
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

import msgspec
from msgspec import Raw, Struct

from doorwalker.game.plain import Plain
from doorwalker.rules import saving
from doorwalker.rules.journey import Loadout
from doorwalker.rules.state import State
from doorwalker.rules.world import World
from doorwalker.view.log import Beat

MAX_BYTES = 200_000_000
PIECE_BYTES = 100_000  # `read` sets aside all that it is asked for, and a browser never gives memory back


class Snapshot(Struct, frozen=True):
    """A position, and the events that led to it as they were told."""

    loadout: Loadout
    state: State
    beats: list[Beat]


class _Line(Plain, omit_defaults=True):
    """A line with a `loadout` begins a leg or the record, and holds the whole state."""

    changes: dict[str, Raw]
    beats: list[Beat]
    loadout: Loadout | None = None


def _fields(state: State) -> dict[str, Raw]:
    return msgspec.json.decode(saving.encode(state), type=dict[str, Raw])


def write_past(snapshots: Iterable[Snapshot], after: State | None = None, loadout: Loadout | None = None) -> bytes:
    """A record, or a piece to add to one that ends at `after` with that `loadout`."""
    lines, before = [], _fields(after) if after else {}
    for snapshot in snapshots:
        fields = _fields(snapshot.state)
        if snapshot.loadout != loadout or before.keys() - fields.keys():
            lines.append(_Line(fields, snapshot.beats, snapshot.loadout))
        else:
            lines.append(_Line({key: raw for key, raw in fields.items() if raw != before.get(key)}, snapshot.beats))
        loadout, before = snapshot.loadout, fields
    return gzip.compress(msgspec.json.Encoder().encode_lines(lines), mtime=0)


def read_past(record: bytes, world_of: Callable[[Loadout], World]) -> list[Snapshot]:
    """Raises `ValueError`, `LookupError` or `msgspec.DecodeError` if it cannot be read."""
    pieces = iter(partial(gzip.GzipFile(fileobj=io.BytesIO(record)).read, PIECE_BYTES), b"")
    try:
        text = b"".join(islice(pieces, MAX_BYTES // PIECE_BYTES))
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError(error) from error
    snapshots: list[Snapshot] = []
    fields: dict[str, Raw] = {}
    for line in msgspec.json.Decoder(_Line).decode_lines(text):
        loadout = line.loadout or snapshots[-1].loadout
        fields = line.changes if line.loadout else fields | line.changes
        snapshots.append(
            Snapshot(loadout, saving.decode_state(msgspec.json.encode(fields), world_of(loadout)), line.beats)
        )
    return snapshots
