"""Progress, and the hazards that it clears."""

from doorwalker.rules.costs import effective_cost
from doorwalker.rules.events import HazardCleared, ProgressDealt
from doorwalker.rules.face_down import look_under, turn_up
from doorwalker.rules.in_force import may_be_patched
from doorwalker.rules.piles import leave_hand
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.template import Card
from doorwalker.rules.triggers import announce, hook_of


def give_progress(state: State, hazard: Card, amount: int, cause: Cause) -> None:
    if amount <= 0:
        return
    state.progress[hazard.id] = state.progress.get(hazard.id, 0) + amount
    state.progress_dealt_this_turn += amount
    world = state.world
    if cause.played and ("partial" in world.topics or hook_of(state, hazard, "onPartialClear")[0]):
        if not state.struck:
            state.stack.insert(0, (FINISH_PLAY, cause))  # below all else that the played card set off
        state.struck += (hazard.id,)
    state.events.append(ProgressDealt(cause.card, hazard, amount))


def clear_due_hazards(state: State, source: Card | None) -> None:
    """Clear every hazard whose Progress meets its cost, checking again after each departure. Then hooks fire."""
    progress, waiting = state.progress, len(state.stack)
    world = state.world
    can_fall = world.keywords_discount and (state.applied or state.granted or world.authored_taxes)
    while progress:
        for hazard in state.hazards:
            if hazard.id not in progress:
                continue
            if state.face_down and hazard.template.is_back:
                if not _is_met_in_the_dark(state, hazard):
                    continue
                hazard = turn_up(state, hazard, "cleared")
            is_short = progress[hazard.id] < hazard.template.cost.total
            if is_short and not (can_fall or (world.is_patched and may_be_patched(state, hazard))):
                continue
            if progress[hazard.id] >= (cost := effective_cost(state, hazard).total):
                excess, gone = progress[hazard.id] - cost, leave_hand(state, hazard)
                state.clears_this_turn += 1
                state.events.append(HazardCleared(source, hazard, cost))
                earlier, state.stack[waiting:] = state.stack[waiting:], ()
                announce(state, "clear", gone, cost, excess)
                state.stack += earlier  # what an earlier clear set off resolves first
                break
        else:
            break


def _is_met_in_the_dark(state: State, back: Card) -> bool:
    return look_under(state, back, lambda under: state.progress[back.id] >= effective_cost(state, under).total)


class FinishPlay(Step, frozen=True):
    """Each hazard that the played card gave Progress, and that still stands, is announced as partly cleared."""

    def resolve(self, state: State, cause: Cause) -> None:
        for hazard in reversed(state.hazards):
            if hazard.id in state.struck:
                announce(state, "partial", hazard)
        state.struck = ()


FINISH_PLAY = FinishPlay()
