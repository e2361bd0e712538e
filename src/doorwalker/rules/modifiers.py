"""What a `Modifier` does to constants and hazards, and how that reads."""

from collections.abc import Callable

from msgspec import convert, to_builtins
from msgspec.structs import replace

from doorwalker.rules import text
from doorwalker.rules.cards import HazardCard, PersistentModifier
from doorwalker.rules.effects.flow import Sequence
from doorwalker.rules.fields import MAX_AMOUNT, split_keyword
from doorwalker.rules.ruleset import Constants, HazardChange, Modifier, Moment, Ruleset
from doorwalker.rules.step import Hook
from doorwalker.rules.text import Text

AT_LEAST_ONE = {"maxHp", "handSize", "handLimit", "collapseTurn", "discardDivisor"}

CONSTANT_WORDING: dict[str, Callable[[int], Text]] = {
    "maxHp": lambda n: [f"{n:+} maximum ", text.Term("hp", "HP")],
    "startEnergy": lambda n: [f"{n:+} starting ", text.Term("energy", "Energy")],
    "maxEnergy": lambda n: [f"you can bank {abs(n)} {'more' if n > 0 else 'less'} ", text.Term("energy", "Energy")],
    "energyPerTurn": lambda n: [f"{n:+} ", text.Term("energy", "Energy"), " each turn"],
    "handSize": lambda n: [f"{n:+} hand {'slot' if abs(n) == 1 else 'slots'}"],
    "collapseTurn": lambda n: [f"the world collapses {text.count(abs(n), 'turn')} {'later' if n > 0 else 'sooner'}"],
    "calmHazardDraws": lambda n: [f"{n:+} to the hazards dealt while you hold few"],
    "calmHazardCount": lambda n: [f"the world keeps dealing two hazards while you hold {n:+} more"],
    "busyHazardDraws": lambda n: [f"{n:+} to the hazards dealt while you hold many"],
    "discardSurcharge": lambda n: [f"every discard costs {n:+}"],
    "firstDiscardDiscount": lambda n: [f"the first discard each turn costs {n} less"],
    "progressKept": lambda n: ["each hazard keeps up to ", text.progress(n), " between turns"],
    "extraBoonsOffered": lambda n: [f"offers show {abs(n)} {'more' if n > 0 else 'fewer'} to choose from"],
}

MOMENT_WORDING: dict[Moment, str] = {
    "onActStart": "as each act begins",
    "onTurnStart": "at the start of each turn",
    "onAnyCleared": "when you clear a hazard",
    "onAnyDiscarded": "when you discard a hazard",
}

HOOK_WORDING: dict[Hook, str] = {
    "onDraw": "when drawn",
    "onEndOfTurn": "at the end of the turn",
    "onPartialClear": "when partly cleared",
    "onCleared": "when cleared",
    "onDiscarded": "when discarded",
}


def changed_constants(ruleset: Ruleset) -> Constants:
    values: dict[str, int] = to_builtins(ruleset.constants)
    for modifier in ruleset.modifiers:
        for name, change in modifier.constants.items():
            values[name] += change
    for name in values.keys() - {"extraBoonsOffered"}:
        values[name] = min(MAX_AMOUNT, max(values[name], int(name in AT_LEAST_ONE)))
    return convert(values, Constants)


def changed_hazard(ruleset: Ruleset, name: str, hazard: HazardCard) -> tuple[HazardCard, list[tuple[str, int]]]:
    """The hazard with its added hooks, and each change to its cost beside the modifier's name."""
    surcharges = []
    for modifier in ruleset.modifiers:
        for change in modifier.hazards:
            if not _matches(change, ruleset, name, hazard):
                continue
            if change.cost:
                surcharges.append((modifier.name, change.cost))
            hooks = hazard.hooks()
            for hook, added in change.hooks.items():
                hooks[hook] = Sequence((hooks[hook], added)) if hook in hooks else added
            attributes = dict(zip(hazard.__struct_encode_fields__, hazard.__struct_fields__, strict=True))
            hazard = replace(
                hazard,
                persistent_modifier=hazard.persistent_modifier or change.persistent_modifier,
                **{attributes[hook]: effect for hook, effect in hooks.items()},
            )
    return hazard, surcharges


def _matches(change: HazardChange, ruleset: Ruleset, name: str, hazard: HazardCard) -> bool:
    if change.named:
        return name == change.named
    if name in (ruleset.closer, ruleset.door):
        return False
    if change.threats:
        return name == ruleset.threat or any(name == act.threat for act in ruleset.acts)
    return change.keyword is None or any(split_keyword(word)[0] == change.keyword for word in hazard.keywords)


def describe_cluster_tax(tax: PersistentModifier) -> Text:
    return [f"costs {tax.cost_per_other:+} for each other card with ", text.keyword(tax.keyword)]


def describe_modifier(modifier: Modifier) -> list[Text]:
    """One sentence for each thing that it changes."""
    clauses = [CONSTANT_WORDING[name](change) for name, change in modifier.constants.items()]
    clauses += [[f"{MOMENT_WORDING[when]}, ", *effect.describe(False)] for when, effect in modifier.triggers.items()]
    for change in modifier.hazards:
        who = _describe_match(change)
        if change.cost:
            clauses.append([*who, f" costs {abs(change.cost)} {'more' if change.cost > 0 else 'less'}"])
        for hook, effect in change.hooks.items():
            clauses.append([*who, f", {HOOK_WORDING[hook]}: ", *effect.describe(False)])
        if tax := change.persistent_modifier:
            clauses.append([*who, " with ", text.keyword(tax.keyword), " ", *describe_cluster_tax(tax)])
    if modifier.add_cards:
        clauses.append(["your deck gains ", *text.joined(([text.card(n)] for n in modifier.add_cards), " and ")])
    return [text.sentence(clause) for clause in clauses]


def _describe_match(change: HazardChange) -> Text:
    if change.named:
        return [text.card(change.named)]
    if change.threats:
        return [text.Term("threat", "Each threat")]
    if change.keyword:
        return ["each ", text.keyword(change.keyword), " hazard of the world"]
    return ["each hazard of the world"]
