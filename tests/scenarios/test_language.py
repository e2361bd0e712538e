"""Twelve cards that the language must be able to say. Each file's title is the rules text of its card X."""

from pathlib import Path

import pytest

from doorwalker.content.scenario.play import play_out, set_up
from doorwalker.content.scenario.reading import read_scenario
from doorwalker.rules.engine import apply
from doorwalker.rules.language.standing import describe_rules
from doorwalker.rules.text import plain
from doorwalker.rules.world import World
from doorwalker.view.faces import rules_of
from tests.support import LIBRARY
from tests.view.promises import assert_previews_come_true

pytestmark = pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("language/*.json")), ids=lambda path: path.stem
)


def test_it_reads_plainly(path):
    scenario = read_scenario(path, LIBRARY)
    card = World(scenario.ruleset).templates.get("X")
    lines = [rule.text for rule in rules_of(card)] if card else describe_rules(scenario.file.rules)
    assert " ".join(map(plain, lines)) == scenario.file.title


def test_each_move_has_an_exact_preview(path):
    scenario = read_scenario(path, LIBRARY)
    world = World(scenario.ruleset)
    state = set_up(scenario.file, world).state
    for action in play_out(scenario.file, world).actions:
        (shown,) = assert_previews_come_true(state, [action])
        after = apply(state, action)[0]
        assert not shown.unknown or after.turn > state.turn
        state = after
