"""Starting a run and moving it on."""

from collections.abc import Callable

from msgspec.structs import replace

from doorwalker.rules import rng
from doorwalker.rules.abilities import abilities
from doorwalker.rules.actions import Action, Activate, Choose, Discard, EndTurn, Play, refusal
from doorwalker.rules.clearing import clear_due_hazards
from doorwalker.rules.costs import discard_price, effective_cost
from doorwalker.rules.drawing import begin_next_act
from doorwalker.rules.events import CardPlayed, ChoiceMade, Event, HazardDiscarded
from doorwalker.rules.face_down import turn_hazards, turn_up
from doorwalker.rules.faults import ContentFault as ContentFault
from doorwalker.rules.faults import IllegalAction as IllegalAction
from doorwalker.rules.faults import runaway
from doorwalker.rules.habits import resume_habits, rules_left_by
from doorwalker.rules.in_force import constants_now, expire, grant_keywords, may_be_patched, patches_on
from doorwalker.rules.meters import change_meter
from doorwalker.rules.piles import leave_hand, mint_all
from doorwalker.rules.sequence import followed_by
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.template import Card
from doorwalker.rules.triggers import announce
from doorwalker.rules.turn import START_TURN, end_turn
from doorwalker.rules.vitals import hurt
from doorwalker.rules.world import MAXIMUMS, World

# Stamped on runs. It rises when the same content, seed and moves would lead to another position.
RULES_VERSION = 1
EFFECT_LIMIT = 1000


def empty_state(world: World, seed: str) -> State:
    """No cards anywhere, before turn 1."""
    constants = world.constants
    hp = world.ruleset.start_hp or constants.max_hp
    meters = {name: meter.start for name, meter in world.ruleset.meters.items()}
    return State(world, hp, min(constants.start_energy, constants.max_energy), *rng.streams(seed), meters=meters)


def open_run(world: World, seed: str) -> tuple[State, list[Event]]:
    """A run on its first turn, and the events of the deal."""
    state = empty_state(world, seed)
    state.player_draw = mint_all(state, world.deck)
    state.player_rng = rng.shuffle(state.player_rng, state.player_draw)
    resume_habits(state)
    state.between_turns = True
    state.stack.append(START_TURN)
    begin_next_act(state)
    announce(state, "runStart")
    _resolve(state, None)
    events, state.events = state.events, []
    return state, events


def new_run(world: World, seed: str | int = 0) -> State:
    """A run on its first turn. The same world and seed always give the same run."""
    return open_run(world, str(seed))[0]


def apply(state: State, action: Action) -> tuple[State, list[Event]]:
    """The state after an action, and its events. Raises `IllegalAction`; never changes `state`."""
    if isinstance(action, Play) and action.cards:
        action = replace(action, cards=tuple(sorted(action.cards)))
    if reason := refusal(state, action):
        raise IllegalAction(reason)
    after = state.clone()
    return after, step(after, action)


def step(state: State, action: Action, watch: Callable[[State], None] | None = None) -> list[Event]:
    """Take an action that is known to be legal, in place. `watch` sees the state before each step resolves."""
    if type(action) is Play:
        _play(state, action)
    elif type(action) is Discard:
        _discard(state, action)
    elif type(action) is EndTurn:
        end_turn(state)
    elif type(action) is Choose:
        _choose(state, action)
    elif type(action) is Activate:
        abilities(state)[action.ability].use(state)
        settle(state, None)
    if state.stack:
        _resolve(state, watch)
    events, state.events = state.events, []
    return events


def _play(state: State, action: Play) -> None:
    for card in state.cards:
        if card.id == action.card:
            break
    else:
        raise IllegalAction(refusal(state, action))
    world, template = state.world, card.template
    effect, exhaust, energy = template.variants[action.branch or 0].effect, template.exhaust, template.cost.total
    if world.is_patched and may_be_patched(state, card):
        energy = effective_cost(state, card).total
        for patch, _ in patches_on(state, card):
            effect = followed_by(effect, patch.adds["effect"]) if "effect" in patch.adds else effect
            exhaust = exhaust if patch.exhaust is None else patch.exhaust
    if template.spends_all:
        energy = state.energy
    state.energy -= energy
    state.plays_this_turn += 1
    gone = leave_hand(state, card)
    if not exhaust:
        state.played.append(card)
    elif template.exhaust and rules_left_by(effect):
        state.habits += (card,)  # at once, since its first steps may lead to an offer that counts what is owned
    state.events.append(CardPlayed(card, card, energy, exhaust))
    if world.has_rules:
        if "play" in world.topics:
            announce(state, "play", gone, spent=energy)
        if state.lasting:
            expire(state, "nextPlay")
    state.stack.append((effect, Cause(card, True, action.target, action.cards, None, None, 0, energy)))
    if template.meter_costs:
        for name, price in template.meter_costs.items():
            change_meter(state, name, -price, card)
    if world.has_rules or (state.progress and (gone is not card or template.keywords)):
        settle(state, card)


def _discard(state: State, action: Discard) -> None:
    for hazard in state.hazards:
        if hazard.id == action.card:
            break
    else:
        raise IllegalAction(refusal(state, action))
    cost = effective_cost(state, hazard)
    energy, hp = discard_price(state, hazard, cost)
    state.energy -= energy
    state.discards_this_turn += 1
    state.events.append(HazardDiscarded(hazard, hazard, energy, hp))
    if state.face_down and hazard.template.is_back:
        if hp < state.hp:
            hurt(state, hp, hazard, "discard")
            state.stack.append((FinishBlindDiscard(), Cause(hazard, spent=energy)))
            return
        hazard = turn_up(state, hazard, "discarded")
    gone = leave_hand(state, hazard)
    if hp:
        hurt(state, hp, hazard, "discard")
        if state.status != "playing":
            return
    has_rules = state.world.has_rules
    if has_rules or "onDiscarded" in gone.template.hooks:
        announce(state, "discard", gone, cost.total, 0, energy)
    if has_rules:
        expire(state, "nextDiscard")
        settle(state, hazard)
    elif state.progress:
        clear_due_hazards(state, hazard)


class FinishBlindDiscard(Step, frozen=True):
    """The hazard turns up and leaves. It is a step of its own, so that a preview is sure of the price before it."""

    def resolve(self, state: State, cause: Cause) -> None:
        assert cause.card
        hazard = turn_up(state, cause.card, "discarded")
        cost = effective_cost(state, hazard).total
        announce(state, "discard", leave_hand(state, hazard), cost, spent=cause.spent)
        expire(state, "nextDiscard")


def _choose(state: State, action: Choose) -> None:
    choice, state.choice = state.choice, None
    assert choice is not None
    state.events.append(ChoiceMade(choice.cause.card, action.option))
    if action.option is not None:
        state.stack.append((choice.options[action.option], choice.cause))


def _resolve(state: State, watch: Callable[[State], None] | None) -> None:
    stack, budget, has_rules = state.stack, EFFECT_LIMIT, state.world.has_rules
    while stack and state.choice is None:
        if watch is not None:
            watch(state)
        task, cause = stack.pop()
        if task.counts and (budget := budget - 1) < 0:
            raise runaway(cause.card, f"more than {EFFECT_LIMIT:,} effects")
        task.resolve(state, cause)
        if state.ending is not None:
            stack.clear()
        elif (has_rules or state.progress) and not task.only_queues:
            (settle if has_rules else clear_due_hazards)(state, cause.card)


def settle(state: State, source: Card | None) -> None:
    """Bring about what follows from the position alone. It runs after every step, whatever that step was."""
    world = state.world
    if world.hiding:
        turn_hazards(state)
    if world.grants_keywords:
        grant_keywords(state)
    if state.progress:
        clear_due_hazards(state, source)
    if world.moves_maximums and (
        "constants" in state.lasting or "constants" in world.standing[state.act] or "constants" in world.carried_topics
    ):
        constants = constants_now(state, MAXIMUMS)
        state.hp, state.energy = min(state.hp, constants.max_hp), min(state.energy, constants.max_energy)
