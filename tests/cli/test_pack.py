import zipfile

from tests.content.authors import run, world, write, write_world

PNG = b"\x89PNG\r\n\x1a\n"


def test_a_world_is_zipped_without_its_clutter_and_the_zip_passes_the_check(tmp_path, monkeypatch):
    folder = tmp_path / "my world"
    run("new", folder)
    for name in ("art/sky.png", "art/sky.psd", "art/.hidden.png", "README.md", "notes.txt", ".git/config"):
        write(folder / name, PNG)
    monkeypatch.chdir(folder)
    status, out, _ = run("pack", ".")
    first = (archive := folder / "my world.zip").read_bytes()
    assert status == 0 and out.startswith("Wrote my world.zip")
    kept = ["README.md", "art/sky.png", "cards.json", "meta.json", "scenarios/lamp-lifts-the-mist.json", "theme.json"]
    assert zipfile.ZipFile(archive).namelist() == kept
    assert run("check", archive)[0] == run("pack", folder)[0] == 0 and archive.read_bytes() == first


def test_nothing_is_written_for_a_broken_world_or_over_what_is_not_a_zip(tmp_path):
    status, _, err = run("pack", write_world(tmp_path / "bad", world(threat="Rok")), "-o", tmp_path / "bad.zip")
    assert status == 2 and 'did you mean "Rock"?' in err and not (tmp_path / "bad.zip").exists()
    good = write_world(tmp_path / "good")
    assert "must end in .zip" in run("pack", good, "-o", good / "cards.json")[2]
    assert "cannot be written" in run("pack", good, "-o", tmp_path / "nowhere" / "good.zip")[2]
    assert run("check", good)[0] == 0
