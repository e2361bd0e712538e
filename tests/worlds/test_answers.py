"""The roles of Answers. Those that need no number from the data are in tests/scenarios/answers."""

import re

import pytest
from msgspec.structs import replace

from doorwalker.rules.effects.flow import Modal
from doorwalker.rules.effects.hand import Brace, DiscardThenDraw
from doorwalker.rules.effects.keywords import ApplyKeyword, RemoveKeyword
from doorwalker.rules.effects.rewards import OfferBoon
from doorwalker.rules.text import plain
from doorwalker.view.faces import rules_of
from tests.support import WORLD_IDS, effect, hazard
from tests.worlds.data import Cards

req = pytest.mark.req
ARCHIVE = Cards("answers")
DEBT, WEIGHT = "The Debt Comes Due", "The Weight"
# Blink stands in for the threat, so that turns can pass without the hand filling up.
EXTRAS = {"Blink": hazard(1, onDraw=effect("DestroySelf")), "Wall": hazard(99)}
FETCHERS = [name for name in ARCHIVE.hazards if ARCHIVE.effects(name, OfferBoon) and name != "The Appraiser"]


def drawn(name, *hand):
    """A table on which the hazard has just been drawn, beside a Rock."""
    return ARCHIVE.table("Rock", "Panic", *hand, hazards=[name], threat="Blink", start_hp=99, **EXTRAS).play("Panic")


def offered_by(name):
    return [boon for part in ARCHIVE.effects(name, OfferBoon) for boon in ARCHIVE.world.ruleset.pools[part.set_id]]


def carries(name, keyword):
    applies = [part.keyword for part in ARCHIVE.effects(name, ApplyKeyword) if part.target == "self"]
    return keyword in (*applies, *ARCHIVE.keywords(name))


@req("W14-8a", "W14-16", "W14-18", "W14-19")
@pytest.mark.parametrize(
    ("name", "keyword"),
    [
        (DEBT, "Bargaining"),
        ("Ledger of the Dead", "Bargaining"),
        (WEIGHT, "Depression"),
        ("The Last Index", "Depression"),
        ("The Coat on the Hook", "Depression"),
    ],
)
def test_threats_and_tool_fetchers_apply_their_keyword_to_themselves_as_they_arrive(name, keyword):
    table = drawn(name)
    assert keyword not in ARCHIVE.keywords(name)
    assert list(table.bearing(keyword)) == [table.id_of(name)]
    rock_pays, it_pays = table.costs[0] > 3, table.costs[1] > ARCHIVE.cost(name)
    assert (rock_pays, it_pays) == (keyword == "Bargaining", keyword == "Depression")


@req("W14-16", "W14-18")
def test_act_one_has_its_own_threat():
    assert [ARCHIVE.world.threat(act).name for act in range(3)] == [DEBT, WEIGHT, WEIGHT]


@req("W14-8", "W14-29.7")
@pytest.mark.parametrize(("name", "keyword"), [(WEIGHT, "Depression"), ("Ledger of the Dead", "Bargaining")])
def test_an_applied_burden_fades_to_nothing(name, keyword):
    table = drawn(name)
    (value,) = table.bearing(keyword).values()
    assert [sum(table.end_turn().bearing(keyword).values()) for _ in range(value)] == list(reversed(range(value)))
    assert table.costs == [3, ARCHIVE.cost(name)]


@req("W14-14", "W14-29.7")
def test_name_the_price_strips_the_debts_bargain_and_relieves_the_rest_of_the_hand():
    table = drawn(DEBT, "Name the Price", "Wall")
    ways = ARCHIVE.own["Name the Price"].variants
    stripping = next(way for way in ways if any(isinstance(part, RemoveKeyword) for part in way.effect.walk()))
    assert table.costs[0] > 3
    table.play("Name the Price", at="Wall", branch=stripping.branch)
    assert (table.bearing("Bargaining"), table.costs[0], table.hazards[-1]) == ({}, 3, DEBT)


@req("W14-14", "W14-29.7")
def test_set_it_down_strips_the_weight():
    table = drawn(WEIGHT, "Set It Down").play("Set It Down", at=WEIGHT)
    assert (table.events("KeywordRemoved", "card"), table.bearing("Depression")) == ([WEIGHT], {})


@req("W14-12", "W14-29.5")
def test_destiny_pays_its_own_depression_and_the_bargains_of_others():
    own = ARCHIVE.keywords("Destiny")["Depression"]
    assert ARCHIVE.table("Destiny", "Rock+Bargaining:3").costs == [ARCHIVE.cost("Destiny") + own + 3, 3]


@req("W14-8a", "W14-12", "W14-29.8")
def test_destinys_depression_neither_fades_nor_can_be_stripped():
    table = ARCHIVE.table("Destiny", "Set It Down", start_hp=99)
    before = table.costs[0]
    assert table.play("Set It Down", at=0).events("KeywordRemoved") == []
    assert table.costs[0] == table.end_turn(2).costs[0] == before > ARCHIVE.cost("Destiny")


@req("W14-5", "W14-8a", "W14-13", "W14-18")
def test_destiny_alone_authors_a_burden_and_it_belongs_to_act_three():
    assert [name for name in ARCHIVE.own if {"Bargaining", "Depression"} & set(ARCHIVE.keywords(name))] == ["Destiny"]
    assert ["Destiny" in act for act in ARCHIVE.acts] == [False, False, True]
    assert "onCleared" not in ARCHIVE.own["Destiny"].hooks


@pytest.mark.parametrize("name", ["The Walker", "Door"])
def test_bargaining_taxes_the_closing_cards_too(name):
    assert ARCHIVE.table(name, "Rock+Bargaining:2").costs[0] == ARCHIVE.cost(name) + 2


@req("W14-10")
def test_the_declaration_of_bargaining_says_that_its_bearer_is_spared_on_purpose():
    assert "on purpose" in ARCHIVE.world.ruleset.keywords["Bargaining"].note


@req("W14-19")
def test_tool_fetchers_are_obstructed_and_between_them_offer_both_valves():
    assert all("Obstructed" in ARCHIVE.keywords(name) for name in FETCHERS)
    valves = [part for name in FETCHERS for boon in offered_by(name) for part in ARCHIVE.effects(boon, RemoveKeyword)]
    assert {part.keyword for part in valves} == {"Bargaining", "Depression"}


@req("W14-18")
@pytest.mark.parametrize("kind", [DiscardThenDraw, Brace])
def test_act_three_itself_offers_letting_go_and_endurance(kind):
    assert any(ARCHIVE.effects(boon, kind) for name in ARCHIVE.acts[2] for boon in offered_by(name))


@req("W14-14")
def test_no_reward_reads_like_another_card_with_other_numbers():
    def shape(template):
        return re.sub(r"\d+", "N", " ".join(plain(rule.text) for rule in rules_of(template)))

    others = {
        shape(each)
        for world_id in WORLD_IDS
        for name, each in Cards(world_id).world.templates.items()
        if each.base not in ARCHIVE.own
    }
    assert [name for name in ARCHIVE.rewards if shape(ARCHIVE.own[name]) in others] == []


@req("W14-18")
def test_destiny_cannot_be_exiled_unseen():
    table = ARCHIVE.table("The Shape of a Door", "Sledge", hazards=["Destiny", "Rock", "Rock"]).play("Sledge", at=0)
    assert table["worldDraw"] == ["Destiny"]


@req("W14-16")
@pytest.mark.parametrize("name", [name for name in ARCHIVE.hazards if ARCHIVE.effects(name, Modal, "onDraw")])
def test_terms_are_asked_once_the_whole_hand_is_dealt(name):
    table = ARCHIVE.table("Tap", hazards=[name, "Pebble"]).end_turn()
    assert (table.state.choice.cause.card.name, len(table.state.cards)) == (name, 4)


@req("W14-4", "W14-16", "W14-20")
def test_act_one_is_heaviest_on_bargains_and_act_three_on_depression():
    bargains = [[name for name in act if ARCHIVE.effects(name, Modal)] for act in ARCHIVE.acts]
    weights = [sum(carries(name, "Depression") for name in act) for act in ARCHIVE.acts]
    assert len(set(bargains[0])) >= 3
    assert len(bargains[0]) > max(map(len, bargains[1:]))
    assert weights[2] > max(weights[:2])


@req("W14-4", "W14-17", "W14-20")
def test_act_two_is_the_shortest_and_holds_the_fractures():
    assert len(ARCHIVE.acts[1]) == min(map(len, ARCHIVE.acts))
    assert {"The Shape of a Door", "Violet Fracture"} <= set(ARCHIVE.acts[1]) - {*ARCHIVE.acts[0], *ARCHIVE.acts[2]}


@req("W14-16")
@pytest.mark.parametrize("neglect", [lambda table: table.discard("Small Print"), lambda table: table.end_turn()])
def test_small_print_hides_a_debt_in_act_one_unless_it_is_read(neglect):
    def table():
        fresh = ARCHIVE.table("Small Print", "Sledge")
        fresh.state.hazards[0] = replace(fresh.state.hazards[0], act=0)
        return fresh

    assert "Small Print" in ARCHIVE.acts[0]
    assert [(event["card"], event["dest"]) for event in neglect(table()).events("CardAdded")] == [(DEBT, "worldDraw")]
    assert table().play("Sledge", at=0).events("CardAdded") == []


@req("W14-24", "W14-27a")
def test_the_help_explains_the_keywords_and_leaves_the_metaphor_to_the_notice():
    help_text = " ".join(ARCHIVE.folder.meta.help)
    assert "Bargaining" in help_text and "Depression" in help_text
    assert re.findall(r"(?i)grie[fv]|mourn|stages?\b|denial|acceptance", help_text) == []
    assert ARCHIVE.folder.meta.content_notice == "grief"
