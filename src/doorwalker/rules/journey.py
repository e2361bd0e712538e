"""A Journey: several worlds in a row, with an interlude of deckbuilding behind each Door.

A route with an `itinerary` carries the whole build, and may offer a choice of worlds. One without is a single world,
or a Journey of the first edition, which plays its legs in order and adds a few gained cards to the starter deck.
"""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from doorwalker.rules import rng
from doorwalker.rules.cards import AnyCard, Family, Keyword, Meter
from doorwalker.rules.faults import IllegalAction
from doorwalker.rules.fields import Data, Whole
from doorwalker.rules.language.standing import AnyRule
from doorwalker.rules.modifiers import changed_constants
from doorwalker.rules.packing import build_of, made_up
from doorwalker.rules.ruleset import Modifier, Ruleset
from doorwalker.rules.state import State


class InterludeRules(Data, frozen=True):
    """`recovery` is the HP that every crossing gives back; resting fills HP and raises its maximum."""

    carry: Whole
    recovery: Whole
    keepsakes_offered: Whole
    rest: Modifier


class Stage(Data, frozen=True):
    """The `worlds` that a leg may be, each with its pressure, and how many cards go on through its Door."""

    worlds: dict[str, tuple[Modifier, ...]]
    offered: int
    carry: int


class Exports(Data, frozen=True):
    """A world's player cards and all that they refer to, which the worlds after it must know too."""

    keywords: dict[str, Keyword] = {}
    card_templates: dict[str, AnyCard] = {}
    pools: dict[str, tuple[str, ...]] = {}
    meters: dict[str, Meter] = {}
    families: dict[str, Family] = {}


class Itinerary(Data, frozen=True):
    """`exports` is by world. The `opening_rules` of a world hold only if it comes first."""

    stages: tuple[Stage, ...]
    exports: dict[str, Exports]
    opening_rules: tuple[AnyRule, ...] = ()


class Loadout(Data, frozen=True):
    """What the traveller takes into a leg. With an itinerary, `visited` has the world of each leg up to this one."""

    leg: int
    deck: tuple[str, ...]
    hp: int | None = None
    keepsakes: tuple[str, ...] = ()
    rests: int = 0
    habits: tuple[str, ...] = ()
    visited: tuple[str, ...] = ()


class Route(Data, frozen=True):
    """All the content of one run. With an itinerary, `legs` has each world that it may visit, from the first."""

    legs: tuple[Ruleset, ...]
    interlude: InterludeRules | None = None
    keepsakes: dict[str, Modifier] = {}
    itinerary: Itinerary | None = None

    @property
    def length(self) -> int:
        return len(self.itinerary.stages if self.itinerary else self.legs)

    def place_of(self, world_id: str) -> int:
        return [leg.world_id for leg in self.legs].index(world_id)

    def places(self, loadout: Loadout) -> list[int]:
        """Where in `legs` the world of each leg is, up to the loadout's own."""
        return [*map(self.place_of, loadout.visited)] or [*range(loadout.leg + 1)]


class _Perk(Struct, frozen=True, tag_field="kind", tag=True, forbid_unknown_fields=True):
    pass


class Rest(_Perk, frozen=True):
    pass


class RemoveCard(_Perk, frozen=True):
    name: str


class TakeKeepsake(_Perk, frozen=True):
    keepsake: str


Perk = Rest | RemoveCard | TakeKeepsake


class Cross(Struct, frozen=True, tag_field="kind", tag=True, forbid_unknown_fields=True, omit_defaults=True):
    """The whole of an interlude's decision: the cards to carry on, one perk, and the `world`, or else the first."""

    carry: tuple[str, ...]
    boon: Perk
    world: str | None = None


def first_loadout(route: Route) -> Loadout:
    first = route.legs[0]
    return Loadout(0, first.deck, visited=(first.world_id,) if route.itinerary else ())


def leg_seed(seed: str, leg: int) -> str:
    return f"{seed}/{leg}" if leg else seed


def leg_ruleset(route: Route, loadout: Loadout) -> Ruleset:
    """The leg's rules, with the loadout's deck, HP, Habits and Keepsakes in force."""
    leg = route.legs[route.places(loadout)[-1]]
    if route.itinerary:
        leg = _as_visited(leg, route.itinerary, loadout)
    held = [route.keepsakes[keepsake] for keepsake in loadout.keepsakes]
    rests = [route.interlude.rest] * loadout.rests if route.interlude else []
    ruleset = replace(leg, deck=loadout.deck, habits=loadout.habits, modifiers=(*leg.modifiers, *held, *rests))
    return replace(ruleset, start_hp=loadout.hp and min(loadout.hp, changed_constants(ruleset).max_hp))


def _as_visited(world: Ruleset, itinerary: Itinerary, loadout: Loadout) -> Ruleset:
    """Under this leg's pressure, and knowing the cards of the worlds before it. Its own meaning of a name wins."""
    for earlier in reversed(loadout.visited[:-1]):
        sections: dict[str, Any] = {
            section: (own := getattr(world, section)) | {name: each for name, each in theirs.items() if name not in own}
            for section, theirs in asdict(itinerary.exports[earlier]).items()
        }
        world = replace(world, **sections)
    rules = tuple(rule for rule in world.rules if not (loadout.leg and rule in itinerary.opening_rules))
    pressure = itinerary.stages[loadout.leg].worlds[world.world_id]
    return replace(world, rules=rules, modifiers=(*world.modifiers, *pressure))


def at_interlude(route: Route, loadout: Loadout, state: State) -> bool:
    return state.status == "won" and loadout.leg + 1 < route.length


def worlds_ahead(route: Route, loadout: Loadout, seed: str) -> list[str]:
    """The worlds on offer after this leg: new ones, and earlier ones if those are too few. This one only if it must."""
    if not route.itinerary:
        return [route.legs[loadout.leg + 1].world_id]
    stage = route.itinerary.stages[loadout.leg + 1]
    others = [world for world in stage.worlds if world != loadout.visited[-1]] or [*stage.worlds]
    rng.shuffle(rng.streams(f"{seed}/worlds/{loadout.leg}")[0], others)
    return sorted(others, key=loadout.visited.__contains__)[: stage.offered]


def room(route: Route, loadout: Loadout) -> int:
    """The most cards that a decision after this leg may name."""
    assert route.interlude
    return route.itinerary.stages[loadout.leg].carry if route.itinerary else route.interlude.carry


def carriable(route: Route, state: State) -> tuple[str, ...]:
    """The cards that a decision may name."""
    return build_of(state).cards if route.itinerary else state.gained


def keepsakes_held(route: Route, loadout: Loadout, state: State) -> tuple[str, ...]:
    return (*loadout.keepsakes, *(state.keepsakes if route.itinerary else ()))


def perks(route: Route, loadout: Loadout, seed: str, state: State) -> list[Perk]:
    """Every perk of the interlude after this leg. The Keepsakes on offer depend on the seed and on those held."""
    assert route.interlude
    held = keepsakes_held(route, loadout, state)
    unheld = [keepsake for keepsake in route.keepsakes if keepsake not in held]
    rng.shuffle(rng.streams(f"{seed}/interlude/{loadout.leg}")[0], unheld)
    return [
        Rest(),
        *map(TakeKeepsake, unheld[: route.interlude.keepsakes_offered]),
        *map(RemoveCard, () if route.itinerary else sorted(set(loadout.deck))),
    ]


def cross(route: Route, loadout: Loadout, state: State, seed: str, decision: Cross) -> Loadout:
    """The loadout for the next leg, given the won `state`. Raises `IllegalAction`."""
    if not (route.interlude and at_interlude(route, loadout, state)):
        raise IllegalAction("There is no Door to cross yet.")
    if len(decision.carry) > (most := room(route, loadout)):
        raise IllegalAction(f"You can carry at most {most} cards.")
    if Counter(decision.carry) - Counter(carriable(route, state)):
        which = "are in your deck" if route.itinerary else "you gained in this world"
        raise IllegalAction(f"You can carry only cards that {which}.")
    if decision.boon not in perks(route, loadout, seed, state):
        raise IllegalAction("That is not on offer.")
    ahead = worlds_ahead(route, loadout, seed)
    if decision.world not in (None, *ahead):
        raise IllegalAction("This Door does not lead to that world.")
    return next_loadout(route, loadout, state, decision.carry, decision.boon, decision.world or ahead[0])


def deck_carried(route: Route, loadout: Loadout, state: State, carry: tuple[str, ...]) -> tuple[str, ...]:
    """With an itinerary the room is always filled: from the rest of the build, and then with lost starter cards."""
    if not route.itinerary:
        return (*loadout.deck, *carry)
    cards = build_of(state).cards
    kept = Counter(state.world.templates[name].base for name in cards)
    with_starters = (*cards, *(Counter(route.legs[0].deck) - kept).elements())
    return tuple(sorted(made_up(carry, room(route, loadout), cards, with_starters)))


def next_loadout(
    route: Route, loadout: Loadout, state: State, carry: tuple[str, ...], boon: Perk | None, world_id: str
) -> Loadout:
    """The loadout after the parts of a decision that is known to be legal."""
    assert route.interlude
    deck = list(deck_carried(route, loadout, state, carry))
    hp = state.hp + route.interlude.recovery
    loadout = replace(loadout, leg=loadout.leg + 1, hp=hp, keepsakes=keepsakes_held(route, loadout, state))
    if route.itinerary:
        loadout = replace(loadout, habits=build_of(state).habits, visited=(*loadout.visited, world_id))
    match boon:
        case Rest():
            loadout = replace(loadout, hp=None, rests=loadout.rests + 1)
        case RemoveCard(name):
            deck.remove(name)
        case TakeKeepsake(keepsake):
            added_hp = max(0, route.keepsakes[keepsake].constants.get("maxHp", 0))
            loadout = replace(loadout, keepsakes=(*loadout.keepsakes, keepsake), hp=hp + added_hp)
    return replace(loadout, deck=tuple(deck))
