"""The cards in hand, as they stand now."""

from msgspec.structs import replace

from doorwalker.rules import text
from doorwalker.rules.costs import discard_price, effective_cost
from doorwalker.rules.effects.flow import KeywordGate
from doorwalker.rules.keywords import all_on, bearers, value_on
from doorwalker.rules.state import State
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.view.faces import Badge, Face, Rule, branches_of, face_of, taxes_of
from doorwalker.view.shape import Shown


class Price(Shown, frozen=True):
    energy: int
    hp: int


class HandCard(Shown, frozen=True):
    """`first` marks the hazard that "the first hazard" means, when a card in hand speaks of it."""

    id: int
    face: Face
    progress: int = 0
    discard: Price | None = None
    first: bool = False
    branches: list[Text] = []
    unplayable: str | None = None


def hand_view(state: State, playable: set[int]) -> list[HandCard]:
    faces = {card.id: _face_now(state, card) for card in state.hand}
    speaks_of_first = any(text.FIRST_HAZARD.kind in _kinds(face) for face in faces.values())
    first = min(card.id for card in state.hazards) if speaks_of_first and len(state.hazards) > 1 else None
    hazards = [
        HandCard(
            card.id,
            faces[card.id],
            state.progress.get(card.id, 0),
            Price(*discard_price(state, card)) if card.template.discardable else None,
            card.id == first,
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


def _why_unplayable(state: State, card: Card) -> str | None:
    """Nothing while the whole hand waits, on a choice or because the run is over."""
    if state.choice or state.status != "playing":
        return None
    if card.template.cost.total > state.energy:
        return f"Needs {card.template.cost.total} Energy"
    return "Needs a hazard" if card.template.variants[0].needs_target and not state.hazards else "Needs more cards"


def _kinds(face: Face) -> set[str]:
    return {part.kind for rule in face.rules for part in rule.text if isinstance(part, text.Term)}


def _face_now(state: State, card: Card) -> Face:
    face, applied = face_of(card.template, state.world), state.applied.get(card.id, {})
    badges = [Badge(name, value, applied.get(name, 0)) for name, value in all_on(state, card).items()]
    if not card.template.is_hazard:
        return replace(face, keywords=badges)
    cost = effective_cost(state, card)
    rules = [_rule_now(state, card, rule) for rule in face.rules]
    return replace(face, cost=cost.total, taxes=taxes_of(cost), keywords=badges, rules=rules)


def _rule_now(state: State, hazard: Card, rule: Rule) -> Rule:
    """Names the threat that this copy would add, and dims what would do nothing as things stand."""
    threat = text.card(state.world.threat(hazard.act).name)
    named: Text = [threat if part == text.THREAT else part for part in rule.text]
    if rule.when == "persistent" or rule.when == "effect":
        tax = hazard.template.tax
        return replace(rule, dormant=not (tax and value_on(state, hazard, tax.keyword)))
    effect = hazard.template.hooks[rule.when]
    shut = isinstance(effect, KeywordGate) and len(bearers(state, effect.keyword)) < effect.min
    return replace(rule, text=named, dormant=shut or rule.when == "onDraw")
