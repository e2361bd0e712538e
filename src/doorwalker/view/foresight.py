"""What an action will do, as far as a player can know. It runs the real engine on resampled hidden cards."""

from contextlib import suppress

from msgspec import Struct

from doorwalker.rules.actions import Action, legal_actions
from doorwalker.rules.engine import ContentFault, step
from doorwalker.rules.events import CardDrawn, CardEvent, Event
from doorwalker.rules.hidden import resampled, unseen_hazards
from doorwalker.rules.state import State

GUESSES = 16
MAX_FORCED_TOPS = 16
MAX_CHOICE_STEPS = 40


class Foresight(Struct, frozen=True):
    """`events` will happen, but an event with `veiled()` wording must be told in those words only.

    If `unknown`, more may follow them, and `state` is the last moment that is certain.
    """

    events: list[Event]
    state: State
    unknown: bool


class Outcome(Struct, frozen=True):
    """One way that things may go. `ends` holds the state after each way of answering any choices."""

    ends: list[State]

    @property
    def doomed(self) -> bool:
        return all(end.status == "lost" for end in self.ends)


def foresee(state: State, action: Action) -> Foresight:
    """The same for any order of the hidden cards. Raises `ContentFault`."""
    guess = resampled(state, 0)
    moments: list[tuple[int, State]] = []
    events = step(guess, action, lambda now: moments.append((len(now.events), now.clone())))
    surprise = _first_surprise(state, events)
    if surprise is None:
        return Foresight(events, guess, False)
    certain = next(moment for seen, moment in reversed(moments) if seen <= surprise)
    step_end = next((seen for seen, _ in moments if seen > surprise), len(events))
    while surprise < step_end and events[surprise].veiled() is not None:
        surprise += 1
    return Foresight(events[:surprise], certain, True)


def _first_surprise(state: State, events: list[Event]) -> int | None:
    """Drawing an unknown card of your own changes nothing else, until something acts on your cards."""
    holds_unknown = False
    own_ids = {card.id for card in state.cards}
    for index, event in enumerate(events):
        own_card = isinstance(event, CardEvent) and not event.card.template.is_hazard
        if isinstance(event, CardDrawn) and own_card:
            own_ids.add(event.card.id)
            holds_unknown |= event.unseen
            if event.unseen and _own_cards_bear_keywords(state):
                return index
        elif event.veiled() is not None or (
            holds_unknown and isinstance(event, CardEvent) and event.card.id in own_ids
        ):
            return index
    return None


def _own_cards_bear_keywords(state: State) -> bool:
    return any(template.keywords and not template.is_hazard for template in state.world.templates.values())


def outcomes(state: State, action: Action) -> list[Outcome]:
    """A spread of guesses, with each unseen hazard on top in at least one."""
    found = []
    for guess in _guesses(state):
        with suppress(ContentFault):
            step(guess, action)
            found.append(Outcome(_through_choices(guess)))
    return found


def _guesses(state: State) -> list[State]:
    guesses = [resampled(state, generator) for generator in range(GUESSES)]
    unseen = unseen_hazards(state)
    for name in sorted({card.name for card in state.world_draw[unseen]})[:MAX_FORCED_TOPS]:
        guess = resampled(state, len(guesses))
        guess.world_draw[unseen] = sorted(guess.world_draw[unseen], key=lambda card: card.name == name)
        guesses.append(guess)
    return guesses


def _through_choices(state: State) -> list[State]:
    ends, waiting, steps = [], [state], 0
    while waiting:
        now = waiting.pop()
        if now.choice is None or steps >= MAX_CHOICE_STEPS:
            ends.append(now)
            continue
        for answer in legal_actions(now):
            after, steps = now.clone(), steps + 1
            step(after, answer)
            waiting.append(after)
    return ends
