"""The base of everything that is sent to the page."""

from msgspec import Struct


class Shown(Struct, frozen=True, rename="camel"):
    pass
