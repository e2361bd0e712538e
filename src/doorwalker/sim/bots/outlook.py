"""The chance of winning from the end of a turn: a logistic model over features that any world has."""

from functools import lru_cache
from math import exp, log
from operator import mul
from typing import NamedTuple

from doorwalker.rules.costs import effective_cost
from doorwalker.rules.state import State
from doorwalker.rules.template import Template
from doorwalker.sim.bots.weights import WEIGHTS
from doorwalker.sim.bots.worth import HAZARDS_PER_TURN, NOTHING, Appraiser, Scene, appraiser

HP_KEPT = 0.01  # a win is worth a little more for each HP left, which a Journey carries on


class Load(NamedTuple):
    """What some hazards will ask of the player, and give."""

    number: float = 0
    cost: float = 0
    toll: float = 0
    menace: float = 0
    spoils: float = 0


@lru_cache(maxsize=4096)
def _load(prices: Appraiser, hazard: Template) -> Load:
    if hazard in prices.ways_out:
        return Load(1)
    hooks = prices.hooks(hazard, Scene(6))
    worth = {hook: hooks.get(hook, NOTHING).total for hook in ("onDraw", "onDiscarded", "onEndOfTurn", "onCleared")}
    return Load(
        1, hazard.cost.total, -worth["onDiscarded"] - worth["onDraw"], -worth["onEndOfTurn"], worth["onCleared"]
    )


def _sum(loads: list[Load]) -> Load:
    return Load(*map(sum, zip(*loads, strict=True)))


@lru_cache(maxsize=256)
def _later_acts(prices: Appraiser, act: int) -> Load:
    return _sum([_load(prices, hazard) for cards in prices.world.acts[act + 1 :] for hazard in cards])


def features(state: State) -> dict[str, float]:
    """Of a state in which the player is about to end the turn."""
    prices, constants = appraiser(state.world), state.world.constants
    scene = prices.scene(state)
    ahead = _sum([_later_acts(prices, state.act), *[_load(prices, card.template) for card in state.world_draw]])
    held = _sum([_load(prices, card.template) for card in state.hazards])
    endings = [prices.hooks(card.template, scene).get("onEndOfTurn", NOTHING) for card in state.hazards]
    hp = min(constants.max_hp, state.hp + sum([ending.hp for ending in endings]))
    hp -= max(0, state.turn + 2 - constants.collapse_turn)
    energy = min(constants.max_energy, state.energy + constants.energy_per_turn)

    due = constants.calm_hazard_draws if held.number <= constants.calm_hazard_count else constants.busy_hazard_draws
    room = max(0, constants.hand_size - held.number - due)
    fresh = [prices.strength(card.template) for card in state.player_draw]
    spent = [prices.strength(card.template) for card in (*state.player_discard, *state.played, *state.cards)]
    deck = [card.template for card in (*state.player_draw, *state.player_discard, *state.played, *state.cards)]
    doomed = max(0, sum([waiting.amount for waiting in state.waiting_destroys]) - state.brace)
    size = max(1, len(deck))
    strength = (sum(fresh) + sum(spent)) / size
    lasting = [prices.strength(card) for card in deck if not card.exhaust]
    next_draw = strength
    if len(fresh) >= room > 0:
        next_draw = sum(fresh) / len(fresh)
    elif spent and room:
        next_draw = (sum(fresh) + (room - len(fresh)) * sum(spent) / len(spent)) / room
    force = sum([prices.force(card) for card in deck]) / size

    door = state.world.templates[state.world.ruleset.door]
    at_door = any(
        card.template is door
        for card in state.hazards + state.world_draw[-1:]
        if state.world_known or card in state.hazards
    )
    turns = ahead.number / HAZARDS_PER_TURN
    near = 1 / (1 + turns / 2)
    punch = force * min(room * near + (constants.hand_size - 2) * (1 - near), size - doomed) / max(1, door.cost.total)
    return {
        "base": 1,
        "hp": max(0, hp),
        "log hp": log(max(1, hp)),
        "log hp, near the end": log(max(1, hp)) * near,
        "max hp, far from the end": constants.max_hp * (1 - near),
        "energy": energy,
        "energy, near the end": min(energy, 3) * near,
        "income by turns": (constants.energy_per_turn - 1 + constants.hand_size - 6) * turns,
        "strength": strength,
        "strength by turns": sum(lasting) / max(1, len(lasting)) * turns,
        "next hand": (next_draw - strength) * room,
        "room": room,
        "no room": room < 2,
        "punch": min(2, punch),
        "punch, near the end": min(2, punch) * near,
        "deck size": min(size - doomed, 16),
        "thin deck": max(0, 7 - size + doomed),
        "doomed cards": doomed,
        "brace": min(state.brace, 4),
        "guards": min(state.keyword_guard, 3),
        "held": held.number,
        "held cost": held.cost,
        "held tax": sum([effective_cost(state, card).total - card.template.cost.total for card in state.hazards]),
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
        "lateness": max(0, state.turn + turns + held.number / 2 + 6 - constants.collapse_turn),
    }


def log_odds(state: State) -> float:
    if state.status != "playing":
        return 20 + state.hp if state.status == "won" else -30
    seen = features(state)
    return max(-12, min(12, sum(map(mul, seen.values(), WEIGHTS)))) - (0 if seen["hp"] else 12)


def chance(state: State) -> float:
    return 1 + HP_KEPT * state.hp if state.status == "won" else 1 / (1 + exp(-log_odds(state)))
