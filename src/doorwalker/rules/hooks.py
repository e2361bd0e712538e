"""Putting a hazard's hooks and the modifiers' triggers on the stack."""

from typing import get_args

from doorwalker.rules.events import HookFired
from doorwalker.rules.ruleset import Moment
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Hook, Step
from doorwalker.rules.template import Card


class FireHook(Step, frozen=True):
    """Fire a hook of the cause's card. Only a hook about leaving fires for a card that has left."""

    unsettles = False
    hook: Hook

    def resolve(self, state: State, cause: Cause) -> None:
        card, hook = cause.card, self.hook
        assert card is not None
        if hook in ON_LEAVING or card in state.hazards:
            state.events.append(HookFired(card, hook))
            state.stack.append((card.template.hooks[hook], cause))


ON_LEAVING = ("onCleared", "onDiscarded")
FIRE = {hook: FireHook(hook) for hook in get_args(Hook)}


def queue_hook(state: State, hazard: Card, hook: Hook) -> None:
    """It resolves before whatever already waits."""
    if hook in hazard.template.hooks:
        state.stack.append((FIRE[hook], Cause(hazard)))


def fire_hook(state: State, hazard: Card, hook: Hook) -> None:
    """Fire a hook that the hazard has, without queueing it: only where no clear can be due first."""
    state.events.append(HookFired(hazard, hook))
    state.stack.append((hazard.template.hooks[hook], Cause(hazard)))


def queue_triggers(state: State, moment: Moment) -> None:
    triggers = state.world.triggers
    if moment in triggers:
        state.stack += [(effect, Cause(source)) for effect, source in reversed(triggers[moment])]
