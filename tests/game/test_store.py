"""The store under a newer release, a full disk, a second process and damage."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from doorwalker.game import store
from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.rules.actions import Choose, Discard
from tests.game.players import PLAN, Player, refused, sql

damaged_save = pytest.mark.pitfall("a damaged save stops the game from starting")


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_newer_store_is_refused_and_left_untouched_even_by_a_game_that_is_running(player, home):
    player.start(world="yard")
    assert sql(player.game.store.path, "PRAGMA user_version") == [(1,)]
    sql(player.game.store.path, "PRAGMA user_version = 2")
    before = files(home)
    for touch in (player.restart, player.win, player.game.home, player.game.store.back_up):
        with refused("newer", "newer release"):
            touch()
    assert files(home) == before


def test_a_later_format_migrates_all_or_nothing(player, monkeypatch):
    player.start(world="yard")
    monkeypatch.setattr(store, "MIGRATIONS", (*store.MIGRATIONS, ("CREATE TABLE medals (name TEXT)",)))
    monkeypatch.setattr(store, "FORMAT", 2)
    assert player.restart().win().view.status == "won"
    assert sql(player.game.store.path, "SELECT user_version FROM pragma_user_version LEFT JOIN medals") == [(2,)]


def test_a_full_disk_gives_a_clear_error_and_the_last_good_state(player, monkeypatch):
    connect = sqlite3.connect

    def on_a_full_disk(*args, **options):
        db = connect(*args, **options)
        db.execute("PRAGMA max_page_count = 1")  # SQLite then answers as it does when the disk has no room
        return db

    seen = player.start(world="yard").view
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", on_a_full_disk)
        with refused("full", "disk is full"):
            player.start(journey=PLAN.openers[0])
        assert [run.id for run in player.restart().game.home().runs] == [seen.id]
    assert player.view == seen
    assert player.win().view.status == "won"


def test_a_backup_waits_for_a_pause_in_play_as_long_as_it_would_take(player, monkeypatch):
    saves = player.start(world="yard").game.store
    monkeypatch.setattr(store, "BACKUP_BYTES_PER_SECOND", saves.path.stat().st_size / 3600)
    assert not saves.is_in_a_lull()
    os.utime(saves.path, (0, saves.path.stat().st_mtime - 3600))
    assert saves.is_in_a_lull()


def test_a_backup_does_not_take_the_last_of_the_disk(player, monkeypatch):
    saves = player.start(world="yard").game.store
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=saves.path.stat().st_size))
    with refused("full"):
        saves.back_up()
    assert saves.unbacked and not saves.backup.exists()


def test_a_store_that_another_program_holds_is_reported_as_busy(player, monkeypatch):
    player.start(world="yard")
    monkeypatch.setattr(store, "BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect(player.game.store.path)) as other, refused("busy", "Try again"):
        other.execute("BEGIN IMMEDIATE")
        player.win()
    assert player.win().view.revision == 1


@pytest.mark.pitfall("a double click ends two turns")
def test_of_many_games_racing_with_one_revision_one_wins(player, home):
    view, action = player.start(world="yard").view, Discard(player.id_of("Cache"))

    def attempt(game):
        try:
            return game.runs.act(view.id, view.revision, action).status
        except Refused as refusal:
            return refusal.code

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(attempt, [Game(home) for _ in range(6)])) == ["playing", *["stale"] * 5]
    assert player.restart().view.revision == 1


def test_games_that_start_together_make_one_store(home):
    with ThreadPoolExecutor(6) as pool:
        assert [opened.messages for opened in pool.map(store.Store, [home] * 6)] == [[]] * 6


DAMAGE = {
    "noise": lambda file: bytes(byte ^ 0x5A for byte in file),
    "emptied": lambda file: b"",
    "cut short": lambda file: file[: len(file) // 2],
    "schema": lambda file: file[:200] + b"\xff" * 3896 + file[4096:],
}


@damaged_save
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_backup_opens(player, home, damage):
    backed_up = player.start(world="yard").discard("Cache").view.table
    player.game.store.back_up()
    path = player.act(Choose(0)).game.store.path
    path.write_bytes(wreck := DAMAGE[damage](path.read_bytes()))
    assert player.restart().view.table == backed_up
    (aside,) = home.glob("damaged-*")
    (message,) = player.game.home().messages
    assert aside.read_bytes() == wreck
    assert aside.name in message and "last good backup" in message
    assert player.act(Choose(0)).win().restart().game.home().messages == []


@damaged_save
@pytest.mark.parametrize("backup", [None, b"also damaged" * 500])
def test_without_a_good_backup_the_game_starts_afresh_and_keeps_the_wreckage(player, home, backup):
    player.game.store.path.write_bytes(b"not a database" * 500)
    if backup:
        player.game.store.backup.write_bytes(backup)
    assert "no good backup" in player.restart().game.home().messages[0]
    assert len(list(home.glob("damaged-*"))) == 1 + bool(backup)
    assert player.start(world="yard").win().view.status == "won"


@damaged_save
@pytest.mark.parametrize("finder", ["home", "back_up"])
def test_damage_that_shows_only_later_is_mended_then_and_never_spoils_the_backup(player, finder):
    saves = player.start(world="yard").game.store
    saves.back_up()
    good, file = saves.backup.read_bytes(), saves.path.read_bytes()
    saves.path.write_bytes(file[:4096] + b"\xff" * (len(file) - 4096))
    with refused("busy", "set aside"):
        getattr(saves if finder == "back_up" else player.game, finder)()
    assert saves.backup.read_bytes() == good
    assert player.win().view.status == "won"


@damaged_save
@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE runs SET body = x'00ff' WHERE ladder = 'yard'",
        "UPDATE runs SET body = replace(body, 'Gate', 'Gaet') WHERE ladder = 'yard'",
        "UPDATE runs SET body = replace(body, '\"leg\":0', '\"leg\":7') WHERE ladder = 'yard'",
        "UPDATE editions SET body = replace(body, '999', '998') WHERE instr(body, 'Acorn')",
        "DELETE FROM editions WHERE instr(body, 'Acorn')",
    ],
)
def test_a_run_that_cannot_be_read_stops_no_other_and_an_import_mends_it(player, tmp_path, spoil):
    broken = player.start(world="yard").win().start(world="yard").view.id
    sound = player.start(world=PLAN.openers[0]).view.id
    earlier = player.game.export_profile()
    sql(player.game.store.path, spoil)
    home = player.restart().game.home()
    assert ([run.id for run in home.runs], player.chronicle().runs) == ([sound], [])
    assert home.messages == ["1 run in progress could not be read. Your other runs are safe."]
    assert player.restart().game.home().messages == []
    with refused("damaged"):
        player.open(broken)
    assert Player(tmp_path / "other").game.import_profile(player.game.export_profile()).added == 1
    player.game.import_profile(earlier)
    assert player.open(broken).win().chronicle().wins == 2


def test_a_fact_that_cannot_be_read_costs_no_other(player):
    player.game.change_settings({"volume": 1, "speed": 2})
    sql(player.game.store.path, "UPDATE facts SET value = '99' WHERE key = 'speed'")
    sql(player.game.store.path, "INSERT INTO facts VALUES ('tiers', 'yard', x'ff'), ('moods', 'x', '1')")
    settings = player.game.home().settings
    assert (settings.volume, settings.speed) == (1, 1)


def test_a_backup_is_due_only_after_a_change_and_clears_up_after_a_killed_one(player, home):
    orphan = home / "draft-00000000.sqlite3"
    orphan.touch()
    os.utime(orphan, (0, 0))
    player.start(world="yard").game.store.back_up()
    assert not player.restart().game.store.unbacked
    assert sorted(files(home)) == ["doorwalker.backup.sqlite3", "doorwalker.sqlite3"]
    assert player.win().game.store.unbacked
