"""A ruleset made ready to play."""

from collections.abc import Iterable

from msgspec import Struct

from doorwalker.rules.cards import UPGRADE_MARK, AnyCard, HazardCard, PlayerCard
from doorwalker.rules.fields import parts_of
from doorwalker.rules.language.amounts import Measure
from doorwalker.rules.language.selectors import Cards, spelled_out
from doorwalker.rules.language.standing import Adjust, AnyRule, Patch, StandingRule, Topic
from doorwalker.rules.modifiers import changed_constants, fits_print, with_patch
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.sequence import NOTHING
from doorwalker.rules.template import Card, CostLine, Template, by_topic

NO_ID = -1
MAXIMUMS = frozenset({"maxHp", "maxEnergy"})


class RuleInForce(Struct, frozen=True, gc=False, omit_defaults=True):
    """A standing rule with its owner. One that a played card left behind keeps that card's `target`."""

    rule: AnyRule
    source: Card
    target: int | None = None
    until: str = "run"


RulesByTopic = dict[Topic, tuple[RuleInForce, ...]]


def with_rules(topics: RulesByTopic, added: Iterable[RuleInForce]) -> RulesByTopic:
    topics = dict(topics)
    for each in added:
        topics[each.rule.topic] = (*topics.get(each.rule.topic, ()), each)
    return topics


BACK_NAME = "Face-down hazard"  # how the name of every back begins


class World:
    """The cards, acts and constants that runs are played with. It never changes, so runs share it."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.constants = changed_constants(ruleset)
        self.pools = {name: frozenset(cards) for name, cards in ruleset.pools.items()}
        self._make_templates()
        added = [name for modifier in ruleset.modifiers for name in modifier.add_cards]
        self.deck = tuple(self.templates[name] for name in (*ruleset.deck, *added))
        self.acts = tuple(
            tuple(self.templates[entry.template_id] for entry in act.cards for _ in range(entry.count))
            for act in ruleset.acts
        )
        self.closer = self.templates[ruleset.closer]
        self._index_keywords()
        self._index_rules()
        self._make_backs()

    def _make_templates(self) -> None:
        written = self.ruleset.card_templates
        self._patches = [
            (owner, rule)
            for owner, rule in self.ruleset.standing_rules()
            if isinstance(rule, Patch) and rule.can_be_printed
        ]
        self.templates = {name: self._template(name, name, card) for name, card in written.items()}
        for name, card in written.items():
            if isinstance(card, PlayerCard) and card.upgrade:
                better = self._template(name + UPGRADE_MARK, name, card.upgraded())
                self.templates[name].upgrade = self.templates.setdefault(better.name, better)

    def _template(self, name: str, base: str, written: AnyCard) -> Template:
        ruleset = self.ruleset

        def made(card: AnyCard, surcharges: tuple[CostLine, ...]) -> Template:
            template = Template(name, card, surcharges)
            template.base, template.is_closer = base, name == ruleset.closer
            template.is_ordinary = template.is_hazard and name not in (ruleset.closer, ruleset.door)
            threats = (ruleset.threat, *(act.threat for act in ruleset.acts))
            template.is_threat = template.is_ordinary and name in threats
            return template

        plain = made(written, ())
        fitting = [each for each in self._patches if fits_print(spelled_out(each[1].cards), plain, self.pools)]
        for _, patch in fitting:
            written = with_patch(written, patch)
        lines = tuple(CostLine(owner, cost) for owner, patch in fitting if isinstance(cost := patch.cost, int) and cost)
        return made(written, lines) if fitting else plain

    def _index_keywords(self) -> None:
        keywords, templates = self.ruleset.keywords, self.templates.values()
        self.persistent = frozenset(name for name, keyword in keywords.items() if keyword.persistent)
        self.adding = frozenset(name for name, keyword in keywords.items() if keyword.stacking == "add")
        self.taxes = {name: keyword.cost_modifier for name, keyword in keywords.items() if keyword.cost_modifier}
        self.authored = frozenset(name for template in templates for name in template.keywords)
        self.authored_on_player_cards = frozenset(
            name for template in templates if not template.is_hazard for name in template.keywords
        )
        clustering = {template.tax.keyword for template in templates if template.tax}
        self.authored_taxes = self.authored & {*self.taxes, *clustering}

    def _make_backs(self) -> None:
        """Hazards that bear the same hiding keywords share one back. One that must stay in the run has none."""
        rules = ((name, rule) for name, keyword in self.ruleset.keywords.items() for rule in keyword.rules)
        self.hiding = tuple((name, rule.when) for name, rule in rules if isinstance(rule, Patch) and rule.face_down)
        shown = {name for name, _ in self.hiding}
        shown |= {part.keyword for part in parts_of(self.hiding) if isinstance(part, Measure) and part.keyword}
        self.backs: dict[str, Template] = {}
        for template in self.templates.values() if self.hiding else ():
            if template.is_ordinary and template.discardable and template.can_exile:
                borne = tuple(sorted(f"{name}:{value}" for name, value in template.keywords.items() if name in shown))
                name = BACK_NAME + f" ({', '.join(borne).replace(':', ' ')})" * bool(borne)
                while name in self.templates or name in self.sources:  # a save knows a card by its name alone
                    name += " (back)"
                back = self.backs.setdefault(name, Template(name, HazardCard(0, keywords=borne)))
                template.back = back.back = back
                back.is_back = back.is_ordinary = True

    def _index_rules(self) -> None:
        ruleset = self.ruleset
        # Whatever is not a card still needs a source to name, so it gets a card that is in no pile.
        self.sources: dict[str, Card] = {}
        for name in (*(each.name for each in (*ruleset.modifiers, *ruleset.keepsakes.values())), *ruleset.meters):
            self.source_named(name)
        always = with_rules({}, self._owned(each for each in ruleset.standing_rules() if not _is_built_in(each[1])))
        by_act = [with_rules(always, self._owned(rules)) for rules in ruleset.rules_by_act()]
        # By act. A scenario stands one past the last, under its rules; and act -1 comes before the first.
        self.standing = [*by_act, by_act[-1], always]
        # By act too: the standing patches that may fit each template, where there are any.
        self.fitting_patches = [self._fitting(rules.get("cards", ())) for rules in self.standing]
        self.keyword_rules = {name: by_topic(word.rules) for name, word in ruleset.keywords.items() if word.rules}
        self.card_topics = frozenset(topic for template in self.templates.values() for topic in template.rules)
        self.carried_topics = self.card_topics.union(*self.keyword_rules.values())
        self._index_carried_patches()
        # The topics that can ever have a rule in force here. Every lookup starts with this, so unused ones cost little.
        held = [each.rule for rules in self.standing for topic in rules.values() for each in topic]
        written = list(parts_of((ruleset.card_templates, ruleset.keywords, ruleset.meters, (*held,))))
        self.tells_created_apart = any(isinstance(part, Cards) and part.created is not None for part in written)
        rules = [part for part in written if isinstance(part, StandingRule)]
        gained = tuple(keepsake.as_rules() for keepsake in ruleset.keepsakes.values())
        rules += [part for part in parts_of(gained) if isinstance(part, StandingRule)]
        rules += [part for _, patch in self._patches for part in parts_of(patch.adds) if isinstance(part, StandingRule)]
        self.topics = frozenset(rule.topic for rule in rules)
        self.has_rules, self.is_patched = bool(rules), "cards" in self.topics
        self.moves_maximums = any(isinstance(rule, Adjust) and MAXIMUMS & rule.constants.keys() for rule in rules)
        self.grants_keywords = any(isinstance(rule, Patch) and rule.keywords for rule in rules)
        self.shields_hazards = any(isinstance(rule, Patch) and rule.untargetable for rule in rules)
        self.needs_aim = any(isinstance(rule, Patch) and rule.aimed_only for rule in rules)
        self.can_hinder = self.is_patched or bool(ruleset.meters)  # keep a card from play, by more than its Energy
        self.keeps_cards = any(isinstance(rule, Patch) and rule.stays for rule in rules)
        rates = [tax.cost_per for tax in self.taxes.values()]
        rates += [template.tax.cost_per_other for template in self.templates.values() if template.tax]
        self.costs_can_fall = self.is_patched or any(rate < 0 for rate in rates)
        self.discounts_others = any(
            tax.cost_per < 0 and tax.kind != "ClearCostPerSelfKeyword" for tax in self.taxes.values()
        )
        self.drifting = {name: meter.per_turn for name, meter in ruleset.meters.items() if meter.per_turn}

    def _index_carried_patches(self) -> None:
        """Most patches on cards and keywords change only their bearer. Few templates can be reached by the others."""
        owners = (*(template.rules for template in self.templates.values()), *self.keyword_rules.values())
        patches = [rule for rules in owners for rule in rules.get("cards", ()) if isinstance(rule, Patch)]
        reaches = [spelled_out(patch.cards) for patch in patches if patch.cards != "this"]
        self.patching_keywords = {
            name: rules["cards"] for name, rules in self.keyword_rules.items() if "cards" in rules
        }
        self.reached_by_others = frozenset(
            template
            for template in self.templates.values()
            if any(fits_print(cards, template, self.pools) for cards in reaches)
        )

    def _fitting(self, patches: tuple[RuleInForce, ...]) -> dict[Template, tuple[RuleInForce, ...]]:
        selectors = [(each, spelled_out(each.rule.cards)) for each in patches if isinstance(each.rule, Patch)]
        return {
            template: fitting
            for template in self.templates.values()
            if (fitting := tuple(each for each, cards in selectors if fits_print(cards, template, self.pools)))
        }

    def _owned(self, rules: Iterable[tuple[str, AnyRule]]) -> list[RuleInForce]:
        return [RuleInForce(rule, self.source_named(owner)) for owner, rule in rules]

    def source_named(self, name: str) -> Card:
        while name in self.templates:  # a save knows a card by its name alone
            name += " (rule)"
        if name not in self.sources:
            self.sources[name] = Card(NO_ID, Template(name, PlayerCard(NOTHING)))
        return self.sources[name]

    def threat(self, act: int) -> Template:
        """That act's own threat, or else the world's."""
        acts = self.ruleset.acts
        return self.templates[(0 <= act < len(acts) and acts[act].threat) or self.ruleset.threat]


def _is_built_in(rule: AnyRule) -> bool:
    """Whether the constants or the templates already hold it."""
    return (isinstance(rule, Patch) and rule.can_be_printed) or (isinstance(rule, Adjust) and not rule.when)
