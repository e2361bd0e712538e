"""What a card does on average, found by playing it on the engine. Cards that do alike then share what is learned."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from doorwalker.rules import rng
from doorwalker.rules.actions import END_TURN, Play, legal_actions
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.engine import ContentFault, new_run, step
from doorwalker.rules.piles import mint
from doorwalker.rules.state import State
from doorwalker.rules.template import Card, Template
from doorwalker.rules.world import World
from doorwalker.sim.bots.positions import until_next_turn

RUNS, LONGEST_RUN, POSITIONS, MOST_PLAYS = 6, 150, 50, 6
ENERGY, WOUND = 2, 4  # each position is given room to spend and to heal


class Yield(NamedTuple):
    """The change from one play.

    `relief` is the fall in the Progress that the hand's hazards still need, and `spared` the fall in the HP that ending
    the turn would cost. A hazard that is only put back in the world deck is no relief.
    """

    relief: float = 0
    cards: float = 0
    energy: float = 0
    hp: float = 0
    spared: float = 0


@lru_cache(maxsize=1 << 12)
def yield_of(world: World, card: Template) -> Yield:
    plays = [_best_play(position, card) for position in _positions(world)] or [Yield()]
    return Yield(*(sum(part) / len(plays) for part in zip(*plays, strict=True)))


@lru_cache(maxsize=64)
def _positions(world: World) -> list[State]:
    """From aimless runs on fixed seeds, healed after every move so that they reach the later acts."""
    found, generator = [], rng.streams("yields")[0]
    for run in range(RUNS):
        with suppress(ContentFault):
            state = new_run(world, f"yields/{run}")
            for _ in range(LONGEST_RUN):
                if not (actions := legal_actions(state)):
                    break
                state.hp = max(1, world.constants.max_hp - WOUND)
                if state.hazards and not state.choice:
                    found.append(state.clone())
                state.hp = world.constants.max_hp
                generator, pick = rng.below(generator, len(actions))
                step(state, actions[pick])
    return found[:: max(1, len(found) // POSITIONS)]


def _owed(state: State, hazards: list[Card]) -> int:
    held = (state.face_down.get(each.id, each) for each in hazards)
    return sum(effective_cost(state, each).total - state.progress.get(each.id, 0) for each in held)


def _put_off(before: State, after: State) -> int:
    waiting = {card.id for card in after.world_draw}
    return _owed(before, [each for each in before.hazards if each.id in waiting])


def _best_play(position: State, template: Template) -> Yield:
    before = position.clone()
    before.energy = min(max(ENERGY, template.cost.total), before.world.constants.max_energy)
    before.cards.append(card := mint(before, template))
    plays = [action for action in legal_actions(before) if isinstance(action, Play) and action.card == card.id]
    owed, results = _owed(before, before.hazards), []
    for play in plays[:MOST_PLAYS]:
        with suppress(ContentFault):
            step(after := before.clone(), play)
            drawn = len(after.cards) - len(before.cards) + 1
            relief = owed - _owed(after, after.hazards) - _put_off(before, after)
            change = Yield(relief, drawn, after.energy - before.energy, after.hp - before.hp)
            results.append((change, after))
    best, after = max(results, key=lambda each: sum(each[0]), default=(Yield(), before))
    is_open = results and not after.choice and after.status == "playing"
    return best._replace(spared=_price_of_ending(before) - _price_of_ending(after)) if is_open else best


def _price_of_ending(state: State) -> int:
    """In HP, up to the start of the next turn."""
    with suppress(ContentFault):
        return state.hp - until_next_turn(state, END_TURN).hp
    return 0
