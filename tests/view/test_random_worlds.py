"""In random worlds that use the whole language, previews come true, nothing hidden shows, and states stay whole.

For a longer search: `FUZZ_SCALE=50 pytest tests/view/test_random_worlds.py`.
"""

import os
from contextlib import suppress
from itertools import islice

import msgspec
import pytest

from doorwalker.rules import kinds, saving
from doorwalker.rules.actions import legal_actions
from doorwalker.rules.engine import ContentFault, apply
from doorwalker.rules.fields import parts_of
from doorwalker.rules.hidden import resampled
from doorwalker.rules.step import Effect
from doorwalker.sim.playing.invariants import Census
from doorwalker.view.compendium import compendium
from doorwalker.view.foresight import reveals
from doorwalker.view.log import beats
from doorwalker.view.table import table_view
from tests.random_worlds import random_world
from tests.support import at_random, moments
from tests.view.promises import assert_previews_come_true, with_other_faces_down

SEEDS = range(30 * int(os.environ.get("FUZZ_SCALE", "1")))
MOVES = 20


def visible(state):
    return msgspec.json.encode(table_view(state, previews=False))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_world_keeps_every_promise(seed):
    world, census = random_world(seed, dark=seed % 3 == 2), Census()
    msgspec.json.encode(compendium(world))
    with suppress(ContentFault):
        for number, (_, state, events) in enumerate(islice(moments(world, seed, at_random(seed)), MOVES)):
            census.check(state, events)
            msgspec.json.encode(beats(events))
            saved = saving.encode(state)
            assert saving.encode(saving.decode_state(saved, world)) == saved
            guess, actions = resampled(with_other_faces_down(state, number), number), legal_actions(state)[-6:]
            assert visible(guess) == visible(state)
            assert assert_previews_come_true(state, actions) == assert_previews_come_true(guess, actions)
            for action in (action for action in actions if not reveals(state, action)):
                assert visible(apply(state, action)[0]) == visible(apply(guess, action)[0])


def test_the_worlds_use_every_effect():
    used = {type(part) for seed in SEEDS[:30] for part in parts_of(random_world(seed).ruleset)}
    assert {kind.__name__ for kind in set(kinds.concrete(Effect)) - used} == {"Use"}
