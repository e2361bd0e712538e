import pytest

import doorwalker as dw
from doorwalker.rules import saving
from tests.content.authors import EXAMPLE, run_apart

PUBLIC = """Action Activate Choose ContentError Discard EndTurn IllegalAction Play State World
apply describe discard_price effective_cost legal_actions load_world new_run play_run"""


def test_the_public_names_are_these_and_all_exist():
    assert dw.__all__ == PUBLIC.split()
    assert all(getattr(dw, name) and name in dir(dw) for name in dw.__all__)
    assert not hasattr(dw, "resampled")


def test_starting_the_command_loads_neither_the_api_nor_the_engine():
    _, out, _ = run_apart("-c", "import sys, doorwalker.cli; print(*sys.modules)")
    assert "doorwalker.cli" in out.split() and not {"doorwalker._api", "doorwalker.rules.engine"} & set(out.split())


def test_a_world_is_loaded_by_id_or_folder_and_at_a_tier():
    assert [dw.load_world(name).ruleset.world_id for name in (EXAMPLE, str(EXAMPLE))] == ["loose-ends"] * 2
    assert len(dw.load_world("answers", tier=2).ruleset.modifiers) == 2
    with pytest.raises(dw.ContentError, match='did you mean "answers"'):
        dw.load_world("answer")
    with pytest.raises(dw.ContentError, match="no tier 99"):
        dw.load_world("answers", tier=99)


def test_actions_are_described_and_illegal_ones_refused():
    state = dw.new_run(dw.load_world(EXAMPLE))
    assert dw.describe(state, dw.Discard(state.hazards[0].id)) == f"Discard {state.hazards[0].name}"
    for refusing in (dw.apply, dw.describe):
        with pytest.raises(dw.IllegalAction, match="not in your hand"):
            refusing(state, dw.Play(999))


def test_a_bot_sees_the_true_hand_and_not_the_true_order():
    world, seen = dw.load_world(EXAMPLE), []

    def idle(state):
        seen.append(state)
        return dw.legal_actions(state)[-1]

    true_order = 0
    for seed in range(20):
        seen.clear()
        end, real = dw.play_run(world, idle, seed), dw.new_run(world, seed, setting_out=True)
        real, shown = dw.apply(real, dw.legal_actions(real)[-1])[0], seen[1]
        assert end.status == "lost" and real.hand and shown.hand == real.hand
        assert shown.player_rng != real.player_rng and shown.reward_rng != real.reward_rng
        true_order += (shown.player_draw, shown.world_draw) == (real.player_draw, real.world_draw)
    assert true_order == 0


def test_a_bot_cannot_change_the_run_through_what_it_is_shown():
    def play(meddle):
        def bot(state):
            action = dw.legal_actions(state)[0]
            if meddle:
                state.hp = 99
                state.hazards.clear()
            return action

        return saving.encode(dw.play_run(dw.load_world(EXAMPLE), bot, 1))

    assert play(meddle=True) == play(meddle=False)
