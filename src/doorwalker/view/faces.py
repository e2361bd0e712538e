"""A card's face. Its rules text is generated from its effects."""

from typing import Literal

from doorwalker.rules import text
from doorwalker.rules.cards import HazardCard
from doorwalker.rules.effects.flow import Modal
from doorwalker.rules.effects.lasting import AddRule
from doorwalker.rules.language.standing import HOOK_LABELS, describe_rules
from doorwalker.rules.sequence import Sequence
from doorwalker.rules.step import Effect, Hook
from doorwalker.rules.template import Cost, Template
from doorwalker.rules.text import Term, Text
from doorwalker.rules.world import World
from doorwalker.view.shape import Shown


class Rule(Shown, frozen=True):
    """A hook, a standing rule, or one sentence of a player card. `dormant` if it would do nothing now."""

    when: Hook | Literal["persistent", "standing", "effect", "faceDown"]
    label: str
    text: Text
    dormant: bool = False


class Badge(Shown, frozen=True):
    """A keyword on a card. `applied` is the part of its value that can fade or be stripped."""

    name: str
    value: int
    applied: int = 0


class Tax(Shown, frozen=True):
    label: str
    amount: int
    caused_by: tuple[int, ...]
    cause: str = ""  # the other cards that cause it, in words


class Face(Shown, frozen=True):
    """`cost` is a hazard's effective cost or a player card's Energy; `printed` and `taxes` add up to it.

    `role` is "walker", "door", "threat", one of the road's ("side", "elite", "shadow"), or empty.
    """

    name: str
    kind: Literal["hazard", "player"]
    role: str
    cost: int
    printed: int
    taxes: list[Tax]
    keywords: list[Badge]
    rules: list[Rule]
    flavor: str
    spends_all: bool = False
    meter_costs: dict[str, int] = {}
    family: str | None = None
    upgrade: str | None = None
    upgraded: bool = False
    face_down: bool = False


def sentences(effect: Effect, played: bool) -> list[Text]:
    return [text.sentence(clause) for clause in effect.clauses(played) or [effect.describe(played)]]


def rules_of(template: Template) -> list[Rule]:
    standing = [Rule("standing", "While held", line) for line in describe_rules(template.written.rules)]
    if template.is_hazard:
        rules = [
            Rule(hook, HOOK_LABELS[hook], text.joined(sentences(effect, False), " "))
            for hook, effect in template.hooks.items()
        ]
        if tax := template.tax:
            rules.insert(0, Rule("persistent", f"With {tax.keyword}", text.sentence(tax.describe())))
        return standing + rules
    written = template.written
    assert not isinstance(written, HazardCard)
    effect = written.effect
    lines, traits = sentences(effect, True), [_trait("exhaust", "Exhaust")] * written.exhaust
    *at_once, last = effect.steps if isinstance(effect, Sequence) and effect.steps else (effect,)
    if written.exhaust and isinstance(last, AddRule) and last.until == "run":
        lines = [line for step in at_once for line in sentences(step, True)]
        lines, traits = [*lines, _trait("habit", "Habit"), *describe_rules(last.rules)], []
    elif isinstance(effect, Modal):
        first, *others = branches_of(template)
        lines = [["Choose: ", *first], *(["Or: ", *other] for other in others)]
    return [Rule("effect", "", line) for line in _prices(template) + lines + traits] + standing


def _trait(kind: str, name: str) -> Text:
    return [Term(kind, name), "."]


def _prices(template: Template) -> list[Text]:
    prices: list[Text] = [["Spend all your ", text.energy(""), "."]] * template.spends_all
    return prices + [["Costs ", text.meter(name, price), "."] for name, price in template.meter_costs.items()]


def branches_of(template: Template) -> list[Text]:
    """Each way to play a card that has a `Modal`."""
    return [
        text.joined(sentences(variant.effect, True), " ") for variant in template.variants if variant.branch is not None
    ]


def taxes_of(cost: Cost) -> list[Tax]:
    """One for each label, however many of its owner's rules apply."""
    taxes: dict[str, Tax] = {}
    for line in cost.lines:
        so_far = taxes.get(line.label, Tax(line.label, 0, ()))
        causes = tuple(dict.fromkeys(so_far.caused_by + line.caused_by))
        taxes[line.label] = Tax(line.label, so_far.amount + line.amount, causes)
    return [tax for tax in taxes.values() if tax.amount]


def _role_of(template: Template, world: World) -> str:
    ruleset = world.ruleset
    finale = {ruleset.door: "door", ruleset.closer: "walker"}
    return finale.get(template.name) or ("threat" if template.is_threat else ruleset.roles.get(template.name, ""))


def face_of(template: Template, world: World) -> Face:
    """The card as it is printed, with any lasting modifiers."""
    return Face(
        template.name,
        "hazard" if template.is_hazard else "player",
        _role_of(template, world),
        template.cost.total,
        template.cost.printed,
        taxes_of(template.cost),
        [Badge(keyword, value) for keyword, value in template.keywords.items()],
        rules_of(template),
        template.written.flavor,
        template.spends_all,
        template.meter_costs,
        template.family,
        template.upgrade.name if template.upgrade else None,
        template.base != template.name,
        template.is_back,
    )
