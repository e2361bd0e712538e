"""What crosses a Door, and what does not."""

import pytest
from msgspec.structs import replace

from doorwalker.rules.engine import IllegalAction, new_run
from doorwalker.rules.journey import (
    Cross,
    InterludeRules,
    Loadout,
    RemoveCard,
    Rest,
    Route,
    TakeKeepsake,
    at_interlude,
    cross,
    first_loadout,
    leg_ruleset,
    leg_seed,
    perks,
)
from doorwalker.rules.ruleset import Modifier
from doorwalker.rules.world import World
from tests.support import FROZEN, Table, ruleset_with

ROUTE = Route(
    (FROZEN, ruleset_with(modifiers=[{"name": "Pressure"}]), FROZEN),
    InterludeRules(carry=2, recovery=3, keepsakes_offered=2, rest=Modifier("Rested", constants={"maxHp": 1})),
    {name: Modifier(name, constants={"maxHp": -4}) for name in "abcde"},
)
START = first_loadout(ROUTE)


def won(hp=4):
    """A win, with two Unseal gained."""
    table = Table("Shutter", "Shutter", "Exit", *["Sledge"] * 3, start_hp=hp)
    return table.play("Sledge", at=0).play("Sledge", at=1).play("Sledge", at=2).state


def keepsakes(pack, seed="s"):
    return [boon.keepsake for boon in perks(ROUTE, pack, seed, won()) if isinstance(boon, TakeKeepsake)]


def arrival(pack):
    """HP and its maximum, before the deal."""
    world = World(leg_ruleset(ROUTE, pack))
    return world.ruleset.start_hp or world.constants.max_hp, world.constants.max_hp


def test_the_first_leg_is_the_same_run_as_that_world_alone():
    assert leg_ruleset(ROUTE, START) == FROZEN
    assert leg_seed("s", 0) == "s"
    assert len({leg_seed("s", leg) for leg in range(3)}) == 3


def test_an_interlude_follows_each_win_but_the_last():
    assert [at_interlude(ROUTE, replace(START, leg=leg), won()) for leg in range(3)] == [True, True, False]


def test_the_boons_are_rest_some_keepsakes_and_removing_any_one_card():
    offered = perks(ROUTE, Loadout(0, ("Jab", "Heave", "Jab")), "s", won())
    assert [type(boon) for boon in offered[:3]] == [Rest, TakeKeepsake, TakeKeepsake]
    assert offered[3:] == [RemoveCard("Heave"), RemoveCard("Jab")]


def test_the_seed_decides_the_keepsakes_and_one_held_is_not_offered():
    assert keepsakes(START) == keepsakes(replace(START, deck=("Jab",), hp=1))
    holding = replace(START, keepsakes=("a",))
    assert {name for seed in "0123456789" for name in keepsakes(holding, seed)} == set("bcde")


def test_chosen_gains_are_carried_and_one_copy_of_a_card_is_removed():
    pack = cross(ROUTE, START, won(), "s", Cross(("Unseal", "Unseal"), RemoveCard("Jab")))
    assert pack == Loadout(1, (*FROZEN.deck[1:], "Unseal", "Unseal"), hp=7)
    state = new_run(World(leg_ruleset(ROUTE, pack)), "s")
    assert sorted(held.name for held in state.cards + state.player_draw) == sorted(pack.deck)
    assert state.gained == ()


@pytest.mark.parametrize(("hp", "arrives"), [(4, 7), (9, 10)])
def test_every_crossing_gives_some_hp_back(hp, arrives):
    assert arrival(cross(ROUTE, START, won(hp), "s", Cross((), RemoveCard("Jab")))) == (arrives, 10)


def test_resting_fills_hp_and_raises_its_maximum_for_good():
    once = cross(ROUTE, START, won(), "s", Cross((), Rest()))
    assert arrival(once) == (11, 11)
    assert arrival(cross(ROUTE, once, won(), "s", Cross((), Rest()))) == (12, 12)
    assert arrival(cross(ROUTE, once, won(), "s", Cross((), RemoveCard("Jab")))) == (7, 11)


def test_a_keepsake_joins_the_legs_own_modifiers_and_lasts():
    taken = keepsakes(START)[0]
    pack = cross(ROUTE, START, won(9), "s", Cross((), TakeKeepsake(taken)))
    assert [modifier.name for modifier in leg_ruleset(ROUTE, pack).modifiers] == ["Pressure", taken]
    assert arrival(pack) == (6, 6)
    assert cross(ROUTE, pack, won(), "s", Cross((), Rest())).keepsakes == (taken,)


@pytest.mark.parametrize(
    ("decision", "reason"),
    [
        (Cross(("Unseal",) * 3, Rest()), "at most 2 cards"),
        (Cross(("Jab",), Rest()), "only cards that you gained"),
        (Cross(("Unseal",), RemoveCard("Unseal")), "not on offer"),
        (Cross((), TakeKeepsake("nothing")), "not on offer"),
        (Cross((), TakeKeepsake(min(set("abcde") - set(keepsakes(START))))), "not on offer"),
    ],
)
def test_a_crossing_that_takes_too_much_is_refused(decision, reason):
    with pytest.raises(IllegalAction, match=reason):
        cross(ROUTE, START, won(), "s", decision)


def test_a_card_gained_once_is_carried_once():
    with pytest.raises(IllegalAction, match="only cards that you gained"):
        cross(ROUTE, START, replace(won(), gained=("Unseal",)), "s", Cross(("Unseal", "Unseal"), Rest()))


@pytest.mark.parametrize(
    ("route", "leg", "state"),
    [
        (ROUTE, 0, Table().state),
        (ROUTE, 0, Table(deck=[]).end_turn().state),
        (ROUTE, 2, won()),
        (Route((FROZEN,)), 0, won()),
    ],
)
def test_there_is_no_crossing_without_a_win_and_a_next_world(route, leg, state):
    with pytest.raises(IllegalAction, match="no Door to cross"):
        cross(route, replace(START, leg=leg), state, "s", Cross((), Rest()))


@pytest.mark.parametrize(("change", "arrival"), [(5, 12), (-2, 7)])
def test_a_keepsake_that_raises_maximum_hp_brings_that_hp_with_it(change, arrival):
    route = replace(ROUTE, keepsakes={"a": Modifier("A", constants={"maxHp": change})})
    assert cross(route, START, won(4), "s", Cross((), TakeKeepsake("a"))).hp == arrival
