"""New Derelict's roles. Those that need no number from the data are in tests/scenarios/new-derelict."""

import pytest

from doorwalker.rules.effects.flow import KeywordGate
from doorwalker.rules.effects.keywords import ApplyKeyword, RemoveKeyword
from doorwalker.rules.effects.rewards import GainCard, OfferBoon
from doorwalker.rules.effects.vitals import DamageScaled
from tests.support import hazard
from tests.worlds.data import Cards

req = pytest.mark.req
SHIP = Cards("new-derelict")
BULKHEAD, GRAVITY, MISFILE = "Bulkhead 7-C Seals", "Gravity Priority Shift", "Administrative Misfile"
LIFEBOAT, PANEL, ORDER = "Corridor Becomes Lifeboat", "Systems Panel", "The Order Arrives"
ROOMY = {"name": "Roomy", "constants": {"handSize": 24, "handLimit": 24}}
SHORTCUTS, VALVES = {"Emergency Route", "Dog the Hatch"}, {"Override Badge", "Manual Release", "Blow the Bolts"}
KIT = {*SHORTCUTS, *VALVES, "Follow the Checklist"}


@req("DERELICT-7", "DERELICT-11", "DERELICT-23", "DERELICT-25", "DERELICT-27", "DERELICT-29")
@pytest.mark.parametrize("name", SHIP.hazards)
def test_every_sealed_hazard_pays_one_for_each_other_seal(name):
    costs = [SHIP.table(*[f"{name}+Lockdown"] * cluster).costs[0] for cluster in (1, 2, 3)]
    alone = SHIP.table(name).costs[0]
    assert costs == [alone + tax for tax in (0, 1, 2)]


@req("DERELICT-6")
@pytest.mark.parametrize("name", ["The Walker", "Door"])
def test_the_closing_cards_count_towards_a_cluster_and_never_pay(name):
    assert SHIP.table(f"{name}+Lockdown", f"{BULKHEAD}+Lockdown").costs == [SHIP.cost(name), SHIP.cost(BULKHEAD) + 1]


@req("DERELICT-47")
def test_two_sealed_hazards_take_more_progress_together_than_apart():
    def taps_to_clear(*names):
        table = SHIP.table(*names, deck=["Tap"] * 60, modifiers=[ROOMY]).end_turn()
        assert table.bearing("Lockdown").keys() == set(range(len(names)))
        for card_id in range(len(names)):
            while card_id in table.bearing("Lockdown"):
                table.play("Tap", at=card_id)
        return len(table.events("CardPlayed"))

    apart = taps_to_clear(BULKHEAD) + taps_to_clear(LIFEBOAT)
    assert apart == SHIP.cost(BULKHEAD) + SHIP.cost(LIFEBOAT)
    assert taps_to_clear(BULKHEAD, LIFEBOAT) == apart + 1


@req("DERELICT-27")
def test_a_half_cleared_lifeboat_spreads_the_seal_only_on_a_sealing_board():
    calm, sealing = SHIP.around_gate(LIFEBOAT, "onPartialClear")
    assert (0 in calm.bearing("Lockdown"), 0 in sealing.bearing("Lockdown")) == (False, True)


@req("DERELICT-28", "DERELICT-29")
@pytest.mark.parametrize(
    ("name", "hook", "added"), [(PANEL, "onEndOfTurn", GRAVITY), (ORDER, "onPartialClear", LIFEBOAT)]
)
def test_a_cluster_brings_a_worse_compartment(name, hook, added):
    assert SHIP.effect(name, KeywordGate, hook).min > 1
    calm, sealing = SHIP.around_gate(name, hook)
    assert calm.events("CardAdded") == []
    assert [(event["card"], event["dest"]) for event in sealing.events("CardAdded")] == [(added, "worldDrawTop")]


@req("DERELICT-22", "DERELICT-28", "DERELICT-47")
def test_the_panel_offers_one_card_of_the_kit():
    boon = SHIP.effect(PANEL, OfferBoon, "onCleared")
    assert (boon.set_id, set(SHIP.world.ruleset.pools[boon.set_id])) == ("pool-derelict-override", KIT)
    table = SHIP.table(PANEL, "Sledge").play("Sledge", at=0)
    offered = table["choice"]["options"]
    assert len(KIT & set(offered)) == boon.offered_count > 1
    assert (table.choose(0)["playerDiscard"], table["choice"]) == (offered[:1], None)
    assert all(len(SHIP.effects(name, GainCard)) <= 1 for name in SHIP.hazards)


@req("DERELICT-15a", "DERELICT-29", "DERELICT-46", "DERELICT-47")
@pytest.mark.parametrize("seals", [0, 1, 3])
def test_the_order_hurts_on_an_open_board_more_on_a_sealed_one_and_repeats(seals):
    scaled = SHIP.effect(ORDER, DamageScaled, "onEndOfTurn")
    table = SHIP.table(ORDER, *["Rock+Lockdown"] * seals, start_hp=99).end_turn()
    assert min(scaled.base, scaled.amount) > 0
    assert table.events("Damaged", "amount") == [scaled.base + scaled.amount * seals]
    assert table.events("CardAdded", "card") == [ORDER]


@req("DERELICT-16", "DERELICT-17", "DERELICT-18", "DERELICT-19")
def test_rewards_either_spread_seals_or_strip_them():
    assert set(SHIP.rewards) == KIT
    assert {name for name in KIT if SHIP.effects(name, ApplyKeyword)} == SHORTCUTS
    assert {name for name in KIT if SHIP.effects(name, RemoveKeyword)} == VALVES


@req("DERELICT-19", "DERELICT-47", "DERELICT-50")
def test_two_shortcuts_build_a_cluster_and_manual_release_collapses_it():
    hand = ["Emergency Route", "Panic", "Emergency Route", "Panic", "Manual Release"]
    table = SHIP.table(*hand, hazards=[MISFILE] * 2)
    for name in hand[:4]:
        table.play(name)
    assert table.costs == [SHIP.cost(MISFILE) + 1] * 2
    assert table.play("Manual Release").costs == [SHIP.cost(MISFILE)] * 2


@req("DERELICT-26", "DERELICT-27", "DERELICT-28", "DERELICT-29")
def test_hazards_bear_the_keywords_of_their_roles_and_all_can_be_discarded():
    borne = {
        name: set(SHIP.keywords(name))
        for name in SHIP.hazards
        if SHIP.keywords(name) and any(name in act for act in SHIP.acts)
    }
    assert borne == {MISFILE: {"Obstructed"}, LIFEBOAT: {"Slow"}, PANEL: {"Obstructed"}, ORDER: {"Creature", "Slow"}}
    assert all(SHIP.own[name].discardable for name in SHIP.hazards)


@req("DERELICT-8", "DERELICT-32", "DERELICT-33", "DERELICT-35")
def test_the_acts_hold_their_roles():
    assert {act.name: set(names) for act, names in zip(SHIP.world.ruleset.acts, SHIP.acts, strict=True)} == {
        "Routine Interruption": {BULKHEAD, "Unfinished Captain's Address", PANEL},
        "Conflicting Procedures": {GRAVITY, MISFILE, LIFEBOAT, PANEL},
        "Derelict Before Impact": {LIFEBOAT, GRAVITY, ORDER, "The Walker"},
    }


@req("DERELICT-5", "DERELICT-8", "DERELICT-41", "DERELICT-42")
def test_the_story_and_help_cover_what_they_must():
    story, help_text = " ".join(SHIP.folder.meta.story), " ".join(SHIP.folder.meta.help)
    place, disaster = story.split("Walker", 1)
    assert "crew" in place and "already happened" in disaster and "seal" in disaster
    topics = (
        "Lockdown",
        "each other sealed card",
        "never fades",
        PANEL,
        "Emergency Route",
        "Override Badge",
        "Manual Release",
    )
    assert [words for words in topics if words not in help_text] == []


@req("DERELICT-16", "DERELICT-18", "DERELICT-19")
@pytest.mark.parametrize("valve", sorted(VALVES))
def test_a_valve_is_no_better_than_a_starter_card_on_an_open_board_and_strong_in_a_cluster(valve):
    def yielded(seals):
        table = SHIP.table(*["Wall+Lockdown"] * seals, *["Wall"] * (3 - seals), valve, Wall=hazard(99))
        table.state.energy = SHIP.cost(valve)
        table.play(valve, at=0 if SHIP.own[valve].variants[0].needs_target else None)
        return table.state.progress.get(0, 0) + table["energy"] + len(table.cards)

    assert yielded(0) <= 2 and yielded(1) < 5 <= yielded(3)
