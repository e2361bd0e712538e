"""The four cost modifiers, and that one number is shown and paid."""

import pytest
from msgspec.structs import replace

from doorwalker.rules.actions import legal_actions
from doorwalker.rules.costs import discard_price, effective_cost
from doorwalker.rules.saving import encode
from doorwalker.rules.template import Cost, CostLine
from doorwalker.rules.world import World
from tests.support import (
    CLUSTER_TAX,
    Table,
    at_random,
    card,
    damage,
    effect,
    gate,
    hazard,
    moments,
    progress,
    ruleset_with,
)

req = pytest.mark.req
SEALED = "Hatch+Lockdown"


@req("DERELICT-11", "DERELICT-45")
@pytest.mark.parametrize(("cluster", "tax"), [(1, 0), (2, 1), (3, 2)])
def test_a_sealed_hazard_pays_for_each_other_seal_and_an_open_one_pays_nothing(cluster, tax):
    assert Table(*[SEALED] * cluster, "Hatch").costs == [2 + tax] * cluster + [2]


@req("DERELICT-11", "DERELICT-14")
def test_a_sealed_card_without_the_modifier_counts_but_never_pays():
    assert Table(SEALED, "Rock+Lockdown", "Idle+Lockdown").costs == [4, 3]


@req("DERELICT-14")
def test_the_cluster_tax_takes_any_keyword_and_rate_and_counts_cards_not_values():
    knot = hazard(2, keywords=["Slow:4"], persistentModifier=CLUSTER_TAX | {"keyword": "Slow", "costPerOther": 3})
    assert Table("Knot", "Knot", "Knot", Knot=knot).costs == [8, 8, 8]


@req("DERELICT-12", "DERELICT-13", "DERELICT-45")
@pytest.mark.parametrize("cluster", [1, 2, 3])
def test_the_last_point_of_the_raised_cost_clears_and_no_earlier_one(cluster):
    table = Table(*[SEALED] * cluster, *["Tap"] * 5)
    shown = table.costs[0]
    for _ in range(shown):
        assert any(getattr(action, "target", None) == 0 for action in legal_actions(table.state))
        assert not table.events("HazardCleared")
        table.play("Tap", at=0)
    assert table.events("HazardCleared", "cost") == [shown] == [cluster + 1]


@req("DERELICT-12")
def test_asking_for_a_cost_changes_nothing():
    state = Table(SEALED, SEALED, "Rock+Bargaining").state
    before = encode(state)
    assert effective_cost(state, state.hazards[0]) == effective_cost(state, state.hazards[0])
    assert encode(state) == before
    assert state.hazards[0].template.cost == Cost(2, 2, ())


@req("W14-10", "W14-28", "W14-29.4")
def test_a_lone_bargain_spares_its_bearer_and_taxes_the_rest():
    assert Table("Rock", "Rock").costs == [3, 3]
    assert Table("Rock+Bargaining:2", "Rock", "Pebble").costs == [3, 5, 3]


@req("W14-9", "W14-28", "W14-29.3")
def test_bargaining_sums_values_not_cards():
    assert Table("Rock", "Pebble+Bargaining:3").costs[0] == Table("Rock", *["Pebble+Bargaining"] * 3).costs[0] == 6


@req("W14-9", "W14-10")
def test_bargains_tax_each_other_and_a_player_card_can_bear_one():
    assert Table("Rock+Bargaining", "Rock+Bargaining:2", "Idle+Bargaining:4").costs == [9, 8]


@req("W14-9", "W14-28")
def test_depression_weighs_on_its_bearer_alone_authored_plus_applied():
    table = Table("Rock+Depression:2", "Rock", "Grey", "Grey+Depression:2", Grey=hazard(3, keywords=["Depression"]))
    assert table.costs == [5, 3, 4, 6]


def test_a_count_tax_falls_on_every_hazard_and_includes_the_bearer():
    assert Table("Rock+Thirst:5", "Rock", "Idle+Thirst").costs == [5, 5]


@pytest.mark.parametrize(
    ("kind", "rate", "costs"),
    [
        ("ClearCostPerSelfKeyword", 3, [9, 3]),
        ("ClearCostPerOtherKeyword", 3, [3, 9]),
        ("ClearCostPerKeywordCount", 3, [6, 6]),
        ("ClearCostPerOtherKeyword", -5, [3, 0]),
    ],
)
def test_a_tax_is_multiplied_by_its_rate_and_a_cost_stops_at_zero(kind, rate, costs):
    keywords = {"Mud": {"costModifier": {"kind": kind, "costPer": rate}}}
    assert Table("Rock+Mud:2", "Rock", keywords=keywords).costs == costs


def test_a_discounted_hazard_clears_below_its_printed_cost():
    keywords = {"Oil": {"costModifier": {"kind": "ClearCostPerSelfKeyword", "costPer": -1}}}
    assert Table("Rock+Oil:2", "Tap", keywords=keywords).play("Tap", at=0).hazards == []


@pytest.mark.pitfall("says one number and charges another")
@req("DERELICT-12", "W14-12")
def test_stacked_taxes_are_itemised_and_paid_as_shown():
    def stacked():
        return Table(f"{SEALED}+Depression:2", f"{SEALED}+Bargaining:3", "Hit", "Tap", Hit=card(progress(7)))

    state = stacked().state
    lines = (CostLine("Lockdown", 1, (1,)), CostLine("Bargaining", 3, (1,)), CostLine("Depression", 2, (0,)))
    assert effective_cost(state, state.hazards[0]) == Cost(8, 2, lines)
    assert discard_price(state, state.hazards[0]) == (1, 2)

    discarded = stacked().discard(0)
    assert (discarded["energy"], discarded["hp"]) == (0, 8)
    cleared = stacked().play("Hit", at=0)
    assert cleared.hazards == ["Hatch", "Hatch"]
    assert cleared.play("Tap", at=0).events("HazardCleared", "cost") == [8]


@pytest.mark.parametrize(
    ("cost", "energy", "price"),
    [(0, 0, (0, 0)), (1, 5, (1, 0)), (3, 1, (1, 0)), (4, 2, (2, 0)), (4, 1, (1, 1)), (9, 0, (0, 3))],
)
def test_a_discard_costs_a_third_rounded_up_in_energy_then_hp(cost, energy, price):
    table = Table("Wall", Wall=hazard(cost), energy=energy)
    assert discard_price(table.state, table.state.hazards[0]) == price
    table.discard("Wall")
    assert (energy - table["energy"], 10 - table["hp"]) == price


@req("DERELICT-14", "DERELICT-45", "EDEN-no-op")
@pytest.mark.parametrize("seed", range(15))
def test_a_world_that_applies_no_keyword_is_the_same_whether_or_not_they_are_declared(seed):
    def ruleset(**hatch):
        gated = hazard(3, keywords=["Slow"], onEndOfTurn=gate("Lockdown", 1, damage(5)))
        toll = hazard(2, onEndOfTurn=damage(1), onDiscarded=effect("ForceDestroy", amount=1))
        names = ["Hatch", "Gated", "Toll", "Rock"]
        return ruleset_with(
            templates={"Hatch": hazard(2, **hatch), "Gated": gated, "Toll": toll},
            acts=[{"cards": [{"templateId": name, "count": 2} for name in names]}],
            threat="Toll",
            deck=["Jab", "Jab", "Jab", "Heave", "Sweep", "Breathe", "Rummage", "Tap"],
        )

    def trace(rules):
        return [encode(moment) for moment in moments(World(rules), seed, at_random(seed))]

    bare = replace(ruleset(), keywords={"Slow": ruleset().keywords["Slow"]})
    assert trace(bare) == trace(ruleset()) == trace(ruleset(persistentModifier=CLUSTER_TAX))
