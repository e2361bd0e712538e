import random

import pytest
from msgspec.structs import replace

from doorwalker import World, apply, legal_actions, new_run
from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.scenario.play import play_out
from doorwalker.content.scenario.reading import read_scenario
from doorwalker.content.scenario.record import opening_of, record
from doorwalker.content.scenario.result import failures
from doorwalker.content.shared import load_shared
from doorwalker.rules import saving
from tests.content.authors import EXAMPLE, write


@pytest.mark.parametrize("world_id", Library([EXAMPLE]).worlds)
def test_a_recorded_run_replays_exactly_whatever_its_options(tmp_path, world_id):
    library, shared, chance = Library([EXAMPLE]), load_shared(), random.Random(0)
    folder = library.world(world_id)
    ruleset = build_ruleset(folder, len(shared.tiers), list(shared.starter.decks)[-1], shared.keepsakes)
    world = World(replace(ruleset, start_hp=8))
    state, actions = new_run(world, "a seed", setting_out=True), []
    while state.status == "playing":
        actions.append(chance.choice(legal_actions(state)))
        state, _ = apply(state, actions[-1])

    text = record(opening_of(world.ruleset, "a seed", folder.meta, folder.edition), world, actions, "A report")
    scenario = read_scenario(write(tmp_path / "report.json", text), Library())
    playback = play_out(scenario.file, World(scenario.ruleset))
    assert saving.encode(playback.state) == saving.encode(state) and not failures(playback, scenario.file.expect)
