"""Worlds as people hand them over."""

import zipfile
from pathlib import Path

import pytest

from doorwalker.content import archives
from doorwalker.content.checks.report import review
from doorwalker.content.library import Library
from tests.game.players import write_yard

PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def cards(tmp_path):
    return (write_yard(tmp_path / "made") / "cards.json").read_bytes()


def drop(home, files):
    """A value that is a dict becomes a zip."""
    for name, content in files.items():
        (path := home / "worlds" / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zipped:
                for entry in content.items():
                    zipped.writestr(*entry)
        else:
            path.write_bytes(content)
    return Library((), home)


def complaints(library):
    return "\n".join(str(problem) for problems in library.problems.values() for problem in problems)


@pytest.mark.parametrize("inside", ["", "yard/", "yard\\"])
@pytest.mark.parametrize("name", ["yard.zip", "Yard (1).ZIP"])
def test_a_zip_loads_with_its_pictures_whatever_clutter_it_has(home, cards, name, inside):
    files = {
        f"{inside}cards.json": cards,
        f"{inside}art/sky.png": PNG,
        "__MACOSX/yard/._cards.json": b"",
        ".DS_Store": b"",
    }
    library = drop(home, {name: files, "desktop.ini": b"", "__MACOSX/x": b""})
    assert (library.world("yard").pictures["sky"].read_bytes(), library.problems) == (PNG, {})
    assert "yard" in Library([home / "worlds" / name], home / "other").worlds


def test_a_nested_folder_loads_and_a_replaced_zip_is_read_again(home, cards):
    library = drop(home, {"download/yard/cards.json": cards, "b.zip": {"cards.json": cards.replace(b"yard", b"two")}})
    assert {"yard", "two"} <= library.worlds.keys()
    drop(home, {"b.zip": {"cards.json": cards.replace(b"yard", b"three")}})
    library.refresh()
    assert "three" in library.worlds and len(list(home.glob("unpacked/*/*"))) == 1


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"w/cards.JSON": b"{}"}, "cards.JSON: must be named exactly cards.json"),
        ({"w/cards.json.txt": b"{}"}, "cards.json.txt: must be named exactly cards.json"),
        ({"w/inner/Cards.json": b"{}"}, "Cards.json: must be named exactly"),
        ({"w.zip": {"w/cards.json.txt": b"{}"}}, f"{Path('w.zip/w/cards.json.txt')}: must be named"),
        ({"w/a/b/cards.json": b"{}"}, "too many folders down"),
        ({"w/notes.txt": b""}, "every world needs one"),
        ({"cards.json": b"{}"}, "a folder of its own"),
        ({"w.rar": b""}, "make a .zip"),
        ({"w/w.zip": {}}, "move it out"),
        ({"w.zip": b"not a zip"}, "cannot be unzipped"),
        ({"w.zip": {"a/cards.json": b"", "b/cards.json": b""}}, "holds 2 worlds"),
        ({"w.zip": {"cards.json": b"{"}}, f"{Path('w.zip/cards.json')}: is not valid JSON"),
        ({"w.zip": {"cards.json": b" " * 5_000_000}}, "larger than the limit"),
        ({"w.zip": {f"{n}.txt": b"" for n in range(archives.MAX_ENTRIES + 1)}}, "the limit is 5,000"),
    ],
)
def test_the_rest_get_a_message_that_names_the_cause(home, files, cause):
    library = drop(home, files)
    assert cause in complaints(library)
    assert cause in "\n".join(map(str, review(*library.problems)))


@pytest.mark.parametrize("name", ["../x.json", "a/../../../../x.json", "..\\x.json", "C:/x.json", "{tmp}/x.json"])
def test_a_zip_never_writes_outside(home, tmp_path, cards, name):
    library = drop(home, {"w.zip": {"cards.json": cards, name.format(tmp=tmp_path): b"{}"}})
    assert "outside its folder" in complaints(library)
    assert not list(tmp_path.rglob("x.json"))


def test_a_zip_that_unpacks_to_too_much_is_refused_and_leaves_nothing(home, cards, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 10_000)
    assert "unpacks to more" in complaints(drop(home, {"w.zip": {"cards.json": cards, "art/a.png": bytes(20_000)}}))
    assert not [path for path in (home / "unpacked").rglob("*") if path.is_file()]
