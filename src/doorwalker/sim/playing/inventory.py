"""What there is to measure in a world, read from its effects. Nothing is known by name."""

from collections.abc import Iterator

from doorwalker.rules.effects.decks import AddThreatToWorldDeck
from doorwalker.rules.effects.flow import Gate, KeywordGate, Modal
from doorwalker.rules.effects.forks import Stop
from doorwalker.rules.effects.keywords import ApplyKeyword, RemoveKeyword
from doorwalker.rules.effects.moving import Move
from doorwalker.rules.effects.progress import Progress
from doorwalker.rules.effects.rewards import GainCard, OfferBoon
from doorwalker.rules.fields import Data, parts_of
from doorwalker.rules.step import Effect, Place
from doorwalker.rules.template import Template
from doorwalker.rules.world import World

# A gate's card, where on the card it stands, and its keyword (None for a gate on Progress).
GateKey = tuple[str, Place, str | None]


class Inventory:
    """`cards` are those that can come up in a run, in the order that they were written.

    `rewards` are those that a player can earn or choose. A card that is only ever forced on them is not one.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        reached, parts = self._reach()
        self.cards = [template for template in world.templates.values() if template.name in reached]
        forced = {id(effect) for template in self.cards for effect in _forced(template)}
        given = {
            name
            for part in parts
            if isinstance(part, GainCard | OfferBoon) and id(part) not in forced
            for name in self._cards_named(part)
        }
        self.rewards = [template.name for template in self.cards if template.name in given]
        self.applied_keywords = sorted({part.keyword for part in parts if isinstance(part, ApplyKeyword)})
        self.gates: list[GateKey] = [
            (template.name, place, effect.keyword if isinstance(effect, KeywordGate) else None)
            for template in self.cards
            for place, effect in template.effects()
            if isinstance(effect, Gate)
        ]
        # A valve is a player card that strips an applied keyword, or has a bonus against one.
        self.valves = {
            t.name: eased for t in world.templates.values() if t.name == t.base and (eased := self._eases(t))
        }

    def _reach(self) -> tuple[set[str], list[Data]]:
        world, ruleset = self.world, self.world.ruleset
        owners = (ruleset.rules, ruleset.acts, ruleset.modifiers, tuple(ruleset.meters[n] for n in ruleset.own_meters))
        parts = list(parts_of(owners))
        waiting = [ruleset.threat, *(template.name for pile in (world.deck, *world.acts) for template in pile)]
        waiting += [name for part in parts for name in self._cards_named(part)]
        reached: set[str] = set()
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                own = list(parts_of(world.templates[name].written))
                parts += own
                waiting += [named for part in own for named in self._cards_named(part)]
        return reached, parts

    def _cards_named(self, part: Data) -> tuple[str, ...]:
        ruleset = self.world.ruleset
        if isinstance(part, OfferBoon):
            return ruleset.pools[part.set_id]
        if isinstance(part, Move | Stop) and part.pool:
            return ruleset.pools[part.pool]
        if isinstance(part, AddThreatToWorldDeck):
            return tuple(act.threat for act in ruleset.acts if act.threat)
        return (name,) if (name := getattr(part, "template", None) or getattr(part, "new", None)) else ()

    def _eases(self, template: Template) -> set[str]:
        effects = [effect for place, effect in template.effects() if place == "effect"]
        stripped = {effect.keyword for effect in effects if isinstance(effect, RemoveKeyword)}
        favoured = {effect.bonus.tag for effect in effects if isinstance(effect, Progress) and effect.bonus}
        return (stripped | favoured).intersection(self.applied_keywords)


def _forced(template: Template) -> Iterator[Effect]:
    """Each `GainCard` that a hazard does to the player unasked, other than as the prize for clearing it."""
    waiting = [effect for hook, effect in template.hooks.items() if hook != "onCleared"]
    for effect in waiting:
        waiting += () if isinstance(effect, Modal) else effect.children()
        if isinstance(effect, GainCard):
            yield effect
