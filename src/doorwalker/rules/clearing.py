"""Progress, and the hazards that it clears."""

from doorwalker.rules.costs import effective_cost
from doorwalker.rules.events import HazardCleared, ProgressDealt
from doorwalker.rules.hooks import queue_hook, queue_triggers
from doorwalker.rules.piles import leave_hand
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.template import Card


def give_progress(state: State, hazard: Card, amount: int, cause: Cause) -> None:
    if amount <= 0:
        return
    state.progress[hazard.id] = state.progress.get(hazard.id, 0) + amount
    state.progress_dealt_this_turn += amount
    if cause.played and "onPartialClear" in hazard.template.hooks:
        if not state.struck:
            state.stack.insert(0, (FINISH_PLAY, cause))  # below all else that the played card set off
        state.struck += (hazard.id,)
    state.events.append(ProgressDealt(cause.card, hazard, amount))


def clear_due_hazards(state: State, source: Card | None) -> None:
    """Clear every hazard whose Progress meets its cost, checking again after each departure. Then hooks fire."""
    progress, discounts = state.progress, state.world.has_discounts
    cleared: list[Card] = []
    while progress:
        for hazard in state.hazards:
            # Unless a keyword can lower a cost, Progress below the untaxed cost needs no closer look.
            if hazard.id not in progress or (progress[hazard.id] < hazard.template.cost.total and not discounts):
                continue
            if progress[hazard.id] >= (cost := effective_cost(state, hazard).total):
                leave_hand(state, hazard)
                state.events.append(HazardCleared(source, hazard, cost))
                cleared.append(hazard)
                break
        else:
            break
    while cleared:
        if state.world.triggers:
            queue_triggers(state, "onAnyCleared")
        queue_hook(state, cleared.pop(), "onCleared")


class FinishPlay(Step, frozen=True):
    """Each hazard that the played card gave Progress, and that still stands, fires `onPartialClear`."""

    unsettles = False

    def resolve(self, state: State, cause: Cause) -> None:
        for hazard in reversed(state.hazards):
            if hazard.id in state.struck:
                queue_hook(state, hazard, "onPartialClear")
        state.struck = ()


FINISH_PLAY = FinishPlay()
