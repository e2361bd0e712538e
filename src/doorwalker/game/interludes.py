"""The stop between two worlds of a Journey: what is on offer there, and what was chosen."""

from collections import Counter

from doorwalker.game.plain import Plain
from doorwalker.game.run import Run
from doorwalker.game.scenery import KeepsakeView, WorldView, keepsake_view
from doorwalker.rules import journey
from doorwalker.rules.journey import Cross, Perk, RemoveCard, Route, TakeKeepsake
from doorwalker.rules.modifiers import changed_constants
from doorwalker.rules.state import State
from doorwalker.view.compendium import ModifierView, modifier_view


class Arrival(Plain):
    """The HP with which the next world begins, if this boon is taken."""

    boon: Perk
    hp: int
    max_hp: int


class Interlude(Plain):
    """`hp` is on arrival with a boon that leaves HP alone. `pressure` holds what the next leg adds to the tier."""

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


class Crossed(Plain):
    """An interlude that is past. `boon` says in words which was taken."""

    carried: tuple[str, ...]
    left: list[str]
    boon: str


def interlude(run: Run, ahead: WorldView) -> Interlude:
    route, loadout, start = run.content.route, run.saved.loadout, run.saved.start
    assert route.interlude
    boons = journey.perks(route, loadout, start.seed)
    arrivals = [_arrival(run, boon) for boon in boons]
    plain = next((each for each in arrivals if isinstance(each.boon, RemoveCard)), arrivals[0])
    offered = [boon.keepsake for boon in boons if isinstance(boon, TakeKeepsake)]
    return Interlude(
        next=ahead,
        carry=route.interlude.carry,
        gained=run.state.gained,
        deck=loadout.deck,
        hp=plain.hp,
        max_hp=plain.max_hp,
        rest=modifier_view(route.interlude.rest),
        keepsakes=[keepsake_view(keepsake, route.keepsakes[keepsake]) for keepsake in offered],
        pressure=[modifier_view(modifier) for modifier in route.legs[loadout.leg + 1].modifiers[start.tier :]],
        arrivals=arrivals,
    )


def _arrival(run: Run, boon: Perk) -> Arrival:
    route = run.content.route
    ruleset = journey.leg_ruleset(route, journey.next_loadout(route, run.saved.loadout, run.state, Cross((), boon)))
    max_hp = changed_constants(ruleset).max_hp
    return Arrival(boon, ruleset.start_hp or max_hp, max_hp)


def crossed(route: Route, won: State, decision: Cross) -> Crossed:
    match decision.boon:
        case TakeKeepsake(keepsake):
            boon = f"You took the Keepsake {route.keepsakes[keepsake].name}."
        case RemoveCard(name):
            boon = f"You removed {name} from your deck."
        case _:
            boon = "You rested."
    return Crossed(decision.carry, list((Counter(won.gained) - Counter(decision.carry)).elements()), boon)
