"""What a hazard costs. Faces, previews, discard prices, bots and resolution all ask here."""

from doorwalker.rules.keywords import bearers, value_on
from doorwalker.rules.state import State
from doorwalker.rules.template import Card, Cost, CostLine


def effective_cost(state: State, hazard: Card) -> Cost:
    """The total, with its breakdown. Pure."""
    template, world = hazard.template, state.world
    if not state.applied and not world.has_authored_taxes:
        return template.cost
    lines: tuple[CostLine, ...] = ()
    if template.tax and (hazard.id in state.applied or world.has_authored_taxes):
        cluster = bearers(state, template.tax.keyword)
        if cluster.pop(hazard.id, 0) and cluster:
            lines = (CostLine(template.tax.keyword, template.tax.cost_per_other * len(cluster), tuple(cluster)),)
    for keyword, tax in world.taxes.items() if world.has_authored_taxes or _tax_applied(state) else ():
        if tax.kind == "ClearCostPerSelfKeyword":
            if units := value_on(state, hazard, keyword):
                lines += (CostLine(keyword, tax.cost_per * units, (hazard.id,)),)
            continue
        causes = bearers(state, keyword)
        if not causes:
            continue
        if tax.kind == "ClearCostPerKeywordCount":
            units = len(causes)
        else:
            # The bearer is spared on purpose: attention spent on one bargain makes everything else dearer.
            causes.pop(hazard.id, 0)
            units = sum(causes.values())
        if units:
            lines += (CostLine(keyword, tax.cost_per * units, tuple(causes)),)
    if not lines:
        return template.cost
    lines = template.cost.lines + lines
    total = printed = template.cost.printed
    for line in lines:
        total += line.amount
    return Cost(total if total > 0 else 0, printed, lines)


def _tax_applied(state: State) -> bool:
    """Whether any applied keyword has a cost modifier."""
    for applied in state.applied.values():
        for keyword in applied:
            if keyword in state.world.taxes:
                return True
    return False


def discard_price(state: State, hazard: Card) -> tuple[int, int]:
    """The Energy to pay, and the HP for any Energy that is missing."""
    constants = state.world.constants
    price = -(-effective_cost(state, hazard).total // constants.discard_divisor) + constants.discard_surcharge
    if constants.first_discard_discount and not state.discards_this_turn:
        price = max(0, price - constants.first_discard_discount)
    energy = state.energy
    return (price, 0) if price <= energy else (energy, price - energy)
