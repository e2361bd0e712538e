"""Which cards can turn up in a run."""

from collections.abc import Iterator, Mapping

from doorwalker.rules.cards import CardUpgrade, WrittenCard
from doorwalker.rules.effects.decks import AddThreatToWorldDeck
from doorwalker.rules.effects.forks import Stop
from doorwalker.rules.effects.keywords import ApplyKeyword
from doorwalker.rules.effects.lasting import ChangeMeter
from doorwalker.rules.effects.moving import Move
from doorwalker.rules.effects.rewards import OfferBoon
from doorwalker.rules.fields import Data, parts_of, split_keyword
from doorwalker.rules.language.standing import Patch
from doorwalker.rules.world import World


def in_reach(world: World) -> tuple[set[str], list[Data]]:
    """The names of those cards, and every part of them, of the world's rules, and of the keywords and meters in use."""
    ruleset = world.ruleset
    dealt = [template.name for pile in (world.deck, *world.acts) for template in pile]
    waiting = [("card", name) for name in (ruleset.threat, *dealt, *ruleset.habits)]
    waiting += [("meter", name) for name in ruleset.own_meters]
    parts = list(parts_of((ruleset.rules, ruleset.acts, ruleset.modifiers)))
    waiting += [named for part in parts for named in _brought_in(world, part)]
    definitions: dict[str, Mapping[str, Data]] = {
        "card": {name: template.written for name, template in world.templates.items()},
        "keyword": ruleset.keywords,
        "meter": ruleset.meters,
    }
    reached: set[tuple[str, str]] = set()
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached.add(key)
            own = list(parts_of(definitions[key[0]].get(key[1])))
            parts += own
            waiting += [named for part in own for named in _brought_in(world, part)]
    return {name for kind, name in reached if kind == "card"}, parts


def _brought_in(world: World, part: Data) -> Iterator[tuple[str, str]]:
    """The cards, keywords and meters that this part puts into play, each by its kind and name."""
    yield from (("card", name) for name in cards_named(world, part))
    match part:
        case WrittenCard(keywords=borne) | CardUpgrade(keywords=borne) | Patch(keywords=borne) | Move(marks=borne):
            yield from (("keyword", split_keyword(written)[0]) for written in borne or ())
        case ApplyKeyword(keyword=keyword):
            yield "keyword", keyword
        case ChangeMeter(meter=meter):
            yield "meter", meter


def cards_named(world: World, part: Data) -> tuple[str, ...]:
    ruleset = world.ruleset
    if isinstance(part, OfferBoon):
        return ruleset.pools[part.set_id]
    if isinstance(part, Move | Stop) and part.pool:
        return ruleset.pools[part.pool]
    if isinstance(part, AddThreatToWorldDeck):
        return tuple(act.threat for act in ruleset.acts if act.threat)
    return (name,) if (name := getattr(part, "template", None) or getattr(part, "new", None)) else ()
