"""A ruleset made ready to play."""

from doorwalker.rules.cards import HazardCard, PlayerCard
from doorwalker.rules.effects.nothing import NOTHING
from doorwalker.rules.modifiers import changed_constants, changed_hazard
from doorwalker.rules.ruleset import Moment, Ruleset
from doorwalker.rules.step import Effect
from doorwalker.rules.template import Card, CostLine, Template


class World:
    """The cards, acts and constants that runs are played with. It never changes, so runs share it."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.constants = changed_constants(ruleset)
        self.templates = {name: self._template(name) for name in ruleset.card_templates}
        added = [name for modifier in ruleset.modifiers for name in modifier.add_cards]
        self.deck = tuple(self.templates[name] for name in (*ruleset.deck, *added))
        self.acts = tuple(
            tuple(self.templates[entry.template_id] for entry in act.cards for _ in range(entry.count))
            for act in ruleset.acts
        )
        self.closer = self.templates[ruleset.closer]
        self.persistent = frozenset(name for name, keyword in ruleset.keywords.items() if keyword.persistent)
        self.taxes = {
            name: keyword.cost_modifier for name, keyword in ruleset.keywords.items() if keyword.cost_modifier
        }
        self.authored = frozenset(name for template in self.templates.values() for name in template.keywords)
        self.authored_on_player_cards = frozenset(
            name for template in self.templates.values() if not template.is_hazard for name in template.keywords
        )
        clustering = {template.tax.keyword for template in self.templates.values() if template.tax}
        self.has_authored_taxes = not self.authored.isdisjoint({*self.taxes, *clustering})
        rates = [tax.cost_per for tax in self.taxes.values()]
        rates += [template.tax.cost_per_other for template in self.templates.values() if template.tax]
        self.has_discounts = any(rate < 0 for rate in rates)
        # A modifier's triggers need a source to name, so each modifier gets a card that is in no pile.
        self.modifier_cards: dict[str, Card] = {}
        self.triggers: dict[Moment, list[tuple[Effect, Card]]] = {}
        for modifier in ruleset.modifiers:
            name = modifier.name
            while name in self.templates:  # a save knows a card by its name alone
                name += " (rule)"
            source = self.modifier_cards.setdefault(name, Card(-1, Template(name, PlayerCard(NOTHING))))
            for moment, effect in modifier.triggers.items():
                self.triggers.setdefault(moment, []).append((effect, source))

    def _template(self, name: str) -> Template:
        written = self.ruleset.card_templates[name]
        if not isinstance(written, HazardCard):
            return Template(name, written)
        changed, surcharges = changed_hazard(self.ruleset, name, written)
        return Template(name, changed, tuple(CostLine(*line) for line in surcharges))

    def threat(self, act: int) -> Template:
        """That act's own threat, or else the world's."""
        acts = self.ruleset.acts
        return self.templates[(0 <= act < len(acts) and acts[act].threat) or self.ruleset.threat]
