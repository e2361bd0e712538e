"""Every scenario file here passes. A title may end with what it proves: "... (DERELICT-23, DERELICT-47)"."""

import re
from pathlib import Path

import pytest

from doorwalker.content.jsonfile import read_json
from doorwalker.content.scenario.file import Expected
from doorwalker.content.scenario.play import play_out
from doorwalker.content.scenario.reading import read_scenario
from doorwalker.content.scenario.result import failures
from doorwalker.rules.world import World
from tests.support import LIBRARY


def case(path):
    proves = re.findall(r"\b(?:DERELICT|W14|EDEN)-[\w.-]+", read_json(path).get("title", ""))
    return pytest.param(path, id=f"{path.parent.name}/{path.stem}", marks=[pytest.mark.req(*proves)] if proves else [])


@pytest.mark.parametrize("path", [case(path) for path in sorted(Path(__file__).parent.glob("*/*.json"))])
def test_scenario(path):
    scenario = read_scenario(path, LIBRARY)
    playback = play_out(scenario.file, World(scenario.ruleset))
    assert scenario.file.expect != Expected()
    assert playback.refused is None
    assert failures(playback, scenario.file.expect) == []
