"""Reading a built-in world's numbers, so that tests assert roles and survive tuning."""

from msgspec.structs import replace

from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules.effects.flow import KeywordGate
from doorwalker.rules.world import World
from tests.support import LIBRARY, Table, built_in


def speaks_of_shadow(rule):
    return getattr(getattr(rule, "cards", None), "pool", None) == "Shadow"


class Cards:
    """A built-in world's own cards."""

    def __init__(self, world_id):
        self.id, self.world, self.folder = world_id, built_in(world_id), LIBRARY.world(world_id)
        self.own = {name: self.world.templates[name] for name in self.folder.cards.card_templates}
        rules = tuple(rule for rule in self.folder.cards.rules if not speaks_of_shadow(rule))
        plain = replace(self.folder.cards, road=None, rules=rules)
        self.off_road = World(build_ruleset(replace(self.folder, cards=plain)))
        self.hazards = [name for name, template in self.own.items() if template.is_hazard]
        self.rewards = [name for name, template in self.own.items() if not template.is_hazard]
        self.acts = [[template.name for template in act] for act in self.world.acts]

    def cost(self, name):
        return self.world.templates[name].cost.total

    def keywords(self, name):
        return self.world.templates[name].keywords

    def effects(self, name, kind=object, hook=None):
        """The card's effects of one kind, however deeply nested, in one hook or anywhere."""
        template = self.world.templates[name]
        roots = [root for at, root in template.hooks.items() if hook in (None, at)]
        roots = roots if template.is_hazard else [template.written.effect]
        return [part for root in roots for part in root.walk() if isinstance(part, kind)]

    def effect(self, name, kind, hook=None):
        return self.effects(name, kind, hook)[0]

    def table(self, *hand, **options):
        return Table(*hand, world=self.id, **{"energy": 5} | options)

    def around_gate(self, name, hook, *cards):
        """Two tables, after that hook of the card has fired: one card short of its gate, then just at it.

        The first hazard is an unmarked Rock, and `cards` are played beforehand.
        """
        gate = self.effect(name, KeywordGate, hook)
        for count in (gate.min - 1, gate.min):
            dearer = {"name": "So that it stands", "hazards": [{"named": name, "cost": 9}]}
            table = self.table("Rock", name, *[f"Idle+{gate.keyword}"] * count, "Tap", *cards, modifiers=[dearer])
            for played in cards:
                table.play(played)
            yield table.play("Tap", at=name) if hook == "onPartialClear" else table.end_turn()
