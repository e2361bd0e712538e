"""Damage to the store and its backups is found and repaired, and never spreads."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from doorwalker.game.store import Store
from doorwalker.game.store.backups import generations
from doorwalker.game.store.tables import TABLES
from doorwalker.rules.actions import Choose
from tests.game.players import PLAN, Player, edit_save, refused, sql

pytestmark = pytest.mark.pitfall("a damaged save stops the game from starting")


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        return [sorted(db.execute(f"SELECT * FROM {table}")) for table in TABLES]


def with_bit_flipped(file, at, bit=0):
    return file[:at] + bytes([file[at] ^ 1 << bit]) + file[at + 1 :]


def flip_a_bit_of(path, run_id):
    ((body,),) = sql(path, "SELECT body FROM runs WHERE id = ?", run_id)
    file = path.read_bytes()
    path.write_bytes(with_bit_flipped(file, file.index(body[:60]) + 40))


def corrupted(file, chance):
    at, size = chance.choice([at for at, byte in enumerate(file) if byte]), chance.choice((1, 16, 512, 4096))
    match chance.randrange(6):
        case 0:
            return file[:at]
        case 1:
            return file[:at] + chance.randbytes(size) + file[at + size :]
        case 2:
            return file[:at] + bytes(size) + file[at + size :]
        case 3:
            return file[:at] + file[at + size :]
    return with_bit_flipped(file, at, chance.randrange(8))


@pytest.fixture
def saves(player):
    """A store with three runs, some facts and a current backup."""
    player.game.accept_notice("grief")
    player.start(world="yard").win().start(world=PLAN.finale, seed="a").wander(9).start(world="yard").take_gift()
    player.game.store.back_up()
    return player.game.store


def reopened_with(saves, wreck, folder):
    """The rows of a store that opened from this file and the backup, and then took a write."""
    folder.mkdir()
    shutil.copy(saves.backup, folder)
    (folder / saves.path.name).write_bytes(wreck)
    with (store := Store(folder)).writing() as db:
        db.execute("UPDATE facts SET value = value")
    return rows(store.path)


def test_after_each_of_250_random_corruptions_nothing_is_lost_or_altered(saves, tmp_path):
    file, good, chance = saves.path.read_bytes(), rows(saves.path), random.Random(11)
    for number in range(250):
        assert reopened_with(saves, corrupted(file, chance), tmp_path / str(number)) == good, number


def test_no_byte_of_the_header_and_no_name_in_the_schema_can_lock_the_player_out(saves, tmp_path):
    file, good = saves.path.read_bytes(), rows(saves.path)
    names = [file.index(name) for name in (b"chronicled INTEGER", b"checksum", b"facts (", b"runs_by_day ON", b"body")]
    for at in (*range(63), *range(64, 100), *names):  # byte 63 is the format, and a higher one is a newer release's
        assert reopened_with(saves, with_bit_flipped(file, at, at % 3 + 1), tmp_path / str(at)) == good, at


def test_a_repair_keeps_moves_that_are_newer_than_the_backup_and_says_what_it_did(player, saves, home):
    hurt = player.view
    newer = player.start(world="yard").discard("Cache").view
    flip_a_bit_of(saves.path, hurt.id)
    wreck = saves.path.read_bytes()
    assert (player.restart().view.table, player.open(hurt.id).view.table) == (newer.table, hurt.table)
    (aside,) = home.glob("damaged-*")
    (message,) = player.game.home().messages
    assert aside.read_bytes() == wreck
    assert aside.name in message and "last good backup" in message
    assert player.open(newer.id).act(Choose(0)).win().restart().game.home().messages == []


@pytest.mark.parametrize("finder", ["home", "back_up"])
def test_damage_during_play_is_mended_then_and_never_reaches_the_backup(player, saves, finder):
    good = saves.backup.read_bytes()
    flip_a_bit_of(saves.path, player.view.id)
    with refused("busy", "set aside"):
        getattr(saves if finder == "back_up" else player.game, finder)()
    assert saves.backup.read_bytes() == good
    assert player.win().view.status == "won"


def test_a_store_that_was_deleted_comes_back(player, saves):
    good = rows(saves.path)
    saves.path.unlink()
    assert "was missing" in player.restart().game.home().messages[0]
    assert rows(saves.path) == good


def test_older_generations_stand_behind_a_damaged_backup_and_are_never_replaced_by_it(player, saves, home):
    latest, hourly, daily = generations(home)
    for older in (hourly, daily):
        shutil.copy(latest, older)
    good = rows(daily)
    player.start(world="yard")
    for older in (hourly, daily):
        os.utime(older, (0, 0))
    latest.write_bytes(b"garbage" * 999)
    saves.back_up()
    assert rows(hourly) == good
    for path in (saves.path, latest, hourly):
        path.write_bytes(b"garbage" * 999)
    assert rows(Store(home).path) == good


def test_an_older_generation_moves_on_only_when_it_is_due(player, saves, home):
    latest, hourly, daily = generations(home)
    saves.back_up()
    first = rows(hourly)
    player.start(world="yard").game.store.back_up()
    saves.back_up()
    assert rows(hourly) == first != rows(latest)
    assert not daily.exists()
    os.utime(hourly, (0, hourly.stat().st_mtime - 3601))
    saves.back_up()
    assert (rows(daily), rows(hourly)) == (first, rows(latest))


@pytest.mark.parametrize("backup", [None, b"also damaged" * 500])
def test_with_nothing_intact_the_game_starts_afresh_and_keeps_the_wreckage(player, home, backup):
    player.game.store.path.write_bytes(b"not a database" * 500)
    if backup:
        player.game.store.backup.write_bytes(backup)
    assert "new profile" in player.restart().game.home().messages[0]
    assert len(list(home.glob("damaged-*"))) == 1 + bool(backup)
    assert player.start(world="yard").win().view.status == "won"


def test_without_a_backup_one_damaged_run_costs_no_other(player):
    hurt, sound = player.start(world="yard").view.id, player.start(world="yard").view.id
    flip_a_bit_of(player.game.store.path, hurt)
    home = player.restart().game.home()
    assert [run.id for run in home.runs] == [sound]
    assert "no good backup" in home.messages[0]


@pytest.mark.parametrize("change", [{"content": "lost"}, {"state": {}}])
def test_a_run_that_cannot_be_read_stops_no_other_and_an_import_mends_it(player, tmp_path, change):
    broken = player.start(world="yard").view.id
    earlier = player.game.export_profile()
    edit_save(player, **change)
    sound = player.start(world=PLAN.openers[0]).view.id
    home = player.restart().game.home()
    assert [run.id for run in home.runs] == [sound]
    assert home.messages == ["1 run in progress could not be read. Your other runs are safe."]
    assert player.restart().game.home().messages == []
    with refused("damaged"):
        player.open(broken)
    assert Player(tmp_path / "other").game.import_profile(player.game.export_profile()).added == 1
    player.game.import_profile(earlier)
    assert player.open(broken).win().view.status == "won"
