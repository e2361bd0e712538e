"""What the screens around a run say is what happened, or will."""

from datetime import UTC, date, datetime

import pytest

from doorwalker.content.shared import load_shared
from doorwalker.game.feats import load_feats
from doorwalker.game.requests import Acceptance
from doorwalker.rules.actions import END_TURN
from doorwalker.rules.journey import Cross, Rest, TakeKeepsake
from doorwalker.rules.text import plain
from tests.game.players import PLAN, Player, add_fact, refused, short_journey, write_json, write_yard
from tests.support import damage, hazard

BITER = {"world": "yard", "cardTemplates": {"Biter": hazard(3, onEndOfTurn=damage(2))}, "playerDraw": ["Search"] * 20}


@pytest.mark.parametrize(
    ("hand", "ahead", "margin"),
    [
        (
            ["The Walker", "Biter"],
            [],
            "You had caught up with The Walker but were not past him, and held 1 other hazard.",
        ),
        (
            ["Biter", "Cache"],
            ["Cache", "The Walker"],
            "3 hazards still lay between you and The Walker, counting 2 in your hand.",
        ),
    ],
)
def test_a_loss_counts_what_is_in_hand(player, hand, ahead, margin):
    player.scenario(**BITER, hand=[*hand, "Search"], worldDraw=ahead, hp=1).act(END_TURN)
    assert plain(player.view.summary.margin) == margin


def test_damage_at_the_end_of_a_turn_is_charted_in_that_turn(player):
    player.scenario(**BITER, hand=["Biter", "Search"], worldDraw=["Cache"] * 4, hp=5)
    turns = player.act(END_TURN).act(END_TURN).act(END_TURN).view.summary.turns
    assert [(point.turn, point.hp) for point in turns] == [(1, 3), (2, 1), (3, 0)]


def test_every_boon_arrives_with_the_hp_that_was_promised(traveller):
    for feat in load_feats():
        add_fact(traveller, "feats", feat, b'"2030-01-01"')
    tried, seeds = set(), map(str, range(200))
    untried = {TakeKeepsake(key) for key, each in load_shared().keepsakes.items() if "maxHp" in each.constants}
    assert untried
    while untried - tried:
        seed = next(seeds)
        for arrival in traveller.start(journey=PLAN.openers[0], seed=seed).win().view.interlude.arrivals:
            if arrival.boon not in tried:
                tried.add(arrival.boon)
                table = (
                    traveller.start(journey=PLAN.openers[0], seed=seed).win().cross(Cross((), arrival.boon)).view.table
                )
                assert (table.hp, table.max_hp) == (arrival.hp, arrival.max_hp), arrival.boon


def test_a_replay_tells_what_was_chosen_at_each_interlude(traveller):
    gift = traveller.start_old_journey().take_gift().win().view.interlude.gained[0]
    run_id = traveller.cross(Cross((), Rest())).lose().view.id
    steps = [traveller.runs.replay(run_id, step) for step in range(6)]
    assert [(view.crossed.left, view.crossed.boon) for view in steps if view.crossed] == [([gift], "You rested.")]
    assert [view.step for view in steps if view.summary] == [3, 5]


def test_yesterdays_daily_does_not_start_todays(home):
    player = Player(home, now=lambda: datetime(2030, 1, 2, tzinfo=UTC))
    with refused("stale", "new daily run"):
        player.start(daily=True, day=date(2030, 1, 1))
    assert player.start(daily=True, day=date(2030, 1, 2)).view.day == "2030-01-02"


def test_a_long_seed_is_refused_in_plain_words(player):
    with refused("invalid", "at most 100 characters, and that one has 101"):
        player.start(world="yard", seed="x" * 101)


def test_accepting_a_notice_brings_no_run_to_life_that_was_left_at_it(player):
    player.start(world="answers")
    entered = player.start(world="answers").view.id
    player.game.accept_notice("grief", Acceptance(entered))
    assert ([run.id for run in player.game.home().runs], player.chronicle().total) == ([entered], 0)


def test_a_journey_can_be_closed_at_a_notice_without_ending_a_streak(home, tmp_path):
    player = Player(home, short_journey(tmp_path, contentNotice="grief"))
    view = player.start_old_journey().win().cross().win().cross().abandon().view
    assert (view.status, view.notice, view.table) == ("abandoned", None, None)
    assert (player.game.home().runs, player.chronicle().total) == ([], 0)


def test_an_import_accepts_no_notice(player, tmp_path):
    player.game.accept_notice("grief")
    other = Player(tmp_path / "other")
    other.game.import_profile(player.game.export_profile())
    assert other.game.world_cards("answers").notice["id"] == "grief"
    assert player.game.world_cards("answers").notice is None


def test_an_edited_scenario_is_noticed_and_takes_the_old_runs_place(player, home):
    old, version = (
        player.scenario(world="yard", hand=["Gate", "Acorn"], hp=3).view.id,
        player.game.pulse().content_version,
    )
    (home / "position.json").write_text("{")
    assert "not valid JSON" in player.game.pulse().problems[0]
    write_json(home / "position.json", {"world": "yard", "hand": ["Gate", "Acorn"], "hp": 7})
    assert player.game.pulse().content_version > version
    assert player.open(old).view.outdated
    view = player.start(again=old).view
    assert (view.table.hp, view.outdated, [run.id for run in player.game.home().runs]) == (7, False, [view.id])


def test_a_mistyped_picture_is_reported_and_its_world_still_plays(player, home):
    write_yard(home / "worlds", Bench=hazard(1, insetKey="no-such-picture"))
    assert ["no-such-picture" in problem for problem in player.game.pulse().problems] == [True]
    assert player.start(world="yard").view.table
