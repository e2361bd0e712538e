"""Each kind of fault stops a world from loading, and is named with its place."""

import json

import pytest

from doorwalker.content.checks.report import review
from doorwalker.content.folder import read_folder
from doorwalker.content.problems import ContentError
from tests.content.authors import effect, hazard, player, steps, world, write_world

HURT = effect("Damage", amount=1)


def refusal(tmp_path, cards=None, **others):
    with pytest.raises(ContentError) as caught:
        read_folder(write_world(tmp_path / "w", cards, **others))
    return str(caught.value).replace(str(tmp_path / "w"), "").replace("\\cards", "/cards")


def acts(*names):
    return {"acts": [{"cards": [{"templateId": name, "count": 1} for name in act]} for act in names]}


@pytest.mark.parametrize(
    ("card", "said"),
    [
        (hazard(onDrwa=HURT), '.onDrwa: unknown field "onDrwa"; did you mean "onDraw"?'),
        (hazard(onDraw=effect("Damge")), '.onDraw.kind: unknown kind "Damge"; did you mean "Damage"?'),
        (hazard(onDraw={"amount": 1}), '.onDraw: missing field "kind"'),
        (hazard(onDraw=effect("Damage")), '.onDraw: missing field "amount"'),
        ({"kind": "World", "cost": 1}, '.kind: unknown kind "World"; did you mean "world"?'),
        (hazard(keywords=["slow:2"]), '.keywords[0]: unknown keyword "slow"; did you mean "Slow"?'),
        (hazard(keywords=["Slow:x"]), '.keywords[0]: "Slow:x" is not a keyword such as "Slow"'),
        (hazard(keywords=["Slow 2"]), '.keywords[0]: unknown keyword "Slow 2"; did you mean "Slow:2"?'),
        (hazard(onDraw=[HURT]), '.onDraw: expected an object, found a list; for several effects, write {"kind": "Seq'),
        (hazard(cost="2"), '.cost: expected a whole number, found text ("2")'),
        (hazard(cost=1.5), ".cost: expected a whole number, found a number (1.5)"),
        (hazard(cost=True), ".cost: expected a whole number, found true or false"),
        (hazard(cost=-1), ".cost: -1 is outside the limits of 0 to 999"),
        (hazard(flavor="\x1b[2J"), ".flavor: holds a control character"),
        (hazard(onDraw=effect("GainCard", template="Rock")), '.onDraw.template: "Rock" is not a player card'),
        (hazard(onDraw=effect("AddWorldCardToDeck", template="Panic")), '.onDraw.template: "Panic" is not a hazard'),
        (hazard(onDraw=effect("AddCard", template="Panic", dest="worldDraw")), '.onDraw: "Panic" is not a hazard'),
        (hazard(onDraw=effect("AddCard", template="Rock", dest="playerDiscard")), '.onDraw: "Rock" is not a player'),
        (hazard(onDraw=effect("AddCard", template="Rock", dest="world")), '.onDraw.dest: unknown value "world"'),
        (hazard(onCleared=steps(effect("DealProgress", base=1))), ".onCleared: this needs a target"),
        (player(effect("ApplyKeyword", keyword="Alarm", target="self")), '.effect: the target "self" works only on'),
        (player(effect("DestroySelf")), ".effect: DestroySelf works only on a hazard"),
        (player(effect("DestroyCardInHand", min=3, max=1)), ".effect: min is above max"),
        (player(steps(*[effect("DiscardThenDraw", player=1)] * 2)), ".effect: a card can pick other cards only once"),
    ],
)
def test_a_faulty_card_is_named_once_with_its_file_and_path(tmp_path, card, said):
    (line,) = refusal(tmp_path, world({"Odd": card})).splitlines()
    assert f'cards.json: card "Odd": at $.cardTemplates.Odd{said}' in line


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"threat": "Rok"}, '$.threat: unknown hazard "Rok"; did you mean "Rock"?'),
        ({"pools": {"kit": []}}, "$.pools.kit: cannot be empty"),
        ({"keywords": {"Alarm": {}}}, '"Alarm" is a shared keyword and cannot be redefined'),
        ({"keywords": {"Wet:2": {}}}, "cannot hold a colon"),
        ({"keywords": {" ": {}}}, "cannot be blank"),
        ({"keywords": {"Wet": {"color": "#aabbcc\n"}}}, "is not a colour such as"),
        ({"cardTemplates": {"Rock": hazard(), "Door": hazard()}}, '"Door" is a shared card and cannot be redefined'),
        ({"deckComposition": acts(["Rock"])}, "$.deckComposition.acts[0].cards: missing closer"),
        ({"deckComposition": acts(["The Walker", "The Walker"])}, "needs exactly one"),
        ({"deckComposition": acts(["The Walker"], ["The Walker"])}, "belongs only in the last act"),
        ({"deckComposition": acts(["Search", "The Walker"])}, '"Search" is not a hazard'),
        ({"worldId": "shared"}, '"shared" is reserved'),
        ({"worldId": "../up"}, "is not a usable id"),
    ],
)
def test_a_faulty_world_is_refused(tmp_path, change, said):
    (line,) = refusal(tmp_path, world(**change)).splitlines()
    assert said in line


def test_an_unknown_pool_is_matched_with_the_nearest(tmp_path):
    offer = effect("OfferBoon", setId="kti", setName="Kit", offeredCount=1, chooseCount=1)
    cards = world({"Crate": hazard(onCleared=offer)}, pools={"kit": ["Panic"], "larder": ["Panic"]})
    assert 'unknown pool "kti"; did you mean "kit"?' in refusal(tmp_path, cards)


@pytest.mark.pitfall("mistyped card name")
@pytest.mark.parametrize("kind", ["GainCard", "AddPlayerCardToTop", "AddCard", "AddWorldCardToDeck"])
def test_a_mistyped_name_fails_at_load_however_deeply_nested(tmp_path, kind):
    meant = "Door" if kind == "AddWorldCardToDeck" else "Panic"
    nested = effect(kind, template=meant + "k") | ({"dest": "playerDiscard"} if kind == "AddCard" else {})
    for _ in range(9):
        gated = effect("KeywordGate", keyword="Slow", min=9, then=effect("ProgressGate", min=99, then=nested))
        nested = steps(HURT, effect("Modal", branches=[HURT, gated]))
    said = refusal(tmp_path, world({"Deep": hazard(onDiscarded=nested)}))
    assert said.count(".steps[1].branches[1].then.then") == 9
    assert 'card "Deep"' in said and f'"{meant}k"; did you mean "{meant}"?' in said


def test_duplicate_keys_are_found_at_any_depth(tmp_path):
    text = json.dumps(world({"Twin": hazard(), "Twain": hazard(cost=7)}))
    said = refusal(tmp_path, text.replace("Twain", "Twin").replace('"cost": 7', '"cost": 7, "cost": 8'))
    assert 'duplicate key "Twin"' in said and '$.cardTemplates.Twin.cost: duplicate key "cost"' in said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{\n"a": 1\n"b": 2}', "line 3, column 1: Expecting ',' delimiter"),
        ('{\n"a": [1,]}', "remove the comma after the last item"),
        ('{\n// note\n"a": 1}', "line 2, column 1: JSON has no comments"),
        ("{\n“a”: 1}", "line 2, column 1: text needs straight double quotes"),
        ('{"a": "b,\n"c": 1}', "is a closing quote missing?"),
        ('{"a": [1]', "is a closing bracket missing?"),
        ("", "the file is empty"),
        ('{\n\n"a": "café"}'.encode("cp1252"), "is not UTF-8 (line 3)"),
        ("[]", "expected an object, found a list"),
    ],
)
def test_a_slip_of_syntax_is_explained(tmp_path, text, said):
    assert said in refusal(tmp_path, text)


def test_the_problems_of_every_file_come_at_once(tmp_path):
    cards = world({"A": hazard(cost=-1, keywords=["Slwo"]), "B": player(effect("DestroySelf"))}, threat="Nobody")
    said = refusal(tmp_path, cards, meta={"contentNotice": "greif"}, theme="{").splitlines()
    assert [line.partition(":")[0][1:] for line in said] == ["cards.json"] * 4 + ["meta.json", "theme.json"]
    assert 'did you mean "grief"?' in said[4]


def test_a_missing_picture_is_an_error_that_leaves_the_world_playable(tmp_path):
    folder = write_world(tmp_path, world({"Bare": hazard(insetKey="shared-inset-dor")}), theme={"backdrop": "sky"})
    card, backdrop = review(folder)
    assert (card.level, card.card, backdrop.level, backdrop.where) == ("error", "Bare", "error", ("backdrop",))
    assert 'missing picture: unknown key "shared-inset-dor"; did you mean "shared-inset-door"?' in card.message
    assert backdrop.message == 'missing picture: unknown key "sky"; add a WebP, PNG or JPEG of that name to art/.'
    assert read_folder(folder).id == "quarry"


def test_an_offer_of_hazards_is_refused(tmp_path):
    crate = hazard(onCleared=effect("OfferBoon", setId="kit", setName="Kit", offeredCount=1, chooseCount=1))
    assert 'offers "Rock", which is not a player card' in refusal(
        tmp_path, world({"Crate": crate}, pools={"kit": ["Rock"]})
    )


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            effect("KeywordGate", keyword="Slow", min=1, then=effect("None"), **{"else": 1}),
            '"else"; it can be "keyword"',
        ),
        (effect("KeywordGate", keyword="Slow", min=1, then=effect("None"), max=1), '"max"; it can be "keyword"'),
        (effect("Heal", amuont=1, amount=1), 'did you mean "amount"?'),
        (effect("Use", name="Loop"), '"Loop" uses itself'),
        (effect("Move", to="hand"), 'exactly one of "cards", "new" and "from"'),
        (effect("Move", new="Rock", to="playerDiscard"), "playerDiscard is the wrong deck"),
        (effect("ChangeMeter", meter="Heat", by=1), 'unknown meter "Heat"; none is declared'),
    ],
)
def test_a_slip_in_the_language_is_named_and_only_a_near_name_is_suggested(tmp_path, written, said):
    cards = world({"Odd": hazard(onDraw=written)}, effects={"Loop": steps(effect("Use", name="Loop"))})
    assert said in refusal(tmp_path, cards)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"keywords": {"Wax": {"stays": True}}}, 'put {"kind": "Patch", "cards": "this", "stays": true} among'),
        (
            {"meters": {"Oil": {}}, "rules": [effect("Ability", do=HURT, when={"count": "Oil"})]},
            '"Oil" is a meter; count it with {"meter": "Oil"}',
        ),
        ({"rules": [effect("Ability", do=effect("DealProgress", base=1))]}, "$.rules[0]: this needs a target"),
    ],
)
def test_a_slip_in_the_card_language_is_told_once_with_its_cure(tmp_path, fields, said):
    (line,) = refusal(tmp_path, world(**fields)).splitlines()
    assert said in line
