"""The chance of winning from the end of a turn: a logistic model over features that any world has."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, log
from operator import mul
from typing import NamedTuple

from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.decks import AddPlayerCardToTop
from doorwalker.rules.state import State
from doorwalker.rules.template import Card, Template
from doorwalker.sim.bots.weights import WEIGHTS
from doorwalker.sim.bots.worth import HAZARDS_PER_TURN, NOTHING, Appraiser, Scene, appraiser

SURE = 12  # the most log odds that a run still in play is given
HP_KEPT = 0.01  # a win is worth a little more for each HP left, which a Journey carries on
MIDWAY = Scene(6)


class Load(NamedTuple):
    """What some hazards will ask of the player, and give."""

    number: float = 0
    cost: float = 0
    toll: float = 0
    menace: float = 0
    spoils: float = 0


class Kit(NamedTuple):
    """What some player cards bring. `force` is Progress, counting that of the cards which they draw or make."""

    number: float = 0
    strength: float = 0
    force: float = 0
    edge: float = 0  # strength above the starting deck's average, in cards that stay
    healing: float = 0
    fuel: float = 0


@lru_cache(maxsize=4096)
def _load(prices: Appraiser, hazard: Template) -> Load:
    if hazard in prices.ways_out:
        return Load(1)
    hooks = prices.hooks(hazard, MIDWAY)
    drawn, left, held, cleared = (
        hooks.get(hook, NOTHING).total for hook in ("onDraw", "onDiscarded", "onEndOfTurn", "onCleared")
    )
    return Load(1, hazard.cost.total, -drawn - left, -held, cleared)


@lru_cache(maxsize=4096)
def _kit(prices: Appraiser, card: Template) -> Kit:
    forces, worths = [], [prices.typical(card, way) for way in card.variants]
    for way, worth in zip(card.variants, worths, strict=True):
        made = (prices.world.templates[p.template] for p in way.effect.walk() if isinstance(p, AddPlayerCardToTop))
        extra = sum(max(0, prices.progress(other.variants[0]) - 1.5) for other in made)
        forces.append(prices.progress(way) + 1.5 * worth.cards + extra)
    force, healing, fuel = max(forces), max(w.hp for w in worths), max(w.energy for w in worths)
    strength = prices.strength(card)
    return Kit(1, strength, force, 0 if card.exhaust else strength - prices.par, healing, fuel)


def _loads(prices: Appraiser, hazards: Iterable[Card], start: Load) -> Load:
    return Load(*map(sum, zip(start, *[_load(prices, card.template) for card in hazards], strict=True)))


def _kits(prices: Appraiser, cards: Iterable[Card], start: Kit) -> Kit:
    return Kit(*map(sum, zip(start, *[_kit(prices, card.template) for card in cards], strict=True)))


@lru_cache(maxsize=256)
def _later_acts(prices: Appraiser, act: int) -> Load:
    return _loads(prices, (Card(0, hazard) for cards in prices.world.acts[act + 1 :] for hazard in cards), Load())


def features(state: State) -> dict[str, float]:
    """Of a state in which the player is about to end the turn. HP and Energy are those that the next turn opens on."""
    prices, constants = appraiser(state.world), state.world.constants
    scene = prices.scene(state)
    ahead, held = (
        _loads(prices, state.world_draw, _later_acts(prices, state.act)),
        _loads(prices, state.hazards, Load()),
    )
    endings = [prices.hooks(card.template, scene).get("onEndOfTurn", NOTHING) for card in state.hazards]
    hp = min(constants.max_hp, state.hp + sum([ending.hp for ending in endings]))
    hp = max(0, hp - max(0, state.turn + 2 - constants.collapse_turn))
    energy = min(constants.max_energy, state.energy + constants.energy_per_turn)
    turns = ahead.number / HAZARDS_PER_TURN
    near = 1 / (1 + turns / 2)

    due = constants.calm_hazard_draws if held.number <= constants.calm_hazard_count else constants.busy_hazard_draws
    room = max(0, constants.hand_size - held.number - due)
    fresh = _kits(prices, state.player_draw, Kit())
    deck = _kits(prices, (*state.player_discard, *state.played, *state.cards), fresh)
    size = max(1, deck.number)
    doomed = max(0, sum([waiting.amount for waiting in state.waiting_destroys]) - state.brace)
    from_fresh = min(room, fresh.number)
    next_hand = from_fresh * fresh.strength / max(1, fresh.number)
    next_hand += (room - from_fresh) * (deck.strength - fresh.strength) / max(1, size - fresh.number)

    door = state.world.templates[state.world.ruleset.door]
    in_sight = state.hazards + state.world_draw[-1:] if state.world_known else state.hazards
    summons = state.player_draw[-1:] if state.player_known else []
    at_door = any(card.template is door for card in in_sight) or any(c.template in prices.ways_out for c in summons)
    last_hand = min(room * near + (constants.hand_size - 2) * (1 - near), size - doomed)
    punch = min(2, deck.force / size * last_hand / max(1, door.cost.total))
    return {
        "base": 1,
        "hp": hp,
        "log hp": log(max(1, hp)),
        "log hp, near the end": log(max(1, hp)) * near,
        "max hp, far from the end": constants.max_hp * (1 - near),
        "energy": energy,
        "energy, near the end": min(energy, 3) * near,
        "income by turns": (constants.energy_per_turn + constants.hand_size - 7) * turns,
        "edge": deck.edge / size,
        "edge by turns": deck.edge / size * turns,
        "healing, far from the end": deck.healing / size * (1 - near),
        "fuel": deck.fuel / size,
        "next hand": next_hand - room * deck.strength / size,
        "room": room,
        "punch": punch,
        "punch, near the end": punch * near,
        "deck size": min(size - doomed, 16),
        "thin deck": max(0, 7 - size + doomed),
        "doomed cards": doomed,
        "brace": min(state.brace, 4),
        "held": held.number,
        "held cost": sum(
            [effective_cost(state, card).total for card in state.hazards if card.template not in prices.ways_out]
        ),
        "held toll": held.toll,
        "held menace": held.menace,
        "held spoils": min(8, held.spoils) * (1 - near),
        "end of turn": max(-8, min(8, sum([ending.total - ending.hp for ending in endings]))),
        "hazards ahead": ahead.number,
        "cost ahead": ahead.cost,
        "toll ahead": ahead.toll,
        "menace ahead": ahead.menace,
        "spoils ahead": min(20, ahead.spoils) * (1 - near),
        "near the end": near,
        "at the door": at_door,
        "dawdling": not ahead.number and not at_door,
        "turns to collapse": min(12, constants.collapse_turn - state.turn - turns),
        "lateness": max(0, state.turn + turns + held.number / 2 + 6 - constants.collapse_turn),
    }


def log_odds(state: State) -> float:
    """A run that is over, or that ending the turn would lose, lies beyond every other."""
    if state.status != "playing":
        return 2 * SURE + state.hp if state.status == "won" else -3 * SURE
    seen = features(state)
    odds: float = sum(map(mul, seen.values(), WEIGHTS))
    return max(-SURE, min(SURE, odds)) if seen["hp"] else -2 * SURE


def as_chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def chance(state: State) -> float:
    return 1 + HP_KEPT * state.hp if state.status == "won" else as_chance(log_odds(state))
