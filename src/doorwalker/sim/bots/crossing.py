"""What a bot that judges positions decides at a Journey's Door."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from doorwalker.rules.engine import empty_state
from doorwalker.rules.journey import Cross, Loadout, Perk, Route, carriable, leg_ruleset, next_loadout, room
from doorwalker.rules.modifiers import changed_constants
from doorwalker.rules.piles import mint_all
from doorwalker.rules.state import State
from doorwalker.rules.world import World
from doorwalker.sim.bots.judge import Judge

UNKNOWN_RULE = 0.2  # the weight of a Keepsake that no study has met
AWAY_FROM_HOME = 0.3  # in log odds: what a world's own card is taken to lose in another, where no study has seen it


def best_crossing(
    route: Route, loadout: Loadout, won: State, options: list[Perk], world_id: str, judge_of: Callable[[World], Judge]
) -> Cross:
    """Whatever leaves the best opening in that world: first the cards to carry, then the perk."""
    ahead = partial(next_loadout, route, loadout, won, world_id=world_id)
    # With the starter deck, since the judge hopes for more from a card that is not in it.
    world = World(leg_ruleset(route, replace(ahead((), None), deck=route.legs[0].deck)))
    judge, at_home = judge_of(world), route.legs[route.place_of(world_id)].card_templates

    def worth(deck: tuple[str, ...], hp: int) -> float:
        state = empty_state(world, "")
        state.player_draw = mint_all(state, tuple(world.templates[name] for name in deck))
        state.hp, state.gained = hp, tuple(world.templates[name].base for name in (*deck, *world.ruleset.habits))
        return judge(state) - AWAY_FROM_HOME * sum(name not in at_home for name in state.gained[: len(deck)])

    def worth_of_perk(perk: Perk) -> float:
        after = ahead(carry, perk)
        ruleset = leg_ruleset(route, after)
        taken = [route.keepsakes[key].name for key in after.keepsakes if key not in ahead((), None).keepsakes]
        rules = [judge.weights.get(f"{kind}: {name}", UNKNOWN_RULE) for name in taken for kind in ("rule", "rule, far")]
        return worth(after.deck, ruleset.start_hp or changed_constants(ruleset).max_hp) + sum(rules)

    kept, carry = () if route.itinerary else loadout.deck, carriable(route, won)
    while len(carry) > room(route, loadout):
        fewer = (tuple((Counter(carry) - Counter([name])).elements()) for name in dict.fromkeys(carry))
        carry = max(fewer, key=lambda cards: worth((*kept, *cards), world.constants.max_hp))
    return Cross(carry, max(options, key=worth_of_perk), world_id)
