"""The abilities in force, as the table offers them."""

from doorwalker.rules import text
from doorwalker.rules.abilities import abilities
from doorwalker.rules.state import State
from doorwalker.rules.text import Text
from doorwalker.view.shape import Shown


class AbilityView(Shown, frozen=True):
    name: str
    energy: int
    text: Text
    used: bool
    meter_costs: dict[str, int]
    limit: int
    uses_left: int


def ability_views(state: State) -> list[AbilityView]:
    return [
        AbilityView(
            each.name,
            each.rule.energy_cost,
            text.sentence(each.rule.outcome()),
            each.is_used_up(state),
            each.rule.meter_costs,
            each.rule.limit,
            each.uses_left(state),
        )
        for each in abilities(state)
    ]
