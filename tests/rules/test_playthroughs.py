"""Recorded runs catch a change of rules that nobody meant."""

import os
import subprocess
import sys

import pytest

from doorwalker.rules.engine import step
from doorwalker.rules.fields import parts_of
from doorwalker.rules.sequence import Nothing
from doorwalker.rules.step import Effect
from tests.rules.playthroughs import FOLDER, SEEDS, run, transcript
from tests.support import FROZEN, WORLD_IDS

EVERY_WORLD_AS_A_DIGEST = """
from hashlib import sha256
from doorwalker.content.shared import load_shared
from doorwalker.rules.saving import encode
from tests.support import WORLD_IDS, built_in, careful, moments

for world_id in WORLD_IDS:
    for world in built_in(world_id), built_in(world_id, 10, tuple(load_shared().keepsakes)[-3:]):
        print(sha256(encode([list(moments(world, seed, careful)) for seed in range(5)])).hexdigest())
"""


@pytest.mark.parametrize("seed", SEEDS)
def test_a_run_matches_its_recording(seed):
    recorded = (FOLDER / f"{seed}.txt").read_text(encoding="utf-8")
    assert transcript(seed) == recorded, "if the change is meant, run: python -m tests.rules.playthroughs"


def test_the_recordings_resolve_every_effect_of_their_world_and_both_win_and_lose():
    resolved, endings = set(), set()
    for seed in SEEDS:
        before = None
        for action, state, _ in run(seed):
            if action:
                step(before.clone(), action, lambda state: resolved.add(type(state.stack[-1][0])))
            before = state
        endings.add(before.status)
    assert {type(part) for part in parts_of(FROZEN) if isinstance(part, Effect)} - {Nothing} - resolved == set()
    assert endings == {"won", "lost"}


@pytest.mark.pitfall("one seed gives different runs")
def test_any_hash_seed_gives_the_same_run(request):
    def digests(hash_seed):
        command, env = [sys.executable, "-c", EVERY_WORLD_AS_A_DIGEST], os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, env=env, cwd=request.config.rootpath).split()

    first = digests("0")
    assert len(set(first)) == 2 * len(WORLD_IDS)
    assert digests("1") == digests("4242") == first
