"""Which cards can turn up in a run."""

from doorwalker.rules.effects.decks import AddThreatToWorldDeck
from doorwalker.rules.effects.forks import Stop
from doorwalker.rules.effects.moving import Move
from doorwalker.rules.effects.rewards import OfferBoon
from doorwalker.rules.fields import Data, parts_of
from doorwalker.rules.world import World


def in_reach(world: World) -> tuple[set[str], list[Data]]:
    """The names of those cards, and every part of them and of the world's rules."""
    ruleset = world.ruleset
    owners = (ruleset.rules, ruleset.acts, ruleset.modifiers, tuple(ruleset.meters[n] for n in ruleset.own_meters))
    parts = list(parts_of(owners))
    waiting = [ruleset.threat, *(template.name for pile in (world.deck, *world.acts) for template in pile)]
    waiting += [name for part in parts for name in cards_named(world, part)]
    reached: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            own = list(parts_of(world.templates[name].written))
            parts += own
            waiting += [named for part in own for named in cards_named(world, part)]
    return reached, parts


def cards_named(world: World, part: Data) -> tuple[str, ...]:
    ruleset = world.ruleset
    if isinstance(part, OfferBoon):
        return ruleset.pools[part.set_id]
    if isinstance(part, Move | Stop) and part.pool:
        return ruleset.pools[part.pool]
    if isinstance(part, AddThreatToWorldDeck):
        return tuple(act.threat for act in ruleset.acts if act.threat)
    return (name,) if (name := getattr(part, "template", None) or getattr(part, "new", None)) else ()
