import json
import os

import pytest
from jsonschema import validate

from doorwalker import load_world, play_run
from doorwalker.content.folder import read_folder
from doorwalker.sim.bots import BOTS
from tests.content.authors import run, write


@pytest.mark.parametrize(
    ("name", "world_id", "title"),
    [
        ("salt-flats", "salt-flats", "Salt Flats"),
        ("Mum's [big] world #2", "Mum's [big] world #2", "Mum's [big] World #2"),
        ("cafe\u0301", "café", "Café"),
        ("石の扉", "石の扉", "石の扉"),
        ("__", "__", "__"),
    ],
)
def test_a_new_world_takes_its_folders_name_and_passes_its_own_checks(tmp_path, name, world_id, title):
    folder = tmp_path / "not yet" / name
    assert run("new", folder)[0] == 0
    assert (read_folder(folder).id, read_folder(folder).title) == (world_id, title)
    assert run("check", folder) == (0, f"ok    {folder}\n", "")
    assert run("scenario", *(folder / "scenarios").iterdir(), "--pack", folder)[0] == 0


def test_each_file_points_to_a_schema_that_accepts_it(tmp_path):
    run("new", tmp_path / "w")
    files = [path for path in (tmp_path / "w").rglob("*.json") if path.parent.name != "schemas"]
    assert len(files) == 4
    for path in files:
        written = json.loads(path.read_bytes())
        validate(written, json.loads((path.parent / written["$schema"]).read_bytes()))


def test_a_new_world_rewards_skill(tmp_path):
    run("new", tmp_path / "w")
    world = load_world(tmp_path / "w")
    wins = {
        name: sum(play_run(world, BOTS[name](str(seed)).choose, seed).status == "won" for seed in range(10))
        for name in ("random", "greedy")
    }
    assert wins["random"] == 0 and 3 <= wins["greedy"] < 10


def test_the_current_folder_will_do_if_it_holds_only_hidden_files(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "here" / ".gitignore", "").parent)
    assert run("new", ".")[0] == 0 and read_folder(tmp_path / "here").id == "here"


@pytest.mark.parametrize("existing", ["w", "w/cards.json", "w/notes.txt"])
def test_nothing_is_ever_overwritten(tmp_path, existing):
    mine = write(tmp_path / existing, "mine")
    status, _, err = run("new", tmp_path / "w")
    assert status == 2 and "already exists" in err
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine] and mine.read_text() == "mine"


@pytest.mark.parametrize("name", ["shared", "answers", ".hidden", "x" * 61, "x" * 5000, "a\x1b[2J", " ", "a\udcff"])
def test_a_name_that_cannot_be_an_id_writes_nothing(tmp_path, name):
    status, _, err = run("new", tmp_path / name)
    assert status == 2 and err and "\x1b" not in err and not list(tmp_path.iterdir())


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    blocked = write(tmp_path / "file", "") / "w"
    for command in ("new", "schemas"):
        status, _, err = run(command, blocked)
        assert status == 2 and f"{blocked}: cannot be written" in err


def test_schemas_are_refreshed_and_the_world_is_left_alone(tmp_path):
    run("new", tmp_path / "w")
    stale, cards = tmp_path / "w" / "schemas" / "cards.schema.json", write(tmp_path / "w" / "cards.json", "mine")
    fresh = stale.read_text()
    write(stale, "{}")
    assert run("schemas", tmp_path / "w")[0] == 0
    assert (stale.read_text(), cards.read_text()) == (fresh, "mine")


@pytest.mark.skipif(os.name != "posix", reason="needs links")
@pytest.mark.parametrize("linked", ["schemas", "schemas/cards.schema.json"])
def test_schemas_are_never_written_through_a_link(tmp_path, linked):
    precious, link = write(tmp_path / "out" / "schemas" / "cards.schema.json", "mine"), tmp_path / "w" / linked
    link.parent.mkdir(parents=True)
    link.symlink_to(tmp_path / "out" / linked)
    assert run("schemas", tmp_path / "w")[0] == 0 and precious.read_text() == "mine"
