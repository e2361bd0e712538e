"""The base of what the game saves and shows, and its field types."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_SEED = 100
MAX_TIER = 31  # one symbol of a run code

Mode = Literal["world", "journey", "daily", "scenario"]
Status = Literal["playing", "won", "lost", "abandoned"]
Tier = Annotated[int, Meta(ge=0, le=MAX_TIER)]
Count = Annotated[int, Meta(ge=0, le=10**12)]
RunId = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]


class Plain(Struct, rename="camel"):
    """Encodes to JSON as it is."""
