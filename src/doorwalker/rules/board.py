"""Which cards of each deck are unseen, and which are on the board: those on top, whose order the player knows."""

from doorwalker.rules.state import State
from doorwalker.rules.template import Card


def closer_waits(state: State) -> bool:
    """Whether the bottom card of the world deck is the closer, which nothing is put below."""
    deck = state.world_draw
    return len(deck) > state.world_known and deck[0].template.is_closer


def unseen_player_cards(state: State) -> slice:
    return slice(0, len(state.player_draw) - state.player_known)


def unseen_hazards(state: State) -> slice:
    return slice(closer_waits(state) + state.world_known_below, len(state.world_draw) - state.world_known)


def has_unseen_hazards(state: State) -> bool:
    unseen = unseen_hazards(state)
    return bool(unseen.start < unseen.stop)


def hazards_on_board(state: State) -> list[Card]:
    """Next first. Those put at the bottom follow once nothing unseen lies between; a waiting closer never does."""
    known = state.world_known + (0 if has_unseen_hazards(state) else state.world_known_below)
    return state.world_draw[: -known - 1 : -1]


def cards_on_board(state: State) -> list[Card]:
    """Next first."""
    return state.player_draw[: -state.player_known - 1 : -1]
