"""Field types of the content format. Their limits and references drive checking and the JSON Schemas."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple

MAX_AMOUNT = 999
MAX_COPIES = 99
MAX_NAME = 60
MAX_PROSE = 4000

Whole = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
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
MeterName = Annotated[Name, Meta(extra={"refers": "meter"})]
FamilyName = Annotated[Name, Meta(extra={"refers": "family"})]
EffectName = Annotated[Name, Meta(extra={"refers": "effect"})]
ConstantName = Annotated[str, Meta(extra={"refers": "constant"})]
PictureKey = Annotated[Name, Meta(extra={"refers": "picture"})]
ValuedKeyword = Annotated[str, Meta(pattern=r"^[^:]+(: ?[1-9][0-9]{0,2})?$", extra={"refers": "valued keyword"})]


class Data(Struct, frozen=True, rename="camel", forbid_unknown_fields=True, omit_defaults=True):
    """Base of everything that an author writes."""

    def nested(self) -> tuple[object, ...]:
        return astuple(self)


def parts_of(written: object) -> Iterator[Data]:
    """Everything within something that an author wrote, itself included. Short selectors come spelled out."""
    if isinstance(written, Data):
        yield written
        written = written.nested()
    if isinstance(written, dict):
        written = tuple(written.values())
    for each in written if isinstance(written, tuple) else ():
        if isinstance(each, Data | tuple | dict):
            yield from parts_of(each)


def split_keyword(written: str) -> tuple[str, int]:
    """`"Alarm:2"` is `("Alarm", 2)`; a bare keyword counts 1."""
    name, _, value = written.partition(":")
    return name, int(value or 1)
