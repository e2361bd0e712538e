"""Announcing a moment to all that listens: a hazard's own hook first, and then each trigger in force."""

from typing import ClassVar, get_args

from doorwalker.rules.costs import FullReading
from doorwalker.rules.events import HookFired, HookSkipped
from doorwalker.rules.face_down import look_under
from doorwalker.rules.in_force import in_force, may_be_patched, patches_on, rule_key
from doorwalker.rules.language.selectors import spelled_out
from doorwalker.rules.language.standing import HOOK_AT, Moment, Trigger
from doorwalker.rules.modifiers import fits_print
from doorwalker.rules.sequence import followed_by
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Effect, Hook, Step
from doorwalker.rules.template import Card

ON_LEAVING = ("onCleared", "onDiscarded")


def hook_of(state: State, hazard: Card, hook: Hook) -> tuple[Effect | None, Card | None]:
    """What the hook does with every patch in force, and the card that makes the hazard skip it, if one does."""
    template = hazard.template
    effect, skipped_by = template.hooks.get(hook), None
    if state.world.is_patched and may_be_patched(state, hazard):
        if template.is_back:
            return look_under(state, hazard, lambda under: _unless_skipped(*hook_of(state, under, hook))), None
        for patch, reading in patches_on(state, hazard):
            effect = followed_by(effect, patch.adds[hook]) if hook in patch.adds else effect
            skipped_by = reading.cause.card if hook in patch.skips else skipped_by
    return effect, skipped_by


def _unless_skipped(effect: Effect | None, skipped_by: Card | None) -> Effect | None:
    return None if skipped_by else effect


class FireHook(Step, frozen=True):
    """Fire a hook of the cause's card. Only a hook about leaving fires for a card that has left."""

    hook: Hook
    only_queues: ClassVar[bool] = True

    def resolve(self, state: State, cause: Cause) -> None:
        card, hook = cause.card, self.hook
        assert card is not None
        if hook in ON_LEAVING or card in state.hazards:
            effect, skipped_by = (
                hook_of(state, card, hook) if state.world.is_patched else (card.template.hooks.get(hook), None)
            )
            if effect is None:
                return
            if skipped_by:
                state.events.append(HookSkipped(skipped_by, card, hook))
            else:
                if not (state.face_down and card.template.is_back):  # only what its hook does may be seen
                    state.events.append(HookFired(card, hook))
                state.stack.append((effect, cause))


FIRE = {hook: FireHook(hook) for hook in get_args(Hook)}


def announce(
    state: State, moment: Moment, it: Card | None = None, cost: int | None = None, excess: int = 0, spent: int = 0
) -> None:
    """Put what reacts on the stack, ahead of whatever waits. `it` is the card that the moment is about.

    Conditions and limits are judged now, and not as each resolves.
    """
    world = state.world
    if moment in world.topics:
        bottom = len(state.stack)
        for place, each in enumerate(in_force(state, moment)):
            rule = each.rule
            assert isinstance(rule, Trigger)
            if rule.of and it and not fits_print(spelled_out(rule.of), it.template, world.pools):
                continue
            cause = Cause(each.source, False, each.target, (), it, cost, excess, spent)
            if _fires(state, rule, cause) and (not rule.limit or _within_limit(state, moment, place, rule.limit)):
                state.stack.insert(bottom, (rule.do, cause))
    if it is not None and moment in HOOK_AT:
        hook = HOOK_AT[moment]
        if hook_of(state, it, hook)[0] if world.is_patched else hook in it.template.hooks:
            state.stack.append((FIRE[hook], Cause(it, False, None, (), it, cost, excess, spent)))


def _fires(state: State, trigger: Trigger, cause: Cause) -> bool:
    if trigger.nth or trigger.after:
        so_far = {"play": state.plays_this_turn, "clear": state.clears_this_turn}.get(
            trigger.on, state.discards_this_turn
        )
        if so_far != (trigger.nth or so_far) or so_far <= (trigger.after or 0):
            return False
    if trigger.of and cause.it and cause.card:
        of = spelled_out(trigger.of)
        is_picked = of.pick == "all" or cause.it.id == (cause.card.id if of.pick == "this" else cause.target)
        if not (is_picked and FullReading(state, Cause(cause.card, target=cause.target)).passes(of, cause.it)):
            return False
    return not trigger.when or FullReading(state, cause).holds(trigger.when)


def _within_limit(state: State, moment: Moment, place: int, limit: int) -> bool:
    """Count one more firing, if the limit allows."""
    key = f"{moment}/{rule_key(in_force(state, moment), place)}"
    if state.fired_this_turn.count(key) >= limit:
        return False
    state.fired_this_turn += (key,)
    return True
