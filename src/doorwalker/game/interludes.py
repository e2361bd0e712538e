"""The stop between two worlds of a Journey: what is on offer there, and what was chosen."""

from collections import Counter
from collections.abc import Callable

from doorwalker.game.plain import Plain
from doorwalker.game.run import Run
from doorwalker.game.scenery import KeepsakeView, WorldView, keepsake_view
from doorwalker.rules import journey
from doorwalker.rules.journey import Cross, Loadout, Perk, RemoveCard, Route, TakeKeepsake
from doorwalker.rules.modifiers import changed_constants
from doorwalker.rules.packing import build_of
from doorwalker.rules.state import State
from doorwalker.view.compendium import ModifierView, modifier_view


class Arrival(Plain):
    """The HP with which the next world begins, if this boon is taken."""

    boon: Perk
    hp: int
    max_hp: int


class WorldAhead(Plain):
    """A world that this Door leads to. `pressure` holds what it adds to the tier."""

    world: WorldView
    visited: bool
    pressure: list[ModifierView]
    arrivals: list[Arrival]


class Trim(Plain):
    """Those of the cards that are `starters`, the lost starters that `make_up` a short deck, and what else goes on."""

    starters: list[str]
    make_up: list[str]
    habits: tuple[str, ...]
    keepsakes: list[KeepsakeView]


class Interlude(Plain):
    """Up to `carry` of `gained` go on. With a `trim`, that is the whole deck; without one, they join `deck`.

    `next`, `pressure` and `arrivals` are those of the first of `ahead`, and `hp` is on arrival there with a boon that
    leaves HP alone.
    """

    next: WorldView
    carry: int
    gained: tuple[str, ...]
    deck: tuple[str, ...]
    hp: int
    max_hp: int
    rest: ModifierView
    keepsakes: list[KeepsakeView]
    pressure: list[ModifierView]
    arrivals: list[Arrival]
    ahead: list[WorldAhead]
    trim: Trim | None


class Crossed(Plain):
    """An interlude that is past. `boon` says in words which was taken."""

    carried: tuple[str, ...]
    left: list[str]
    boon: str


def interlude(run: Run, view_of: Callable[[int], WorldView]) -> Interlude:
    """`view_of` is given a world's place in the route."""
    route, loadout, start = run.content.route, run.saved.loadout, run.saved.start
    assert route.interlude
    boons = journey.perks(route, loadout, start.seed, run.state)

    def world_ahead(world_id: str) -> WorldAhead:
        place = route.place_of(world_id)
        stages = route.itinerary.stages if route.itinerary else ()
        pressure = stages[loadout.leg + 1].worlds[world_id] if stages else route.legs[place].modifiers[start.tier :]
        arrivals = [Arrival(boon, *_hp_on_arrival(run, boon, world_id)) for boon in boons]
        return WorldAhead(view_of(place), world_id in loadout.visited, [*map(modifier_view, pressure)], arrivals)

    ahead = [world_ahead(world_id) for world_id in journey.worlds_ahead(route, loadout, start.seed)]
    hp, max_hp = _hp_on_arrival(run, None, ahead[0].world.id)
    return Interlude(
        next=ahead[0].world,
        carry=journey.room(route, loadout),
        gained=journey.carriable(route, run.state),
        deck=loadout.deck,
        hp=hp,
        max_hp=max_hp,
        rest=modifier_view(route.interlude.rest),
        keepsakes=[
            keepsake_view(k, route.keepsakes[k]) for k in (b.keepsake for b in boons if type(b) is TakeKeepsake)
        ],
        pressure=ahead[0].pressure,
        arrivals=ahead[0].arrivals,
        ahead=ahead,
        trim=_trim(route, loadout, run.state) if route.itinerary else None,
    )


def _trim(route: Route, loadout: Loadout, won: State) -> Trim:
    build, world = build_of(won), won.world
    return Trim(
        [name for name in dict.fromkeys(build.cards) if world.templates[name].base in world.ruleset.starters],
        list((Counter(journey.deck_carried(route, loadout, won, ())) - Counter(build.cards)).elements()),
        build.habits,
        [keepsake_view(key, route.keepsakes[key]) for key in journey.keepsakes_held(route, loadout, won)],
    )


def _hp_on_arrival(run: Run, boon: Perk | None, world_id: str) -> tuple[int, int]:
    route = run.content.route
    ruleset = journey.leg_ruleset(route, journey.next_loadout(route, run.saved.loadout, run.state, (), boon, world_id))
    max_hp = changed_constants(ruleset).max_hp
    return ruleset.start_hp or max_hp, max_hp


def crossed(route: Route, loadout: Loadout, won: State, decision: Cross) -> Crossed:
    match decision.boon:
        case TakeKeepsake(keepsake):
            boon = f"You took the Keepsake {route.keepsakes[keepsake].name}."
        case RemoveCard(name):
            boon = f"You removed {name} from your deck."
        case _:
            boon = "You rested."
    carried = journey.deck_carried(route, loadout, won, decision.carry) if route.itinerary else decision.carry
    return Crossed(carried, list((Counter(journey.carriable(route, won)) - Counter(carried)).elements()), boon)
