"""Lasting changes of rules: what Keepsakes, tiers and a Journey's pressure are made of."""

import msgspec
import pytest

from doorwalker.rules import text
from doorwalker.rules.costs import discard_price, effective_cost
from doorwalker.rules.engine import new_run
from doorwalker.rules.language.standing import CONSTANT_WORDING
from doorwalker.rules.modifiers import describe_modifier
from doorwalker.rules.ruleset import Modifier
from doorwalker.rules.template import Cost, CostLine
from doorwalker.rules.world import World
from tests.support import CLUSTER_TAX, FROZEN, Table, card, damage, effect, hazard, ruleset_with


def charm(name="Charm", **fields):
    return {"name": name, **fields}


def changing(**constants):
    return [charm(constants=constants)]


def test_changes_to_a_constant_add_up_before_it_is_kept_within_its_limits():
    first = charm(constants={"maxHp": -50, "handSize": -50, "maxEnergy": -50})
    second = charm("Other", constants={"maxHp": 53})
    constants = World(ruleset_with(modifiers=[first, second])).constants
    assert (constants.max_hp, constants.hand_size, constants.max_energy) == (13, 1, 0)


def test_a_run_opens_with_its_changed_hp_energy_hand_and_deck():
    modifier = charm(constants={"maxHp": 2, "startEnergy": 2, "energyPerTurn": 1, "handSize": 1}, addCards=["Tap"])
    state = new_run(World(ruleset_with(modifiers=[modifier], acts=[{"cards": [{"templateId": "Rock", "count": 3}]}])))
    assert (state.hp, state.energy, len(state.hand)) == (12, 4, 7)
    assert sorted(held.name for held in state.cards + state.player_draw) == sorted([*FROZEN.deck, "Tap"])


@pytest.mark.parametrize(
    ("change", "held", "dealt"),
    [({"calmHazardDraws": 1}, 1, 3), ({"calmHazardCount": 1}, 2, 2), ({"busyHazardDraws": -1}, 2, 0)],
)
def test_the_deal_of_hazards_can_change(change, held, dealt):
    assert len(Table(*["Rock"] * held, modifiers=changing(**change)).end_turn().hazards) == held + dealt


def test_the_collapse_can_come_sooner():
    table = Table(modifiers=changing(collapseTurn=-19))
    assert [table.end_turn()["hp"] for _ in range(2)] == [9, 7]


def test_a_discount_is_for_the_first_discard_of_each_turn_and_a_surcharge_for_all():
    table = Table(*["Rock"] * 3, energy=5, modifiers=changing(discardSurcharge=1, firstDiscardDiscount=5))
    table.discard(0).discard(1).end_turn()
    assert table.events("HazardDiscarded", "energy") == [0, 2]
    assert discard_price(table.state, table.state.hazards[0]) == (0, 0)


def test_kept_progress_is_capped_and_can_clear_as_a_tax_fades():
    table = Table("Rock+Depression:9", "Pebble+Depression:2", "Heave", "Jab", modifiers=changing(progressKept=2))
    table.play("Heave", at=0).play("Jab", at=1).end_turn()
    assert (table.state.progress, table.events("HazardCleared", "cardId")) == ({0: 2}, [1])
    assert (len(table.hazards), len(table.cards)) == (3, 3), "the clear comes first, so two hazards are dealt"


@pytest.mark.parametrize(("extra", "shown"), [(1, 3), (-1, 1), (-9, 1)])
def test_an_offer_can_grow_or_shrink_but_never_to_nothing(extra, shown):
    wish = card(effect("OfferBoon", setId="tools", setName="Tools", offeredCount=2, chooseCount=1))
    table = Table("Wish", Wish=wish, modifiers=changing(extraBoonsOffered=extra)).play("Wish")
    assert len(table.state.choice.options) == shown


@pytest.mark.parametrize(
    ("match", "changed"),
    [
        ({"named": "Exit"}, {"Exit"}),
        ({"threats": True}, {"Dread", "Flock"}),
        ({"keyword": "Slow"}, {"Cache", "Siren"}),
        ({}, {"Shutter", "Cache", "Broker", "Flock", "Siren", "Dread", "Pebble", "Rock", "Hatch"}),
    ],
)
def test_a_change_reaches_the_hazards_that_match_and_the_closer_and_door_only_by_name(match, changed):
    world = World(ruleset_with(modifiers=[charm(hazards=[match | {"cost": 1}])]))
    assert {name for name, each in world.templates.items() if each.cost.total != each.cost.printed} == changed


def test_a_changed_cost_is_a_line_of_the_breakdown_and_never_goes_below_zero():
    modifiers = [charm(hazards=[{"cost": 2}]), charm("Oil", hazards=[{"named": "Pebble", "cost": -9}])]
    table = Table("Rock+Depression", "Pebble", modifiers=modifiers)
    lines = (CostLine("Charm", 2), CostLine("Depression", 1, (0,)))
    assert effective_cost(table.state, table.state.hazards[0]) == Cost(6, 3, lines)
    assert table.costs == [6, 0]


def test_an_added_hook_runs_after_the_hazards_own():
    modifiers = [charm(hazards=[{"hooks": {"onEndOfTurn": damage(2)}}])]
    table = Table("Toll", "Rock", Toll=hazard(1, onEndOfTurn=damage(1)), modifiers=modifiers).end_turn()
    assert [(e["source"], e["amount"]) for e in table.events("Damaged")] == [("Toll", 1), ("Toll", 2), ("Rock", 2)]


def test_an_added_cluster_tax_does_not_replace_a_hazards_own():
    modifiers = [charm(hazards=[{"persistentModifier": CLUSTER_TAX | {"costPerOther": 5}}])]
    assert Table("Rock+Lockdown", "Hatch+Lockdown", modifiers=modifiers).costs == [8, 3]


@pytest.mark.parametrize(
    ("moment", "move", "sources"),
    [
        ("onAnyCleared", lambda table: table.play("Tap", at=0), ["Toll", "Charm", "Other"]),
        ("onAnyDiscarded", lambda table: table.discard(0), ["Toll", "Charm", "Other"]),
        ("onTurnStart", lambda table: table.play("Tap", at=0).end_turn(), ["Toll", "Charm", "Other"]),
        ("onActStart", lambda table: table.play("Tap", at=0).end_turn(), ["Toll"]),
    ],
)
def test_triggers_fire_at_their_moment_after_the_hook_and_name_their_modifier(moment, move, sources):
    modifiers = [charm(name, triggers={moment: damage(1)}) for name in ("Charm", "Other")]
    table = Table("Toll", "Tap", Toll=hazard(1, onCleared=damage(1), onDiscarded=damage(1)), modifiers=modifiers)
    assert move(table).events("Damaged", "source") == sources


def test_an_act_trigger_fires_for_the_first_act_too():
    modifiers = [charm(triggers={"onActStart": effect("Brace", amount=1)})]
    acts = [{"cards": [{"templateId": "Rock", "count": 1}]}] * 3
    state = new_run(World(ruleset_with(modifiers=modifiers, acts=acts)))
    assert (state.act, state.brace) == (1, 2)


def test_a_turn_trigger_sees_the_new_hand():
    modifiers = [charm(triggers={"onTurnStart": effect("DealProgressAll", base=1)})]
    table = Table(hazards=["Pebble", "Rock"], modifiers=modifiers).end_turn()
    assert (table.hazards, len(table.cards), list(table.state.progress.values())) == (["Rock"], 4, [1])


WORDING = [
    ({"constants": {"maxHp": -4}}, "-4 maximum HP."),
    ({"constants": {"startEnergy": 2}}, "+2 starting Energy."),
    ({"constants": {"maxEnergy": -2}}, "You can bank 2 less Energy."),
    ({"constants": {"energyPerTurn": 1}}, "+1 Energy each turn."),
    ({"constants": {"handSize": 1}}, "+1 hand slot."),
    ({"constants": {"collapseTurn": -4}}, "The world collapses 4 turns sooner."),
    ({"constants": {"calmHazardDraws": 1}}, "+1 to the hazards dealt while you hold few."),
    ({"constants": {"calmHazardCount": 1}}, "The world keeps dealing two hazards while you hold +1 more."),
    ({"constants": {"busyHazardDraws": 1}}, "+1 to the hazards dealt while you hold many."),
    ({"constants": {"discardSurcharge": 1}}, "Every discard costs +1."),
    ({"constants": {"firstDiscardDiscount": 1}}, "The first discard each turn costs 1 less."),
    ({"constants": {"progressKept": 2}}, "Each hazard keeps up to 2 Progress between turns."),
    ({"constants": {"endlessThreat": -1}}, "The threat is not dealt once the acts are spent."),
    ({"constants": {"extraBoonsOffered": -1}}, "Offers show 1 fewer to choose from."),
    ({"triggers": {"onActStart": damage(1)}}, "As each act begins, take 1 damage."),
    ({"triggers": {"onAnyCleared": damage(1)}}, "When you clear a hazard, take 1 damage."),
    ({"hazards": [{"named": "Exit", "cost": -2}]}, "Exit costs 2 less."),
    ({"hazards": [{"threats": True, "cost": 1}]}, "Each threat costs 1 more."),
    (
        {"hazards": [{"keyword": "Slow", "hooks": {"onDraw": damage(1)}}]},
        "Each Slow hazard of the world, when drawn: take 1 damage.",
    ),
    (
        {"hazards": [{"persistentModifier": CLUSTER_TAX}]},
        "Each hazard of the world with Lockdown costs +1 for each other card with Lockdown.",
    ),
    ({"addCards": ["Tap", "Jab"]}, "Your deck gains Tap and Jab."),
    (
        {"rules": [{"kind": "Trigger", "on": on, "do": damage(1), "says": "It stings."} for on in ("play", "clear")]},
        "It stings.",
    ),
]


@pytest.mark.parametrize(("fields", "words"), WORDING)
def test_a_modifier_reads(fields, words):
    assert list(map(text.plain, describe_modifier(msgspec.convert(charm(**fields), Modifier)))) == [words]


def test_the_wording_of_every_constant_is_pinned():
    assert {name for fields, _ in WORDING for name in fields.get("constants", ())} == set(CONSTANT_WORDING)
