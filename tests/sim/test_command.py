"""What `doorwalker sim` refuses, and what it shows."""

import re
import sys
from html.parser import HTMLParser

import pytest

from tests.content.authors import run, write_world
from tests.sim.proving import bot, dealing, locked_room
from tests.support import WORLD_IDS, card, effect, gate, hazard, mark, modal, sequence, strip

WORLD = WORLD_IDS[0]
HOSTILE = "<script>[/bold]$\\x{&扉"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([WORLD + "x"], f'did you mean "{WORLD}"'),
        ([WORLD, "--bot", "gredy"], 'did you mean "greedy"'),
        ([WORLD, "--bot", "nowhere:Bot"], "No module named 'nowhere'"),
        ([WORLD, "--bot", "builtins:id"], "which is not a legal action"),
        ([WORLD, "--bot", "builtins:len"], 'on seed "0-0", the bot raised TypeError'),
        ([WORLD, "--runs", "0"], "--runs"),
        ([WORLD, "--jobs", "0"], "--jobs"),
        ([WORLD, "--seed", "\udcff"], "--seed"),
        ([WORLD, "--tier", "99"], "there is no tier 99"),
        ([WORLD, "--deck", "none"], "unknown deck"),
        (["journey", "--keepsake", "none"], "unknown Keepsake"),
        (["journey", "--first", "none"], "unknown first world"),
        ([WORLD, "--first", WORLD], "--first goes only with a Journey"),
        (["journey", "--ending", "nowhere"], "unknown ending"),
        ([WORLD, "--against", "journey"], "only with a world"),
        (["journey", "--against", "./quarry"], "is not a world of the Journey"),
        ([WORLD, "--against", "no/such"], "no/such"),
        ([WORLD, "--record-run", "3"], "needs --record"),
        ([WORLD, "--report", "no/such.html"], "its folder does not exist"),
        ([WORLD, "--record", "quarry"], "it is a folder"),
    ],
)
def test_a_wrong_call_is_refused_with_its_cause(tmp_path, monkeypatch, arguments, message):
    write_world(tmp_path / "quarry")
    monkeypatch.chdir(tmp_path)
    status, output, errors = run("sim", "--jobs", 1, "--runs", 10**9, *arguments)
    assert (status, output) == (2, "")
    assert message in errors


def test_a_report_without_matplotlib_is_refused_before_any_run(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    status, _, errors = run("sim", WORLD, "--runs", 10**9, "--report", tmp_path / "r.html")
    assert status == 2 and f"{sys.executable} -m pip install matplotlib" in errors


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        if data.strip():
            self.texts.append((self.tags[-1], data))


def test_a_worlds_words_stay_words_in_the_terminal_the_page_and_the_charts(tmp_path):
    tool, word, report = "_" + HOSTILE, "_k" + HOSTILE, tmp_path / "r.html"
    on_draw = sequence(mark(word, "self"), gate(word, 1, modal(effect("GainCard", template=tool))))
    cards = dealing({HOSTILE: hazard(1, onDraw=on_draw), tool: card(strip(word))}, HOSTILE, keywords={word: {}})
    folder = write_world(tmp_path / "w", cards, meta={"title": HOSTILE})
    options = ("--bot", "random", "--runs", 3, "--jobs", 1, "--against", folder, "--report", report)
    status, output, _ = run("sim", folder, *options)
    assert status == 0 and f"{HOSTILE} (random bot" in output and tool in output

    page = Page(report)
    assert "script" not in page.tags
    assert {("h1", HOSTILE), ("td", HOSTILE), ("text", HOSTILE), ("text", tool), ("text", word)} <= set(page.texts)
    assert [value for name, value in page.attributes if name.endswith(("src", "href")) and value[0] != "#"] == []
    assert not re.search(r"url\((?!data:|#)", report.read_text("utf-8"))


def test_a_report_weighs_rewards_unless_told_not_to(tmp_path):
    folder, report = write_world(tmp_path / "w", locked_room()), tmp_path / "r.html"

    def texts(*options):
        assert run("sim", folder, "--bot", bot("hasty"), "--runs", 9, "--jobs", 1, "--report", report, *options)[0] == 0
        return Page(report).texts

    assert {
        ("h3", "Effect on winning"),
        ("li", "Key is dominant: withholding it costs 100 points of win rate."),
    } <= set(texts())
    assert ("h3", "Effect on winning") not in texts("--no-effects")


def test_a_journeys_report_shows_its_legs_and_keepsakes(tmp_path):
    report = tmp_path / "r.html"
    status, output, _ = run("sim", "journey", "--bot", "random", "--runs", 1, "--report", report)
    assert status == 0 and "Survived" in output
    assert {("h3", "Survival"), ("h3", "Keepsakes"), ("h3", "Effect on winning")} <= set(Page(report).texts)


def test_the_progress_bar_goes_to_a_terminals_standard_error_only(monkeypatch):
    arguments = ("sim", WORLD, "--bot", "random", "--runs", 3, "--jobs", 1, "--json")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    assert run(*arguments)[2] == ""
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, output, errors = run(*arguments)
    assert "3/3" in errors and output.startswith('{"runs": 3')
