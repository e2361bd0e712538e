"""What holds between any two actions, whatever the world. A breach is a bug in the engine."""

from collections import Counter
from collections.abc import Iterator

from doorwalker.rules.actions import legal_actions
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.decks import CardExiled
from doorwalker.rules.effects.moving import CardMoved
from doorwalker.rules.events import CardDestroyed, CardDrawn, CardPlayed, Event, HazardCleared, HazardDiscarded
from doorwalker.rules.in_force import constants_now
from doorwalker.rules.state import State
from doorwalker.rules.template import Card


class BrokenInvariant(Exception):
    """The message lists every breach."""


def check(state: State) -> None:
    """Raises `BrokenInvariant`."""
    if breaches := [*_misplaced(state), *_out_of_limits(state), *_stuck(state)]:
        raise BrokenInvariant("; ".join(breaches))


class Census:
    """Follows one run, and checks as well that no card comes or goes without an event that says so."""

    def __init__(self) -> None:
        self._present: set[int] = set()
        self._minted = 0
        self._players: set[int] = set()

    def check(self, state: State, events: list[Event]) -> None:
        """Call it after the deal and after every action. Raises `BrokenInvariant`."""
        check(state)
        self._present.update(range(self._minted, state.next_id))
        self._present -= {habit.id for habit in state.habits}  # one that was carried here was never in a pile
        self._minted = state.next_id
        for event in events:
            if isinstance(event, HazardCleared | HazardDiscarded | CardDestroyed | CardExiled) or (
                isinstance(event, CardPlayed) and event.exhausted
            ):
                self._present.discard(event.card.id)
            elif isinstance(event, CardMoved | CardDrawn):  # it may be one that had just left
                self._present.add(event.card.id)
        found = {card.id for card in (*_hazards(state), *_player_cards(state), *state.aside)}
        if state.world.hiding:  # there a hazard takes a new id as it leaves the unseen part of the deck
            taken = sum(isinstance(event, CardDrawn | CardMoved | CardExiled | CardDestroyed) for event in events)
            renumbered = self._present - found - self._players
            self._present -= renumbered if len(renumbered) <= taken else set()
            self._players = {card.id for card in _player_cards(state)}
        if found != self._present:
            lost, extra = sorted(self._present - found), sorted(found - self._present)
            raise BrokenInvariant(f"cards {lost} vanished, and cards {extra} should have left")


def _hazards(state: State) -> list[Card]:
    return state.hazards + state.world_draw


def _player_cards(state: State) -> list[Card]:
    return state.cards + state.player_draw + state.player_discard + state.played


def _misplaced(state: State) -> Iterator[str]:
    hazards, cards = _hazards(state), _player_cards(state)
    ids = [card.id for card in (*hazards, *cards, *state.aside)]
    if len(set(ids)) < len(ids):
        yield f"card {Counter(ids).most_common(1)[0][0]} is in two places"
    if ids and max(ids) >= state.next_id:
        yield f"card {max(ids)} was never minted"
    yield from (f"{card.name} is among the hazards" for card in hazards if not card.template.is_hazard)
    yield from (f"{card.name} is among the player's cards" for card in cards if card.template.is_hazard)
    backs = {card.id: card.template for card in (*hazards, *state.aside) if card.template.is_back}
    if backs != {card.id: card.template.back for card in state.face_down.values()}:
        yield "the backs in play do not match the face-down hazards"
    if not state.progress.keys() <= {card.id for card in state.hazards}:
        yield "Progress lies on a card that is not a hazard in hand"
    if not state.applied.keys() <= {card.id for card in state.hand}:
        yield "a keyword is applied to a card that is not in hand"


def _out_of_limits(state: State) -> Iterator[str]:
    constants = constants_now(state)
    for what, value, most in (
        ("HP", state.hp, constants.max_hp),
        ("Energy", state.energy, constants.max_energy),
        ("the size of the hand", len(state.hand), constants.hand_limit),
        ("the number of known player cards", state.player_known, len(state.player_draw)),
        ("the number of known hazards", state.world_known + state.world_known_below, len(state.world_draw)),
    ):
        if not 0 <= value <= most and (state.status == "playing" or what not in ("HP", "Energy")):
            yield f"{what} is {value}, outside 0 to {most}"
    for name, meter in state.world.ruleset.meters.items():
        if not meter.min <= state.meters[name] <= meter.max:
            yield f"{name} is {state.meters[name]}, outside its limits"
    if state.brace < 0 or state.keyword_guard < 0:
        yield "Brace or Guard is below 0"
    if any(not applied or min(applied.values()) < 1 for applied in state.applied.values()):
        yield "an applied keyword is below 1"


def _stuck(state: State) -> Iterator[str]:
    playing = state.status == "playing"
    if playing != (state.ending is None):
        yield f"the status is {state.status}, but the ending is {state.ending}"
    if playing != bool(legal_actions(state)):
        yield "no action is legal" if playing else "an action is legal after the end"
    if state.events or (state.stack and not state.choice):
        yield "an action was left half resolved"
    if playing and not state.hp:
        yield "the run goes on at 0 HP"
    for hazard in (state.face_down.get(card.id, card) for card in state.hazards if playing):
        if hazard.id in state.progress and state.progress[hazard.id] >= effective_cost(state, hazard).total:
            yield f"{hazard.name} has the Progress that it costs, and still stands"
