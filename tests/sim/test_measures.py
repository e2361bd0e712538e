"""Each measure, on a world small enough to count by hand."""

import pytest

from doorwalker.content.shared import load_shared
from doorwalker.sim.findings.stats import paired, wilson
from tests.content.authors import write_world
from tests.sim.proving import WIN, bot, dealing, locked_room, simulate
from tests.support import card, damage, effect, gate, hazard, mark, modal, progress, sequence, strip

RUNS = 4
MAX_HP = load_shared().starter.constants.max_hp


@pytest.fixture
def measured(tmp_path):
    def measure(cards, who, *options, runs=RUNS):
        summary = simulate(write_world(tmp_path / "w", cards), "--bot", bot(who), "--runs", runs, *options)
        return summary | summary["worlds"]["quarry"]

    return measure


def test_hp_by_turn_and_the_ending_follow_a_hazard_that_is_held(measured):
    thorn = hazard(5, onEndOfTurn=damage(MAX_HP - 1))
    found = measured(dealing({"Thorn": thorn}, "Thorn"), "idle")
    assert (found["wins"], found["meanTurns"], found["actions"]) == (0, 2, 2 * RUNS)
    assert [(turn["hp"], turn["endings"]) for turn in found["turns"]] == [(MAX_HP, {}), (1, {"damage": RUNS})]
    assert found["endingsByAct"] == [found["endings"]] == [{"damage": RUNS}]
    assert found["hazards"]["Thorn"] == {
        "dealt": {"drawn": RUNS, "cleared": 0, "discarded": 0, "held": RUNS},
        "spawned": dict.fromkeys(("drawn", "cleared", "discarded", "held"), 0),
        "drawn": RUNS,
        "cleared": 0,
        "discarded": 0,
        "held": RUNS,
        "turnsHeld": 2 * RUNS,
        "damage": 2 * RUNS * (MAX_HP - 1),
        "kills": RUNS,
    }


@pytest.mark.parametrize(
    ("who", "fate", "other"), [("keen", "cleared", "discarded"), ("hasty", "discarded", "cleared")]
)
def test_a_hazard_is_counted_as_cleared_or_discarded(measured, who, fate, other):
    found = measured(dealing({"Gap": hazard(1, onCleared=WIN, onDiscarded=WIN)}, "Gap"), who)
    assert [found["hazards"]["Gap"][count] for count in (fate, other, "held")] == [RUNS, 0, 0]
    assert (found["winRate"], found["endings"]) == (1, {"door": RUNS})


@pytest.mark.parametrize(("second", "rate", "peak"), [("Alarm", 1, [0, 0, RUNS]), ("Lockdown", 0, [0, RUNS])])
def test_a_cluster_is_two_cards_with_the_same_applied_keyword(measured, second, rate, peak):
    cards = {
        name: hazard(9, keywords=["Slow"], onDraw=mark(keyword, "self"), onEndOfTurn=damage(99))
        for name, keyword in (("One", "Alarm"), ("Two", second))
    }
    found = measured(dealing(cards, "One", "Two"), "idle")
    assert (found["clusterRate"], found["actOnePeak"]["Alarm"]) == (rate, peak)
    assert found["turns"][0]["pressure"]["Alarm"] == len(peak) - 1


def test_the_act_one_peak_leaves_later_acts_out(measured):
    cards = dealing({"Bell": hazard(9, onDraw=mark("Alarm", "self"), onEndOfTurn=damage(99))}, "Bell")
    cards["deckComposition"]["acts"].insert(0, {"cards": [{"templateId": "Rock", "count": 2}]})
    found = measured(cards, "idle")
    assert found["actOnePeak"] == {"Alarm": [RUNS]}
    assert [turn["pressure"]["Alarm"] for turn in found["turns"]] == [0, 1]


def test_gates_are_told_apart_by_hook_and_listed_even_if_they_never_fire(measured):
    nothing = effect("None")
    bell = hazard(
        9,
        onDraw=sequence(mark("Alarm", "self"), effect("GainKeywordGuard", amount=1), gate("Alarm", 1, nothing)),
        onEndOfTurn=gate("Alarm", 1, damage(99)),
        onDiscarded=effect("ProgressGate", min=1, then=nothing),
    )
    gates = measured(dealing({"Bell": bell}, "Bell"), "idle")["gates"]
    assert [tuple(each.values())[1:] for each in gates if each["card"] == "Bell"] == [
        ("onDraw", "Alarm", 0, RUNS),
        ("onEndOfTurn", "Alarm", RUNS, 0),
        ("onDiscarded", None, 0, 0),
    ]


def test_the_branches_of_a_hazards_choice_and_of_a_card_are_counted(measured):
    fork = hazard(0, onDraw=modal(effect("AddPlayerCardToTop", template="Key"), damage(1)))
    found = measured(dealing({"Fork": fork, "Key": card(modal(WIN, damage(2)))}, "Fork"), "hasty")
    modals = {(each["card"], each["place"]): each for each in found["modals"]}
    assert modals["Fork", "onDraw"]["taken"] == modals["Key", "effect"]["taken"] == [RUNS, 0]
    assert modals["Key", "effect"]["branches"][1] == "take 2 damage"


@pytest.mark.parametrize(
    ("marking", "board", "yields"), [("self", "marked", [4, 1, 2, 1]), ("nextWorldCard", "calm", [1, 0, 0, 0])]
)
def test_a_valve_is_measured_on_the_board_that_it_was_played_on(measured, marking, board, yields):
    valve = card(sequence(progress(1, bonus={"tag": "Damp", "amount": 3}), strip("Damp")), exhaust=True)
    wall = hazard(3, onDraw=sequence(mark("Damp", marking, 2), effect("AddPlayerCardToTop", template="Key")))
    wall |= {"onCleared": WIN, "onDiscarded": WIN}
    damp = {"Damp": {"costModifier": {"kind": "ClearCostPerSelfKeyword", "costPer": 1}}}
    cards = dealing({"Key": valve, "Wall": wall, "Ash": hazard(0, onDraw=effect("DestroySelf"))}, "Wall", keywords=damp)
    cards["deckComposition"]["acts"] = [
        {"cards": [{"templateId": name, "count": 1}]} for name in ("Wall", "Ash", "The Walker")
    ]
    found = measured(cards, "hasty")["valves"]["Key"]
    assert list(found.pop(board).values()) == [RUNS, RUNS, *yields]
    assert found.pop("keywords") == ["Damp"]
    assert [other["plays"] for other in found.values()] == [0]


def offering(picks):
    offer = effect("OfferBoon", setId="gifts", setName="Gifts", offeredCount=3, chooseCount=picks)
    cards = {name: card(effect("None")) for name in "ABCD"}
    cards["Chest"] = hazard(9, onDraw=offer, onEndOfTurn=damage(99), onCleared=effect("GainCard", template="D"))
    return dealing(cards, "Chest", pools={"gifts": ["A", "B", "C"]})


def test_an_offer_of_two_picks_counts_once(measured):
    rewards = measured(offering(2), "idle")["rewards"]
    assert [(r["offered"], r["taken"], r["passed"], r["gained"]) for r in rewards.values()] == [
        (RUNS, RUNS, 0, RUNS),
        (RUNS, RUNS, 0, RUNS),
        (RUNS, 0, RUNS, 0),
        (0, 0, 0, 0),
    ]


def test_the_offer_after_one_that_was_passed_over_for_something_else_counts_too(measured):
    world = offering(2)
    chest = world["cardTemplates"]["Chest"]
    chest["onDraw"] = sequence(*[chest["onDraw"] | {"instead": effect("Brace", amount=1)}] * 2)
    rewards = measured(world, "contrary")["rewards"]
    assert [(rewards[name]["offered"], rewards[name]["taken"]) for name in "ABC"] == [(2 * RUNS, 0)] * 3


def test_flags_need_enough_runs(measured):
    def flags(runs):
        return [list(reward["flags"]) for reward in measured(offering(1), "idle", runs=runs)["rewards"].values()]

    assert flags(5) == [[], [], [], []]
    assert flags(100) == [["dominant"], ["dead"], ["dead"], ["unseen"]]


def test_withholding_finds_the_reward_that_wins_and_not_the_one_that_comes_with_it(measured):
    found = measured(locked_room(), "hasty", "--effects", runs=20)
    key, trinket = found["rewards"]["Key"], found["rewards"]["Trinket"]
    assert key["gained"] == trinket["gained"] == found["wins"] == 20
    assert (key["effect"]["difference"], key["effect"]["gained"], list(key["flags"])) == (1, 20, ["dominant"])
    assert trinket["effect"]["difference"] == 0
    assert trinket["effect"]["interval"][0] < 0 < trinket["effect"]["interval"][1]


def test_a_reward_that_loses_runs_is_flagged_as_harmful(measured):
    cards = locked_room()
    cards["cardTemplates"] |= {"Key": card(damage(99)), "Rock": hazard(0, onDraw=WIN)}
    cards["deckComposition"]["acts"][0]["cards"][-1] = {"templateId": "Dust", "count": 20}
    cards["deckComposition"]["acts"].append(dealing({}, "Rock")["deckComposition"]["acts"][0])
    assert list(measured(cards, "hasty", "--effects", runs=20)["rewards"]["Key"]["flags"]) == ["harmful"]


def test_no_rewards_withholds_them_all(measured):
    found = measured(locked_room(), "hasty", "--no-rewards")
    assert (found["wins"], found["rewards"]) == (0, {})


def test_wilson_intervals_have_their_known_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == (0, pytest.approx(0.1611, abs=1e-4))
    assert wilson(20, 20) == (pytest.approx(0.8389, abs=1e-4), 1)


def test_a_paired_interval_narrows_when_the_versions_agree_seed_by_seed():
    close, loose = paired(50, 0, 1000), paired(275, 225, 1000)
    assert loose[0] < close[0] < 0.05 < close[1] < loose[1]
    assert close == pytest.approx((0.0363, 0.0635), abs=1e-4)
    assert paired(0, 50, 1000) == pytest.approx((-close[1], -close[0]))
