import json
import re

from tests.content.authors import run, run_apart, world, write_world
from tests.support import WORLD_IDS


def test_worlds_are_listed_with_their_titles():
    status, out, err = run("worlds")
    assert (status, err) == (0, "") and [line.split()[0] for line in out.splitlines()] == WORLD_IDS
    assert re.search("^new-derelict +New Derelict: ", out, re.MULTILINE)


def test_json_lists_dropped_worlds_and_packs_too(tmp_path, home):
    write_world(home / "worlds" / "dropped", world(worldId="salt-flats"))
    pack = write_world(tmp_path / "pack", meta={"title": "The Quarry", "signatureVerb": "hew"})
    listed = json.loads(run("worlds", "--json", "--pack", pack)[1])
    assert [entry["id"] for entry in listed] == [*WORLD_IDS, "salt-flats", "quarry"]
    assert listed[-2]["title"] == "Salt Flats"
    assert listed[-1] == {"id": "quarry", "title": "The Quarry", "verb": "hew", "path": str(pack)}


def test_a_broken_dropped_world_is_reported_beside_the_others(home):
    write_world(home / "worlds" / "broken", "{")
    status, out, err = run("worlds", "--json")
    assert status == 0 and len(json.loads(out)) == len(WORLD_IDS) and "not valid JSON" in err


def test_the_real_command_refuses_a_broken_pack_without_a_traceback(tmp_path):
    status, out, err = run_apart("-m", "doorwalker", "worlds", "--pack", write_world(tmp_path, "{"))
    assert (status, out) == (2, "") and len(err.splitlines()) == 1 and "not valid JSON" in err
