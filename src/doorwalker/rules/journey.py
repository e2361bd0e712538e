"""The Journey: several worlds in a row, with an interlude of deckbuilding behind each Door."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from doorwalker.rules import rng
from doorwalker.rules.faults import IllegalAction
from doorwalker.rules.fields import Data, Whole
from doorwalker.rules.modifiers import changed_constants
from doorwalker.rules.ruleset import Modifier, Ruleset
from doorwalker.rules.state import State


class InterludeRules(Data, frozen=True):
    """`recovery` is the HP that every crossing gives back; resting fills HP and raises its maximum."""

    carry: Whole
    recovery: Whole
    keepsakes_offered: Whole
    rest: Modifier


class Route(Data, frozen=True):
    """All the content of one run. A single world is a route with one leg."""

    legs: tuple[Ruleset, ...]
    interlude: InterludeRules | None = None
    keepsakes: dict[str, Modifier] = {}


class Loadout(Data, frozen=True):
    """What the traveller takes into a leg."""

    leg: int
    deck: tuple[str, ...]
    hp: int | None = None
    keepsakes: tuple[str, ...] = ()
    rests: int = 0


class _Perk(Struct, frozen=True, tag_field="kind", tag=True, forbid_unknown_fields=True):
    pass


class Rest(_Perk, frozen=True):
    pass


class RemoveCard(_Perk, frozen=True):
    name: str


class TakeKeepsake(_Perk, frozen=True):
    keepsake: str


Perk = Rest | RemoveCard | TakeKeepsake


class Cross(Struct, frozen=True, tag_field="kind", tag=True, forbid_unknown_fields=True):
    """The whole of an interlude's decision: the gained cards to carry on, and one perk."""

    carry: tuple[str, ...]
    boon: Perk


def first_loadout(route: Route) -> Loadout:
    return Loadout(0, route.legs[0].deck)


def leg_seed(seed: str, leg: int) -> str:
    return f"{seed}/{leg}" if leg else seed


def leg_ruleset(route: Route, loadout: Loadout) -> Ruleset:
    """The leg's rules, with the loadout's deck, HP and Keepsakes in force."""
    leg = route.legs[loadout.leg]
    held = [route.keepsakes[keepsake] for keepsake in loadout.keepsakes]
    rests = [route.interlude.rest] * loadout.rests if route.interlude else []
    ruleset = replace(leg, deck=loadout.deck, modifiers=(*leg.modifiers, *held, *rests))
    return replace(ruleset, start_hp=loadout.hp and min(loadout.hp, changed_constants(ruleset).max_hp))


def at_interlude(route: Route, loadout: Loadout, state: State) -> bool:
    return state.status == "won" and loadout.leg + 1 < len(route.legs)


def perks(route: Route, loadout: Loadout, seed: str) -> list[Perk]:
    """Every perk of the interlude after this leg. The Keepsakes on offer depend on the seed alone."""
    assert route.interlude
    unheld = [keepsake for keepsake in route.keepsakes if keepsake not in loadout.keepsakes]
    rng.shuffle(rng.streams(f"{seed}/interlude/{loadout.leg}")[0], unheld)
    return [
        Rest(),
        *map(TakeKeepsake, unheld[: route.interlude.keepsakes_offered]),
        *map(RemoveCard, sorted(set(loadout.deck))),
    ]


def cross(route: Route, loadout: Loadout, state: State, seed: str, decision: Cross) -> Loadout:
    """The loadout for the next leg, given the won `state`. Raises `IllegalAction`."""
    if not (route.interlude and at_interlude(route, loadout, state)):
        raise IllegalAction("There is no Door to cross yet.")
    if len(decision.carry) > route.interlude.carry:
        raise IllegalAction(f"You can carry at most {route.interlude.carry} cards.")
    if Counter(decision.carry) - Counter(state.gained):
        raise IllegalAction("You can carry only cards that you gained in this world.")
    if decision.boon not in perks(route, loadout, seed):
        raise IllegalAction("That is not on offer.")
    return next_loadout(route, loadout, state, decision)


def next_loadout(route: Route, loadout: Loadout, state: State, decision: Cross) -> Loadout:
    """The loadout after a decision that is known to be legal."""
    assert route.interlude
    deck = [*loadout.deck, *decision.carry]
    hp = state.hp + route.interlude.recovery
    loadout = replace(loadout, leg=loadout.leg + 1, hp=hp)
    match decision.boon:
        case Rest():
            loadout = replace(loadout, hp=None, rests=loadout.rests + 1)
        case RemoveCard(name):
            deck.remove(name)
        case TakeKeepsake(keepsake):
            added_hp = max(0, route.keepsakes[keepsake].constants.get("maxHp", 0))
            loadout = replace(loadout, keepsakes=(*loadout.keepsakes, keepsake), hp=hp + added_hp)
    return replace(loadout, deck=tuple(deck))
