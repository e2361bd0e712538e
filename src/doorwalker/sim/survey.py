"""What there is to measure in a world, read from its effects. Nothing is known by name."""

from collections.abc import Iterator

from doorwalker.rules.effects.decks import AddThreatToWorldDeck
from doorwalker.rules.effects.flow import Gate, KeywordGate
from doorwalker.rules.effects.keywords import ApplyKeyword, RemoveKeyword
from doorwalker.rules.effects.progress import Progress
from doorwalker.rules.effects.rewards import GainCard, OfferBoon
from doorwalker.rules.step import Effect, Place
from doorwalker.rules.template import Template
from doorwalker.rules.world import World

# A gate's card, where on the card it stands, and its keyword (None for a gate on Progress).
GateKey = tuple[str, Place, str | None]


def placed_effects(template: Template) -> Iterator[tuple[Place, Effect]]:
    """Every effect on the card, nested ones included."""
    for hook, effect in template.hooks.items():
        yield from ((hook, part) for part in effect.walk())
    for way in template.variants:
        yield from (("effect", part) for part in way.effect.walk())


class Survey:
    """`cards` are those that can come up in a run, in the order that they were written."""

    def __init__(self, world: World) -> None:
        self.world = world
        reached, effects = self._reach()
        self.cards = [template for name, template in world.templates.items() if name in reached]
        given = {name for e in effects if isinstance(e, GainCard | OfferBoon) for name in self._cards_named(e)}
        self.rewards = [template.name for template in self.cards if template.name in given]
        self.applied_keywords = sorted({effect.keyword for effect in effects if isinstance(effect, ApplyKeyword)})
        self.gates: list[GateKey] = [
            (template.name, place, effect.keyword if isinstance(effect, KeywordGate) else None)
            for template in self.cards
            for place, effect in placed_effects(template)
            if isinstance(effect, Gate)
        ]
        # A valve is a player card that strips an applied keyword, or has a bonus against one.
        self.valves = {t.name: eased for t in world.templates.values() if (eased := self._eases(t))}

    def _reach(self) -> tuple[set[str], list[Effect]]:
        world = self.world
        effects = [part for triggers in world.triggers.values() for effect, _ in triggers for part in effect.walk()]
        waiting = [world.ruleset.threat, *(template.name for pile in (world.deck, *world.acts) for template in pile)]
        waiting += [name for effect in effects for name in self._cards_named(effect)]
        reached: set[str] = set()
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                for _, effect in placed_effects(world.templates[name]):
                    effects.append(effect)
                    waiting += self._cards_named(effect)
        return reached, effects

    def _cards_named(self, effect: Effect) -> tuple[str, ...]:
        ruleset = self.world.ruleset
        if isinstance(effect, OfferBoon):
            return ruleset.pools[effect.set_id]
        if isinstance(effect, AddThreatToWorldDeck):
            return tuple(act.threat for act in ruleset.acts if act.threat)
        return (name,) if (name := getattr(effect, "template", None)) else ()

    def _eases(self, template: Template) -> set[str]:
        effects = [effect for place, effect in placed_effects(template) if place == "effect"]
        stripped = {effect.keyword for effect in effects if isinstance(effect, RemoveKeyword)}
        favoured = {effect.bonus.tag for effect in effects if isinstance(effect, Progress) and effect.bonus}
        return (stripped | favoured).intersection(self.applied_keywords)
