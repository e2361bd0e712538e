"""The store under a newer release, a full disk and a second process."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.game.store import Store
from doorwalker.rules.actions import Discard
from tests.game.players import PLAN, Player, add_fact, refused, sql


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_newer_store_is_refused_and_left_untouched_even_by_a_game_that_is_running(player, home):
    player.start(world="yard")
    assert sql(player.game.store.path, "PRAGMA user_version") == [(2,)]
    sql(player.game.store.path, "PRAGMA user_version = 3")
    before = files(home)
    for touch in (player.restart, player.win, player.game.home, player.game.store.back_up):
        with refused("newer", "newer release"):
            touch()
    assert files(home) == before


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
    monkeypatch.setattr("doorwalker.game.store.store.BACKUP_BYTES_PER_SECOND", saves.path.stat().st_size / 3600)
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
    monkeypatch.setattr("doorwalker.game.store.files.BUSY_SECONDS", 0.01)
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
        assert [opened.messages for opened in pool.map(Store, [home] * 6)] == [[]] * 6


def test_a_failure_to_open_the_store_is_not_damage(player, home, monkeypatch):
    def refuse(*_, **__):
        raise sqlite3.OperationalError("invalid uri authority: server")

    player.start(world="yard").game.store.back_up()
    before = files(home)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", refuse)
        for touch in (player.restart, player.win, player.game.store.back_up):
            with refused("full", "cannot be opened"):
                touch()
    assert files(home) == before


@pytest.mark.parametrize("name", ["a?mode=ro", "100%25 #1", "file:x"])
def test_a_folder_whose_name_would_upset_a_uri_holds_a_store(tmp_path, name):
    assert Player(tmp_path / name).start(daily=True).restart().view.revision == 0
    assert (tmp_path / name / "doorwalker.sqlite3").exists()


def test_a_commit_asks_for_a_full_flush_as_macos_needs(player):
    with player.game.store.writing() as db:
        assert db.execute("SELECT * FROM pragma_fullfsync, pragma_synchronous").fetchone() == (1, 3)


def test_a_fact_that_cannot_be_read_costs_no_other(player):
    player.game.change_settings({"volume": 1, "speed": 2})
    for fact in (("settings", "speed", b"99"), ("tiers", "yard", b"\xff"), ("moods", "x", b"1")):
        add_fact(player, *fact)
    settings = player.game.home().settings
    assert (settings.volume, settings.speed) == (1, 1)


def test_a_backup_is_due_only_after_a_change_and_clears_up_after_a_killed_one(player, home):
    orphan = home / "draft-00000000.sqlite3"
    orphan.touch()
    os.utime(orphan, (0, 0))
    player.start(world="yard").game.store.back_up()
    assert not player.restart().game.store.unbacked
    assert sorted(files(home)) == ["doorwalker.backup.sqlite3", "doorwalker.lock", "doorwalker.sqlite3"]
    assert player.win().game.store.unbacked
