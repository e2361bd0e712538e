"""What keywords add to a hazard's cost."""

from doorwalker.rules.keywords import bearers, value_on
from doorwalker.rules.language.standing import PersistentModifier
from doorwalker.rules.state import State
from doorwalker.rules.template import Card, Cost, CostLine

NO_KEYWORDS = frozenset[str]()


def taxed_cost(state: State, card: Card) -> Cost:
    """A card's cost before any patch."""
    template, world = card.template, state.world
    if not (state.applied or state.granted or world.authored_taxes) or not template.is_hazard:
        return template.cost
    own, is_only_applied = state.applied.get(card.id), not (state.granted or world.authored_taxes)
    lines = cluster_tax(state, card, template.tax) if template.tax and (own or not is_only_applied) else ()
    present = NO_KEYWORDS.union(*state.applied.values()) if is_only_applied else world.taxes.keys()
    for keyword, tax in () if present.isdisjoint(world.taxes) else world.taxes.items():
        if keyword not in present:
            continue
        if tax.kind == "ClearCostPerSelfKeyword":
            if units := (own and own.get(keyword)) if is_only_applied else value_on(state, card, keyword):
                lines += (CostLine(keyword, tax.cost_per * units, (card.id,)),)
            continue
        causes = bearers(state, keyword)
        if tax.kind == "ClearCostPerKeywordCount":
            units = len(causes)
        else:
            # The bearer is spared on purpose: attention spent on one bargain makes everything else dearer.
            causes.pop(card.id, 0)
            units = sum(causes.values())
        if units:
            lines += (CostLine(keyword, tax.cost_per * units, tuple(causes)),)
    return template.cost.plus(lines) if lines else template.cost


def tax_of_marks(state: State, card: Card) -> tuple[CostLine, ...]:
    """What the keywords that wait on a hazard out of the hand will add to its own cost."""
    return tuple(
        CostLine(keyword, tax.cost_per * value)
        for keyword, value in (card.marks if card.template.is_hazard else ())
        if (tax := state.world.taxes.get(keyword)) and tax.kind == "ClearCostPerSelfKeyword"
    )


def cluster_tax(state: State, hazard: Card, tax: PersistentModifier) -> tuple[CostLine, ...]:
    cluster = bearers(state, tax.keyword)
    if cluster.pop(hazard.id, 0) and cluster:
        return (CostLine(tax.keyword, tax.cost_per_other * len(cluster), tuple(cluster)),)
    return ()
