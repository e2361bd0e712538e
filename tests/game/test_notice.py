"""The support notice comes before the table, by every way into a world that names it."""

from datetime import date, timedelta

import pytest

from doorwalker.game.codes import code_of
from doorwalker.game.starts import Start, daily_start
from doorwalker.rules.actions import END_TURN
from tests.game.players import Player, refused, short_journey, sql, write_json, write_yard

pytestmark = pytest.mark.req("W14-27a")
NAMES_IT = {"contentNotice": "grief"}
WAYS_IN = {
    "select": lambda player, world: player.start(world=world),
    "seed": lambda player, world: player.start(world=world, seed="typed"),
    "code": lambda player, world: player.start(code=code_of(Start("world", world, "abc", 2, "wayfarer"))),
    "again": lambda player, world: player.start(again=player.start(world=world).view.id),
    "scenario": lambda player, world: player.scenario(world=world),
}


@pytest.fixture
def visitor(home):
    write_yard(home / "worlds", "wake", NAMES_IT)
    return Player(home)


def assert_waits_for_the_notice(player):
    view = player.restart().view
    assert (view.notice["id"], view.table, view.beats, view.summary) == ("grief", None, [], None)
    asks = (player.runs.hint, player.runs.log, player.runs.as_scenario, lambda _: player.act(END_TURN))
    for ask in asks:
        with refused("notice"):
            ask(view.id)
    player.game.accept_notice("grief")
    assert player.restart().view.notice is None
    assert player.view.table.moves and player.view.beats


@pytest.mark.parametrize("world", ["answers", "wake"])
@pytest.mark.parametrize("way", WAYS_IN)
def test_the_notice_comes_first(visitor, way, world):
    assert_waits_for_the_notice(WAYS_IN[way](visitor, world))


def test_neither_the_daily_nor_the_journey_leads_to_a_world_with_a_notice(visitor):
    home = visitor.game.home()
    without = {world.id for world in home.worlds if not world.notice}
    assert {daily_start(date(2030, 1, 1) + timedelta(days)).world for days in range(200)} == without
    assert [set(stage) for stage in home.journey.stages] == [without] * 3
    assert (home.journey.notice, visitor.start(daily=True).view.notice) == (None, None)


@pytest.mark.parametrize("way", [{"legs": ["yard", "wake"]}, {"legs": ["yard", "lane"], **NAMES_IT}])
def test_a_journey_that_names_a_notice_or_may_lead_to_one_shows_it_before_its_first_world(visitor, home, way):
    write_yard(home / "worlds/saga", "yard")
    write_yard(home / "worlds", "lane")
    write_json(
        home / "worlds/saga/journey.json",
        {**way, "journeyId": "saga", "legs": [{"worlds": [each]} for each in way["legs"]]},
    )
    assert_waits_for_the_notice(visitor.start(journey_id="saga"))
    assert visitor.win().cross().view.table


def test_an_old_journey_shows_the_notice_at_the_leg_that_names_it(home, tmp_path):
    player = Player(home, short_journey(tmp_path, **NAMES_IT))
    assert player.start_old_journey().win().cross().win().view.notice is None
    assert_waits_for_the_notice(player.cross())


def test_a_replay_shows_the_notice_at_the_leg_that_names_it(home, tmp_path):
    player = Player(home, short_journey(tmp_path, **NAMES_IT))
    player.game.accept_notice("grief")
    run_id = player.start_old_journey().win().cross().win().cross().win().view.id
    sql(player.game.store.path, "DELETE FROM facts WHERE kind = 'notices'")
    steps = [player.runs.replay(run_id, step) for step in range(6)]
    assert [(bool(view.notice), bool(view.table)) for view in steps] == [(False, True)] * 4 + [(True, False)] * 2


@pytest.mark.parametrize(("first", "second"), [("answers", "wake"), ("wake", "answers")])
def test_the_notice_is_shown_once_for_the_profile_and_help_can_reopen_it(visitor, first, second):
    notice = visitor.start(world=first).view.notice
    assert visitor.game.home().notices["grief"] == notice | {"seen": False}
    visitor.game.accept_notice(notice["id"])
    assert visitor.restart().start(world=second).view.table
    assert visitor.game.home().notices["grief"] == notice | {"seen": True}


def test_going_back_is_no_defeat_leaves_no_run_to_continue_and_accepts_nothing(visitor):
    visitor.start(world="wake").abandon().start(world="answers")
    home = visitor.game.home()
    assert (home.runs, visitor.chronicle().total) == ([], 0)
    assert visitor.start(world="wake").view.notice


def test_a_world_that_names_no_notice_shows_none(player):
    assert player.start(world="yard").view.notice is None
    with refused("missing", "grief"):
        player.game.accept_notice("greif")
