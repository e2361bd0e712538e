"""What lasts from turn to turn beside the cards: meters, family counts and the rules that were left behind."""

from collections import Counter
from functools import lru_cache
from itertools import groupby

from doorwalker.rules import text
from doorwalker.rules.cards import Meter
from doorwalker.rules.effects.lasting import UNTIL_WORDING, ChangeMeter
from doorwalker.rules.effects.rewards import OfferBoon
from doorwalker.rules.fields import parts_of
from doorwalker.rules.keywords import bearers
from doorwalker.rules.language.amounts import Measure
from doorwalker.rules.reading import cards_in
from doorwalker.rules.state import State, find
from doorwalker.rules.template import Template
from doorwalker.rules.text import Text
from doorwalker.view.shape import Shown


class MeterView(Shown, frozen=True):
    """`goal` is its next milestone, and `since` its last, or its least. `goal_is_pick` if that offers cards.

    It holds no more than `most`.
    """

    name: str
    value: int
    goal: int | None
    since: int
    goal_is_pick: bool
    most: int


class FamilyCount(Shown, frozen=True):
    name: str
    count: int
    goal: int | None


class KeywordCount(Shown, frozen=True):
    """Of a keyword that is printed on the player's own cards: its total in hand, and the cards that bear it."""

    name: str
    in_hand: int
    cards: int


class RuleView(Shown, frozen=True):
    """The rules that one card left behind. `is_card` says that `name` has a face."""

    name: str
    is_card: bool
    until: str
    text: list[Text]


class ShadowPart(Shown, frozen=True):
    name: str
    cleared: bool


class ShadowView(Shown, frozen=True):
    name: str
    about: str
    parts: list[ShadowPart]


def shadow_view(state: State) -> ShadowView | None:
    """None once every part is cleared."""
    ruleset = state.world.ruleset
    left = {card.name for card in (*state.aside, *state.world_draw, *state.hazards, *state.face_down.values())}
    for shadow in ruleset.shadows:
        if left.intersection(shadow.parts):
            parts = [ShadowPart(name, name not in left) for name in shadow.parts]
            return ShadowView(shadow.name, shadow.about, parts)
    return None


def meter_views(state: State) -> list[MeterView]:
    """The world's own, and any other that a card of the player's uses."""
    ruleset = state.world.ruleset
    used = set(ruleset.own_meters)
    for template in {card.template for card in cards_in(state, "owned")} if len(used) < len(ruleset.meters) else ():
        used |= _meters_used_by(template)
    return [_meter_view(name, meter, state.meters[name]) for name, meter in ruleset.meters.items() if name in used]


@lru_cache(maxsize=1024)
def _meters_used_by(template: Template) -> frozenset[str]:
    parts = parts_of(template.written)
    named = (each.meter for each in parts if isinstance(each, ChangeMeter | Measure) and each.meter)
    return frozenset((*template.meter_costs, *named))


def _meter_view(name: str, meter: Meter, value: int) -> MeterView:
    milestones = [(at, each.do) for each in meter.milestones for at in each.at]
    goal = min((at for at, _ in milestones if at > value), default=None)
    since = max((at for at, _ in milestones if at <= value), default=meter.min)
    is_pick = any(at == goal and isinstance(do, OfferBoon) for at, do in milestones)
    return MeterView(name, value, goal, since, is_pick, meter.max)


def family_counts(state: State) -> list[FamilyCount]:
    owned = [card.template.family for card in cards_in(state, "owned")]
    return [FamilyCount(name, owned.count(name), family.goal) for name, family in state.world.ruleset.families.items()]


def keyword_counts(state: State) -> list[KeywordCount]:
    owned = Counter(name for card in cards_in(state, "owned") for name in card.template.keywords)
    return [KeywordCount(name, sum(bearers(state, name).values()), cards) for name, cards in sorted(owned.items())]


def rule_views(state: State) -> list[RuleView]:
    """Keepsakes are left out: they are shown as themselves."""
    world, views = state.world, []
    keepsakes = [world.source_named(world.ruleset.keepsakes[key].name) for key in state.keepsakes]
    lasting = [each for rules in state.lasting.values() for each in rules if each.source not in keepsakes]
    lasting.sort(key=lambda each: (each.source.id, each.source.name, each.until))
    for (source, until), same in groupby(lasting, lambda each: (each.source, each.until)):
        lines = []
        for each in same:
            target = find(state.hazards, each.target)
            for clause in each.rule.clauses():
                named = [text.card(target.name) if target and part == "the target" else part for part in clause]
                lines.append(text.sentence(named if until == "run" else [UNTIL_WORDING[until], ", ", *named]))
        views.append(RuleView(source.name, source.name in world.templates, until, lines))
    return views
