"""States and events to JSON and back. The world is kept apart, and templates travel as their names."""

import msgspec

from doorwalker.rules.state import State
from doorwalker.rules.template import Template
from doorwalker.rules.world import World


def _by_name(value: Template | World) -> str:
    return value.name if isinstance(value, Template) else value.ruleset.world_id


def encode(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=_by_name)


def decode_state(saved: bytes | msgspec.Raw, world: World) -> State:
    """Raises `msgspec.DecodeError` if it is not a state of this world."""

    def template(_: type, name: object) -> Template:
        if name in world.templates:
            return world.templates[name]
        if name in world.modifier_cards:
            return world.modifier_cards[name].template
        raise ValueError(f"unknown card {name!r}")

    state = msgspec.json.decode(saved, type=State, dec_hook=template)
    state.world = world
    return state
