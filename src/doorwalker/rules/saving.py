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
        if name in world.backs:
            return world.backs[name]
        if name in world.sources:
            return world.sources[name].template
        raise ValueError(f"unknown card {name!r}")

    state = msgspec.json.decode(saved, type=State, dec_hook=template)
    state.world = world
    return state


def same_position(one: State, other: State) -> bool:
    """Compares what every release has saved, since a later one may keep count of more."""

    def essentials(state: State) -> object:
        piles = [[(card.id, card.name) for card in pile] for pile in state.piles]
        generators = state.player_rng, state.world_rng, state.reward_rng, state.chance_rng
        numbers = state.turn, state.hp, state.energy, state.brace, state.keyword_guard
        piles.append([(card.id, card.name) for card in state.face_down.values()])
        return piles, generators, numbers, state.status, state.progress, state.applied, state.choice is None

    return essentials(one) == essentials(other)
