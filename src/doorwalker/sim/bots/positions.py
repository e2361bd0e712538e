"""Telling positions and moves apart, and noticing when a move has met something hidden."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from operator import attrgetter

from doorwalker.rules.actions import END_TURN, Action, Play, legal_actions
from doorwalker.rules.engine import ContentFault, step
from doorwalker.rules.state import State

# By exclusion, so that a number or tuple added to `State` joins the key. A list or dict raises, as unhashable.
_SPELLED_OUT = {"hazards", "cards", "player_draw", "player_discard", "played", "world_draw", "progress", "applied"}
_SPELLED_OUT |= {"meters", "lasting", "face_down"}
_IGNORED = {"world", "stack", "events", "choice", "ending", "granted"}
_plain_fields = attrgetter(
    *(name for name in State.__struct_fields__ if name not in _SPELLED_OUT | _IGNORED and not name.endswith("_rng"))
)
_generators = attrgetter("player_rng", "world_rng", "reward_rng", "chance_rng")


def position(state: State) -> Hashable:
    """Equal for states that differ only in which of two like cards was played, or in what order."""
    return (
        _plain_fields(state),
        tuple(state.hazards),
        tuple(sorted([card.template.name for card in state.cards])),
        tuple(sorted([card.template.name for card in state.played])),
        len(state.player_draw),
        *[card.template for card in state.player_draw + state.player_discard + state.world_draw],
        frozenset(state.progress.items()),
        frozenset([(card_id, *marks.items()) for card_id, marks in state.applied.items()]) if state.applied else None,
        *state.meters.values(),
        *state.face_down.values(),
        *[(each.source.id, each.target) for rules in state.lasting.values() for each in rules],
    )


def in_view(state: State) -> Hashable:
    """What a player would notice at once if it were not as planned."""
    return state.hp, state.energy, *state.hazards, *state.cards, *state.progress.values(), bool(state.choice)


def like_moves(state: State) -> Iterator[tuple[Hashable, Action]]:
    """Every legal action but ending the turn, each with a key that is the same for the same play of a like card."""
    applied = state.applied
    like = {card.id: (card.template, *applied.get(card.id, {}).items()) for card in state.cards}
    for action in legal_actions(state):
        if type(action) is Play:
            yield (like[action.card], action.target, action.branch, *[like[card] for card in action.cards]), action
        elif action is not END_TURN:
            yield action, action


class FarEnough(Exception):
    """Stops the engine at the moment that is to be looked at."""


def until_next_turn(state: State, action: Action) -> State:
    """A copy after the action, stopped before anything is dealt if a turn begins. Raises `ContentFault`."""

    def stop_at_next_turn(now: State) -> None:
        if now.turn != state.turn:
            raise FarEnough

    after = state.clone()
    with suppress(FarEnough):
        step(after, action, stop_at_next_turn)
    return after


def try_move(state: State, action: Action) -> tuple[State, int, bool] | None:
    """The state after it, how many events it had, and whether it met anything hidden. None if the engine refuses."""
    after = state.clone()
    try:
        events = step(after, action)
    except ContentFault:
        return None
    met_hidden = (
        _generators(after) != _generators(state)
        or len(after.player_draw) - after.player_known < len(state.player_draw) - state.player_known
        or len(after.world_draw) - after.world_known < len(state.world_draw) - state.world_known
        or not after.face_down.keys() >= state.face_down.keys()
    )
    return after, len(events), met_hidden
