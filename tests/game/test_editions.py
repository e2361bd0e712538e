"""Codes and scenarios belong to an edition, and a saved scenario needs nothing else."""

import json
import shutil
from hashlib import sha256

import pytest
from msgspec.structs import replace

from doorwalker.content.editions import EDITION, FIRST_EDITION, edition_folder
from doorwalker.game.codes import code_of, read_code
from doorwalker.game.starts import Start
from tests.game.players import PLAN, Player, refused, write_json, write_yard

RELEASED = {1: "c7e8db2738f62fc0"}


@pytest.mark.parametrize("edition", range(FIRST_EDITION, EDITION))
def test_a_released_edition_never_changes(edition):
    files = sorted(edition_folder(edition).glob("*/*.json"))
    assert (
        sha256(json.dumps([json.loads(file.read_bytes()) for file in files]).encode()).hexdigest()[:16]
        == RELEASED[edition]
    )


def test_new_codes_and_scenarios_say_their_edition(player):
    view = player.start(world=PLAN.openers[0], seed="abc").view
    assert view.edition == read_code(view.code, PLAN.openers).edition == EDITION
    assert json.loads(player.runs.as_scenario(view.id))["edition"] == EDITION


def test_the_same_seed_keeps_its_edition_and_a_new_one_takes_todays(player):
    old = player.start(code=code_of(Start("world", "yard", "abc", 0, "wayfarer"))).view
    assert (old.edition, old.outdated) == (FIRST_EDITION, False)
    assert player.start(again=old.id).view.code == old.code
    assert player.start(again=old.id, new_seed=True).view.edition == EDITION


def test_an_edition_from_the_future_is_refused_with_the_reason(player):
    with refused("invalid", "newer release"):
        player.start(code=code_of(replace(Start("world", "yard", "abc", 0, "wayfarer"), edition=EDITION + 1)))
    with refused("invalid", "newer release"):
        player.scenario(world="yard", edition=EDITION + 1)


@pytest.mark.parametrize(("written", "meant"), [({}, FIRST_EDITION), ({"edition": "latest"}, EDITION)])
def test_a_scenario_without_an_edition_is_of_the_first(player, written, meant):
    assert player.scenario(world="yard", **written).view.edition == meant


def edit_an_act(folder):
    cards = json.loads((folder / "cards.json").read_text())
    cards["deckComposition"]["acts"][0]["cards"][0]["count"] = 4
    write_json(folder / "cards.json", cards | {"threat": "Cache", "collapseTurn": 3})


@pytest.mark.parametrize("change", [edit_an_act, shutil.rmtree])
def test_a_saved_position_outlives_a_change_to_its_pack(home, tmp_path, change):
    folder = write_yard(home / "worlds", meta={"title": "The Yard"})
    player = Player(home).start(world="yard", seed="s").take_gift()
    change(folder)
    file = json.loads(player.restart().runs.as_scenario(player.view.id))
    for opener in (Player(home), Player(tmp_path / "bare")):
        opened = opener.scenario(**file).view
        assert (opened.table, opened.title) == (player.view.table, "The Yard")
