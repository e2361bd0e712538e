"""Moves that a standing rule offers, which need no card in hand."""

from msgspec import Struct

from doorwalker.rules import text
from doorwalker.rules.costs import FullReading
from doorwalker.rules.events import Event
from doorwalker.rules.in_force import in_force, rule_key
from doorwalker.rules.language.standing import Ability
from doorwalker.rules.meters import change_meter, unaffordable
from doorwalker.rules.state import Cause, State
from doorwalker.rules.text import Text


class AbilityUsed(Event, frozen=True):
    ability: str
    energy: int

    def tell(self) -> Text:
        price: Text = [" for ", text.energy(self.energy)] if self.energy else []
        return [f"you choose “{self.ability}”", *price]


class OfferedAbility(Struct, frozen=True):
    """`key` stays the same while other abilities come and go."""

    rule: Ability
    cause: Cause
    name: str
    key: str

    def uses_left(self, state: State) -> int:
        return self.rule.limit - state.abilities_this_turn.count(self.key)

    def is_used_up(self, state: State) -> bool:
        return self.uses_left(state) <= 0

    def hindrance(self, state: State) -> str | None:
        """What keeps it from being used: "needs 1 Energy"."""
        rule = self.rule
        if self.is_used_up(state):
            return "has been used this turn"
        if rule.when and not FullReading(state, self.cause).holds(rule.when):
            return "cannot be used now"
        if rule.energy_cost > state.energy:
            return f"needs {rule.energy_cost} Energy"
        return unaffordable(state, rule.meter_costs)

    def use(self, state: State) -> None:
        price, cause = self.rule.energy_cost, self.cause
        state.energy -= price
        state.abilities_this_turn += (self.key,)
        state.events.append(AbilityUsed(cause.card, self.name, price))
        state.stack.append((self.rule.do, Cause(cause.card, target=cause.target, spent=price)))
        for name, amount in self.rule.meter_costs.items():
            change_meter(state, name, -amount, cause.card)


def abilities(state: State) -> list[OfferedAbility]:
    """Every ability in force, usable or not. An `Activate` action gives an index into these."""
    rules, offered = in_force(state, "abilities"), []
    for place, each in enumerate(rules):
        assert isinstance(each.rule, Ability)
        owner, key = each.source, rule_key(rules, place)
        offered.append(OfferedAbility(each.rule, Cause(owner, target=each.target), each.rule.name or owner.name, key))
    return offered
