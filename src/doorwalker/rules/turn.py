"""The steps between one hand and the next."""

from typing import ClassVar

from doorwalker.rules.drawing import DRAW_HAZARD, draw_player_cards
from doorwalker.rules.effects.hand import DestroyAtRandom, RedrawCostliest
from doorwalker.rules.events import TurnEnded, TurnStarted
from doorwalker.rules.in_force import constants_now, expire, in_force, patches_on
from doorwalker.rules.keywords import fade
from doorwalker.rules.meters import change_meter
from doorwalker.rules.ruleset import Constants
from doorwalker.rules.state import THE_RULES, Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.template import Card
from doorwalker.rules.triggers import FIRE, announce, hook_of
from doorwalker.rules.vitals import end_run, gain_energy, hurt

TURN_TERMS = frozenset({"progressKept", "energyPerTurn", "collapseTurn"})


def end_turn(state: State) -> None:
    state.between_turns = True
    state.events.append(TURN_ENDED)
    state.stack.append(START_TURN)
    has_rules = state.world.has_rules
    if has_rules:
        announce(state, "turnEnd")
    hazards = state.hazards
    if state.face_down:  # they act last, so that the forecast is exact for all the rest
        backs = [hazard for hazard in hazards if hazard.template.is_back]
        state.stack += [(FIRE["onEndOfTurn"], Cause(back, False, None, (), back)) for back in reversed(backs)]
        hazards = [hazard for hazard in hazards if hazard not in backs]
    for hazard in reversed(hazards):
        if "onEndOfTurn" in hazard.template.hooks or (has_rules and hook_of(state, hazard, "onEndOfTurn")[0]):
            state.stack.append((FIRE["onEndOfTurn"], Cause(hazard, False, None, (), hazard)))


class StartTurn(Step, frozen=True):
    """Put the old hand away, let keywords fade and meters move, gain Energy and suffer the collapse."""

    def resolve(self, state: State, cause: Cause) -> None:
        state.turn += 1
        state.events.append(TurnStarted(None, state.turn))
        _put_hand_away(state)
        if state.applied:
            fade(state)
        world = state.world
        constants = constants_now(state, TURN_TERMS) if world.has_rules else world.constants
        if state.progress:
            kept = constants.progress_kept
            state.progress = {card_id: min(dealt, kept) for card_id, dealt in state.progress.items()} if kept else {}
        forget_the_turn(state, keeps_rules=state.turn == 1)
        if world.has_rules or state.meters or state.progress:
            state.stack.append(DEAL_HAZARDS)
            if state.turn > 1:
                announce(state, "betweenTurns")
                for name, change in world.drifting.items():
                    change_meter(state, name, change, None)
        else:  # nothing can come between
            _queue_deal(state, constants)
        gain_energy(state, constants.energy_per_turn, None)
        if state.turn >= constants.collapse_turn:
            hurt(state, state.turn - constants.collapse_turn + 1, None, "collapse")


def forget_the_turn(state: State, keeps_rules: bool = False) -> None:
    """Drop the counts of one turn and, unless it `keeps_rules`, the rules that last only for it."""
    state.progress_dealt_this_turn = state.plays_this_turn = state.clears_this_turn = state.discards_this_turn = 0
    state.threat_dealt_this_turn, state.fired_this_turn, state.abilities_this_turn = False, (), ()
    if state.lasting and not keeps_rules:
        expire(state, "turn", "nextPlay", "nextDiscard")


def _put_hand_away(state: State) -> None:
    staying, leaving = _staying_and_leaving(state) if state.world.keeps_cards else ([], state.cards)
    if state.applied:
        for card in leaving:
            state.applied.pop(card.id, None)
    state.player_discard += leaving + state.played
    state.cards, state.played = staying, []


def _staying_and_leaving(state: State) -> tuple[list[Card], list[Card]]:
    rules = tuple(each for each in in_force(state, "cards") if getattr(each.rule, "stays", False))
    staying = [card for card in state.cards if patches_on(state, card, rules)] if rules else []
    return staying, [card for card in state.cards if card not in staying]


class DealHazards(Step, frozen=True):
    """The number is fixed before any is drawn."""

    only_queues: ClassVar[bool] = True

    def resolve(self, state: State, cause: Cause) -> None:
        _queue_deal(state, constants_now(state))


def _queue_deal(state: State, constants: Constants) -> None:
    held = len(state.hazards)
    due = constants.calm_hazard_draws if held <= constants.calm_hazard_count else constants.busy_hazard_draws
    room = constants.hand_size - held
    state.stack.append(FILL_HAND)
    state.stack += ONE_HAZARD * (due if due < room else room)


class FillHand(Step, frozen=True):
    """Draw player cards up to the hand size. Then whatever waited for this hand resolves."""

    def resolve(self, state: State, cause: Cause) -> None:
        world = state.world
        constants = constants_now(state) if world.has_rules else world.constants
        draw_player_cards(state, constants.hand_size - len(state.hazards) - len(state.cards), None)
        state.between_turns = False
        if not state.cards:
            end_run(state, "lost", "overwhelmed", None)
            return
        if world.has_rules:
            announce(state, "turnStart")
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
