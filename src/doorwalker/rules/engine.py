"""Starting a run and moving it on."""

from collections.abc import Callable

from msgspec.structs import replace

from doorwalker.rules import rng
from doorwalker.rules.actions import Action, Choose, Discard, EndTurn, Play, refusal
from doorwalker.rules.clearing import clear_due_hazards
from doorwalker.rules.costs import discard_price
from doorwalker.rules.events import CardPlayed, ChoiceMade, Event, HazardDiscarded
from doorwalker.rules.hooks import fire_hook, queue_hook, queue_triggers
from doorwalker.rules.piles import begin_next_act, leave_hand, mint_all
from doorwalker.rules.state import Cause, State
from doorwalker.rules.turn import START_TURN, end_turn
from doorwalker.rules.vitals import hurt
from doorwalker.rules.world import World

# Stamped on runs. It rises when the same content, seed and moves would lead to another position.
RULES_VERSION = 1
EFFECT_LIMIT = 1000


class IllegalAction(ValueError):
    """An action was refused. The message says why, and nothing has changed."""


class ContentFault(IllegalAction):
    """An action set off effects without end. The message names the card."""


def empty_state(world: World, seed: str) -> State:
    """No cards anywhere, before turn 1."""
    constants = world.constants
    hp = world.ruleset.start_hp or constants.max_hp
    return State(world, hp, min(constants.start_energy, constants.max_energy), *rng.streams(seed))


def open_run(world: World, seed: str) -> tuple[State, list[Event]]:
    """A run on its first turn, and the events of the deal."""
    state = empty_state(world, seed)
    state.player_draw = mint_all(state, world.deck)
    state.player_rng = rng.shuffle(state.player_rng, state.player_draw)
    state.between_turns = True
    state.stack.append(START_TURN)
    begin_next_act(state)
    return state, _resolve(state, None)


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
    return _resolve(state, watch)


def _play(state: State, action: Play) -> None:
    for card in state.cards:
        if card.id == action.card:
            break
    else:
        raise IllegalAction(refusal(state, action))
    template = card.template
    energy = template.cost.total
    if energy:
        state.energy -= energy
    bore_keywords = leave_hand(state, card)
    if not template.exhaust:
        state.played.append(card)
    state.events.append(CardPlayed(card, card, energy))
    state.stack.append((template.variants[action.branch or 0].effect, Cause(card, True, action.target, action.cards)))
    if bore_keywords and state.progress:
        clear_due_hazards(state, card)


def _discard(state: State, action: Discard) -> None:
    for hazard in state.hazards:
        if hazard.id == action.card:
            break
    else:
        raise IllegalAction(refusal(state, action))
    energy, hp = discard_price(state, hazard)
    state.energy -= energy
    state.discards_this_turn += 1
    bore_keywords = leave_hand(state, hazard)
    state.events.append(HazardDiscarded(hazard, hazard, energy, hp))
    if state.world.triggers:
        queue_triggers(state, "onAnyDiscarded")
    if hp:
        hurt(state, hp, hazard, "discard")
        if state.status != "playing":
            return
    if bore_keywords and state.progress:
        queue_hook(state, hazard, "onDiscarded")
        clear_due_hazards(state, hazard)
    elif "onDiscarded" in hazard.template.hooks:
        fire_hook(state, hazard, "onDiscarded")


def _choose(state: State, action: Choose) -> None:
    choice, state.choice = state.choice, None
    assert choice is not None
    state.events.append(ChoiceMade(choice.cause.card, action.option))
    if action.option is not None:
        state.stack.append((choice.options[action.option], choice.cause))


def _resolve(state: State, watch: Callable[[State], None] | None) -> list[Event]:
    stack, budget = state.stack, EFFECT_LIMIT
    while stack and state.choice is None:
        if watch:
            watch(state)
        task, cause = stack.pop()
        if task.counts and (budget := budget - 1) < 0:
            name = cause.card.name if cause.card else "A card"
            raise ContentFault(f"{name} set off more than {EFFECT_LIMIT:,} effects. This is a fault in the world.")
        task.resolve(state, cause)
        if state.progress and task.unsettles and state.status == "playing":
            clear_due_hazards(state, cause.card)
    events, state.events = state.events, []
    return events
