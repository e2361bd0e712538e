"""What a Journey with an itinerary carries through a Door, and where that Door leads."""

import pytest
from msgspec.structs import replace

from doorwalker.rules.actions import END_TURN, Choose, Play
from doorwalker.rules.engine import apply, new_run
from doorwalker.rules.journey import (
    Cross,
    Exports,
    InterludeRules,
    Itinerary,
    Loadout,
    Rest,
    Route,
    Stage,
    cross,
    leg_ruleset,
    perks,
    worlds_ahead,
)
from doorwalker.rules.packing import build_of
from doorwalker.rules.ruleset import Modifier
from doorwalker.rules.world import World
from tests.support import card, effect, hazard, modal, progress, ruleset_with, sequence

MORE_ENERGY = effect("AddRule", rules=[{"kind": "Adjust", "constants": {"energyPerTurn": 2}}])
OFFER = {"kind": "Trigger", "on": "runStart", "do": effect("OfferKeepsake")}
CARDS = {
    "Wall": hazard(999),
    "Axe": card(progress(1), upgrade={"effect": progress(2)}),
    "Match": card(effect("None"), exhaust=True),
    "Routine": card(sequence(effect("Heal", amount=1), MORE_ENERGY), exhaust=True),
    "Whim": card(modal(MORE_ENERGY, effect("None")), exhaust=True),
    "Find": card(sequence(*(effect("GainCard", template=name) for name in ("Axe", "Match")))),
    "Hone": card(effect("Upgrade", cards={"pile": "owned"})),
    "Fret": card(effect("AddCard", template="Tap", dest="playerDiscard")),
    "Burn": card(effect("Move", cards={"pile": "owned", "side": "player"}, to="nowhere")),
}
STARTERS = ["Idle", "Find", "Hone", "Fret", "Burn"]
KEEPSAKES = {"sack": {"name": "Sack", "addCards": ["Tap"]}, "pin": {"name": "Pin"}}
ACTS = [{"cards": [{"templateId": "Wall", "count": 1}]}]
BASE = ruleset_with(
    templates=CARDS, acts=ACTS, threat="Wall", starters=STARTERS, keepsakes=KEEPSAKES, deck=["Idle"] * 4
)


def route_of(worlds="abc", offered=2, carry=4, **changes):
    legs = tuple(ruleset_with(replace(BASE, world_id=world), **changes) for world in worlds)
    stages = (Stage(dict.fromkeys(worlds, ()), offered, carry),) * 3
    itinerary = Itinerary(stages, dict.fromkeys(worlds, Exports()), legs[0].rules)
    return Route(legs, InterludeRules(carry, 0, 2, Modifier("Rested")), BASE.keepsakes, itinerary)


def after_playing(deck, *names, route=None, **held):
    """The loadout, and a won state in which those cards were played. The deck must fit in one hand."""
    loadout = Loadout(0, deck, visited=("a",), **held)
    state = new_run(World(leg_ruleset(route or route_of(), loadout)))
    for name in names:
        played = next(each for each in state.cards if each.name == name)
        state, _ = apply(state, Play(played.id, branch=0 if name == "Whim" else None))
    return loadout, replace(state, status="won")


def test_gains_and_upgrades_are_carried_and_cards_created_in_play_are_not():
    _, state = after_playing(("Find", "Hone", "Fret"), "Find", "Hone", "Fret")
    assert build_of(state).cards == ("Axe+", "Match", "Find", "Fret", "Hone")


def test_a_lost_card_comes_back_unless_it_is_a_starter():
    _, state = after_playing(("Find", "Burn", "Axe+", "Idle"), "Find", "Burn")
    assert build_of(state).cards == ("Axe+", "Axe", "Match")


@pytest.mark.parametrize(("others", "comes_back"), [(("Axe+", "Axe+"), "Axe+"), (("Axe+",), "Axe")])
def test_a_lost_card_comes_back_upgraded_if_its_family_was(others, comes_back):
    route = route_of(templates={"Axe": CARDS["Axe"] | {"family": "Edge"}}, families={"Edge": {"goal": 3}})
    _, state = after_playing(others, route=route)
    assert build_of(replace(state, gained=("Axe",))).cards == (*others, comes_back)


def test_lost_starters_make_up_a_deck_that_is_short():
    loadout, state = after_playing(("Burn", "Axe", "Idle"), "Burn")
    assert cross(route_of(), loadout, state, "s", Cross((), Rest())).deck == ("Axe", "Idle", "Idle", "Idle")


def test_the_room_is_filled_with_the_chosen_cards_and_then_with_gains_before_starters():
    loadout, state = after_playing(("Find", "Hone", "Fret"), "Find")
    assert cross(route_of(carry=2), loadout, state, "s", Cross(("Hone",), Rest())).deck == ("Axe", "Hone")


def test_a_habit_stays_in_force_through_every_door_and_takes_no_room():
    route, (loadout, state) = route_of(), after_playing(("Routine", "Idle"), "Routine")
    for _ in range(2):
        loadout = cross(route, loadout, replace(state, status="won"), "s", Cross((), Rest()))
        state = new_run(World(leg_ruleset(route, loadout)))
        assert (loadout.deck, [each.name for each in state.habits]) == (("Idle",) * 4, ["Routine"])
        assert state.energy == new_run(World(BASE)).energy + 2
        assert apply(state, END_TURN)[0].lasting == state.lasting


def test_a_habit_that_is_unplayed_or_hangs_on_a_branch_goes_on_as_a_card():
    build = build_of(after_playing(("Routine", "Whim"), "Whim")[1])
    assert (build.cards, build.habits) == (("Routine", "Whim"), ())


def test_a_keepsake_found_in_a_world_is_kept_and_its_card_is_added_only_once():
    route = route_of(rules=[OFFER])
    loadout, state = after_playing(("Idle",), route=route)
    sack = [option.keepsake for option in state.choice.options].index("sack")
    state, _ = apply(replace(state, status="playing"), Choose(sack))
    for _ in range(2):
        state.status = "won"
        assert [perk.keepsake for perk in perks(route, loadout, "s", state)[1:]] == ["pin"]
        loadout = cross(route, loadout, state, "s", Cross((), Rest()))
        state = new_run(World(leg_ruleset(route, loadout)))
        assert (loadout.keepsakes, [each.name for each in state.world.deck].count("Tap")) == (("sack",), 1)
        assert state.choice is None


@pytest.mark.parametrize(
    ("worlds", "visited", "offers"),
    [("abcd", "a", {"bc", "bd", "cb", "cd", "db", "dc"}), ("abc", "ab", {"ca"}), ("ab", "a", {"b"}), ("a", "a", {"a"})],
)
def test_a_door_leads_to_new_worlds_first_and_back_to_its_own_only_if_it_must(worlds, visited, offers):
    route, loadout = route_of(worlds), Loadout(len(visited) - 1, (), visited=tuple(visited))
    assert {"".join(worlds_ahead(route, loadout, str(seed))) for seed in range(60)} == offers
