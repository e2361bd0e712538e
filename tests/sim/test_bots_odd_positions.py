import pytest

from doorwalker.rules.actions import legal_actions
from doorwalker.sim.bots import BOTS
from tests.support import Table, effect, hazard


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_moves_where_ending_the_turn_wins_and_no_act_is_to_come(bot):
    state = Table("Dawn", "Rock", "Tap", Dawn=hazard(9, onEndOfTurn=effect("SurviveWorld"))).state
    assert BOTS[bot]("0").choose(state) in legal_actions(state)
