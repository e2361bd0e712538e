"""The cards in hand, as they stand now."""

from msgspec.structs import replace

from doorwalker.rules import text
from doorwalker.rules.actions import hindrance, targets
from doorwalker.rules.costs import discard_price, effective_cost
from doorwalker.rules.effects.flow import AfterDeal, KeywordGate
from doorwalker.rules.in_force import patches_on
from doorwalker.rules.keywords import all_on, bearers, value_on
from doorwalker.rules.language.standing import describe_rules
from doorwalker.rules.piles import mint
from doorwalker.rules.state import State
from doorwalker.rules.step import Effect
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.rules.triggers import hook_of
from doorwalker.view.face_down import rules_of_back
from doorwalker.view.faces import Badge, Face, Rule, Tax, branches_of, face_of, taxes_of
from doorwalker.view.shape import Shown


class Price(Shown, frozen=True):
    """`hp` pays for missing Energy. `total_hp` adds what the discard must set off, and `most_hp` what it may."""

    energy: int
    hp: int
    total_hp: int
    most_hp: int


class HandCard(Shown, frozen=True):
    """`first` marks the hazard that "the first hazard" means, when a card in hand speaks of it.

    `created` marks a hazard that an effect made, in a world whose rules tell those apart.
    """

    id: int
    face: Face
    progress: int = 0
    discard: Price | None = None
    first: bool = False
    branches: list[Text] = []
    unplayable: str | None = None
    created: bool = False


def hand_view(state: State, playable: set[int], hp_after_discard: dict[int, tuple[int, int]]) -> list[HandCard]:
    faces = {card.id: face_now(state, card) for card in state.hand}
    speaks_of_first = any(text.FIRST_HAZARD.kind in _kinds(face) for face in faces.values())
    first = min(card.id for card in state.hazards) if speaks_of_first and len(state.hazards) > 1 else None
    hazards = [
        HandCard(
            card.id,
            faces[card.id],
            state.progress.get(card.id, 0),
            _price(state, card, *hp_after_discard.get(card.id, (state.hp, state.hp)))
            if card.template.discardable
            else None,
            card.id == first,
            created=card.created and state.world.tells_created_apart,
        )
        for card in state.hazards
    ]
    return hazards + [
        HandCard(
            card.id,
            faces[card.id],
            branches=branches_of(card.template),
            unplayable=None if card.id in playable else _why_unplayable(state, card),
        )
        for card in state.cards
    ]


def _price(state: State, hazard: Card, least_left: int, most_left: int) -> Price:
    energy, hp = discard_price(state, hazard)
    return Price(energy, hp, max(hp, state.hp - most_left), max(hp, state.hp - least_left))


def face_if_dealt(state: State, name: str) -> Face:
    """A card that is not in hand. A hazard has the cost that it would have now, in a hand of its own."""
    template = state.world.templates[name]
    face = face_of(template, state.world)
    if not template.is_hazard:
        return face
    alone = state.clone()
    alone.hazards, alone.cards = [hazard := mint(alone, template)], []
    cost = effective_cost(alone, hazard)
    return replace(face, cost=cost.total, taxes=taxes_of(cost))


def _why_unplayable(state: State, card: Card) -> str | None:
    """Nothing while the whole hand waits, on a choice or because the run is over."""
    if state.choice or state.status != "playing":
        return None
    if reason := hindrance(state, card):
        return reason[0].upper() + reason[1:]
    if not card.template.variants[0].needs_target or targets(state):
        return "Needs more cards"
    return "Nothing to aim at" if state.hazards else "Needs a hazard"


def _kinds(face: Face) -> set[str]:
    return {part.kind for rule in face.rules for part in rule.text if isinstance(part, text.Term)}


def face_now(state: State, card: Card) -> Face:
    face, applied = face_of(card.template, state.world), state.applied.get(card.id, {})
    badges = [Badge(name, value, applied.get(name, 0)) for name, value in all_on(state, card).items()]
    if card.template.is_back:
        return replace(face, keywords=badges, rules=rules_of_back(state, card))
    cost = effective_cost(state, card)
    rules = [_rule_now(state, card, rule) for rule in face.rules] if card.template.is_hazard else face.rules
    taxes = [replace(tax, cause=_cause_of(state, card, tax)) for tax in taxes_of(cost)]
    return replace(face, cost=cost.total, taxes=taxes, keywords=badges, rules=rules + _patch_rules(state, card))


def _cause_of(state: State, card: Card, tax: Tax) -> str:
    names = [each.name for each in state.hand if each.id in tax.caused_by and each != card]
    return "" if not names or card.id in tax.caused_by else names[0] if len(names) == 1 else f"{len(names)} other cards"


def _patch_rules(state: State, card: Card) -> list[Rule]:
    """What others' patches do to the card, beyond its cost and keywords, which have places of their own."""
    rules = []
    for patch, reading in patches_on(state, card):
        assert reading.cause.card
        if reading.cause.card == card and any(rule is patch for rule in card.template.rules.get("cards", ())):
            continue
        rest = replace(patch, cards="this", when=None, cost=0, keywords=(), says="", free=False, discard_price=0)
        rules += [Rule("standing", patch.name or reading.cause.card.name, line) for line in describe_rules((rest,))]
    return rules


def with_threat_named(state: State, source: Card | None, words: Text) -> Text:
    """In a hazard's words, "the threat" becomes the card that this copy would add."""
    if not (source and source.template.is_hazard):
        return words
    threat = text.card(state.world.threat(source.act).name)
    return [threat if part == text.THREAT else part for part in words]


def _rule_now(state: State, hazard: Card, rule: Rule) -> Rule:
    """Names the threat that this copy would add, and dims what would do nothing as things stand."""
    if rule.when == "persistent":
        tax = hazard.template.tax
        return replace(rule, dormant=not (tax and value_on(state, hazard, tax.keyword)))
    if rule.when == "standing" or rule.when == "effect" or rule.when == "faceDown":
        return rule
    effect, is_skipped = hazard.template.hooks[rule.when], hook_of(state, hazard, rule.when)[1] is not None
    shut = isinstance(effect, KeywordGate) and len(bearers(state, effect.keyword)) < effect.min
    is_past = rule.when == "onDraw" and not _still_waits(state, hazard, effect)
    return replace(rule, text=with_threat_named(state, hazard, rule.text), dormant=shut or is_skipped or is_past)


def _still_waits(state: State, hazard: Card, effect: Effect) -> bool:
    """Whether it was put off until after the deal, and is now behind another card's question."""
    return isinstance(effect, AfterDeal) and any(
        step == effect.then and cause.card == hazard for step, cause in state.stack
    )
