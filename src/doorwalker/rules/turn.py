"""The steps between one hand and the next."""

from doorwalker.rules.effects.hand import DestroyAtRandom, RedrawCostliest
from doorwalker.rules.events import TurnEnded, TurnStarted
from doorwalker.rules.hooks import fire_hook, queue_hook, queue_triggers
from doorwalker.rules.keywords import fade
from doorwalker.rules.piles import DRAW_HAZARD, draw_player_cards
from doorwalker.rules.state import THE_RULES, Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.vitals import end_run, gain_energy, hurt


def end_turn(state: State) -> None:
    state.between_turns = True
    state.events.append(TURN_ENDED)
    state.stack.append(START_TURN)
    first = None
    for hazard in reversed(state.hazards):
        if "onEndOfTurn" in hazard.template.hooks:
            if first:
                queue_hook(state, first, "onEndOfTurn")
            first = hazard
    if first:
        fire_hook(state, first, "onEndOfTurn")


class StartTurn(Step, frozen=True):
    """Put the old hand away, let keywords fade, gain Energy and suffer the collapse."""

    def resolve(self, state: State, cause: Cause) -> None:
        constants = state.world.constants
        state.turn += 1
        state.events.append(TurnStarted(None, state.turn))
        if state.applied:
            for card in state.cards:
                state.applied.pop(card.id, None)
            fade(state)
        discard = state.player_discard
        discard += state.cards
        discard += state.played
        state.cards.clear()
        state.played.clear()
        if state.progress:
            kept = constants.progress_kept
            state.progress = {card_id: min(dealt, kept) for card_id, dealt in state.progress.items()} if kept else {}
        state.progress_dealt_this_turn = state.discards_this_turn = 0
        state.threat_dealt_this_turn = False
        gain_energy(state, constants.energy_per_turn, None)
        if state.turn >= constants.collapse_turn:
            hurt(state, state.turn - constants.collapse_turn + 1, None, "collapse")
        if state.status != "playing":
            return
        if state.progress:  # kept Progress may now meet a cost, and that clear comes before the deal
            state.stack.append(DEAL_HAZARDS)
        else:
            _deal_hazards(state)


class DealHazards(Step, frozen=True):
    def resolve(self, state: State, cause: Cause) -> None:
        _deal_hazards(state)


def _deal_hazards(state: State) -> None:
    """The number is fixed before any is drawn."""
    constants, held = state.world.constants, len(state.hazards)
    due = constants.calm_hazard_draws if held <= constants.calm_hazard_count else constants.busy_hazard_draws
    room = constants.hand_size - held
    state.stack.append(FILL_HAND)
    state.stack.extend(ONE_HAZARD * (due if due < room else room))


class FillHand(Step, frozen=True):
    """Draw player cards up to the hand size. Then whatever waited for this hand resolves."""

    def resolve(self, state: State, cause: Cause) -> None:
        draw_player_cards(state, state.world.constants.hand_size - len(state.hazards) - len(state.cards), None)
        state.between_turns = False
        if not state.cards:
            end_run(state, "lost", "overwhelmed", None)
            return
        if state.world.triggers:
            queue_triggers(state, "onTurnStart")
        if state.waiting_redraws or state.waiting_destroys:
            for due in state.waiting_redraws[::-1]:
                state.stack.append((RedrawCostliest(due.amount), Cause(due.source)))
            for due in state.waiting_destroys[::-1]:
                state.stack.append((DestroyAtRandom(due.amount), Cause(due.source)))
            state.waiting_redraws = state.waiting_destroys = ()


TURN_ENDED = TurnEnded(None)
START_TURN = (StartTurn(), THE_RULES)
DEAL_HAZARDS = (DealHazards(), THE_RULES)
FILL_HAND = (FillHand(), THE_RULES)
ONE_HAZARD = [(DRAW_HAZARD, THE_RULES)]
