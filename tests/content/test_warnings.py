"""Each warning, beside the nearest thing that deserves none."""

import json

import pytest

from doorwalker.content.checks.report import review
from doorwalker.content.editions import built_in_folders
from doorwalker.content.shared import SHARED
from tests.content.authors import EXAMPLE, PNG, effect, hazard, player, steps, world, write, write_world

HURT, VANISH, DEAL = effect("Damage", amount=1), effect("DestroySelf"), effect("Draw", world=1)


def warnings(tmp_path, cards=None, **others):
    problems = review(write_world(tmp_path / "w", cards, **others))
    assert {problem.level for problem in problems} <= {"warning"}
    return [str(problem) for problem in problems]


def mark(keyword="Alarm", target="self", value=2):
    return effect("ApplyKeyword", keyword=keyword, target=target, value=value)


def top(name):
    return effect("AddWorldCardToDeck", template=name, bTop=True)


def gate(keyword, least=1):
    return effect("KeywordGate", keyword=keyword, min=least, then=HURT)


def strip(keyword):
    return effect("RemoveKeyword", keyword=keyword)


ECHO = steps(effect("AddPlayerCardToTop", template="Odd"), effect("Draw", player=1))
SWEEP = effect("DealProgressAll", base=2)


@pytest.mark.parametrize(
    ("card", "said", "innocent"),
    [
        (
            hazard(keywords=["Alarm"], onCleared=strip("Alarm")),
            '"Alarm" is only ever authored, and RemoveKeyword strips only applied keywords',
            hazard(keywords=["Alarm"], onDraw=mark(), onCleared=strip("Alarm")),
        ),
        (player(strip("Obstructed")), "only ever authored", player(gate("Obstructed"))),
        (hazard(onDraw=gate("Alarm")), 'ever bears "Alarm"', hazard(onDraw=gate("Alarm"), keywords=["Alarm:2"])),
        (hazard(onDraw=gate("Obstructed", 13)), "can never be met", hazard(onDraw=gate("Obstructed", 12))),
        (hazard(onCleared=mark()), "already left the hand when onCleared", hazard(onCleared=mark(target="hand"))),
        (hazard(onDiscarded=steps(VANISH)), "already left the hand when onDiscarded", hazard(onEndOfTurn=VANISH)),
        (hazard(onDraw=VANISH, canExile=False), "is never destroyed", hazard(onDraw=VANISH)),
        (hazard(onDiscarded=HURT, discardable=False), "never fires", hazard(discardable=False)),
        (hazard(onEndOfTurn=mark(value=1)), "fades by 1 before", hazard(onEndOfTurn=mark("Lockdown", value=1))),
        (hazard(onEndOfTurn=mark(value=1)), "fades", hazard(onEndOfTurn=steps(mark(value=1), gate("Alarm")))),
        (
            hazard(onDraw=effect("ProgressGate", min=1, then=steps(top("Odd"), VANISH, DEAL))),
            "without end",
            hazard(onDraw=steps(top("Odd"), DEAL)),
        ),
        (
            hazard(onDraw=SWEEP, onCleared=steps(top("Odd"), DEAL)),
            "can redraw itself without end",
            hazard(onCleared=steps(top("Odd"), DEAL)),
        ),
        (
            hazard(onDraw=effect("Modal", branches=[steps(top("Odd"), VANISH, DEAL)])),
            "can redraw itself without end",
            hazard(onDraw=steps(top("Rock"), VANISH, DEAL)),
        ),
        (
            hazard(onDraw=mark(target={"side": "player"})),
            'put it in an "AfterDeal"',
            hazard(onDraw=effect("AfterDeal", then=steps(mark(target={"side": "player"})))),
        ),
        (player(effect("Draw")), "does nothing", player(effect("Draw", player=1))),
        (
            player(effect("KeywordGate", keyword="Slow", min=1, then=effect("Heal", amount=1))),
            "a Guard would be spent",
            player(effect("KeywordGate", keyword="Slow", min=1, then=HURT)),
        ),
        (player(ECHO), "can redraw itself without end", player(ECHO, energyCost=1)),
    ],
)
def test_a_card_that_cannot_work_as_meant(tmp_path, card, said, innocent):
    (warning,) = warnings(tmp_path, world({"Odd": card}))
    assert 'card "Odd"' in warning and said in warning
    assert warnings(tmp_path, world({"Odd": innocent})) == []


def test_two_hazards_that_always_redraw_each_other_fail_the_check(tmp_path):
    pair = {name: hazard(onDraw=steps(top(other), VANISH, DEAL)) for name, other in ("AB", "BA")}
    problems = review(write_world(tmp_path / "w", world(pair)))
    assert [(each.level, "can never finish" in each.message) for each in problems] == [("error", True)] * 2


def test_a_trigger_that_sets_itself_off_fails_the_check_unless_it_has_a_limit(tmp_path):
    echo = effect("Trigger", on="damage", do=HURT)
    (problem,) = review(write_world(tmp_path / "w", world(rules=[echo])))
    assert (problem.level, problem.where) == ("error", ("rules", 0))
    assert warnings(tmp_path, world(rules=[echo | {"limit": 1}])) == []


def test_a_tax_that_fades_at_once_is_reported_even_if_a_hook_reads_it(tmp_path):
    late = steps(
        effect("ApplyKeyword", keyword="Depression", target="self"),
        effect("KeywordGate", keyword="Depression", min=1, then=HURT),
    )
    assert "fades by 1" in warnings(tmp_path, world({"Odd": hazard(onEndOfTurn=late)}))[0]


def test_what_only_an_unreachable_card_leads_to_is_unreachable_too(tmp_path):
    offer = effect("OfferBoon", setId="kit", setName="Kit", offeredCount=1, chooseCount=1)
    cards = world(pools={"kit": ["Rope"]}, keywords={"Wet": {}})
    cards["cardTemplates"] |= {"Crate": hazard(keywords=["Wet"], onCleared=steps(offer, top("Crate")))}
    cards["cardTemplates"] |= {"Rope": player(HURT)}
    cards["deckComposition"]["acts"][0]["name"] = "Crate"
    assert [warning.partition("at $.")[2].partition(":")[0] for warning in warnings(tmp_path, cards)] == [
        "cardTemplates.Crate",
        "cardTemplates.Rope",
        "pools.kit",
        "keywords.Wet",
    ]
    cards["cardTemplates"]["Rock"]["onDraw"] = top("Crate")
    assert warnings(tmp_path, cards) == []


def test_an_acts_threat_appears_only_if_something_adds_it(tmp_path):
    cards = world()
    cards["cardTemplates"]["Wolf"] = hazard()
    cards["deckComposition"]["acts"][0]["threat"] = "Wolf"
    (warning,) = warnings(tmp_path, cards)
    assert "can never appear" in warning and "needs an AddThreatToWorldDeck" in warning
    cards["cardTemplates"]["Rock"]["onDraw"] = effect("AddThreatToWorldDeck")
    assert warnings(tmp_path, cards) == []


def test_an_offer_larger_than_its_pool(tmp_path):
    offer = effect("OfferBoon", setId="kit", setName="Kit", offeredCount=2, chooseCount=3)
    chosen, offered = warnings(tmp_path, world({"Crate": hazard(onCleared=offer)}, pools={"kit": ["Panic"]}))
    assert "chooseCount: is more than the 2 offered" in chosen and "is more than the 1 in the pool" in offered


def test_warnings_come_with_errors_and_are_not_caused_by_them(tmp_path):
    giver = hazard(onCleard=effect("GainCard", template="Rope"), onDraw=mark(target="slef"))
    cards = world({"Giver": giver})
    cards["cardTemplates"] |= {"Rope": player(strip("Alarm")), "Orphan": hazard()}
    found = [(problem.level, problem.card) for problem in review(write_world(tmp_path, cards))]
    assert found == [("fatal", "Giver"), ("fatal", "Giver"), ("warning", "Orphan")]


@pytest.mark.parametrize(
    "needing",
    [
        lambda level: ({"Odd": player(HURT, meterCosts={"Oil": level})}, {}, []),
        lambda level: ({}, {}, [effect("Ability", do=HURT, meterCosts={"Oil": level})]),
        lambda level: ({}, {}, [effect("Ability", do=HURT, when={"count": {"meter": "Oil"}, "atLeast": level})]),
        lambda level: ({}, {"milestones": [{"at": [level], "do": HURT}]}, []),
    ],
)
def test_a_level_that_a_meter_cannot_reach(tmp_path, needing):
    def found(level, change):
        cards, meter, rules = needing(level)
        cards |= {"Can": hazard(onCleared=effect("ChangeMeter", meter="Oil", by=change))}
        return warnings(tmp_path, world(cards, meters={"Oil": {"start": 1, "max": 5} | meter}, rules=rules))

    assert found(5, 1) == []
    assert '"Oil" is at most 5' in found(6, 1)[0]
    assert '"Oil" starts at 1, and nothing raises it' in found(2, -1)[0]


def test_a_face_down_hazard_that_is_free_to_discard(tmp_path):
    def found(**price):
        hiding = {"Hid": {"rules": [effect("Patch", cards="this", faceDown=True, **price)]}}
        return warnings(tmp_path, world({"Odd": hazard(keywords=["Hid"])}, keywords=hiding))

    assert "free to discard" in found()[0] and found(discardPrice=1) == []


def test_a_faulty_road_does_not_make_its_cards_seem_unused(tmp_path):
    cards = json.loads((EXAMPLE / "cards.json").read_bytes())
    cards["road"]["elites"].append(cards["road"]["shadows"][0]["parts"].pop())
    for faulty in (cards, cards | {"road": True}):
        assert [problem.level for problem in review(write_world(tmp_path / "w", faulty))] == ["fatal"]


def test_a_theme_for_another_world(tmp_path):
    other, extra = warnings(tmp_path, theme={"worldId": "quary", "acts": [{}, {}]})
    assert '"quary" differs from "quarry"' in other and "$.acts[1]: is never used" in extra
    assert warnings(tmp_path, theme={"worldId": "quarry", "acts": [{}]}) == []


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("art/sky.png", b"<html>", "is not really a WebP, PNG or JPEG picture"),
        ("art/sky.svg", b"<svg/>", "a picture must end in one of .webp, .png"),
        ("art/insets/good.png", PNG, 'has the same key, "good"'),
        ("meta.json.txt", b"{}", "should this be named meta.json?"),
        ("themes.json", b"{}", "should this be named theme.json?"),
    ],
)
def test_a_file_that_will_not_be_used(tmp_path, name, content, said):
    for path, innocent in (("art/good.png", PNG), ("art/README.md", "Notes"), ("notes.json", "{}")):
        write(tmp_path / "w" / path, innocent)
    assert warnings(tmp_path) == []
    write(tmp_path / "w" / name, content)
    (warning,) = warnings(tmp_path)
    assert said in warning


@pytest.mark.parametrize("folder", [SHARED, *built_in_folders(), EXAMPLE], ids=lambda folder: folder.name)
def test_all_that_ships_is_clean(folder):
    assert list(map(str, review(folder))) == []
