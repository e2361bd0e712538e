"""An action's whole result, before it is taken. The preview of End Turn is the forecast."""

from itertools import pairwise
from typing import Literal

from doorwalker.rules import text
from doorwalker.rules.actions import Action, Choose, Discard, Play, legal_actions
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.hand import DestroyQueued, RedrawQueued
from doorwalker.rules.engine import ContentFault
from doorwalker.rules.events import (
    CardDestroyed,
    CardDiscarded,
    HazardCleared,
    HazardDiscarded,
    HookFired,
    ProgressDealt,
)
from doorwalker.rules.keywords import all_on
from doorwalker.rules.state import State, find
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.view.foresight import Foresight, Outcome, foresee, outcomes
from doorwalker.view.shape import Shown
from doorwalker.view.telling import Line, lines_of

Fate = Literal["cleared", "discarded", "destroyed"]
FATES: dict[type, Fate] = {
    HazardCleared: "cleared",
    HazardDiscarded: "discarded",
    CardDiscarded: "discarded",
    CardDestroyed: "destroyed",
}
Span = tuple[int, int]


class Change(Shown, frozen=True):
    """What happens to one card that is in hand now. `cost` and `keywords` are as they will be, if it stays."""

    id: int
    fate: Fate | None
    progress: int
    cost: int
    keywords: dict[str, int]
    hooks: list[str]


class NextHand(Shown, frozen=True):
    held: int
    hazards: Span
    cards: Span


class Preview(Shown, frozen=True):
    """`hp` and `energy` hold at the last certain moment; `hp_span` covers choices and guesses at what is hidden.

    `later` is what follows a choice, whichever way it is answered.
    """

    title: Text
    lines: list[Line] = []
    later: list[Line] = []
    changes: list[Change] = []
    unknown: bool = False
    hp: int = 0
    hp_span: Span = (0, 0)
    energy: int = 0
    verdict: Literal["wins", "lethal", "overwhelmed", "risky", "refused"] | None = None
    next_hand: NextHand | None = None


def title_of(state: State, action: Action) -> Text:
    def named(card_id: int | None) -> text.Term:
        card = find(state.hand, card_id)
        assert card is not None
        return text.card(card.name)

    match action:
        case Play(card, target, _, picked):
            aim: Text = [] if target is None else [" on ", named(target)]
            picks = text.joined(([named(pick)] for pick in picked), " and ")
            return ["Play ", named(card), *aim, *([", giving up ", *picks] if picks else [])]
        case Discard(card):
            return ["Discard ", named(card)]
        case Choose(option) if state.choice and option is not None:
            return state.choice.wordings()[option]
        case Choose():
            return ["Decline"]
    return ["End the turn"]


def preview(state: State, action: Action) -> Preview:
    title = title_of(state, action)
    try:
        sight = foresee(state, action)
        later = _whichever_is_chosen(sight)
    except ContentFault as fault:
        line = Line(None, [str(fault)], False)
        return Preview(title, [line], hp=state.hp, hp_span=(state.hp, state.hp), energy=state.energy, verdict="refused")
    open_ended = sight.unknown or sight.state.choice is not None
    spread = (outcomes(state, action) if open_ended else []) or [Outcome([sight.state])]
    ends = [end for outcome in spread for end in outcome.ends]
    dealt = [end for end in ends if end.turn > state.turn and not end.between_turns]
    return Preview(
        title,
        lines_of(sight.events) + _beyond_sight(state, sight, ends),
        later,
        [change for card in state.hand if (change := _change(state, sight, card))],
        sight.unknown,
        sight.state.hp,
        _span([end.hp for end in ends]),
        sight.state.energy,
        _verdict(spread),
        _next_hand(state, dealt) if dealt else None,
    )


def _beyond_sight(state: State, sight: Foresight, ends: list[State]) -> list[Line]:
    """What was stored up for the next hand, and what the unseen may cost, when foresight stops short of them."""
    if not sight.unknown:
        return []
    lines = []
    if sight.state.turn > state.turn:
        for event, queue in ((DestroyQueued, state.waiting_destroys), (RedrawQueued, state.waiting_redraws)):
            lines += lines_of([event(due.source, due.amount) for due in queue])
    if (at_stake := sight.state.hp - min(end.hp for end in ends)) > 0:
        lines.append(Line(None, ["What you cannot see yet may cost up to ", text.hp(at_stake), "."], False))
    return lines


def _span(values: list[int]) -> Span:
    return min(values), max(values)


def _whichever_is_chosen(sight: Foresight) -> list[Line]:
    if sight.unknown or sight.state.choice is None:
        return []
    first, *others = [lines_of(foresee(sight.state, answer).events) for answer in legal_actions(sight.state)]
    return [line for line in first if all(line in other for other in others)]


def _verdict(spread: list[Outcome]) -> Literal["wins", "lethal", "overwhelmed", "risky"] | None:
    ends = [end for outcome in spread for end in outcome.ends]
    if all(end.status == "won" for end in ends):
        return "wins"
    if all(outcome.doomed for outcome in spread):
        return "overwhelmed" if all(end.ending and end.ending.reason == "overwhelmed" for end in ends) else "lethal"
    return "risky" if any(outcome.doomed for outcome in spread) else None


def _next_hand(state: State, dealt: list[State]) -> NextHand:
    held = min(sum(card in end.hazards for card in state.hazards) for end in dealt)
    return NextHand(held, _span([len(end.hazards) for end in dealt]), _span([len(end.cards) for end in dealt]))


def _change(state: State, sight: Foresight, card: Card) -> Change | None:
    certain = [event for event in sight.events if event.veiled() is None]
    own = [event for event in certain if getattr(event, "card", None) == card]
    fate = next((FATES[type(event)] for event in own if type(event) in FATES), None)
    progress = sum(event.amount for event in own if isinstance(event, ProgressDealt))
    # A hook whose gate stays shut is followed by nothing of its own, and is not worth pointing at.
    hooks: list[str] = [
        event.hook
        for event, following in pairwise(sight.events)
        if isinstance(event, HookFired) and event.source == following.source == card
    ]
    before = _standing(state, card)
    after = _standing(sight.state, card) if card in sight.state.hand else before
    return Change(card.id, fate, progress, *after, hooks) if fate or progress or hooks or after != before else None


def _standing(state: State, card: Card) -> tuple[int, dict[str, int]]:
    cost = effective_cost(state, card) if card.template.is_hazard else card.template.cost
    return cost.total, all_on(state, card)
