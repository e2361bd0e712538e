"""What the bots know of a world before they play it: the studies that ship with the game, and the nearest to hand."""

from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from doorwalker.rules.journey import Route
from doorwalker.rules.ruleset import Ruleset
from doorwalker.sim.bots.judge import Weights

SHIPPED = Path(__file__).with_name("studies")
CARD_PRICES = ("own:", "own, far:", "rule:", "rule, far:", "pair:")
AGREEING = 3  # the fewest worlds whose mean for a weight is used in another
METHOD = 2  # rises when a change to the bots outdates every study
WORDS_ONLY = ("flavor", "help", "note", "says", "about", "insetKey", "picture", "icon", "color", "roles", "ownMeters")


class Study(Struct):
    """The weights for each world of some routes. `key` stands for all in them that bears on play."""

    key: str
    on_road: bool
    worlds: dict[str, Weights]


def key_of(routes: tuple[Route, ...]) -> str:
    def without_words(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: without_words(value) for key, value in part.items() if key not in WORDS_ONLY}
        return [without_words(each) for each in part] if isinstance(part, list | tuple) else part

    whole = [replace(route, legs=tuple(replace(leg, withheld=()) for leg in route.legs)) for route in routes]
    return sha256(msgspec.json.encode([METHOD, without_words(msgspec.to_builtins(whole))])).hexdigest()[:24]


@cache
def shipped_studies() -> dict[str, Study]:
    return {file.stem: msgspec.json.decode(file.read_bytes(), type=Study) for file in sorted(SHIPPED.glob("*.json"))}


def nearest_weights(ruleset: Ruleset) -> Weights:
    """Without studying: those shipped for a world of that id, over what the shipped worlds on the road agree on."""
    return _nearest(ruleset.world_id, bool(ruleset.shadows))


def starting_weights(ruleset: Ruleset) -> Weights:
    """For a study. No card's price is taken from one earlier study alone, or its errors would pile up."""
    kept = {name: weight for name, weight in nearest_weights(ruleset).items() if not name.startswith(CARD_PRICES)}
    found = kept | (_agreed_on_the_road() if ruleset.shadows else {})
    return {name: weight for name, weight in found.items() if not name.startswith("yield, ")}  # these would drift


def _single_worlds(on_road: bool) -> dict[str, Weights]:
    alike = (each for each in shipped_studies().values() if each.on_road == on_road and len(each.worlds) == 1)
    return {world_id: weights for each in alike for world_id, weights in each.worlds.items()}


@cache
def _agreed_on_the_road() -> Weights:
    worlds = _single_worlds(on_road=True).values()
    counts = Counter(name for weights in worlds for name in weights)
    common = sorted(name for name, count in counts.items() if count >= min(len(worlds), AGREEING))
    return {name: fmean(weights[name] for weights in worlds if name in weights) for name in common}


@cache
def _nearest(world_id: str, on_road: bool) -> Weights:
    return (_agreed_on_the_road() if on_road else {}) | _single_worlds(on_road).get(world_id, {})
