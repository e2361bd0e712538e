import pytest

from tests.content.authors import effect, hazard, run, run_apart, world, write, write_world
from tests.support import LIBRARY

BUILT_IN = len(LIBRARY.worlds) + len(LIBRARY.journeys)


def test_without_a_folder_every_installed_world_is_checked(home):
    status, out, err = run("check")
    assert (status, err) == (0, "") and [line[:2] for line in out.splitlines()] == ["ok"] * BUILT_IN

    write_world(home / "worlds" / "broken", world(threat="Rok"))
    write_world(home / "worlds" / "clash", world(worldId="answers"))
    status, out, err = run("check")
    assert status == 2 and [line.split()[0] for line in out.splitlines()] == ["ok"] * BUILT_IN + ["FAIL"] * 2
    broken, clash = err.splitlines()
    assert 'did you mean "Rock"?' in broken and 'already has the id "answers"' in clash


def test_warnings_pass_and_errors_fail_and_each_folder_is_reported(tmp_path):
    odd = hazard(onCleared=effect("DestroySelf"))
    warned = write_world(tmp_path / "warned", world({"Odd": odd}))
    status, out, err = run("check", warned)
    assert (status, out) == (0, f"ok    {warned}  1 warning\n") and err.startswith("warning: ")

    broken = write_world(tmp_path / "broken", world({"Odd": odd | {"cost": -1, "insetKey": "gone"}}))
    status, out, err = run("check", broken, warned)
    assert (status, out) == (2, f"FAIL  {broken}  2 errors, 1 warning\nok    {warned}  1 warning\n")
    assert [line.partition(":")[0] for line in err.splitlines()] == ["error", "error", "warning", "warning"]


def test_an_installed_world_can_be_named_by_its_id():
    status, out, _ = run("check", "answers")
    assert status == 0 and out.rstrip().endswith("answers")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("absent", "does not exist"),
        ("x" * 5000, "does not exist"),
        ("w/cards.json", "is not a folder"),
        ("w/art", "cards"),
    ],
    ids=["absent", "too long", "a file", "no world in it"],
)
def test_what_is_no_world_folder_is_refused(tmp_path, name, said):
    write(tmp_path / "w" / "cards.json", world())
    (tmp_path / "w" / "art").mkdir()
    status, _, err = run("check", tmp_path / name)
    assert status == 2 and said in err


def test_a_worlds_text_cannot_drive_the_terminal(tmp_path):
    status, _, err = run("check", write_world(tmp_path, world({"\x1b]0;owned\x07[red]x": hazard()})))
    assert status == 2 and "\x1b" not in err and r"\x1b]0;owned\x07[red]x" in err


def test_the_real_command_escapes_what_its_output_cannot_encode(tmp_path):
    folder = write_world(tmp_path / "石", world(threat="石"))
    status, out, err = run_apart("-m", "doorwalker", "check", folder, PYTHONIOENCODING="cp1252")
    assert status == 2 and r"\u77f3  1 error" in out and r'unknown hazard "\u77f3"' in err
