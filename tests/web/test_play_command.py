"""`doorwalker play`, as a process."""

import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.kills import survive
from doorwalker.cli.play import with_default_command
from doorwalker.game.store import Store
from tests.game.players import sql, write_json, write_yard
from tests.serving import serving
from tests.web.calls import END_TURN, connect, error, send, start


def refusal(*arguments):
    result = subprocess.run(
        [sys.executable, "-m", "doorwalker", *arguments], capture_output=True, text=True, timeout=30
    )
    assert (result.returncode, result.stdout, "Traceback" in result.stderr) == (2, "", False)
    return result.stderr


def test_with_no_command_it_plays():
    assert with_default_command([]) == ["play"]
    assert with_default_command(["--port", "1"]) == ["play", "--port", "1"]
    assert [with_default_command([word]) for word in ("--help", "worlds")] == [["--help"], ["worlds"]]


def test_a_taken_port_and_a_broken_pack_are_reported_and_the_scenario_opens(home, tmp_path):
    (write_yard(tmp_path, "broken") / "cards.json").write_text("{")
    position = write_json(tmp_path / "position.json", {"world": "yard", "hand": ["Gate", "Acorn"], "hp": 3})
    arguments = ("--pack", tmp_path / "broken", "--pack", write_yard(tmp_path), "--scenario", position)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving(home, "--port", port, *arguments, stderr=subprocess.PIPE) as server, connect(server) as client:
            opening = client.get("/api/home").json()
            assert server.url.startswith("http://127.0.0.1:") and client.base_url.port != port
            assert client.get(f"/api/runs/{opening['openRun']}").json()["table"]["hp"] == 3
            assert "not valid JSON" in opening["problems"][0]
            assert server.process.stderr.readline().strip() == opening["problems"][0]
            assert f"Port {port} is taken" in server.process.stderr.readline()


def test_a_broken_scenario_is_refused(tmp_path):
    position = write_json(tmp_path / "position.json", {"world": "answer"})
    assert 'did you mean "answers"' in refusal("--no-browser", "--port", "0", "--scenario", position)


def test_a_newer_store_is_refused_and_left_untouched(home):
    path = Store(home).path
    sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    assert "newer release" in refusal("play", "--no-browser", "--port", "0")
    assert (list(home.glob("*.sqlite3")), path.read_bytes()) == ([path], before)


@pytest.mark.skipif(os.name != "posix", reason="sends an interrupt")
@pytest.mark.pitfall("a damaged save stops the game from starting")
def test_an_interrupt_ends_quietly_with_a_backup_that_opens_if_the_store_is_damaged(home):
    write_yard(home / "worlds")
    with serving(home, stderr=subprocess.PIPE) as server, connect(server) as client:
        view = start(client)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(30), server.process.stderr.read()) == (0, "")
    (home / "doorwalker.sqlite3").write_bytes(b"garbage" * 999)
    with serving(home, stderr=subprocess.PIPE) as server, connect(server) as client:
        assert client.get("/api/home").json()["messages"] == [server.process.stderr.readline().strip()]
        assert client.get(f"/api/runs/{view['id']}").json() == view


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")
def test_when_nothing_can_be_written_an_action_gets_a_507_and_the_last_good_state(home):
    import resource

    write_yard(home / "worlds")
    with serving(home) as server, connect(server) as client:
        view = start(client)
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        response = send(client, view, action=END_TURN)
        assert (error(response), response.json()["view"]) == ((507, "full"), view)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert send(client, view, action=END_TURN).json()["status"] == "won"


def test_a_second_server_on_the_same_saves_makes_the_first_ones_tab_stale(client, site):
    view = start(client)
    with serving(site) as server, connect(server) as second:
        won = send(second, view, action=END_TURN).json()
    response = send(client, view, "abandon")
    assert (error(response), response.json()["view"]["table"]) == ((409, "stale"), won["table"])


def test_killing_the_server_loses_no_acknowledged_action(home):
    tally = survive(home, kills=2)
    assert tally["acknowledged"] >= tally["kills"] == 2
    assert (tally["lost"], tally["damaged"], tally["recoveries"]) == (0, 0, 0)


NEVER_DONE = """
import doorwalker.game.runs
from doorwalker.cli import main

def think(run):
    print("thinking", flush=True)
    while True:
        pass

doorwalker.game.runs.hint_for = think
main()
"""


@pytest.mark.skipif(os.name != "posix", reason="sends an interrupt")
def test_an_interrupt_stops_a_server_that_is_busy(home):
    write_yard(home / "worlds")
    with (
        serving(home, program=("-c", NEVER_DONE), stderr=subprocess.PIPE) as server,
        connect(server) as client,
        ThreadPoolExecutor() as pool,
    ):
        hint = pool.submit(client.get, f"/api/runs/{start(client)['id']}/hint")
        assert "thinking\n" in iter(server.process.stdout.readline, "")
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(30), error(hint.result())) == (0, (503, "busy"))
        assert "Traceback" not in server.process.stderr.read()
