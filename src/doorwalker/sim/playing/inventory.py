"""What there is to measure in a world, read from its effects. Nothing is known by name."""

from collections.abc import Iterator

from doorwalker.rules.effects.flow import Gate, KeywordGate, Modal
from doorwalker.rules.effects.keywords import ApplyKeyword, RemoveKeyword
from doorwalker.rules.effects.progress import Progress
from doorwalker.rules.effects.rewards import GainCard, OfferBoon
from doorwalker.rules.step import Effect, Place
from doorwalker.rules.template import Template
from doorwalker.rules.world import World
from doorwalker.view.reach import cards_named, in_reach

# A gate's card, where on the card it stands, and its keyword (None for a gate on Progress).
GateKey = tuple[str, Place, str | None]


class Inventory:
    """`cards` are those that can come up in a run, in the order that they were written.

    `rewards` are those that a player can earn or choose. A card that is only ever forced on them is not one.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        reached, parts = in_reach(world)
        self.cards = [template for template in world.templates.values() if template.name in reached]
        forced = {id(effect) for template in self.cards for effect in _forced(template)}
        given = {
            name
            for part in parts
            if isinstance(part, GainCard | OfferBoon) and id(part) not in forced
            for name in cards_named(world, part)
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
