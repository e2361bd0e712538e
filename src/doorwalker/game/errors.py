"""The one way in which the game says no."""

from typing import Literal

import msgspec

# What decoding, or building a world from content that does not hang together, can raise.
UNREADABLE = (msgspec.DecodeError, ValueError, LookupError, RecursionError)

Code = Literal[
    "invalid",  # the request makes no sense
    "missing",  # no such run, world, notice or step
    "locked",  # a tier or deck that the profile has not opened
    "stale",  # the run has moved on since that revision
    "illegal",  # the rules forbid it
    "notice",  # a content notice must be accepted first
    "damaged",  # a run or a profile file cannot be read
    "full",  # the store cannot be written
    "busy",  # another process holds the store, or the store was just restored
    "newer",  # the store belongs to a newer release
]


class Refused(Exception):
    """Nothing was changed. `view` is the run as it stands, when the refusal concerns one."""

    def __init__(self, code: Code, message: str, view: object = None) -> None:
        super().__init__(message)
        self.code = code
        self.view = view
