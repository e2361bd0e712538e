"""Field types of the content format. Their limits and references drive checking and the JSON Schemas."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_AMOUNT = 999
MAX_COPIES = 99
MAX_NAME = 60
MAX_PROSE = 4000

Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
Change = Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Copies = Annotated[int, Meta(ge=1, le=MAX_COPIES)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Prose = Annotated[str, Meta(max_length=MAX_PROSE)]

# `refers` names what the string must be the name of.
CardName = Annotated[Name, Meta(extra={"refers": "card"})]
PlayerCardName = Annotated[Name, Meta(extra={"refers": "player card"})]
HazardName = Annotated[Name, Meta(extra={"refers": "hazard"})]
KeywordName = Annotated[Name, Meta(extra={"refers": "keyword"})]
PoolName = Annotated[Name, Meta(extra={"refers": "pool"})]
PictureKey = Annotated[Name, Meta(extra={"refers": "picture"})]
ValuedKeyword = Annotated[str, Meta(pattern=r"^[^:]+(: ?[1-9][0-9]{0,2})?$", extra={"refers": "valued keyword"})]


class Data(Struct, frozen=True, rename="camel", forbid_unknown_fields=True, omit_defaults=True):
    """Base of everything that an author writes."""


def split_keyword(written: str) -> tuple[str, int]:
    """`"Alarm:2"` is `("Alarm", 2)`; a bare keyword counts 1."""
    name, _, value = written.partition(":")
    return name, int(value or 1)
