"""Events as plain data, for scenarios, the log and feats."""

from functools import cache
from typing import Any, get_args, get_type_hints

from doorwalker.rules import kinds
from doorwalker.rules.events import Event
from doorwalker.rules.step import Effect
from doorwalker.rules.template import Card


def event_data(event: Event) -> dict[str, Any]:
    """A card appears as its name, with its id beside it: `source` and `sourceId`, `card` and `cardId`."""
    data: dict[str, Any] = {"kind": type(event).__name__}
    for attribute, key in zip(event.__struct_fields__, event.__struct_encode_fields__, strict=True):
        value = getattr(event, attribute)
        data |= {key: value.name, f"{key}Id": value.id} if isinstance(value, Card) else {key: value}
    return data


@cache
def event_fields() -> dict[str, list[str]]:
    """The keys that `event_data` can give, for each kind of event."""
    kinds.concrete(Effect)  # an effect's events are declared beside it
    found = Event.__subclasses__()
    for kind in found:
        found += kind.__subclasses__()
    return {kind.__name__: _keys(kind) for kind in found if not kind.__subclasses__()}


def _keys(kind: type[Event]) -> list[str]:
    hints, keys = get_type_hints(kind), ["kind"]
    for attribute, key in zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True):
        keys += [key, f"{key}Id"] if Card in (hints[attribute], *get_args(hints[attribute])) else [key]
    return keys
