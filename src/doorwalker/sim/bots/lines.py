"""The different ways to play out a turn, found by trying moves on the real engine."""

from collections import deque
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from doorwalker.rules.actions import Action, Discard
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.state import State
from doorwalker.sim.bots.covers import covers, play, sorted_hand, tags
from doorwalker.sim.bots.tactics import answer_sensibly, make_move
from doorwalker.sim.bots.worth import Appraiser, appraiser

MOST_POSITIONS = 100
COVERS_TRIED = 4


class Line(NamedTuple):
    """If it is `open`, it draws cards, and the turn goes on from there. Answers to choices are left out."""

    actions: list[Action]
    state: State
    open: bool


def position(state: State) -> Hashable:
    """Equal for states of one turn that differ only in which of two like cards was played, or in what order."""
    return (
        state.turn,
        state.hp,
        state.energy,
        state.brace,
        state.keyword_guard,
        state.next_id,
        state.choice is None,
        len(state.waiting_keywords),
        len(state.played),
        len(state.world_draw),
        *[card.id for card in state.hazards],
        *sorted([card.template.name for card in state.cards]),
        *sorted(state.progress.items()),
        *sorted([(card_id, *applied.items()) for card_id, applied in state.applied.items()]),
    )


def _moves(prices: Appraiser, state: State, first: bool) -> Iterator[list[Action]]:
    """Cards that draw are tried only as the first move, since nothing is gained by deciding before seeing them."""
    hand, scene = sorted_hand(state), prices.scene(state)
    templates = tuple([card.template for card in hand])
    for hazard in state.hazards:
        need = max(1, effective_cost(state, hazard).total - state.progress.get(hazard.id, 0))
        options = covers(prices, templates, tags(state, hazard), need, min(state.progress_dealt_this_turn, 9))
        affordable = {
            tuple([(templates[s], way.branch) for s, way in c.plays]): c for c in options if c.energy <= state.energy
        }
        for cover in list(affordable.values())[:COVERS_TRIED]:
            plays = [play(prices, state, hand[slot], way, hazard.id, cover.slots) for slot, way in cover.plays]
            yield [action for action in plays if action]
        if hazard.template.discardable:
            yield [Discard(hazard.id)]
    for card in {card.template: card for card in hand if card.template.cost.total <= state.energy}.values():
        for way in card.template.variants:
            worth = prices.way(card.template, way.branch, scene)
            targets: list[int | None] = [None]
            if way.needs_target:
                # Short of a clear, Progress is wasted unless it is kept or the card does something else too.
                useful = state.world.constants.progress_kept or worth.rest > 0 or worth.hp > 0 or worth.cards > 0
                targets = [hazard.id for hazard in state.hazards if useful]
            for target in targets if first or worth.cards <= 0 else ():
                if action := play(prices, state, card, way, target):
                    yield [action]


def lines(start: State) -> list[Line]:
    """Shortest first. Offers met on the way are answered sensibly; the planner thinks again when it gets there."""
    prices = appraiser(start.world)
    found, seen = [Line([], start, False)], {position(start)}
    waiting, known = deque(found), {card.id for card in start.hand}
    while waiting and len(found) < MOST_POSITIONS:
        before = waiting.popleft()
        for move in filter(None, _moves(prices, before.state, not before.actions)):
            state = before.state.clone()
            taken = make_move(state, move)
            answer_sensibly(state)
            if (key := position(state)) not in seen:
                seen.add(key)
                found.append(Line(before.actions + taken, state, any(card.id not in known for card in state.hand)))
                if state.status == "playing" and not found[-1].open:
                    waiting.append(found[-1])
    return found
