"""Zips that are added from the page."""

import pytest

from doorwalker.content.packing import zipped
from doorwalker.game.added_worlds import AddedWorld
from tests.game.players import Player, refused, write_journey, write_yard
from tests.support import hazard


def test_a_zip_is_played_outlives_a_restart_is_replaced_and_leaves_its_runs_when_removed(home, tmp_path):
    player = Player(home)
    first = player.game.added_worlds.add(zipped(write_yard(tmp_path, "庭: one?", {"title": "Old Yard"})))
    assert (first.title, first.ladder, first.is_journey) == ("Old Yard", "庭: one?", False)
    player.start(world="庭: one?").restart()

    shelf = player.game.added_worlds
    shelf.add(zipped(write_yard(tmp_path / "again", "庭: one?", {"title": "New Yard"})))
    assert [(each.file, each.title) for each in shelf.listed()] == [(first.file, "New Yard")]
    assert shelf.remove(first.file) == [] == list((home / "worlds").iterdir())
    assert player.win().view.status == "won"


def test_a_journey_comes_with_its_worlds_which_no_other_zip_may_take(home, tmp_path):
    player = Player(home)
    journey = write_journey(tmp_path / "walk", "lane", "eden-prime")
    for _ in range(2):
        added = player.game.added_worlds.add(zipped(journey))
    assert player.game.added_worlds.listed() == [AddedWorld(added.file, "Walk", "journey/walk", True)]
    assert player.start(journey_id="walk").view.world == "lane"
    with refused("invalid", f'Lane is installed as "{added.file}"'):
        player.game.added_worlds.add(zipped(journey / "lane"))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda _: b"not a zip", "It cannot be unzipped"),
        (lambda at: zipped(write_yard(at, Gate=hazard("many"))), '\ncards.json: card "Gate"'),
        (lambda at: zipped(write_yard(at, "answers")), "Answers comes with the game"),
    ],
)
def test_a_bad_zip_is_refused_with_the_reason_and_the_good_one_stays(home, tmp_path, make, reason):
    shelf = Player(home).game.added_worlds
    good = shelf.add(zipped(write_yard(tmp_path / "good")))
    with refused("invalid", reason):
        shelf.add(make(tmp_path))
    assert shelf.listed() == [good] and [path.name for path in (home / "worlds").iterdir()] == [good.file]


def test_a_folder_that_the_player_keeps_is_neither_replaced_nor_removed(player, home, tmp_path):
    with refused("invalid", 'is installed as "yard"'):
        player.game.added_worlds.add(zipped(write_yard(tmp_path)))
    for name in ("yard", "../doorwalker.sqlite3"):
        with refused("missing"):
            player.game.added_worlds.remove(name)
    assert (home / "worlds/yard/cards.json").exists() and player.game.store.path.exists()
