"""Two runs that differ only in what is face down cannot be told apart, and warnings hold for both.

For a longer search: `FUZZ_SCALE=20 pytest tests/game/test_face_down.py`.
"""

import os
import random
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.shared import load_shared
from doorwalker.game import hints
from doorwalker.game.calls import CALLS, CALLS_WITH_A_FILE, answer, refusal_json
from doorwalker.game.codes import code_of
from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.game.past import write_past
from doorwalker.game.saved_runs import RunReader, put_content, put_run
from doorwalker.rules import saving
from doorwalker.rules.actions import END_TURN, Discard, legal_actions
from doorwalker.rules.engine import apply
from doorwalker.rules.world import World
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.planner import PlannerBot
from doorwalker.view.foresight import reveals
from doorwalker.view.preview import preview
from tests.game.players import REST, Player
from tests.support import at_random, moments
from tests.view.promises import assert_previews_come_true, with_other_faces_down

WEATHER = Path(__file__).parents[1] / "samples/weather"
SEEDS = range(3 * int(os.environ.get("FUZZ_SCALE", "1")))
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)

# Each call's arguments, given a saved run and a move that can be undone. They are made in this order.
COMPARED = {
    "view": lambda run, move: [run.id],
    "hint": lambda run, move: [run.id],
    "log": lambda run, move: [run.id],
    "replay": lambda run, move: [run.id, len(run.moves)],
    "home": lambda run, move: [],
    "pulse": lambda run, move: [],
    "worldCards": lambda run, move: [run.start.world],
    "describeCode": lambda run, move: [code_of(run.start)],
    "changeSettings": lambda run, move: [{"volume": 0}],
    "teach": lambda run, move: [{"ids": ["faceDown"]}],
    "acceptNotice": lambda run, move: [next(iter(load_shared().notices)), {"entering": None}],
    "addedWorlds": lambda run, move: [],
    "prepare": lambda run, move: [run.id, {"revision": run.revision, "action": END_TURN}],
    "act": lambda run, move: [run.id, {"revision": run.revision, "action": move}],
    "undo": lambda run, move: [run.id, {"revision": run.revision + 1}],
    "cross": lambda run, move: [run.id, {"revision": run.revision + 2, "decision": REST}],
    "abandon": lambda run, move: [run.id, {"revision": run.revision + 2}],
    "chronicle": lambda run, move: [{}],
}
REFUSED = {"cross"}  # there is no Door yet, and a refusal carries the view
EXEMPT = {
    "scenario": "it is a save, and holds the seed and the moves",
    "exportProfile": "it is a save, and holds the whole state",
    "importProfile": "it answers only with counts of runs",
    "start": "it deals a new run from a seed, or gives the `view` of the daily run",
    "addWorld": "it reads no run",
    "removeWorld": "it reads no run",
}


@pytest.fixture(scope="module")
def library():
    return Library([WEATHER])


@pytest.fixture(scope="module", params=["weather", "last-ferry"])
def world(request, library):
    return World(build_ruleset(library.world(request.param)))


def twin_of(state, seed):
    """The same position with other hazards face down, if there is one."""
    twin = with_other_faces_down(state, seed)
    is_other = any(twin.face_down[held].name != hazard.name for held, hazard in state.face_down.items())
    return twin if is_other and state.status == "playing" else None


def twins(world, seed):
    """Each position of some aimless runs that has a twin, with that twin."""
    for run in range(50):
        for number, (_, state, _) in enumerate(moments(world, f"{seed}/{run}", at_random(f"{seed}/{run}"))):
            if twin := twin_of(state, number):
                yield state, twin


def stored(player):
    with player.game.store.reading() as db:
        return RunReader(db).run(player.view.id)


def can_be_undone(state, action):
    return not reveals(state, action) and apply(state, action)[0].status == "playing"


def run_in_the_dark(player, world_id, chance):
    """An aimless run, stopped at random where its position has a twin; that twin; and a move that can be undone."""
    for _ in range(50):
        run = stored(player.start(world=world_id, seed=str(chance.random())))
        while actions := legal_actions(run.state):
            twin = twin_of(run.state, chance.random()) if chance.random() < 0.25 else None
            if twin and (quiet := [action for action in actions if can_be_undone(twin, action)]):
                return run, twin, chance.choice(quiet)
            run.act(chance.choice(actions))
    raise AssertionError("nothing was ever face down")


def game_with(run, state, folder, library):
    """A new profile that holds only this run, standing at `state`."""
    game, (*earlier, now) = Game(folder, library, now=lambda: NOON), run.past()
    past = write_past([*earlier, replace(now, state=state)])
    with game.store.writing() as db:
        put_content(db, run.content)
        put_run(db, replace(run.saved, state=msgspec.Raw(saving.encode(state)), past=past))
    return game


def reply(game, name, arguments):
    try:
        return msgspec.json.decode(answer(game, name, msgspec.json.encode(arguments)))
    except Refused as refusal:
        assert name in REFUSED and refusal.view, refusal
        return msgspec.json.decode(refusal_json(refusal.code, str(refusal), refusal.view))


def test_every_call_is_compared_or_has_a_reason_not_to_be():
    assert sorted([*COMPARED, *EXEMPT]) == sorted([*CALLS, *CALLS_WITH_A_FILE])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_call_gives_one_answer_whatever_is_face_down(world, seed, library, home, tmp_path, monkeypatch):
    monkeypatch.setattr(hints, "monotonic", count(step=1 / 256).__next__)  # the same number of looks for each hint
    run, twin, move = run_in_the_dark(Player(home, library), world.ruleset.world_id, random.Random(seed))
    one, other = game_with(run, run.state, tmp_path / "one", library), game_with(run, twin, tmp_path / "other", library)
    for name, arguments_for in COMPARED.items():
        arguments = arguments_for(run.saved, move)
        assert reply(one, name, arguments) == reply(other, name, arguments), name


@pytest.mark.parametrize("seed", SEEDS)
def test_previews_are_the_same_for_both_and_come_true_in_both_at_any_hp(world, seed):
    for hp, (state, twin) in zip((10, 5, 3, 2), islice(twins(world, seed), 4), strict=True):
        state, twin = (replace(each, hp=hp) for each in (state, twin))
        assert assert_previews_come_true(state) == assert_previews_come_true(twin)
        assert [reveals(state, each) for each in legal_actions(state)] == [
            reveals(twin, each) for each in legal_actions(twin)
        ]


@pytest.mark.parametrize("bot", [GreedyBot, PlannerBot])
def test_a_bot_moves_alike_in_both_until_something_is_shown(world, bot):
    pairs = twins(world, 1)
    for state, twin in (next(pairs) for _ in range(3)):
        one, other, is_shown = bot("same"), bot("same"), False
        while not is_shown:
            action = one.choose(state)
            assert other.choose(twin) == action
            is_shown = reveals(state, action) or action == END_TURN
            state, twin = apply(state, action)[0], apply(twin, action)[0]


def test_the_planner_does_not_gamble_its_life_on_one_guess(home, library):
    position = {"hand": ["Wasp", "Force It"], "worldDraw": ["Bear", "Stump"], "hp": 4, "energy": 1}
    player = Player(home, library).scenario(world="weather", playerDraw=["Search"] * 9, **position)
    state = stored(player).state
    assert [preview(state, action).verdict for action in (END_TURN, Discard(0))] == ["risky", None]
    assert END_TURN not in {PlannerBot(str(seed)).choose(state) for seed in range(8)}
