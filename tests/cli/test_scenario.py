import json

import pytest

from tests.content.authors import effect, hazard, player, run, steps, world, write, write_world

CARDS = {
    "Rock": hazard(cost=3),
    "Toll": hazard(onEndOfTurn=effect("Modal", branches=[effect("Damage", amount=2), effect("Brace", amount=1)])),
    "Tap": player(effect("DealProgress", base=1), energyCost=1),
    "Either": player(effect("Modal", branches=[effect("Brace", amount=1), effect("GainKeywordGuard", amount=2)])),
    "Burn": player(effect("DestroyCardInHand", min=1, max=2)),
}
ROCK = {"templateId": "Rock", "as": "a", "applied": ["Depression:2"]}
TAP = {"play": "Tap", "target": "a"}


@pytest.fixture
def scenario(tmp_path):
    def written(name="s", **fields):
        usual = {"world": "answers", "cardTemplates": CARDS, "hand": [ROCK, "Tap"]}
        return write(tmp_path / f"{name}.json", usual | fields)

    return written


def result(path):
    status, out, err = run("scenario", path, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_the_result_has_exactly_the_documented_fields(scenario):
    found = result(scenario(playerDraw=["Burn", "Tap"], playerDiscard=["Either"], worldDraw=["Toll"], actions=[TAP]))
    numbers = {"turn": 1, "hp": 10, "energy": 0, "brace": 0, "keywordGuard": 0}
    piles = {"playerDraw": ["Burn", "Tap"], "playerDiscard": ["Either"], "played": ["Tap"], "worldDraw": ["Toll"]}
    assert found == numbers | piles | {
        "status": "playing",
        "choice": None,
        "hand": [{"name": "Rock", "as": "a", "cost": 5, "progress": 1, "keywords": {"Depression": 2}}],
        "events": found["events"],
    }
    dealt = {"kind": "ProgressDealt", "source": "Tap", "sourceId": 1, "card": "Rock", "cardId": 0, "amount": 1}
    assert found["events"][1] == dealt


def test_branches_picks_discards_and_choices(scenario):
    hand = [ROCK, "Toll", "Either", "Burn", "Burn", "Burn", "Tap"]
    actions = [{"play": "Either", "branch": 1}, {"play": "Burn", "cards": ["Burn", "Burn"]}, {"discard": "a"}]
    paused = result(scenario(hand=hand, hp=7, energy=0, actions=[*actions, "endTurn"]))
    assert (paused["keywordGuard"], paused["hp"], [card["name"] for card in paused["hand"]]) == (2, 5, ["Toll", "Tap"])
    assert paused["choice"] == {"options": ["Take 2 damage", "Gain 1 Brace"]}
    answered = result(scenario(hand=hand, actions=["endTurn", {"choose": 1}]))
    assert (answered["turn"], answered["brace"], answered["choice"]) == (2, 1, None)


def test_without_a_hand_the_run_opens_from_the_seed(scenario):
    def opening(seed):
        return result(scenario(world="new-derelict", hand=None, seed=seed))

    assert len(opening(7)["hand"]) == 6 and opening(7) == opening("7") != opening(8)


@pytest.mark.parametrize(
    ("field", "right", "wrong", "said"),
    [
        ("hp", 10, 9, "hp: expected 9, found 10"),
        ("status", "playing", "won", 'status: expected "won", found "playing"'),
        ("hand", ["Burn", "Rock"], ["Rock"], "hand: expected"),
        ("playerDraw", ["Burn", "Tap"], ["Tap", "Burn"], "playerDraw: expected"),
        ("cards", {"a": {"cost": 5, "progress": 1}}, {"a": {"cost": 3}}, "cards.a.cost: expected 3, found 5"),
        ("cards", {"a": {"keywords": {"Depression": 2}}}, {"a": {"keywords": {}}}, "cards.a.keywords: expected {}"),
        ("cards", {"Tap": None}, {"a": None}, "cards.a: expected null"),
        ("cards", {"Burn": {}}, {"Tap": {}}, "cards.Tap: expected {}, found null"),
        ("choice", None, {"options": []}, "choice: expected"),
        (
            "events",
            [{"kind": "CardPlayed"}, {"amount": 1, "card": "Rock"}],
            [{"kind": "ProgressDealt"}, {"kind": "CardPlayed"}],
            "events[1]: expected",
        ),
    ],
)
def test_each_kind_of_expectation_can_hold_and_fail(scenario, field, right, wrong, said):
    position = {"hand": [ROCK, "Tap", "Burn"], "playerDraw": ["Burn", "Tap"], "actions": [TAP]}
    assert run("scenario", scenario(**position, expect={field: right}))[0] == 0
    status, out, err = run("scenario", scenario(**position, expect={field: wrong}))
    assert status == 1 and out.startswith("FAIL") and said in err


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (TAP, '"Tap" is not in the hand'),
        ({"play": "a"}, "Rock is a hazard"),
        ({"choose": None}, "There is nothing to choose"),
    ],
)
def test_an_illegal_action_fails_and_leaves_the_state_before_it(scenario, action, said):
    status, out, err = run("scenario", scenario(actions=[TAP, action, "endTurn"]), "--json")
    assert status == 1 and f"action 2 is illegal: {said}" in err
    assert (json.loads(out)["turn"], json.loads(out)["played"]) == (1, ["Tap"])


HIDING = {"Hid": {"rules": [effect("Patch", cards="this", faceDown=True, discardPrice=1)]}}


def test_naming_a_face_down_hazard_says_to_use_a_label(scenario):
    position = {
        "keywords": HIDING,
        "cardTemplates": CARDS | {"Mole": hazard(keywords=["Hid"])},
        "hand": ["Mole", "Tap"],
    }
    status, _, err = run("scenario", scenario(**position, actions=[{"discard": "Mole"}]))
    assert status == 1 and '"Mole" lies face down; give it a label with "as"' in err


def test_a_face_down_hazard_can_be_named_as_the_log_names_it(scenario):
    back = "Face-down hazard (Hid 1)"
    position = {"keywords": HIDING, "cardTemplates": CARDS | {"Mole": hazard(keywords=["Hid"])}, "hand": ["Mole"] * 2}
    file = scenario(
        **position, actions=[{"discard": f"{back}#1"}], expect={"hand": [back], "cards": {back: {"cost": 0}}}
    )
    assert run("scenario", file)[::2] == (0, "")


def test_a_hazard_that_redraws_itself_is_refused_by_name(scenario):
    again = effect("AddWorldCardToDeck", template="Echo", bTop=True)
    echo = {"Echo": hazard(onDraw=steps(again, effect("DestroySelf"), effect("Draw", world=1)))}
    status, _, err = run("scenario", scenario(cardTemplates=CARDS | echo, worldDraw=["Echo"], actions=["endTurn"]))
    assert status == 1 and "Echo set off more than 1,000 effects" in err


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"world": "anwsers"}, 'unknown world "anwsers"; did you mean "answers"?'),
        ({"world": 3}, '"world" names a world'),
        ({"expcet": {}}, 'did you mean "expect"?'),
        ({"hand": ["Rokc"]}, '$.hand[0]: unknown card "Rokc"; did you mean "Rock"?'),
        ({"hand": [ROCK, ROCK]}, 'the label "a" is used twice'),
        ({"hand": ["Tap"] * 13}, "the hand limit is 12"),
        ({"worldDraw": ["Tap"]}, "wrong deck"),
        ({"playerDraw": [{"templateId": "Rock"}]}, "wrong deck"),
        ({"worldDraw": [ROCK | {"as": "b"}]}, "only a card in hand can have applied keywords"),
        ({"hand": None, "playerDraw": ["Tap"]}, 'needs "hand" too'),
        ({"deck": ["Tap"]}, 'cannot go with "hand"'),
        ({"actions": ["endturn"]}, 'did you mean "endTurn"?'),
        ({"actions": [{"play": "Tap", "discard": "a"}]}, "exactly one of"),
        ({"actions": [{"discard": "b"}]}, 'unknown card or label "b"'),
        ({"cardTemplates": CARDS | {"Door": hazard()}}, "cannot be redefined"),
        ({"expect": {"events": [{"kind": "Damage"}]}}, 'unknown event "Damage"; did you mean "Damaged"?'),
        ({"expect": {"events": [{"kind": "Damaged", "amuont": 1}]}}, 'did you mean "amount"?'),
    ],
)
def test_an_invalid_scenario_is_refused(scenario, fields, said):
    status, out, err = run("scenario", scenario(**fields))
    assert (status, out) == (2, "") and said in err


def test_every_file_runs_and_the_worst_status_wins(scenario, tmp_path):
    good, bad = scenario("good", title="Fine"), scenario("bad", expect={"hp": 1})
    assert run("scenario", bad, good)[:2] == (1, f"FAIL  {bad}\nok    {good}  Fine\n")
    status, out, err = run("scenario", tmp_path / "absent.json", bad, good, "--json")
    assert status == 2 and "does not exist" in err and [json.loads(line)["hp"] for line in out.splitlines()] == [10, 10]


def test_a_pack_supplies_its_world(tmp_path):
    path = write(tmp_path / "s.json", {"world": "quarry", "hand": ["Rock"], "expect": {"cards": {"Rock": {"cost": 2}}}})
    assert run("scenario", path, "--pack", write_world(tmp_path / "w"))[0] == 0
    status, _, err = run("scenario", path)
    assert status == 2 and "add --pack" in err
    assert run("scenario", path, "--pack", write_world(tmp_path / "w", world(threat="Rok")))[0] == 2
