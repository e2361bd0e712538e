"""Hazards that lie face down.

The hand holds a stand-in for such a hazard, its back, with the same id and only the keywords that hide it. The hazard
itself waits in `State.face_down`. So nothing that reads the hand can give it away. A rule asks through `look_under`.
"""

from collections.abc import Callable
from typing import Literal, TypeVar

from msgspec.structs import replace

from doorwalker.rules import rng, text
from doorwalker.rules.events import CardEvent
from doorwalker.rules.keywords import value_on
from doorwalker.rules.reading import Reading
from doorwalker.rules.state import Cause, State
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text

T = TypeVar("T")
Why = Literal["shown", "cleared", "discarded", "removed"]


class TurnedDown(CardEvent, frozen=True):
    """`card` is the hazard as it was seen."""

    def tell(self) -> Text:
        return [self.named(), " turns ", text.FACE_DOWN]


class TurnedUp(CardEvent, frozen=True):
    """A hazard is `shown` and stays in hand, or turns up as it leaves."""

    why: Why

    def tell(self) -> Text:
        return ["a face-down hazard turns out to be ", self.named()]


def look_under(state: State, back: Card, question: Callable[[Card], T]) -> T:
    """Ask about the hazard under this back. A preview stays certain if all that it could be give one answer."""
    return rng.ask(state.chance_rng, state.face_down[back.id], lambda hazard: question(hazard.as_held(back.id)))


def back_if_hidden(state: State, hazard: Card) -> Card | None:
    """What the hand should hold for this hazard, if it should lie face down. Either face gives the same answer."""
    if not (template := hazard.template.back):
        return None
    back = hazard if hazard.template is template else Card(hazard.id, template, max(state.act, 0))
    granted, state.granted = state.granted, {}  # a patch may read the face that is up, so what it gives cannot count
    is_hidden = any(
        value_on(state, back, keyword) and (not when or Reading(state, Cause(back, it=back)).holds(when))
        for keyword, when in state.world.hiding
    )
    state.granted = granted
    return back if is_hidden else None


def turn_hazards(state: State) -> None:
    """Turn each hazard in hand the way up that its keywords now ask for."""
    for hazard in state.hazards:
        back = back_if_hidden(state, hazard)
        if hazard.template.is_back:
            if not back:
                turn_up(state, hazard, "shown")
        elif back:
            state.events.append(TurnedDown(None, hazard))
            turn_down(state, hazard, back)


def turn_down(state: State, hazard: Card, back: Card) -> None:
    state.face_down = state.face_down | {back.id: hazard}
    _exchange(state, hazard, back)


def turn_up(state: State, back: Card, why: Why) -> Card:
    """Returns the hazard, which is now in the back's place."""
    hazard = look_under(state, back, lambda hazard: hazard)
    state.face_down = {card_id: each for card_id, each in state.face_down.items() if card_id != back.id}
    _exchange(state, back, hazard)
    state.events.append(TurnedUp(None, hazard, why))
    return hazard


def _exchange(state: State, old: Card, new: Card) -> None:
    """In the hand, and in the waiting steps and lasting rules that speak of it."""

    def current(card: Card | None) -> Card | None:
        return new if card == old else card

    state.hazards[state.hazards.index(old)] = new
    for at, (step, cause) in enumerate(state.stack):
        if old in (cause.card, cause.it):
            state.stack[at] = step, replace(cause, card=current(cause.card), it=current(cause.it))
    if any(each.source == old for rules in state.lasting.values() for each in rules):
        state.lasting = {
            topic: tuple(replace(each, source=current(each.source)) for each in rules)
            for topic, rules in state.lasting.items()
        }
