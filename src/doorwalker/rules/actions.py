"""What a player can do: one list of concrete actions, and the reason when an action is not on it."""

from itertools import combinations

from msgspec import Struct

from doorwalker.rules.abilities import abilities
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.in_force import in_force, may_be_patched, patches_on
from doorwalker.rules.meters import unaffordable
from doorwalker.rules.state import State, find
from doorwalker.rules.step import Picks
from doorwalker.rules.template import Card, Variant
from doorwalker.rules.text import count


class _Action(
    Struct, frozen=True, gc=False, tag_field="kind", tag=True, omit_defaults=True, forbid_unknown_fields=True
):
    pass


class Play(_Action, frozen=True):
    """Play a card by id, with its target, its `Modal` branch and the ids of the cards that it picks, ascending."""

    card: int
    target: int | None = None
    branch: int | None = None
    cards: tuple[int, ...] = ()


class Discard(_Action, frozen=True):
    """Pay to leave a hazard behind."""

    card: int


class Activate(_Action, frozen=True):
    """Use an ability, by its index among those in force."""

    ability: int


class Choose(_Action, frozen=True):
    """Answer the pending choice with an option's index, or decline it with None."""

    option: int | None


class EndTurn(_Action, frozen=True):
    """End the turn."""


Action = Play | Discard | Activate | Choose | EndTurn
END_TURN = EndTurn()


def legal_actions(state: State) -> list[Action]:
    """Empty only when the run is over."""
    if state.status != "playing":
        return []
    actions: list[Action] = []
    if choice := state.choice:
        for option in range(len(choice.options)):
            actions.append(Choose(option))
        if choice.may_decline:
            actions.append(Choose(None))
        return actions
    world, energy = state.world, state.energy
    hazards, can_hinder = targets(state) if world.is_patched else state.hazards, world.can_hinder
    for card in state.cards:
        template = card.template
        if can_hinder and (template.meter_costs or may_be_patched(state, card)):
            if hindrance(state, card):
                continue
        elif template.cost.total > energy:
            continue
        if template.only_aims:
            for hazard in hazards:
                actions.append(Play(card.id, hazard.id))
            continue
        for variant in template.variants:
            if variant.picks:
                actions += _picking_plays(state, card, variant.picks, variant)
            elif variant.needs_target:
                for hazard in hazards:
                    actions.append(Play(card.id, hazard.id, variant.branch))
            else:
                actions.append(Play(card.id, None, variant.branch))
    for hazard in state.hazards:
        if hazard.template.discardable:
            actions.append(Discard(hazard.id))
    if world.has_rules and "abilities" in world.topics:
        actions += (Activate(at) for at, ability in enumerate(abilities(state)) if not ability.hindrance(state))
    actions.append(END_TURN)
    return actions


def targets(state: State) -> list[Card]:
    """The hazards that can be aimed at."""
    in_reach = in_force(state, "cards") if state.world.shields_hazards else ()
    rules = tuple([each for each in in_reach if getattr(each.rule, "untargetable", False)])
    face_up = [hazard for hazard in state.hazards if not hazard.template.is_back] if state.face_down else state.hazards
    return [hazard for hazard in face_up if not patches_on(state, hazard, rules)] if rules else face_up


def hindrance(state: State, card: Card) -> str | None:
    """What keeps a player card from being played, whatever it is aimed at: "needs 2 Energy"."""
    patches = patches_on(state, card)
    if any(patch.unplayable for patch, _ in patches):
        return "cannot be played now"
    if (energy := (effective_cost(state, card) if patches else card.template.cost).total) > state.energy:
        return f"needs {energy} Energy"
    return unaffordable(state, card.template.meter_costs)


def _pickable(state: State, played: Card, picks: Picks) -> list[int]:
    others = (card for card in state.cards if card is not played)
    return sorted(card.id for card in others if picks.verb == "discard" or card.template.can_exile)


def _picking_plays(state: State, played: Card, picks: Picks, variant: Variant) -> list[Play]:
    ids = _pickable(state, played, picks)
    aims = [hazard.id for hazard in targets(state)] if variant.needs_target else [None]
    return [
        Play(played.id, target, variant.branch, picked)
        for size in range(picks.least, min(picks.most, len(ids)) + 1)
        for picked in combinations(ids, size)
        for target in aims
    ]


def refusal(state: State, action: Action) -> str | None:
    """Why the action is illegal, or None if it is legal."""
    if action in legal_actions(state):
        return None
    if state.status != "playing":
        return "The run is over."
    if isinstance(action, Choose):
        if not state.choice:
            return "There is nothing to choose."
        if action.option is None:
            return "This choice cannot be declined."
        return f"There is no option {action.option}; they run from 0 to {len(state.choice.options) - 1}."
    if state.choice or isinstance(action, EndTurn):
        return "A choice must be answered first."
    if isinstance(action, Activate):
        if not 0 <= action.ability < len(offered := abilities(state)):
            return f"There is no ability {action.ability}."
        return f"“{offered[action.ability].name}” {offered[action.ability].hindrance(state)}."
    card = find(state.hand, action.card)
    if card is None:
        return "That card is not in your hand."
    if isinstance(action, Discard):
        return f"{card.name} cannot be discarded" + ("." if card.template.is_hazard else ": only hazards can.")
    return _play_refusal(state, card, action)


def _play_refusal(state: State, card: Card, action: Play) -> str:
    template = card.template
    if template.is_hazard:
        return f"{card.name} is a hazard and cannot be played."
    if reason := hindrance(state, card):
        return f"{card.name} {reason}" + (f", and you have {state.energy}." if reason.endswith(" Energy") else ".")
    variant = next((variant for variant in template.variants if variant.branch == action.branch), None)
    if variant is None:
        if template.variants[0].branch is None:
            return f"{card.name} has no branches."
        return f"{card.name} needs a branch from 0 to {len(template.variants) - 1}."
    if variant.needs_target and action.target in state.face_down:
        return "A face-down hazard cannot be aimed at."
    if variant.needs_target and not find(targets(state), action.target):
        return f"{card.name} needs a hazard in hand to aim at."
    if not variant.needs_target and action.target is not None:
        return f"{card.name} takes no target."
    if not variant.picks:
        return f"{card.name} picks no cards."
    least, most = variant.picks.least, variant.picks.most
    span = f"{least} to " * (least != most) + count(most, "other card")
    return f"{card.name} needs {span} of yours that it can {variant.picks.verb}."
