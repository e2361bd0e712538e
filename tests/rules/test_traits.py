"""Keyword traits: face down, unplayable and staying in hand, and the parts of the language that serve them."""

import msgspec
import pytest

from doorwalker.rules import saving
from doorwalker.rules.actions import END_TURN, Activate, Discard, Play, legal_actions, refusal
from doorwalker.rules.costs import discard_price
from doorwalker.rules.events import CardDrawn
from doorwalker.rules.language.standing import Patch
from doorwalker.rules.text import plain
from doorwalker.view.compendium import compendium
from doorwalker.view.foresight import UNKNOWN_HAZARD, Budget, Foresight, reveals
from doorwalker.view.log import beats
from doorwalker.view.preview import MOVE_STEPS, preview
from doorwalker.view.summary import summary
from doorwalker.view.table import table_view
from tests.content.authors import run, write_world
from tests.sim.proving import dealing
from tests.support import FROZEN, Table, card, damage, effect, hazard, mark, progress, sequence, strip

ABOVE_THE_LAMP = {"count": {"keyword": "Murk", "on": "this"}, "atLeast": {"base": 1, "per": {"meter": "Lamp"}}}
HIDES = {"kind": "Patch", "cards": "this", "faceDown": True, "discardPrice": 1, "when": ABOVE_THE_LAMP}
STICKS = {"kind": "Patch", "cards": "this", "unplayable": True, "stays": True}
KEYWORDS = {"Murk": {"persistent": True, "rules": [HIDES]}, "Stuck": {"rules": [STICKS]}}
BACK = "Face-down hazard (Murk 2)"
CARDS = {
    "Wasp": hazard(2, keywords=["Murk:2", "Creature"], onEndOfTurn=damage(1)),
    "Bear": hazard(7, keywords=["Murk:2"], onEndOfTurn=damage(4), onDiscarded=damage(3), onCleared=damage(2)),
    "Moth": hazard(3, keywords=["Murk:3"]),
    "Thorn": hazard(9, onEndOfTurn=damage(2)),
    "Flare": card(effect("ChangeMeter", meter="Lamp", by=2)),
    "Snuff": card(effect("ChangeMeter", meter="Lamp", by=-9)),
    "Sweep": card(effect("DealProgressAll", base=2)),
}


def dark(*hand, lamp=0, hazards=("Wasp", "Bear", "Moth"), **options):
    keywords = msgspec.to_builtins(FROZEN.keywords) | KEYWORDS
    meters = {"Lamp": {"start": lamp, "perTurn": -1}}
    return Table(*hand, hazards=hazards, keywords=keywords, meters=meters, **(CARDS | options))


def told(table, action):
    return [(line.source, plain(line.text)) for line in preview(table.state, action).lines]


def test_a_hazard_lies_face_down_while_its_keyword_is_above_the_meter():
    assert [dark("Wasp", "Moth", lamp=lamp).hazards for lamp in (1, 2, 3)] == [
        [BACK, "Face-down hazard (Murk 3)"],
        ["Wasp", "Face-down hazard (Murk 3)"],
        ["Wasp", "Moth"],
    ]
    assert dark("Wasp", "Flare").play("Flare").hazards == ["Wasp"]
    assert dark("Wasp", "Snuff", lamp=2).play("Snuff").hazards == [BACK]


def test_a_hazard_whose_cost_is_met_in_the_dark_is_cleared_though_its_own_rule_would_raise_it():
    proud = hazard(2, keywords=["Murk:2"], rules=[{"kind": "Patch", "cards": "this", "cost": 5}])
    assert dark("Proud", "Sweep", Proud=proud).play("Sweep").hazards == []
    assert dark("Proud", "Sweep", Proud=proud, lamp=2).play("Sweep").hazards == ["Proud"]


def test_an_applied_keyword_hides_too_but_never_a_card_that_must_stay_in_the_run():
    names = ["Rock", FROZEN.door, FROZEN.closer]
    assert dark(*(f"{name}+Murk:1" for name in names)).hazards == ["Face-down hazard", *names[1:]]


def test_it_cannot_be_aimed_at():
    table = dark("Wasp", "Tap")
    assert legal_actions(table.state) == [Discard(0), END_TURN]
    assert refusal(table.state, Play(1, 0)) == "A face-down hazard cannot be aimed at."
    assert table_view(table.state).hand[1].unplayable == "Nothing to aim at"


def test_its_hooks_fire_after_the_others_and_name_only_its_back():
    table = dark("Bear", "Thorn", hazards=["Pebble"] * 2).end_turn()
    assert list(zip(table.events("Damaged", "source"), table.events("Damaged", "amount"), strict=True)) == [
        ("Thorn", 2),
        (BACK, 4),
    ]
    assert b"Bear" not in msgspec.json.encode(beats(table.playback.events))


def test_one_that_is_dealt_face_down_is_never_named_and_its_id_tells_nothing():
    first, second = (dark("Tap", hazards=order).end_turn() for order in (["Wasp", "Bear"], ["Bear", "Wasp"]))
    assert first.hazards == [BACK, BACK]
    assert beats(first.playback.events) == beats(second.playback.events)
    assert min(first.state.face_down) > max(each.id for each in first.state.player_draw) + 2


def test_a_sweep_clears_it_at_its_true_cost_and_it_turns_up_as_it_goes():
    table = dark("Wasp", "Bear", "Sweep").play("Sweep")
    assert (table.hazards, table.events("HazardCleared", "card"), table.state.progress) == ([BACK], ["Wasp"], {1: 2})
    assert dark("Bear", "Big", Big=card(effect("DealProgressAll", base=7))).play("Big").state.hp == 8


def test_other_rules_see_neither_its_cost_nor_its_keywords_nor_its_own_rules():
    dearest = card(progress(1, to="dearest"))
    assert dark("Bear", "Rock", "Pick", Pick=dearest).play("Pick").state.progress == {1: 1}
    net = card(effect("DealProgressAll", base=1, bonus={"tag": "Creature", "amount": 5}))
    assert dark("Wasp", "Net", Net=net).play("Net").state.progress == {0: 1}
    tax = hazard(1, keywords=["Murk:2"], rules=[{"kind": "Patch", "cards": {"named": "Rock"}, "cost": 2}])
    assert [dark("Rock", "Toll", Toll=tax, lamp=lamp).costs[0] for lamp in (0, 2)] == [3, 5]


def test_a_spill_stops_at_it():
    table = dark("Pebble", "Bear", "Moth", "Wave", Wave=card(progress(6, spill=True))).play("Wave", 0)
    assert table.state.progress == {1: 5}


def test_a_blind_discard_has_one_price_and_then_the_hazards_own_hook_fires():
    table = dark("Wasp", "Bear", energy=5)
    assert [discard_price(table.state, back) for back in table.state.hazards] == [(1, 0), (1, 0)]
    table.discard(1)
    assert (table.state.hp, table.state.energy, table.events("TurnedUp", "card")) == (7, 4, ["Bear"])


def test_a_hook_that_waits_still_fires_when_its_hazard_is_turned_over():
    damp = hazard(9, onEndOfTurn=effect("ChangeMeter", meter="Lamp", by=-2))
    assert dark("Damp", "Bear", Damp=damp, lamp=2).end_turn().state.hp == 6
    glow = hazard(9, onEndOfTurn=effect("ChangeMeter", meter="Lamp", by=5))
    assert dark("Glow", "Bear", Glow=glow).end_turn().state.hp == 6


def test_a_hazard_that_moves_itself_goes_as_itself_and_not_as_its_back():
    away = sequence(effect("DestroySelf"), effect("Move", cards="this", to="aside"))
    table = dark("Ghost", Ghost=hazard(1, keywords=["Murk:2"], onEndOfTurn=away)).end_turn()
    assert table["aside"] == ["Ghost"]


def test_a_selector_can_ask_for_face_down_hazards():
    blind = card(progress(1, to={"faceDown": True}))
    table = dark("Rock", "Bear", "Grope", Grope=blind).play("Grope")
    assert table.state.progress == {1: 1}
    (rule,) = compendium(table.state.world).cards["Grope"].rules
    assert plain(rule.text) == "Deal 1 Progress to every face-down hazard."


def test_the_table_shows_its_number_and_what_it_could_be_and_counts_it_with_the_deck():
    view = table_view(dark("Wasp", hazards=["Bear", "Moth", "Rock"]).state)
    face, pile = view.hand[0].face, view.piles["world"]
    assert (face.face_down, face.cost, [(each.name, each.value) for each in face.keywords]) == (True, 0, [("Murk", 2)])
    assert plain(face.rules[0].text) == "Bear\u00a0(7), Wasp\u00a0(2)."
    assert (pile.size, pile.face_down, dict(pile.rest)) == (3, 1, {"Bear": 1, "Moth": 1, "Rock": 1, "Wasp": 1})


@pytest.mark.parametrize(("truth", "other"), [("Wasp", "Bear"), ("Bear", "Wasp")])
def test_the_forecast_is_a_range_and_warns_if_any_that_it_could_be_would_kill(truth, other):
    table = dark(truth, "Thorn", hazards=[other, "Moth"])
    assert (preview(table.state, END_TURN).hp_span, preview(table.state, END_TURN).verdict) == ((4, 7), None)
    assert told(table, END_TURN)[:2] == [("Thorn", "You take 2 damage."), (BACK, "Take 1 damage; or take 4 damage.")]
    assert (BACK, "Take 3 damage; or nothing.") in told(table, Discard(0))
    verdicts = []
    for table.state.hp in (7, 6, 3):
        verdicts.append([preview(table.state, action).verdict for action in (END_TURN, Discard(0))])
    assert verdicts == [[None, None], ["risky", None], ["lethal", "risky"]]


def test_only_a_move_that_could_tell_what_it_is_cannot_be_undone():
    table = dark("Wasp", "Flare", "Sweep", "Graze", "Idle", Graze=card(effect("DealProgressAll", base=1)))
    moves = [Discard(0), Play(1), Play(2), Play(3), Play(4)]
    assert [reveals(table.state, move) for move in moves] == [True, True, True, False, False]
    assert (BACK, "It is cleared if it is Wasp; otherwise this move deals it 2 Progress in all.") in told(
        table, Play(2)
    )


def test_progress_that_has_not_cleared_it_rules_out_what_it_would_have():
    table = dark("Bear", "Sweep", hazards=["Wasp", "Moth"]).play("Sweep")
    assert plain(table_view(table.state).hand[0].face.rules[0].text) == "Bear\u00a0(7)."
    assert preview(table.state, END_TURN).hp_span == (6, 6)


def test_a_choice_among_hazards_shows_only_its_back():
    table = dark("Bear", "Rock", "Pick", Pick=card(progress(1, to="chosen"))).play("Pick")
    assert [option.faces[0].name for option in table_view(table.state).choice.options] == [BACK, "Rock"]


def test_the_forecast_says_what_will_turn_face_down():
    table = dark("Wasp", lamp=2)
    assert (None, "Wasp turns face down.") in told(table, END_TURN)
    assert [change.turns_down for change in preview(table.state, END_TURN).changes] == [True]


@pytest.mark.parametrize("hazards", [("Wasp", "Thorn"), ("Thorn", "Wasp")])
def test_the_forecast_promises_no_back_where_the_next_hazard_may_come_face_up(hazards):
    table = dark("Sign", hazards=hazards, Sign=hazard(1, onEndOfTurn=effect("Reveal", world=1)))
    foreseen = Foresight(table.state, END_TURN, Budget(MOVE_STEPS))
    assert [event.card for event in foreseen.events if isinstance(event, CardDrawn)] == [UNKNOWN_HAZARD]


def test_a_save_keeps_it_and_the_summary_names_it_once_the_run_is_over():
    table = dark("Bear")
    loaded = saving.decode_state(saving.encode(table.state), table.state.world)
    assert (loaded.hazards, loaded.face_down) == (table.state.hazards, table.state.face_down)
    table.state.hp = 2
    assert plain(summary([table.end_turn().state]).cause) == "Bear took your last HP on turn 1."


def test_the_keywords_text_is_generated():
    entries = compendium(dark().state.world).keywords
    assert entries["Murk"].text.startswith(
        "While Murk on this is above your Lamp, this lies face down and costs 1 more to discard."
    )
    assert entries["Stuck"].text.startswith("This cannot be played and stays in hand between turns.")


@pytest.mark.parametrize("change", [{"cards": "hazards"}, {"when": {"count": {"costOf": "this"}}}])
def test_a_rule_that_could_turn_a_hazard_to_and_fro_is_refused(change):
    with pytest.raises(msgspec.ValidationError, match="faceDown"):
        msgspec.convert(HIDES | change, Patch)


def test_check_says_where_the_trait_belongs_and_what_can_never_lie_face_down(tmp_path):
    cards = {"Wall": hazard(1, keywords=["Murk"], discardable=False), "Odd": hazard(1, rules=[HIDES])}
    world = dealing(cards, "Wall", "Odd", keywords={"Murk": KEYWORDS["Murk"]}, meters={"Lamp": {}})
    status, out, err = run("check", write_world(tmp_path / "w", world))
    assert status and 'belongs among the "rules" of a keyword' in out + err and "never lies face down" in out + err


def test_a_stuck_card_cannot_be_played_and_holds_its_slot_until_the_keyword_fades():
    table = dark("Rock", "Sledge+Stuck:2", hazards=["Pebble"] * 9)
    playable = []
    for _ in range(3):
        playable.append(any(getattr(move, "card", None) == 1 for move in legal_actions(table.state)))
        assert table.cards.count("Sledge") == 1 and len(table.state.hand) <= 6
        table.state.hazards[1:] = []
        table.end_turn()
    assert playable == [False, False, True] and "Sledge" not in table.cards


def test_an_ability_can_cost_a_meter_and_strip_a_chosen_card():
    pry = {"kind": "Ability", "meterCosts": {"Lamp": 2}, "limit": 3}
    rules = [pry | {"do": strip("Stuck", target={"keyword": "Stuck", "pick": "chosen"})}]
    table = dark("Tap+Stuck:1", "Sledge+Stuck:3", "Idle", lamp=3, rules=rules).take(Activate(0)).choose(1)
    assert (table.bearing("Stuck"), table.state.meters) == ({0: 1}, {"Lamp": 1})
    assert refusal(table.state, Activate(0)) == "“The world” needs 2 Lamp."
    assert table_view(table.state).abilities[0].meter_costs == {"Lamp": 2}


def test_the_table_counts_a_keyword_that_is_printed_on_the_players_cards():
    weed = card(mark("Stuck", {"side": "player"}), keywords=["Slow:2"])
    (count,) = table_view(dark("Weed", Weed=weed, discard=["Weed"] * 2).state).borne
    assert (count.name, count.in_hand, count.cards) == ("Slow", 2, 3)


@pytest.mark.parametrize(
    ("blow", "at", "dealt"),
    [
        (progress(2), "Shy", 2),
        (effect("DealProgressAll", base=2), None, 0),
        (effect("DealProgress", base=2, to="dearest"), None, 0),
        (effect("DealProgress", base=30, spill=True), "Pebble", 0),
    ],
)
def test_a_hazard_that_must_be_aimed_at_takes_no_other_progress(blow, at, dealt):
    shy = hazard(9, rules=[{"kind": "Patch", "cards": "this", "aimedOnly": True}])
    table = Table("Shy", "Pebble", "Blow", Shy=shy, Blow=card(blow)).play("Blow", at)
    assert table.state.progress.get(table.id_of("Shy"), 0) == dealt
