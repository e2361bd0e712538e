"""Starting, resuming, undoing and looking back at a run."""

import json
import shutil

import pytest

from doorwalker.game import hints
from doorwalker.game.saved_runs import RunReader
from doorwalker.rules import saving
from doorwalker.rules.actions import END_TURN, Choose, Play
from tests.game.players import JOURNEY_WORLDS, OFFER, Player, data, refused, sql, write_yard
from tests.support import card, damage, effect, hazard, mark, on_top, progress, sequence

pitfall = pytest.mark.pitfall
PROPS = {
    "Tap": card(progress(1)),
    "Peek": card(effect("Draw", player=1)),
    "Slab": hazard(9),
}


def at_the_slab(player, **more):
    hand = ["Slab", "Tap", "Tap", "Tap", "Peek"]
    return player.scenario(world="yard", cardTemplates=PROPS, hand=hand, playerDraw=["Tap"] * 9, **more)


def snapshot(player):
    with player.game.store.reading() as db:
        return saving.encode(RunReader(db).run(player.view.id).state)


@pytest.mark.parametrize("world", JOURNEY_WORLDS)
def test_a_run_resumes_exactly_after_every_action_and_replays_to_the_same_tables(player, world):
    player.game.accept_notice("grief")
    player.start(world=world, seed="resume")
    hands = [player.view.table.hand]
    for seed in range(12):
        table = player.wander(1, seed).view.table
        assert player.open(player.view.id).view.table == table
        hands += [table.hand] * (player.view.revision == len(hands))
    assert player.restart().view.table == table
    replayed = [player.runs.replay(player.view.id, step) for step in range(len(hands))]
    assert [view.table.hand for view in replayed] == hands
    assert {(view.steps, len(view.table.moves)) for view in replayed} == {(len(hands) - 1, 0)}
    assert player.runs.log(player.view.id)["beats"] == [beat for view in replayed for beat in view.beats]
    with refused("missing", "no step"):
        player.runs.replay(player.view.id, len(hands))


def test_starting_a_run_costs_no_other_and_the_last_played_comes_first(player):
    first = player.start(world="yard").view.id
    second = player.start(world="yard").view.id
    assert [run.id for run in player.game.home().runs] == [second, first]
    player.open(first).discard("Cache")
    assert [run.id for run in player.game.home().runs] == [first, second]


def test_a_typed_seed_is_kept_and_a_blank_one_is_random(player):
    assert player.start(world="yard", seed=" Tuesday ").view.seed == "Tuesday"
    assert player.start(world="yard", seed=0).view.seed == "0"
    assert len({player.start(world="yard", seed=blank).view.seed for blank in (None, "", "  ")}) == 3


def test_again_offers_the_same_seed_or_a_new_one(player):
    first = player.start(world="yard").view
    player.lose()
    assert player.start(again=first.id).view.table == first.table
    assert player.start(again=first.id, new_seed=True).view.seed != first.seed


def test_a_new_run_shows_its_deal_until_the_first_move(player):
    deal = player.start(world="yard").view.beats
    assert "CardDrawn" in [beat["kind"] for beat in deal]
    assert player.restart().view.beats == deal
    assert player.discard("Cache").restart().view.beats == []


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"world": "yrad"}, 'did you mean "yard"'),
        ({"world": "yard", "deck": "x"}, "deck"),
        ({"journey": "yard"}, "first"),
    ],
)
def test_an_unknown_name_starts_nothing(player, request_, words):
    with refused("invalid", words):
        player.start(**request_)
    assert player.game.home().runs == []


@pitfall("reloading changes a reward")
def test_a_restart_during_an_offer_shows_the_same_cards_and_undo_cannot_reroll_them(player):
    offer = player.start(world="yard").discard("Cache").view.table.choice
    assert len(offer.options) == 3
    assert player.restart().view.table.choice == offer
    with refused("illegal"):
        player.undo()
    assert player.act(Choose(1)).undo().view.table.choice == offer


@pitfall("changes to cards are lost on load")
def test_keywords_guards_and_a_half_resolved_effect_survive_a_restart(player):
    before = (mark("Lockdown", "hand"), mark("Alarm", "nextWorldCard", 2), effect("GainKeywordGuard", amount=2))
    trap = hazard(0, onDiscarded=sequence(*before, OFFER, damage(3), effect("Draw", world=1)))
    player.scenario(
        world="yard", cardTemplates=PROPS | {"Trap": trap}, hand=["Trap", "Slab", "Tap"], worldDraw=["Gate"], hp=9
    )
    paused = player.discard("Trap").view.table
    assert (player.restart().view.table, paused.hp) == (paused, 9)
    table = data(player.act(Choose(None)).view.table)
    keywords = {held["face"]["name"]: [badge["name"] for badge in held["face"]["keywords"]] for held in table["hand"]}
    assert (table["hp"], table["guard"]) == (6, 2)
    assert keywords == {"Slab": ["Lockdown"], "Tap": ["Lockdown"], "Gate": ["Alarm"]}


@pitfall("a double click ends two turns")
def test_of_two_actions_with_one_revision_one_happens(player):
    seen = at_the_slab(player).view
    player.act(END_TURN)
    with refused("stale") as caught:
        Player(player.home).runs.act(seen.id, seen.revision, END_TURN)
    assert (caught.value.view.table.turn, caught.value.view.revision) == (2, seen.revision + 1)


def test_an_illegal_action_gives_its_reason_and_changes_nothing(player):
    seen = at_the_slab(player).view
    with refused("illegal", "not in your hand") as caught:
        player.act(Play(10**30))
    assert caught.value.view == seen == player.restart().view


@pitfall("triggers or draws never end")
def test_an_action_that_never_ends_is_refused_by_name_and_changes_nothing(player):
    echo = hazard(1, onDraw=sequence(effect("DestroySelf"), on_top("Echo"), effect("Draw", world=1)))
    cards = PROPS | {"Echo": echo, "Call": card(effect("Draw", world=1))}
    seen = player.scenario(world="yard", cardTemplates=cards, hand=["Call"], worldDraw=["Echo"]).view
    with refused("illegal", "Echo set off more than"):
        player.play("Call")
    assert player.restart().view == seen


def test_undo_goes_back_step_by_step_across_a_restart_while_revisions_rise(player):
    snapshots = [snapshot(at_the_slab(player))]
    assert not player.view.can_undo
    snapshots += [snapshot(player.play("Tap", "Slab")) for _ in range(3)]
    for revision, expected in enumerate(reversed(snapshots[:-1]), 4):
        assert player.restart().view.can_undo
        assert (snapshot(player.undo()), player.view.revision) == (expected, revision)
    with refused("illegal", "nothing to undo"):
        player.undo()
    assert player.runs.log(player.view.id)["beats"] == []


@pitfall("cancel or undo reveals the deck")
def test_undo_stops_where_something_hidden_was_seen(player):
    at_the_slab(player).play("Tap", "Slab").play("Peek")
    seen = snapshot(player)
    assert not player.view.can_undo
    assert snapshot(player.play("Tap", "Slab").undo()) == seen
    with refused("illegal"):
        player.undo()


@pytest.mark.parametrize(("ending", "status"), [("win", "won"), ("lose", "lost"), ("abandon", "abandoned")])
def test_an_ending_is_final_and_has_a_summary(player, ending, status):
    view = getattr(player.start(world="yard").take_gift(), ending)().view
    assert (view.status, view.can_undo, view.table.moves, len(view.summary.gained)) == (status, False, [], 1)
    assert view.finished and view.ending.endswith("on turn 1.")
    for again in (player.undo, player.win, player.abandon, player.cross, lambda: player.runs.hint(view.id)):
        with refused("illegal"):
            again()


@pitfall("one seed gives different runs")
def test_a_hint_is_legal_and_like_a_preview_touches_nothing(player):
    before = snapshot(player.start(world=JOURNEY_WORLDS[0], seed="hint"))
    hint = player.runs.hint(player.view.id)
    assert hint.action in [move.action for move in player.view.table.moves]
    assert (hint.revision, snapshot(player.restart())) == (0, before)


def test_a_hint_spells_out_the_moves_that_follow(player, monkeypatch):
    cards = PROPS | {"Latch": hazard(3, discardable=False, onCleared=effect("SurviveWorld"), onEndOfTurn=damage(99))}
    player.scenario(world="yard", cardTemplates=cards, hand=["Latch", "Tap", "Tap", "Tap"])
    monkeypatch.setattr(hints, "WIN_SECONDS", 60)
    hint = data(player.runs.hint(player.view.id))
    assert [[part["label"] for part in move if isinstance(part, dict)] for move in hint["then"]] == [
        ["Tap", "Latch"]
    ] * 2


def test_a_run_keeps_its_cards_when_the_world_is_rebalanced_or_removed(player, home):
    seen = player.start(world="yard", seed="1").view
    write_yard(home / "worlds", Gate=hazard(1, onEndOfTurn=damage(99)))
    assert (player.restart().view.table, player.view.outdated, seen.outdated) == (seen.table, True, False)
    assert player.start(again=seen.id).act(END_TURN).view.status == "lost"
    shutil.rmtree(home / "worlds")
    assert player.open(seen.id).restart().win().view.status == "won"
    assert player.view.world_view.title == "Yard"
    assert player.runs.replay(seen.id, 0).table.hand == seen.table.hand
    assert [rate.title for rate in player.chronicle().rates] == ["Yard"]


def test_runs_with_the_same_content_share_one_copy(player):
    player.start(world="yard").start(world="yard").start(world=JOURNEY_WORLDS[0])
    assert sql(player.game.store.path, "SELECT count(*) FROM contents") == [(2,)]


def test_a_position_saved_as_a_scenario_opens_at_the_same_table(player):
    for begin in (lambda: player.start(world=JOURNEY_WORLDS[1], seed="bug"), lambda: at_the_slab(player, seed=7)):
        seen = begin().wander(6).view
        opened = player.scenario(**json.loads(player.runs.as_scenario(seen.id))).view
        assert (opened.table, opened.can_undo, opened.mode, opened.code) == (
            seen.table,
            seen.can_undo,
            "scenario",
            None,
        )


def test_a_scenario_with_an_illegal_action_says_which(player):
    with refused("invalid", "action 2 is illegal"):
        at_the_slab(player, actions=[{"play": "Peek"}, {"play": "Peek"}])


def test_trying_a_scenario_again_reads_its_file_again(player, home):
    first = at_the_slab(player, hp=4).view
    file = home / "position.json"
    file.write_text(file.read_text().replace('"hp": 4', '"hp": 5'))
    assert player.start(again=first.id).view.table.hp == 5
    assert player.restart().start(again=first.id).view.table == first.table
