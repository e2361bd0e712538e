"""What a position is made of, for pricing it. No feature, and no first guess at its weight, reads a card's effects."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import log
from typing import Any, NamedTuple

from doorwalker.rules.costs import effective_cost
from doorwalker.rules.state import State
from doorwalker.rules.template import Template
from doorwalker.rules.world import World
from doorwalker.sim.bots.yields import Yield, yield_of

Row = tuple[str, float, float, float]
YIELD_PRIORS = Yield(relief=0.05, cards=0.12, energy=0.06, hp=0.1, spared=0.07)
MOST_YIELD = 15
ONE_USE = 0.3  # of a card that comes round again
SHARED_DOUBT = 0.03  # in a family and its cards, whose first prices are what the studies of many worlds agree on
NEXT_DEAL = 2  # hazards


class Term(NamedTuple):
    """`amount` times the weight called `name`. Before any study, that weight is `prior`, give or take `doubt`."""

    name: str
    amount: float
    prior: float
    doubt: float


def hazards_left(state: State) -> int:
    return len(state.world_draw) + len(state.aside) + sum(map(len, state.world.acts[state.act + 1 :]))


def facts(state: State) -> list[Any]:
    """A bare template is a card that the player owns, or a hazard to come."""
    own = state.player_discard + state.player_draw + state.cards + state.played
    found: list[Any] = [card.template for card in (*own, *state.habits, *state.world_draw, *state.aside)]
    found += (("hp", state.hp), ("energy", state.energy), ("act", state.act), ("turn", state.turn))
    found += (("deck size", len(own)), ("gained", state.gained), ("stored", state.brace, state.keyword_guard))
    if state.hazards:
        found.append(("crowd", len(state.hazards)))
        for hazard in state.hazards:
            if state.face_down and hazard.template.is_back:
                found.append(("face down", hazard.template))
                hazard = state.face_down[hazard.id]  # a guess, like the order of the decks
            owed = effective_cost(state, hazard).total - state.progress.get(hazard.id, 0)
            found.append(("held", hazard.template, owed))
    if state.applied:
        found += [("keyword", keyword) for marks in state.applied.values() for keyword in marks]
    if state.world.keeps_cards and state.between_turns and state.cards:
        found += [("kept", card.template, card.id in state.applied) for card in state.cards]
    if state.player_known:
        found += [("top", card.template) for card in state.player_draw[-state.player_known :]]
    if state.world_known:
        coming = state.world_draw[-min(state.world_known, NEXT_DEAL) :]
        found += [("top", card.template) for card in coming]
        found += [("top, marked", card.template, keyword) for card in coming for keyword, _ in card.marks]
        found += [("marked", *mark) for card in state.world_draw[-state.world_known :] for mark in card.marks]
    if state.meters:
        found += [("meter", *each) for each in state.meters.items()]
    if state.lasting:
        found += [
            ("rule", name)
            for name in dict.fromkeys(each.source.name for rules in state.lasting.values() for each in rules)
        ]
    for kind, queue in enumerate((state.waiting_keywords, state.waiting_destroys, state.waiting_redraws)):
        if queue:
            found += [("waiting", kind, due.keyword, due.amount) for due in queue]
    return found


@lru_cache(maxsize=1 << 16)
def terms(world: World, left: int, fact: Any) -> list[Term]:
    """The parts of a fact's price, with `left` hazards still to be dealt."""
    near, far = 3 / (3 + max(1, left)), min(max(1, left), 24) / 16  # to the end of the run
    if isinstance(fact, Template):
        return [Term(*row) for row in (_hazard_ahead(world, fact) if fact.is_hazard else _own_card(world, fact, far))]
    rows: list[Row]
    match fact:
        case ("held", hazard, owed) if hazard.name == world.ruleset.door:
            rows = [("door held", 1, 0.5, 0.5), ("door cost", min(owed, 12) - 7, -0.15, 0.05)]
        case ("held", hazard, owed):
            rows = [("held", 1, -0.3, 0.2), ("held, near", near, 0, 0.3), ("held cost", min(owed, 10), -0.12, 0.05)]
            rows += [("held cost, beyond", min(max(0, owed - 10), 15), -0.04, 0.03)]
            rows += [(f"held: {hazard.name}", 1, 0, 0.3), (f"held, far: {hazard.name}", 1 - near, 0, 0.2)]
        case ("crowd", held):
            rows = [("crowd", held - 1, -0.2, 0.2), ("crowded", max(0, held - 2), -0.5, 0.3)]
        case ("hp", hp):
            health = log(max(hp, 0.5) / 6)
            rows = [("hp", min(hp, 30) - 6, 0.08, 0.05), ("log hp", health, 1.2, 0.4)]
            rows += [("log hp, near", health * near, -0.4, 0.5)]
        case ("energy", energy):
            rows = [("energy", min(energy, 12), 0.25, 0.1), ("energy, near", min(energy, 3) * near, 0.3, 0.2)]
            rows += [("first energy", min(energy, 2), 0, 0.1)]
        case ("act", act):
            rows = [("base", 1, 0.5, 3), ("near", near, 0, 1.5), (f"act {act}", 1, 0, 0.1)]
            rows += [row for later in world.acts[act + 1 :] for each in later for row in _hazard_ahead(world, each)]
            rows += [row for modifier in world.ruleset.modifiers for row in _rule(modifier.name, far, 0)]
        case ("turn", turn):
            late = max(0, turn + left / 2 + 6 - world.constants.collapse_turn)
            rows = [("turn", min(turn, 40) - 7, -0.01, 0.02), ("late", min(late, 12), -0.2, 0.1)]
        case ("deck size", size):
            rows = [("thin deck", max(0, 8 - size), -0.4, 0.2)]
        case ("gained", names):
            rows = _combinations(world, names, far)
        case ("stored", brace, guard):
            rows = [("brace", min(brace, 4), 0, 0.3), ("guard", min(guard, 4), 0, 0.3)]
        case ("keyword", keyword):
            rows = [(f"keyword: {keyword}", 1, 0, 0.15)]
        case ("face down", back):
            rows = [("face down", 1, -0.1, 0.15), (f"held: {back.name}", 1, 0, 0.1)]
        case ("kept", card, is_marked):
            relief = 0 if is_marked else min(yield_of(world, card).relief, MOST_YIELD)
            rows = [("kept, marked" if is_marked else "kept", 1, 0, 0.15), ("kept, relief", relief, 0, 0.05)]
        case ("top", card):
            rows = [(f"top: {card.base}", 1, 0, 0.3 if card.is_hazard else 0.1)]
        case ("top, marked", hazard, keyword):  # some hazards hurt, or pay, only if they come with it
            rows = [(f"top: {hazard.base} | {keyword}", 1, 0, 0.3)]
        case ("marked", keyword, value):
            tax = world.taxes.get(keyword)
            rows = [(f"marked: {keyword}", min(value, 15), -0.12 * tax.cost_per if tax else 0, 0.05)]
        case ("meter", name, value):
            rows = [(f"meter: {name}", min(value, 20), 0, 0.1), (f"meter, low: {name}", min(value, 3), 0, 0.2)]
            rows += [(f"meter, far: {name}", min(value, 20) * far, 0, 0.05)]
        case ("rule", name):
            is_shared = name in world.templates and world.templates[name].family
            rows = _rule(name, far, 0.35, 2 * SHARED_DOUBT if is_shared else 0.1)
        case ("waiting", kind, keyword, amount):
            rows = [(f"waiting {kind}: {keyword}", min(amount, 4), 0, 0.3)]
    return [Term(*row) for row in rows]


def _hazard_ahead(world: World, hazard: Template) -> list[Row]:
    if hazard.name == world.ruleset.door:
        # It must start out welcome. As one more dear hazard it is avoided, and no win is seen to learn from.
        return [("door ahead", 1, 0.3, 0.5)]
    cost = min(hazard.cost.total, 10)
    return [("ahead", 1, 0.05, 0.1), ("ahead cost", cost, -0.06, 0.03), (f"ahead: {hazard.name}", 1, 0, 0.15)]


def _own_card(world: World, card: Template, far: float) -> list[Row]:
    hope = 0 if card.base in world.ruleset.deck or (card.exhaust and not card.unique) else 0.2  # so that it gets tried
    rows: list[Row] = [("own", 1, 0.05, 0.1), ("own, far", far, 0, 0.1), ("own cost", min(card.cost.total, 5), 0, 0.1)]
    doubt = 0.3
    if world.ruleset.families and (card.base in rewards_of(world) or card.base in world.ruleset.starters):
        # These cards are many and each is seldom seen, so most is learned from what they yield.
        uses = (0.5 + far / 2) * (ONE_USE if card.exhaust else 1)
        rows += [(name, uses * amount, prior, prior / 6) for name, prior, amount in _yield_rows(world, card)]
        hope, doubt = hope if card.unique else hope / 4, SHARED_DOUBT if card.family else 0.05
    rows += [(f"own: {card.base}", 1, hope, doubt), (f"own, far: {card.base}", far, hope, doubt)]
    if card.family:
        kind = "unique" if card.unique else "common"
        rows += [(f"own, {kind}", 1, 0, 0.15), (f"own, far, {kind}", far, 0, 0.15)]
    if card.name != card.base:
        rows += [("upgraded", 1, 0.1, 0.1), ("upgraded, far", far, 0, 0.1), (f"own: {card.name}", 1, 0, 0.04)]
    return rows


def _yield_rows(world: World, card: Template) -> list[tuple[str, float, float]]:
    parts = zip(Yield._fields, YIELD_PRIORS, yield_of(world, card), strict=True)
    return [(f"yield, {name}", prior, max(-MOST_YIELD, min(amount, MOST_YIELD))) for name, prior, amount in parts]


def _rule(name: str, far: float, hope: float, doubt: float = 0.1) -> list[Row]:
    return [("rule", bool(hope), 0, 0.2), (f"rule: {name}", 1, hope, doubt), (f"rule, far: {name}", far, hope, doubt)]


def _combinations(world: World, gained: tuple[str, ...], far: float) -> list[Row]:
    """Each pair of rewards has a weight, and so has each count of a family: what they are worth beyond their parts."""
    rewards = rewards_of(world)
    held = [name for name in (*(card.base for card in world.deck), *gained) if name in rewards]
    doubt = min(0.5, 2 / max(1, len(rewards)))  # the more pairs, the less is seen of each
    rows: list[Row] = [
        (f"pair: {a} | {b}", 0.5 + far / 2, 0, doubt) for a, b in combinations(sorted(set(held))[:16], 2)
    ]
    for family, cards in Counter(world.templates[name].family for name in held).items():
        if family and cards > 1:
            rows += [(f"{min(cards, 4)} of a family", 1, 0, 0.2), (f"{min(cards, 4)} of a family, far", far, 0.15, 0.2)]
            rows += [(f"family: {family}", min(cards, 5) - 1, 0, SHARED_DOUBT)]
    return rows


@lru_cache(maxsize=64)
def rewards_of(world: World) -> dict[str, Template]:
    """The player cards of every pool that are not in a starter deck's place."""
    pooled = (world.templates[name] for pool in world.ruleset.pools.values() for name in pool)
    return {card.name: card for card in pooled if not card.is_hazard and card.name not in world.ruleset.starters}
