"""What may be said of a face-down hazard: all that it could be, and all that it could do."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TypeVar

from doorwalker.rules import text
from doorwalker.rules.actions import Action, Discard, EndTurn
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.events import CardEvent, Event, HazardCleared, ProgressDealt, TurnStarted
from doorwalker.rules.face_down import TurnedUp
from doorwalker.rules.hidden import could_be_under, unplaced_hazards
from doorwalker.rules.probe import Unseen
from doorwalker.rules.state import State
from doorwalker.rules.step import Hook
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.rules.triggers import hook_of
from doorwalker.view.faces import Rule, face_of
from doorwalker.view.foresight import Foresight, Trial
from doorwalker.view.telling import Line, in_every_way

E = TypeVar("E", bound=CardEvent)
HOOKS_STILL_TO_COME = ("onEndOfTurn", "onPartialClear", "onCleared", "onDiscarded")


def possibilities(state: State, back: Card) -> list[Card]:
    """One of each kind of hazard that could lie under this back, by name, as it would be held."""
    fitting = (card for card in unplaced_hazards(state) if could_be_under(state, back, card))
    return list({card.name: card.as_held(back.id) for card in fitting}.values())


def rules_of_back(state: State, back: Card) -> list[Rule]:
    """What it could be, and what it will do if that is only one thing."""
    kinds = possibilities(state, back)
    names: list[Text] = [[text.card(card.name), f"\u00a0({effective_cost(state, card).total})"] for card in kinds]
    listed = [*text.joined(names, ", "), "."]
    if len(kinds) != 1:
        return [Rule("faceDown", "One of", listed)]
    hooks = [rule for rule in face_of(kinds[0].template, state.world).rules if rule.when in HOOKS_STILL_TO_COME]
    return [Rule("faceDown", "It must be", listed), *hooks]


def lines_of_backs(state: State, action: Action, sight: Foresight) -> list[Line]:
    """Where foresight stops short, a line for each face-down hazard that the action sets off or hits."""
    backs = [hazard for hazard in state.hazards if hazard.template.is_back] if sight.unknown else []
    return [Line(back.name, text.sentence(said), False) for back in backs for said in _told(state, action, sight, back)]


def whatever_is_hidden(state: State, action: Action, sight: Foresight) -> list[Event]:
    """What else follows where foresight stops short, for a player who lives, whichever hazards lie face down."""
    if not (state.face_down and sight.unknown and sight.spread.holds_the_worst):
        return []

    still_down = state.face_down.keys() - {event.card.id for event in sight.events if isinstance(event, TurnedUp)}

    def is_told_by_a_back(event: Event) -> bool:
        if isinstance(event, ProgressDealt | TurnedUp | HazardCleared):
            return event.card.id in still_down
        source = event.source.id if event.source else None
        return source in still_down and (isinstance(action, EndTurn) or action == Discard(source))

    agreed = in_every_way([_this_turn(trial, len(sight.events)) for trial in _lived(sight)])
    return [event for event in agreed if not is_told_by_a_back(event)]


def progress_if_it_stays(sight: Foresight, back: Card) -> int | None:
    """All that the action deals to this back, if that is the same in every way that leaves it face down."""
    staying = (trial for trial in _lived(sight) if back.id in trial.state.face_down)
    totals = {sum(hit.amount for hit in _about(back, ProgressDealt, trial)) for trial in staying}
    return totals.pop() if len(totals) == 1 and sight.spread.complete else None


def _lived(sight: Foresight) -> list[Trial]:
    return [trial for trial in sight.spread.trials if trial.state.status != "lost"]


def _this_turn(trial: Trial, start: int = 0) -> list[Event]:
    """Its events from `start`, up to a choice or the next turn."""
    events = trial.veiled_events(0, trial.pauses[0] if trial.pauses else len(trial.events))
    return [*takewhile(lambda event: not isinstance(event, TurnStarted), events)][start:]


def _about(back: Card, kind: type[E], trial: Trial) -> list[E]:
    return [event for event in _this_turn(trial) if isinstance(event, kind) and event.card.id == back.id]


def _told(state: State, action: Action, sight: Foresight, back: Card) -> Iterator[Text]:
    if isinstance(action, EndTurn):
        if all(event.source != back for event in sight.events):
            yield from _each_way(state, back, "onEndOfTurn")
    elif action == Discard(back.id):
        yield from _each_way(state, back, "onDiscarded")
    elif sight.spread.complete and not any(isinstance(e, TurnedUp) and e.card.id == back.id for e in sight.events):
        yield from _how_it_is_hit(sight, back)


def _how_it_is_hit(sight: Foresight, back: Card) -> Iterator[Text]:
    trials = _lived(sight)
    if not any(_about(back, ProgressDealt, trial) for trial in trials):
        return
    clears = [_about(back, HazardCleared, trial) for trial in trials]
    told = sum(event.amount for event in sight.events if isinstance(event, ProgressDealt) and event.card == back)
    total = progress_if_it_stays(sight, back)
    in_all: Text = ["this move deals it ", text.progress(total), " in all"] if total else []
    if all(clears):
        yield ["it is cleared, whichever it is"]
    elif names := sorted({event.card.name for events in clears for event in events}):
        spared = {
            name for trial, clear in zip(trials, clears, strict=True) if not clear for name in _faces(trial, back)
        }
        cleared = text.joined(([text.card(name)] for name in names), " or ")
        rest: Text = ["; otherwise ", *in_all] if in_all else []
        yield [f"it {'is' if spared.isdisjoint(names) else 'may be'} cleared if it is ", *cleared, *rest]
    elif in_all and total != told:
        yield in_all


def _faces(trial: Trial, back: Card) -> set[str]:
    """What the back could still be, as this way turns out."""
    if isinstance(under := trial.state.face_down.get(back.id), Unseen):
        return {trial.probe.cards[at].name for at in under.candidates}
    return {event.card.name for event in trial.events if isinstance(event, TurnedUp) and event.card.id == back.id}


def _each_way(state: State, back: Card, hook: Hook) -> Iterator[Text]:
    ways: list[Text] = []
    for card in possibilities(state, back):
        effect, skipped_by = hook_of(state, card, hook)
        way: Text = effect.describe(False) if effect and not skipped_by else ["nothing"]
        ways += [] if way in ways else [way]
    if ways != [["nothing"]]:
        yield text.joined(sorted(ways, key=lambda way: (way == ["nothing"], text.plain(way))), "; or ")
