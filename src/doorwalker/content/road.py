"""Laying the road over a world that asks for it. Its rules are data, in `worlds/shared/road.json`."""

from msgspec.structs import replace

from doorwalker.content.files import Road
from doorwalker.content.shared import RoadPlan
from doorwalker.rules.effects.flow import AtRandom
from doorwalker.rules.effects.moving import Move
from doorwalker.rules.language.standing import Trigger
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.sequence import Sequence


def on_the_road(ruleset: Ruleset, road: Road, plan: RoadPlan) -> Ruleset:
    """`ruleset` already has the road's cards. This adds its rules, and the world's hazards as the pools they name."""
    names = plan.world_pools
    pools = {
        names.first_elite: (road.first_elite,),
        names.elites: road.elites,
        names.side_hazards: road.side_hazards,
        names.shadow_parts: tuple(part for shadow in road.shadows for part in shadow.parts),
    }
    shadows = tuple(Sequence(tuple(Move("aside", new=part) for part in shadow.parts)) for shadow in road.shadows)
    waiting = Trigger("runStart", AtRandom(shadows), name=plan.shadow_rule.name, says=plan.shadow_rule.says)
    *acts, last = ruleset.acts
    return replace(
        ruleset,
        pools=ruleset.pools | pools,
        rules=(waiting, *plan.rules, *ruleset.rules),
        acts=(*acts, replace(last, rules=(*plan.last_act_rules, *last.rules))),
        own_meters=(*plan.shown_meters, *ruleset.own_meters),
        shadows=road.shadows,
        roles=dict.fromkeys(road.side_hazards, "side")
        | dict.fromkeys((road.first_elite, *road.elites), "elite")
        | dict.fromkeys(pools[names.shadow_parts], "shadow"),
    )
