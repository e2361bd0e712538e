"""The guide, the references and the API page are held to the product by running what they show."""

import json
import re
import shlex
import shutil
from typing import get_args

import msgspec
import pytest
from msgspec.structs import fields

import doorwalker
from doorwalker.cli import app
from doorwalker.content import files
from doorwalker.content.library import Library
from doorwalker.content.scenario.file import Expected, Move, ScenarioFile
from doorwalker.content.shared import load_shared
from doorwalker.rules import cards, kinds
from doorwalker.rules.language.amounts import Condition, Measure, Scaled, Tally
from doorwalker.rules.language.selectors import Cards, Pick, Pile
from doorwalker.rules.language.standing import CONSTANT_WORDING, Ability, Adjust, AnyRule, Moment, Patch, Trigger
from doorwalker.rules.ruleset import Act
from tests.content.authors import EXAMPLE, ROOT, run, write, write_world
from tools import effect_reference

GUIDE, FORMATS, API = (
    (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in ("authoring", "formats", "python-api")
)
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return [text for kind, _, text in BLOCK.findall(page) if kind == language]


def read(path):
    return json.loads(path.read_bytes())


def follow_console(text):
    for command, *printed in (entry.splitlines() for entry in text.split("$ doorwalker ")[1:]):
        status, out, err = run(*shlex.split(re.sub(r"--runs \d+", "--runs 2 --jobs 1", command)))
        assert (status, err) == (0, ""), command
        assert not printed or out.replace("\\", "/").splitlines() == printed


def test_following_the_guide_builds_the_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("doorwalker.web.server.serve", lambda game, listener: listener.close())
    folder, pasted = tmp_path / "loose-ends", {}
    for language, name, text in BLOCK.findall(GUIDE):
        if language == "console":
            if "doorwalker check" in text:
                (folder / "scenarios/lamp-lifts-the-mist.json").unlink()
            follow_console(text.replace("doorwalker play", "doorwalker play --no-browser --port 0"))
        elif name == "cards.json":
            part = json.loads(f"{{{text}}}")
            pasted |= part | {"cardTemplates": pasted.get("cardTemplates", {}) | part.get("cardTemplates", {})}
            write(folder / name, read(folder / name) | pasted)
        elif name:
            write(folder / name, text)
    for name in ("cards.json", "meta.json", "scenarios/waiting-frays-the-wall.json"):
        assert read(folder / name) == read(EXAMPLE / name)


def test_the_error_in_the_guide_is_the_real_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = shutil.copytree(EXAMPLE, tmp_path / "loose-ends") / "cards.json"
    write(path, path.read_bytes().replace(b'"keyword": "Frayed"', b'"keyword": "Fayed"', 1))
    assert [run("check", "loose-ends")[2].replace("\\", "/")] == blocks(GUIDE, "text")


def test_the_examples_scenarios_pass():
    status, out, _ = run("scenario", *EXAMPLE.glob("scenarios/*.json"), "--pack", EXAMPLE)
    assert status == 0 and len(out.splitlines()) == 2


@pytest.mark.req("DERELICT-43", "W14-25")
def test_the_guide_gives_each_world_its_own_verb():
    rows = dict(re.findall(r"^\| ([^|]+) \| `(\w+)` \|", GUIDE, re.MULTILINE))
    assert rows == {world.title: world.meta.signature_verb for world in Library([EXAMPLE]).worlds.values()}
    assert len(set(rows.values())) == len(rows)
    assert list(rows).index("Answers") == list(rows).index("New Derelict") + 1
    assert "Shortcuts spread Lockdown; release cards strip it" in GUIDE


@pytest.mark.req("DERELICT-43", "W14-25")
def test_the_guides_vocabulary_matches_the_shared_keywords():
    entries = [" ".join(entry.split()) for entry in re.findall(r"^- (`.*?)(?=^- |^$)", GUIDE, re.MULTILINE | re.DOTALL)]
    about = {}
    for name, keyword in load_shared().content.keywords.items():
        (about[name],) = (entry for entry in entries if f"`{name}`" in entry)
        assert ("persistent applied keyword" in about[name]) == keyword.persistent
        assert not keyword.cost_modifier or keyword.cost_modifier.kind in about[name]
    for word in ("persistentModifier", "ClearCostPerKeyword", "ApplyKeyword", "RemoveKeyword", "KeywordGate"):
        assert f"`{word}`" in about["Lockdown"]
    assert "first user of `ClearCostPerOtherKeyword`" in about["Bargaining"]


def test_the_examples_of_the_reference_run_as_they_stand(tmp_path):
    world, scenario, result = blocks(FORMATS, "json")
    folder = write_world(tmp_path / "salt-flats", world)
    assert run("check", folder) == (0, f"ok    {folder}\n", "")
    status, out, _ = run("scenario", write(tmp_path / "s.json", scenario), "--json", "--pack", folder)
    assert status == 0 and json.loads(out) | {"events": []} == json.loads(result)


def test_the_reference_names_every_field_shared_name_and_command():
    described = [*files.WORLD_FILES.values(), files.ActTheme, files.Palette, files.FrameStyle, files.Ambience, Act]
    described += [cards.HazardCard, cards.PlayerCard, cards.Keyword, ScenarioFile, Expected, Move]
    names = {field.encode_name for kind in described for field in fields(kind)}
    assert names - set(re.findall(r'[`"]([$\w]+)(?=[`"])', FORMATS)) == set()
    shared = load_shared().content
    commands = [f"`doorwalker {command.callback.__name__}" for command in app.registered_commands]
    assert [name for name in (*shared.card_templates, *shared.keywords, *commands) if name not in FORMATS] == []


def test_the_effect_reference_is_current():
    written = effect_reference.PAGE.read_text(encoding="utf-8")
    assert written == effect_reference.page(), "run: python -m tools.effect_reference"


@pytest.mark.parametrize("example", blocks(API, "python"), ids=["first steps", "a bot"])
def test_the_api_examples_run(example, capsys):
    exec(example, {})
    assert re.search(r"End the turn|\d+ wins in 20", capsys.readouterr().out)


def test_the_api_page_lists_exactly_the_public_names_and_real_attributes():
    names, attributes = API.split("## Names")[1].split("## Reading a state")
    assert sorted(re.findall(r"^\| `(\w+)", names, re.MULTILINE)) == doorwalker.__all__
    listed = re.findall(r"\w+", " ".join(re.findall(r"^\| (`[^|]+)", attributes, re.MULTILINE)))
    assert len(listed) == 17 and all(hasattr(doorwalker.State, name) for name in listed)


def test_the_language_page_names_every_field_and_value_and_its_examples_are_valid():
    page = (ROOT / "docs/language.md").read_text(encoding="utf-8")
    parts = [Cards, Scaled, Measure, Condition, Trigger, Patch, Adjust, Ability, cards.Meter, cards.Milestone]
    names = {field.encode_name for kind in parts for field in fields(kind)}
    names |= {*CONSTANT_WORDING, *(value for kind in (Pile, Pick, Tally, Moment) for value in get_args(kind))}
    assert names - set(re.findall(r'[`"](\w+)(?=[`"])', page)) == set()
    selector, effect, meters, *rules = blocks(page, "json")
    examples = [
        (selector, Cards),
        (effect, kinds.AnyEffect),
        (f"{{{meters}}}", files.Content),
        *((r, AnyRule) for r in rules),
    ]
    assert all(msgspec.json.decode(text, type=kind) for text, kind in examples)
