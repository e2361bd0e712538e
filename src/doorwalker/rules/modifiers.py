"""What standing rules that never change do to a world's constants and cards before a run begins."""

from collections.abc import Iterable, Mapping

from msgspec.structs import fields, replace

from doorwalker.rules import text
from doorwalker.rules.cards import HOOK_ATTRIBUTES, AnyCard, HazardCard
from doorwalker.rules.fields import MAX_AMOUNT
from doorwalker.rules.language.selectors import Cards
from doorwalker.rules.language.standing import Adjust, Patch, describe_rules
from doorwalker.rules.ruleset import Constants, Modifier, Ruleset
from doorwalker.rules.sequence import followed_by
from doorwalker.rules.template import Template
from doorwalker.rules.text import Text

AT_LEAST_ONE = {"maxHp", "handSize", "handLimit", "collapseTurn", "discardDivisor"}
ATTRIBUTES = {field.encode_name: field.name for field in fields(Constants)}


def adjusted(constants: Constants, changes: Iterable[Mapping[str, int]]) -> Constants:
    values: dict[str, int] = {}
    for change in changes:
        for name, amount in change.items():
            values[name] = values.get(name, getattr(constants, ATTRIBUTES[name])) + amount
    for name in values.keys() - {"extraBoonsOffered"}:
        values[name] = min(MAX_AMOUNT, max(values[name], int(name in AT_LEAST_ONE)))
    return replace(constants, **{ATTRIBUTES[name]: value for name, value in values.items()})


def changed_constants(ruleset: Ruleset) -> Constants:
    rules = (rule for _, rule in ruleset.standing_rules())
    return adjusted(ruleset.constants, (rule.constants for rule in rules if isinstance(rule, Adjust) and not rule.when))


def fits_print(cards: Cards, template: Template, pools: Mapping[str, frozenset[str]]) -> bool:
    """Whether the template passes the filters that read only what is printed."""
    return not (
        (cards.side and template.is_hazard != (cards.side == "hazard"))
        or (cards.named and cards.named not in (template.base, template.name))
        or (cards.pool and template.base not in pools[cards.pool])
        or (cards.family and template.family != cards.family)
        or (cards.printed and cards.printed not in template.keywords)
        or (cards.role and not (template.is_threat if cards.role == "threat" else template.is_ordinary))
        or (cards.upgradable and not template.upgrade)
    )


def with_patch(written: AnyCard, patch: Patch) -> AnyCard:
    """The card with all of a printable patch but its cost, which a face shows as a line of its own."""
    written = replace(written, keywords=(*written.keywords, *patch.keywords))
    if isinstance(written, HazardCard):
        added = {HOOK_ATTRIBUTES[hook]: effect for hook, effect in patch.adds.items() if hook != "effect"}
        hooks = {attribute: followed_by(getattr(written, attribute), effect) for attribute, effect in added.items()}
        return replace(written, persistent_modifier=written.persistent_modifier or patch.persistent_modifier, **hooks)
    effect = followed_by(written.effect, patch.adds["effect"]) if "effect" in patch.adds else written.effect
    return replace(written, effect=effect, exhaust=written.exhaust if patch.exhaust is None else patch.exhaust)


def describe_modifier(modifier: Modifier) -> list[Text]:
    """One sentence for each thing that it changes."""
    added = text.joined(([text.card(name)] for name in modifier.add_cards), " and ")
    return describe_rules(modifier.as_rules()) + ([text.sentence(["your deck gains ", *added])] if added else [])
