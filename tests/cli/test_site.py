"""What `doorwalker site` refuses. The browser tests play one that it has built."""

from doorwalker.site import build
from tests.content.authors import run, world, write, write_world


def test_somebody_elses_page_is_not_overwritten(tmp_path):
    page = write(tmp_path / "www/index.html", "mine")
    status, _, err = run("site", page.parent)
    assert (status, page.read_text()) == (2, "mine") and "would be lost" in err


def test_a_broken_pack_stops_the_build_before_anything_is_written(tmp_path):
    status, _, err = run("site", tmp_path / "www", "--pack", write_world(tmp_path / "bad", world(threat="Rok")))
    assert status == 2 and 'did you mean "Rock"?' in err and not (tmp_path / "www").exists()


def test_without_node_it_says_what_is_needed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, err = run("site", tmp_path / "www")
    assert status == 2 and "needs Node.js" in err and not (tmp_path / "www").exists()


def test_building_again_removes_the_old_version_and_nothing_else(tmp_path, monkeypatch):
    write(tmp_path / "www/CNAME", "kept")
    for version in ("assets/old.js", "assets/new.js"):
        monkeypatch.setattr(build, "_site_files", lambda *_, name=version: {build.APP_MANIFEST: b"{}", name: b""})
        assert run("site", tmp_path / "www")[0] == 0
    assert {path.name for path in (tmp_path / "www").rglob("*")} == {"CNAME", build.APP_MANIFEST, "assets", "new.js"}
