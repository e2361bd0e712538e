import pytest

from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules import text
from doorwalker.rules.text import Term
from doorwalker.rules.world import World
from doorwalker.view.compendium import compendium
from doorwalker.view.faces import face_of
from doorwalker.view.summary import summary
from doorwalker.view.table import table_view
from tests.support import (
    LIBRARY,
    WORLD_IDS,
    Table,
    built_in,
    card,
    damage,
    effect,
    gate,
    hazard,
    mark,
    modal,
    on_top,
    progress,
)


def lines(face):
    return [(rule.label, text.plain(rule.text)) for rule in face.rules]


@pytest.mark.parametrize("world_id", WORLD_IDS)
def test_every_marked_term_can_be_looked_up(world_id):
    book = compendium(built_in(world_id, 10, ("bell", "watch")))
    texts = [rule.text for face in book.cards.values() for rule in face.rules]
    texts += [line for modifier in book.modifiers for line in modifier.text]
    named = {"card": book.cards, "keyword": book.keywords, "pool": book.pools}
    named |= {"meter": book.meters, "family": book.families}
    terms = {part for words in texts for part in words if isinstance(part, Term)}
    assert len(terms) > 20
    for term in terms:
        assert (term.ref or term.label) in named[term.kind] if term.kind in named else term.kind in book.terms


@pytest.mark.pitfall("says one number and charges another")
def test_a_hazard_shows_its_cost_with_the_breakdown_and_its_discard_price():
    table = Table("Hatch+Lockdown+Depression:2", "Rock+Lockdown+Bargaining:3", energy=1)
    hatch = table_view(table.state).hand[0]
    assert (hatch.face.printed, hatch.face.cost) == (2, 8)
    assert [(tax.label, tax.amount, tax.caused_by) for tax in hatch.face.taxes] == [
        ("Lockdown", 1, (1,)),
        ("Bargaining", 3, (1,)),
        ("Depression", 2, (0,)),
    ]
    assert (hatch.discard.energy, hatch.discard.hp) == (1, 2)


def test_a_discard_price_includes_the_damage_that_it_sets_off():
    table = Table("Thorn", Thorn=hazard(4, onDiscarded=effect("Damage", amount=2)), energy=1)
    price = table_view(table.state).hand[0].discard
    assert (price.energy, price.hp, price.total_hp) == (1, 1, 3)


def test_a_discard_price_is_whole_while_a_choice_is_open():
    asking = hazard(1, onDiscarded=modal(damage(1), damage(2)))
    table = Table("Thorn", "Asker", Thorn=hazard(3, onDiscarded=damage(2)), Asker=asking, energy=2).discard("Asker")
    assert table.state.choice
    assert table_view(table.state).hand[0].discard.total_hp == 2


@pytest.mark.parametrize("world_id", WORLD_IDS)
def test_no_card_shows_a_pools_id_and_every_habit_says_that_it_is_one(world_id):
    book = compendium(built_in(world_id))
    said = {name: [words for _, words in lines(face)] for name, face in book.cards.items()}
    assert [name for name, words in said.items() if "pool-" in " ".join(words)] == []
    assert [name for name in book.pools["Habit"] if "Habit." not in said[name]] == []


def test_two_rules_of_one_owner_make_one_line_of_a_cost():
    world = World(build_ruleset(LIBRARY.world("eden-prime"), keepsakes=("guide",)))
    face = face_of(world.templates["The Herd Misunderstands"], world)
    assert [(tax.label, tax.amount) for tax in face.taxes] == [("Field Guide", -2)]
    assert face.cost == face.printed - 2


def test_a_modal_card_lists_its_branches():
    table = Table("Either", Either=card(modal(progress(2), effect("Heal", amount=1)), exhaust=True))
    assert lines(table_view(table.state).hand[0].face) == [
        ("", "Choose: Deal 2 Progress."),
        ("", "Or: Heal 1 HP."),
        ("", "Exhaust."),
    ]


def test_a_gate_is_dormant_until_it_would_fire():
    flock = hazard(2, onEndOfTurn=gate("Alarm", 1, damage(1)))
    dormant = [
        table_view(Table(held, Flock=flock).state).hand[0].face.rules[0].dormant for held in ("Flock", "Flock+Alarm")
    ]
    assert dormant == [True, False]


def test_terms_that_wait_behind_another_hazards_are_not_dormant():
    haggler = hazard(5, onDraw=effect("AfterDeal", then=modal(damage(1), damage(2))))
    table = Table("Idle", hazards=["Haggler", "Haggler"], Haggler=haggler).end_turn()

    def dormant():
        return sorted(held.face.rules[0].dormant for held in table_view(table.state).hand if held.face.kind == "hazard")

    assert dormant() == [False, True]
    table.choose(0)
    assert dormant() == [True, True]


def test_the_first_hazard_is_marked_only_when_a_card_speaks_of_it():
    clerk = hazard(2, onEndOfTurn=mark("Lockdown", "firstWorldCardInHand"))
    assert [held.first for held in table_view(Table("Rock", "Clerk", Clerk=clerk).state).hand] == [True, False]
    assert [held.first for held in table_view(Table("Rock", "Rock").state).hand] == [False, False]


def test_an_unplayable_card_says_why():
    hand = table_view(Table("Tap", "Dear", Dear=card(progress(1), energyCost=3)).state).hand
    assert [held.unplayable for held in hand] == [
        "Needs a hazard",
        "Needs 3 Energy",
    ]


def test_a_hidden_pile_is_sorted_but_for_what_was_seen_going_on_top():
    table = Table("Call", hazards=["Rock", "Pebble", "Rock"], Call=card(on_top("Hatch"))).play("Call")
    pile = table_view(table.state).piles["world"]
    assert (pile.size, pile.on_top, pile.rest) == (4, ["Hatch"], [("Pebble", 1), ("Rock", 2)])


def test_the_summary_says_what_killed_you_and_how_close_the_door_was():
    table = Table("Door", "Biter", "Tap", world="eden-prime", Biter=hazard(2, onEndOfTurn=damage(6)))
    door = table.costs[0]
    states = [table.state, table.play("Tap", "Door").state, table.end_turn().state, table.end_turn().state]
    told = summary(states)
    assert text.plain(told.cause) == "Biter took your last HP on turn 2."
    assert text.plain(told.margin) == f"At your closest, the Door was {door - 1} Progress away."
    assert [(point.turn, point.hp) for point in told.turns] == [(1, 10), (2, 0)]


def test_a_played_cards_later_choice_is_worded_as_it_will_work():
    either = modal(effect("DiscardThenDraw", player=2), effect("None"))
    table = Table("Twice", "Idle", Twice=card(modal(either, effect("None")))).play("Twice", branch=0, cards=["Idle"])
    assert text.plain(table_view(table.state).choice.options[0].text) == "Discard another card of yours, then draw 2."


def test_the_way_to_the_door_never_goes_back_and_a_spent_deck_says_what_it_deals():
    table = Table("Guide", hazards=[], energy=5, threat="Rock")
    before = table_view(table.state)
    assert (before.stage, table_view(table.discard("Guide").state).stage) == ("walker", "door")
    assert [text.plain(line) for line in before.waiting] == ["No act is left: every turn now deals Rock"]


def test_the_chart_has_the_lowest_hp_of_each_turn():
    table = Table("Cut", "Mend", Cut=card(damage(4)), Mend=card(effect("Heal", amount=9)))
    assert [point.hp for point in summary([table.state, table.play("Cut").state, table.play("Mend").state]).turns] == [
        6
    ]


def test_a_cards_own_patch_is_told_once():
    shy = hazard(3, rules=[{"kind": "Patch", "cards": "this", "untargetable": True}])
    (held,) = table_view(Table("Shy", Shy=shy).state).hand
    assert lines(held.face) == [("While held", "This cannot be aimed at.")]


@pytest.mark.parametrize(
    ("if_new", "chips"), [(True, ["Next 2 hazards: Alarm 2"]), (False, ["Next hazard: Alarm 2"] * 2)]
)
def test_a_keyword_that_waits_for_several_hazards_says_how_many(if_new, chips):
    shout = card(mark("Alarm", "nextWorldCard", 2) | {"ifNew": if_new})
    table = Table("Shout", "Shout", Shout=shout).play("Shout").play("Shout")
    assert [text.plain(line) for line in table_view(table.state).waiting] == chips


def test_an_option_names_the_threat_that_it_would_add():
    terms = hazard(5, onEndOfTurn=modal(effect("AddThreatToWorldDeck"), damage(1)))
    choice = table_view(Table("Terms", Terms=terms, threat="Rock").end_turn().state).choice
    assert text.plain(choice.options[0].text) == "Shuffle Rock into the world deck."


def test_a_meter_tells_its_limit():
    table = Table("Tap", world="eden-prime")
    assert {each.name: each.most for each in table_view(table.state).meters}["Trust"] == 4
    assert "at most 4." in compendium(table.state.world).meters["Trust"].text


@pytest.mark.parametrize(("world", "marked"), [("new-derelict", [False, True]), (None, [False, False])])
def test_a_created_hazard_is_marked_where_a_rule_tells_it_apart(world, marked):
    table = Table("Rock", "Breed", world=world, Breed=card(effect("Move", new="Rock", to="hand"))).play("Breed")
    assert [each.created for each in table_view(table.state).hand] == marked


def test_the_summary_of_another_ending_does_not_speak_of_a_way_out():
    table = Table("Home", "Sledge", Home=hazard(1, onCleared=effect("SurviveWorld", ending="stay")))
    assert text.plain(summary([table.play("Sledge", "Home").state]).cause) == "Home ended it on turn 1."
