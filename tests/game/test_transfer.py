"""Export and import."""

import json
from hashlib import sha256

import pytest

from doorwalker.game import transfer
from doorwalker.game.errors import Refused
from doorwalker.game.requests import Lessons
from doorwalker.rules.actions import Choose
from tests.game.players import Player, data, refused, write_yard


@pytest.fixture
def other(tmp_path):
    return Player(tmp_path / "other", [write_yard(tmp_path)])


def send(sender, receiver):
    merged = receiver.game.import_profile(sender.game.export_profile())
    return merged.added, merged.kept


def test_a_profile_arrives_whole_even_where_its_world_is_not_installed(player, tmp_path):
    player.game.accept_notice("grief")
    player.game.teach(Lessons(["play"]))
    player.game.change_settings({"speed": 2})
    player.start(world="yard").win().start(world="yard", tier=1).take_gift()
    elsewhere = Player(tmp_path / "bare")
    assert send(player, elsewhere) == (2, 0)
    elsewhere.game.accept_notice("grief")
    assert elsewhere.game.export_profile() == player.game.export_profile()
    assert elsewhere.chronicle() == player.chronicle()
    assert elsewhere.open(player.view.id).undo().view.table == player.undo().view.table


def test_an_import_loses_nothing_that_is_there_and_a_second_adds_nothing(player, other):
    player.start(world="yard").win().start(world="yard", tier=1).win().game.change_settings({"volume": 1})
    other.start(world="yard").win().start(world="yard").game.change_settings({"volume": 0, "speed": 3})
    other.game.accept_notice("grief")
    feats = player.game.home().feats
    assert (send(other, player), send(other, player)) == ((2, 0), (0, 2))
    home = player.game.home()
    assert (home.worlds[-1].tier, home.worlds[-1].wins, len(home.runs), home.feats) == (2, 3, 1, feats)
    assert (home.settings.volume, home.settings.speed, home.notices["grief"]["seen"]) == (1, 3, False)


def test_a_run_that_is_further_on_replaces_its_past_and_never_the_other_way(player, other):
    run_id = player.start(world="yard").take_gift().undo().act(Choose(1)).undo().view.id
    send(player, other)
    player.act(Choose(0)).undo()
    other.open(run_id).act(Choose(2))
    assert (send(player, other), send(other, player)) == ((0, 1), (1, 0))
    with refused("stale"):
        player.act(Choose(0))
    assert player.open(run_id).view.table == other.view.table


@pytest.mark.parametrize("theirs", ["win", "abandon", "take_gift"])
def test_a_run_that_went_two_ways_is_kept_both_ways(player, other, theirs):
    run_id = player.start(world="yard").view.id
    send(player, other)
    mine = player.lose().view
    getattr(other.open(run_id), theirs)()
    assert (send(other, player), send(other, player)) == ((1, 0), (0, 1))
    (twin,) = {run.id for run in (*player.game.home().runs, *player.chronicle().runs)} - {run_id}
    assert (player.open(run_id).view.table, player.open(twin).view.table) == (mine.table, other.view.table)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "write",
    [
        lambda file: json.dumps(file, indent=2, ensure_ascii=False).replace("\n", "\r\n"),
        lambda file: json.dumps(file, indent="\t", ensure_ascii=True),
        lambda file: json.dumps(file).replace("/", "\\/").replace("<", "\\u003C"),
    ],
)
def test_a_file_that_was_only_written_another_way_imports(player, other, write, encoding):
    file = player.start(world="yard", seed="é/<🚪").take_gift().game.export_profile()
    assert other.game.import_profile(write(json.loads(file)).encode(encoding)).added == 1
    assert other.game.export_profile() == file


def resealed(edit):
    """A change made behind a checksum that matches."""

    def spoil(file):
        parsed = json.loads(file)
        edit(parsed["data"])
        parsed["checksum"] = sha256(json.dumps(parsed["data"], separators=(",", ":")).encode()).hexdigest()
        return json.dumps(parsed).encode()

    return spoil


SPOILED = [
    ("not a Doorwalker profile", lambda file: b""),
    ("not a Doorwalker profile", lambda file: b"\x89PNG\r\n"),
    ("not a Doorwalker profile", lambda file: b'{"kind": "shopping"}'),
    ("not a Doorwalker profile", lambda file: b'{"x":' + b"[" * 100_000),
    ("newer release", lambda file: file.replace(b'"format":2', b'"format":3')),
    ("cut short", lambda file: file[:-50]),
    ("checksum", lambda file: file.replace(b'"turn":1', b'"turn":2')),
    ("cards is missing", resealed(lambda part: part["editions"].clear())),
    ("marked as won", resealed(lambda part: part["runs"][-1].update(status="won"))),
    ("undo more", resealed(lambda part: part["runs"][-1].update(undoable=9))),
    ("newer release", resealed(lambda part: part["runs"][-1].update(rules=99))),
    ("unknown card", resealed(lambda part: part["runs"][-1]["state"]["hazards"][0].update(name="Ghost"))),
    ("runs.1..id", resealed(lambda part: part["runs"][-1].update(id="../x"))),
    ("volume", resealed(lambda part: part["profile"]["settings"].update(volume=11))),
]


def test_a_damaged_or_foreign_file_is_refused_with_the_reason_and_changes_nothing(player, other):
    file = other.start(world="yard").win().start(world="yard").take_gift().game.export_profile()
    before = player.start(world="yard").game.store.path.read_bytes()
    for reason, spoil in SPOILED:
        with pytest.raises(Refused, match=reason):
            player.game.import_profile(spoil(file))
    assert player.game.store.path.read_bytes() == before
    assert player.game.import_profile(resealed(lambda part: None)(file)).added == 2


def test_an_import_that_fails_at_its_last_step_leaves_nothing(player, other, monkeypatch):
    def no_room(*_):
        raise OSError("No space left on device")

    other.start(world="yard").win()
    before = data(player.game.home())
    monkeypatch.setattr(transfer, "write_profile", no_room)
    with refused("full"):
        send(other, player)
    assert data(player.game.home()) == before
