"""An action's whole result, before it is taken. The preview of End Turn is the forecast."""

from collections import Counter
from itertools import pairwise
from typing import Literal

from doorwalker.rules import text
from doorwalker.rules.abilities import abilities
from doorwalker.rules.actions import END_TURN, Action, Activate, Choose, Discard, Play
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.hand import BraceSpent, DestroyQueued, RedrawQueued
from doorwalker.rules.effects.moving import CardMoved, CardUpgraded
from doorwalker.rules.engine import ContentFault
from doorwalker.rules.events import (
    CardDestroyed,
    CardDiscarded,
    CardDrawn,
    CardEvent,
    Damaged,
    Event,
    HazardCleared,
    HazardDiscarded,
    HookFired,
    ProgressDealt,
)
from doorwalker.rules.face_down import TurnedDown
from doorwalker.rules.keywords import all_on
from doorwalker.rules.state import State, find
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.view.face_down import lines_of_backs, progress_if_it_stays, whatever_is_hidden
from doorwalker.view.foresight import Budget, Foresight, Spread, is_veiled
from doorwalker.view.shape import Shown
from doorwalker.view.telling import Line, in_every_way, lines_of

Fate = Literal["cleared", "discarded", "destroyed"]
FATES: dict[type, Fate] = {
    HazardCleared: "cleared",
    HazardDiscarded: "discarded",
    CardDiscarded: "discarded",
    CardDestroyed: "destroyed",
    CardMoved: "discarded",
}
Span = tuple[int, int]
MOVE_STEPS = 8000


class Change(Shown, frozen=True):
    """What happens to one card that is in hand now. `cost` and `keywords` are as they will be, if it stays."""

    id: int
    fate: Fate | None
    progress: int
    cost: int
    keywords: dict[str, int]
    hooks: list[str]
    turns_down: bool = False


class NextHand(Shown, frozen=True):
    held: int
    hazards: Span
    cards: Span


class Preview(Shown, frozen=True):
    """`hp` and `energy` hold at the last certain moment; `hp_span` bounds what choices and the unseen can do.

    A move is `risky` if it may end the run, or if too much is unseen to rule that out.

    `later` is what follows a choice, whichever way it is answered, and `after_offer` what follows an offer that is
    still hidden, unless the pick changes it. `upgraded` has the new names of the cards that are certain to be upgraded.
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
    upgraded: list[str] = []
    after_offer: list[Line] = []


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
        case Activate(ability):
            return [abilities(state)[ability].name]
        case Choose(option) if state.choice and option is not None:
            return text.capitalised(state.choice.options[option].describe(state.choice.cause.played))
        case Choose():
            return ["Decline"]
    return ["End the turn"]


def preview(state: State, action: Action, budget: Budget | None = None) -> Preview:
    title = title_of(state, action)
    try:
        sight = Foresight(state, action, budget or Budget(MOVE_STEPS))
    except ContentFault as fault:
        return without_foresight(state, action, str(fault), "refused")
    certain = [event for event in sight.events if isinstance(event, CardEvent) and not is_veiled(event)]
    changes = [change for card in state.hand if (change := _change(state, sight, certain, card))]
    trials = sight.spread.trials
    hps = [hp for trial in trials for hp in (min(trial.hps), trial.state.hp)] or [sight.state.hp]
    dealt = [end for trial in trials if (end := trial.state).turn > state.turn and not end.between_turns]
    answered, regardless = sight.after_each_answer(), whatever_is_hidden(state, action, sight)
    return Preview(
        title,
        lines_of(sight.events, state.world)
        + lines_of_backs(state, action, sight)
        + lines_of(regardless, state.world)
        + _beyond_sight(state, sight, regardless, *_span(hps)),
        _shared_lines(state, answered),
        changes,
        sight.unknown,
        sight.state.hp,
        _span(hps) if sight.spread.holds_the_worst else (0, max(hps)),
        sight.state.energy,
        _verdict(sight.spread),
        _next_hand(state, dealt) if dealt and sight.spread.complete else None,
        _upgraded(sight.events, answered),
        _after_offer(state, action, sight),
    )


def without_foresight(state: State, action: Action, reason: str, verdict: Literal["risky", "refused"]) -> Preview:
    span = (state.hp if verdict == "refused" else 0, state.hp)
    lines, title = [Line(None, [reason], False)], title_of(state, action)
    return Preview(
        title, lines, unknown=verdict == "risky", hp=state.hp, hp_span=span, energy=state.energy, verdict=verdict
    )


def _beyond_sight(state: State, sight: Foresight, regardless: list[Event], least_hp: int, most_hp: int) -> list[Line]:
    """What was stored up for the next hand, and what the unseen may cost, when foresight stops short of them."""
    if not sight.spread.holds_the_worst:
        return [Line(None, ["Too much is unseen to work out the worst that can happen."], False)]
    if not sight.unknown:
        return []
    lines = []
    if sight.state.turn > state.turn:
        for queued, queue, results in (
            (DestroyQueued, state.waiting_destroys, (CardDestroyed, BraceSpent)),
            (RedrawQueued, state.waiting_redraws, (CardDiscarded,)),
        ):
            told = Counter(event.source for event in sight.events if isinstance(event, results))
            untold: list[Event] = [queued(due.source, due.amount) for due in queue if told[due.source] < due.amount]
            lines += lines_of(untold, state.world)
    told_damage = sum(event.amount for event in regardless if isinstance(event, Damaged))
    if (at_stake := sight.state.hp - told_damage - least_hp) > 0:
        most: Text = ["up to ", text.hp(at_stake)] if least_hp > 0 else ["all the HP that you have left"]
        lines.append(Line(None, ["What you cannot see yet may cost ", *most, "."], False))
    if sight.state.hp < min(state.hp, most_hp):  # or the span of a loss would start below what was told
        lines.append(
            Line(None, ["What you cannot see yet may heal up to ", text.hp(most_hp - sight.state.hp), "."], False)
        )
    return lines


def _span(values: list[int]) -> Span:
    return min(values), max(values)


def _shared_lines(state: State, ways: list[list[Event]]) -> list[Line]:
    return lines_of(in_every_way(ways), state.world)


def _after_offer(state: State, action: Action, sight: Foresight) -> list[Line]:
    """Not across a deal, whose ways are many and share little."""
    if action == END_TURN or state.between_turns or not sight.unknown:
        return []
    return [line for line in _shared_lines(state, sight.after_hidden_offers()) if not line.minor]


def _upgraded(certain: list[Event], answered: list[list[Event]]) -> list[str]:
    def names(events: list[Event]) -> set[str]:
        return {event.card.name for event in events if isinstance(event, CardUpgraded) and not is_veiled(event)}

    first, *others = [*map(names, answered)] or [set()]
    return sorted(names(certain) | first.intersection(*others))


def _verdict(spread: Spread) -> Literal["wins", "lethal", "overwhelmed", "risky"] | None:
    ends = [trial.state for trial in spread.trials]
    if not spread.holds_the_worst:
        return "risky"
    if ends and spread.complete and spread.all_answers and all(end.status == "won" for end in ends):
        return "wins"
    if spread.must_end:
        return "overwhelmed" if all(end.ending and end.ending.reason == "overwhelmed" for end in ends) else "lethal"
    return "risky" if spread.may_end else None


def _next_hand(state: State, dealt: list[State]) -> NextHand:
    held = min(sum(card in end.hazards or card.id in end.face_down for card in state.hazards) for end in dealt)
    return NextHand(held, _span([len(end.hazards) for end in dealt]), _span([len(end.cards) for end in dealt]))


def _change(state: State, sight: Foresight, certain: list[CardEvent], card: Card) -> Change | None:
    own = [event for event in certain if event.card.id == card.id]
    moves = [event for event in own if type(event) in FATES or isinstance(event, CardDrawn)]
    fate = None if not moves or isinstance(moves[-1], CardDrawn) else FATES.get(type(moves[0]))
    progress = sum(event.amount for event in own if isinstance(event, ProgressDealt))
    if card.template.is_back and sight.unknown:
        progress = progress_if_it_stays(sight, card) or progress
    # A hook whose gate stays shut is followed by nothing of its own, and is not worth pointing at.
    hooks: list[str] = [
        event.hook
        for event, following in pairwise(sight.events)
        if isinstance(event, HookFired)
        and event.source == following.source
        and event.source
        and event.source.id == card.id
    ]
    before = _standing(state, card)
    # By id, since it may have been turned over.
    held = next((each for each in sight.state.hand if isinstance(each, Card) and each.id == card.id), None)
    held = held if held and (held == card or held.template.is_back != card.template.is_back) else None
    after = (held and sight.read(lambda now: _standing(now, held))) or before
    turns_down = any(isinstance(event, TurnedDown) for event in own) and not fate
    is_changed = fate or progress or hooks or turns_down or after != before
    return Change(card.id, fate, progress, *after, hooks, turns_down) if is_changed else None


def _standing(state: State, card: Card) -> tuple[int, dict[str, int]]:
    return effective_cost(state, card).total, all_on(state, card)
