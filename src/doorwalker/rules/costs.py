"""What a card costs. Faces, previews, discard prices, bots and resolution all ask here."""

from doorwalker.rules.in_force import constants_now, may_be_patched, patches_on
from doorwalker.rules.language.amounts import Scaled
from doorwalker.rules.reading import Reading
from doorwalker.rules.state import Cause, State
from doorwalker.rules.taxes import cluster_tax, taxed_cost
from doorwalker.rules.template import Card, Cost, CostLine

DISCARD_TERMS = frozenset({"discardDivisor", "discardSurcharge", "firstDiscardDiscount"})


def effective_cost(state: State, hazard: Card) -> Cost:
    """A hazard's cost in Progress, or a player card's in Energy, with its breakdown. A back's is 0. Pure."""
    if state.face_down and hazard.template.is_back:
        return hazard.template.cost
    world = state.world
    cost = taxed_cost(state, hazard) if state.applied or state.granted or world.authored_taxes else hazard.template.cost
    if not (world.is_patched and may_be_patched(state, hazard)):
        return cost
    tax, freed_by = hazard.template.tax, None
    for patch, reading in patches_on(state, hazard):
        assert reading.cause.card
        owner = patch.name or reading.cause.card.name
        if change := reading.signed(patch.cost):
            cost = cost.plus((CostLine(owner, change),))
        if patch.persistent_modifier and not tax and hazard.template.is_hazard:
            cost = cost.plus(cluster_tax(state, hazard, tax := patch.persistent_modifier))
        freed_by = owner if patch.free else freed_by
    return cost.plus((CostLine(freed_by, -cost.total),)) if freed_by and cost.total else cost


def discard_price(state: State, hazard: Card, cost: Cost | None = None) -> tuple[int, int]:
    """The Energy to pay, and the HP for any Energy that is missing. Give its effective `cost` if that is at hand."""
    cost = cost or effective_cost(state, hazard)
    world = state.world
    constants = constants_now(state, DISCARD_TERMS) if world.has_rules else world.constants
    price = -(-cost.total // constants.discard_divisor) + constants.discard_surcharge
    if constants.first_discard_discount and not state.discards_this_turn:
        price -= constants.first_discard_discount
    if world.is_patched:
        for patch, _ in patches_on(state, hazard):
            price += patch.discard_price
    energy = state.energy
    return (price if price > 0 else 0, 0) if price <= energy else (energy, price - energy)


class FullReading(Reading):
    """A reading for effects and triggers, in which costs are as the table shows them."""

    __slots__ = ()

    def cost(self, card: Card) -> Cost:
        return effective_cost(self.state, card)


def amount_of(state: State, cause: Cause, amount: int | Scaled) -> int:
    """Never below 0."""
    return amount if isinstance(amount, int) else max(0, FullReading(state, cause).signed(amount))
