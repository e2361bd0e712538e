"""Two runs that differ only in what is face down cannot be told apart, and warnings hold for both.

For a longer search: `FUZZ_SCALE=20 pytest tests/game/test_face_down.py`.
"""

import os
import random
from itertools import count, islice
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from doorwalker.content.folder import read_folder
from doorwalker.content.rulesets import build_ruleset
from doorwalker.game import hints
from doorwalker.game.past import write_past
from doorwalker.game.saved_runs import RunReader
from doorwalker.rules import saving
from doorwalker.rules.actions import END_TURN, Discard, legal_actions
from doorwalker.rules.engine import apply
from doorwalker.rules.world import World
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.planner import PlannerBot
from doorwalker.view.foresight import reveals
from doorwalker.view.preview import preview
from tests.game.players import Player, data, edit_save
from tests.support import at_random, moments
from tests.view.promises import assert_previews_come_true, with_other_faces_down

WEATHER = Path(__file__).parents[1] / "samples/weather"
SEEDS = range(3 * int(os.environ.get("FUZZ_SCALE", "1")))


@pytest.fixture(scope="module")
def world():
    return World(build_ruleset(read_folder(WEATHER, 2)))


def names_under(state):
    return {card_id: hazard.name for card_id, hazard in state.face_down.items()}


def twins(world, seed):
    """Each position of an aimless run with another that has other hazards face down."""
    for number, (_, state, _) in enumerate(moments(world, seed, at_random(seed))):
        twin = with_other_faces_down(state, number)
        if state.status == "playing" and names_under(twin) != names_under(state):
            yield state, twin


def stored(player):
    with player.game.store.reading() as db:
        return RunReader(db).run(player.view.id)


def answers(player):
    """Of every route that reads a run. The scenario and the profile's export are saves, which hold the seed."""
    runs, run_id = player.runs, player.view.id
    steps = [runs.replay(run_id, step) for step in range(runs.replay(run_id, 0).steps + 1)]
    return data([runs.view(run_id), runs.log(run_id), runs.hint(run_id), steps, player.game.home(), player.chronicle()])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_route_gives_one_answer_whatever_is_face_down(seed, home, monkeypatch):
    monkeypatch.setattr(hints, "monotonic", count(step=1 / 256).__next__)  # the same number of looks for each hint
    player, chance, compared = Player(home, [WEATHER]), random.Random(seed), 0
    while compared < 2:
        if not (player.view and player.view.table.moves):
            player.start(world="weather", seed=str(chance.random()))
        run = stored(player)
        twin = with_other_faces_down(run.state, seed)
        if names_under(twin) != names_under(run.state):
            compared += 1
            quiet = [action for action in legal_actions(twin) if not reveals(twin, action)][:1]
            *earlier, now = run.past()
            found = []
            for state in (twin, run.state):
                past = write_past([*earlier, replace(now, state=state)])
                edit_save(player, **msgspec.structs.asdict(run.saved) | {"past": past})
                edit_save(player, state=msgspec.Raw(saving.encode(state)))
                found.append(answers(player.open(run.saved.id)))
                for action in quiet:
                    found[-1] += [data(player.act(action).view), data(player.undo().view)]
                    for view in found[-1][-2:]:
                        del view["played"]
            assert found[0] == found[1]
        player.act(chance.choice(player.view.table.moves).action)


@pytest.mark.parametrize("seed", SEEDS)
def test_previews_are_the_same_for_both_and_come_true_in_both_at_any_hp(world, seed):
    pairs = list(islice(twins(world, seed), 4))
    assert pairs
    for hp, (state, twin) in zip((10, 5, 3, 2), pairs, strict=False):
        state, twin = (replace(each, hp=hp) for each in (state, twin))
        assert assert_previews_come_true(state) == assert_previews_come_true(twin)
        assert [reveals(state, each) for each in legal_actions(state)] == [
            reveals(twin, each) for each in legal_actions(twin)
        ]


@pytest.mark.parametrize("bot", [GreedyBot, PlannerBot])
def test_a_bot_moves_alike_in_both_until_something_is_shown(world, bot):
    for state, twin in islice(twins(world, 1), 3):
        one, other, is_shown = bot("same"), bot("same"), False
        while not is_shown:
            action = one.choose(state)
            assert other.choose(twin) == action
            is_shown = reveals(state, action) or action == END_TURN
            state, twin = apply(state, action)[0], apply(twin, action)[0]


def test_the_planner_does_not_gamble_its_life_on_one_guess(home):
    position = {"hand": ["Wasp", "Force It"], "worldDraw": ["Bear", "Stump"], "hp": 4, "energy": 1}
    player = Player(home, [WEATHER]).scenario(world="weather", playerDraw=["Search"] * 9, **position)
    state = stored(player).state
    assert [preview(state, action).verdict for action in (END_TURN, Discard(0))] == ["risky", None]
    assert END_TURN not in {PlannerBot(str(seed)).choose(state) for seed in range(8)}
