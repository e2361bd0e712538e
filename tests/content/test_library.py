import pytest

from doorwalker.content.library import Library
from doorwalker.content.problems import ContentError
from tests.content.authors import PNG, hazard, world, write, write_world
from tests.support import WORLD_IDS


def test_worlds_are_found_built_in_dropped_and_as_packs(tmp_path, home):
    write_world(home / "worlds" / "[odd] *name", world(worldId="dropped"))
    write_world(home / "beside", world(worldId="beside"))
    assert list(Library([write_world(tmp_path / "pack")], home).worlds) == [*WORLD_IDS, "dropped", "beside", "quarry"]


def test_an_edit_is_seen_and_a_broken_one_keeps_the_last_good_version(tmp_path):
    library = Library([write_world(tmp_path)])
    first = library.version
    library.refresh()
    assert library.version == first

    write_world(tmp_path, world({"Gravel": hazard()}))
    library.refresh()
    write_world(tmp_path, "{")
    library.refresh()
    assert library.version == first + 2 and "Gravel" in library.world("quarry").cards.card_templates
    with pytest.raises(ContentError, match="not valid JSON"):
        library.require_packs()

    write_world(tmp_path)
    library.refresh()
    assert not library.problems and "Gravel" not in library.world("quarry").cards.card_templates


def test_a_repainted_picture_counts_as_an_edit(tmp_path):
    picture = write(tmp_path / "art" / "insets" / "rock.png", PNG)
    library = Library([write_world(tmp_path)])
    first = library.version
    write(picture, PNG + b"more")
    library.refresh()
    assert library.version == first + 1


def test_a_broken_world_stops_no_other_and_asking_for_it_says_why(home):
    write_world(home / "worlds" / "quarry", world(threat="Rok"))
    library = Library((), home)
    assert list(library.worlds) == WORLD_IDS
    with pytest.raises(ContentError, match='unknown hazard "Rok"'):
        library.world("quarry")
    with pytest.raises(ContentError, match='unknown world "eden"; did you mean "eden-prime"'):
        library.world("eden")


def test_only_a_pack_may_take_the_place_of_another_world(home):
    folder = write_world(home / "worlds" / "mine", world(worldId="answers"))
    dropped = Library((), home)
    assert dropped.world("answers").path != folder
    assert "already has the id" in dropped.problems[folder][0].message
    assert Library([folder]).world("answers").path == folder


def test_a_folder_that_holds_a_world_wins_over_an_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_world(tmp_path / "answers")
    (tmp_path / "eden-prime").mkdir()
    assert [Library().world_or_folder(name).id for name in ("answers", "eden-prime")] == ["quarry", "eden-prime"]
    with pytest.raises(ContentError, match="does not exist"):
        Library().world_or_folder("no/such")
