"""Progress, and the hazards that it clears."""

from doorwalker.rules.costs import effective_cost
from doorwalker.rules.events import HazardCleared, ProgressDealt
from doorwalker.rules.face_down import look_under, turn_up
from doorwalker.rules.in_force import may_be_patched, patches_on
from doorwalker.rules.piles import leave_hand
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.template import Card
from doorwalker.rules.triggers import announce, hook_of


def _is_out_of_reach(state: State, hazard: Card, cause: Cause) -> bool:
    """Whether it takes Progress only as the target of a played card, and is not that."""
    if not state.world.needs_aim or (cause.played and cause.target == hazard.id):
        return False
    return any(patch.aimed_only for patch, _ in patches_on(state, hazard))


def give_progress(state: State, hazard: Card, amount: int, cause: Cause) -> None:
    if amount <= 0 or _is_out_of_reach(state, hazard, cause):
        return
    state.progress[hazard.id] = state.progress.get(hazard.id, 0) + amount
    state.progress_dealt_this_turn += amount
    if cause.played and (
        "onPartialClear" in hazard.template.hooks or (state.world.has_rules and _rules_hear_partial(state, hazard))
    ):
        if not state.struck:
            state.stack.insert(0, (FINISH_PLAY, cause))  # below all else that the played card set off
        state.struck += (hazard.id,)
    state.events.append(ProgressDealt(cause.card, hazard, amount))


def _rules_hear_partial(state: State, hazard: Card) -> bool:
    return "partial" in state.world.topics or bool(hook_of(state, hazard, "onPartialClear")[0])


def clear_due_hazards(state: State, source: Card | None) -> None:
    """Clear every hazard whose Progress meets its cost, checking again after each departure. Then hooks fire."""
    progress, waiting = state.progress, len(state.stack)
    while progress:
        for hazard in state.hazards:
            if hazard.id not in progress:
                continue
            if progress[hazard.id] < hazard.template.cost.total and not (
                state.world.costs_can_fall and _may_cost_less(state, hazard)
            ):
                continue
            if state.face_down and hazard.template.is_back:
                if not _is_met_in_the_dark(state, hazard):
                    continue
                # At its cost in the dark: once it is up, its own rules could make it dearer than what cleared it.
                cost = look_under(state, hazard, lambda under: effective_cost(state, under).total)
                hazard = turn_up(state, hazard, "cleared")
            elif progress[hazard.id] < (cost := effective_cost(state, hazard).total):
                continue
            excess, gone = progress[hazard.id] - cost, leave_hand(state, hazard)
            state.clears_this_turn += 1
            state.events.append(HazardCleared(source, hazard, cost))
            earlier, state.stack[waiting:] = state.stack[waiting:], ()
            announce(state, "clear", gone, cost, excess)
            state.stack += earlier  # what an earlier clear set off resolves first
            break
        else:
            break


def _may_cost_less(state: State, hazard: Card) -> bool:
    """Than is printed on it."""
    world = state.world
    is_marked = hazard.id in state.applied or state.granted or world.authored_taxes or world.discounts_others
    return bool(is_marked) or (world.is_patched and may_be_patched(state, hazard))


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
