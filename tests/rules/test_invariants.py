"""What holds at every moment of every run, whatever is played."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from msgspec.structs import replace

from doorwalker.content.shared import load_shared
from doorwalker.rules import events
from doorwalker.rules.actions import END_TURN, Choose, Discard, Play, legal_actions
from doorwalker.rules.costs import discard_price, effective_cost
from doorwalker.rules.engine import IllegalAction, apply, open_run
from doorwalker.rules.saving import decode_state, encode
from doorwalker.rules.state import find
from doorwalker.rules.world import World
from doorwalker.sim.playing.invariants import Census
from tests.support import FROZEN, WORLD_IDS, built_in, careful

SHARED = load_shared()
IDS = st.integers(-1, 40)
ANY_ACTION = st.one_of(
    st.builds(
        Play, IDS, st.none() | IDS, st.none() | st.integers(-1, 2), st.sets(IDS, max_size=2).map(sorted).map(tuple)
    ),
    st.builds(Discard, IDS),
    st.builds(Choose, st.none() | st.integers(-1, 5)),
    st.just(END_TURN),
)
LONGEST_RUN = 2000


class Run(RuleBasedStateMachine):
    """Every action is checked. Careful stretches carry a run into its later acts, and a run that ends starts again."""

    def __init__(self, worlds):
        super().__init__()
        self.worlds, self.state = worlds, None

    @initialize(data=st.data(), seed=st.integers(0, 10**6))
    def begin(self, data, seed):
        self.world, self.seed = data.draw(self.worlds), seed
        self.deal()

    def deal(self):
        self.seed += 1
        self.state, dealt = open_run(self.world, str(self.seed))
        self.census = Census()
        self.census.check(self.state, dealt)

    def take(self, action):
        before = self.state
        self.state, happened = apply(before, action)
        self.census.check(self.state, happened)
        self.check_payment(before, action, happened)
        assert all(held.template is not self.world.closer for held in self.state.world_draw[1:])

    def check_payment(self, before, action, happened):
        if isinstance(action, Discard):
            assert (happened[0].energy, happened[0].hp) == discard_price(before, find(before.hazards, action.card))
        if not isinstance(action, Play):
            return
        played = find(before.cards, action.card)
        price = before.energy if played.template.spends_all else effective_cost(before, played).total
        assert happened[0].energy == price <= before.energy
        match happened[1:3]:
            case [events.ProgressDealt(card=hit, amount=amount), *after] if action.target is not None:
                shown = effective_cost(replace(before, energy=before.energy - price), hit).total
                cleared = [event.cost for event in after if isinstance(event, events.HazardCleared)]
                if action.card not in before.applied:
                    assert cleared == ([shown] if before.progress.get(hit.id, 0) + amount >= shown else [])

    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=6))
    def play_anything(self, picks):
        for pick in picks:
            if actions := legal_actions(self.state):
                self.take(actions[pick % len(actions)])

    @rule(actions=st.integers(1, 20))
    def play_with_care(self, actions):
        for _ in range(actions):
            if self.state.status == "playing":
                self.take(careful(self.state))

    @rule(action=ANY_ACTION)
    def try_an_action_that_may_be_illegal(self, action):
        before = encode(self.state)
        if action in legal_actions(self.state):
            self.take(action)
            return
        with pytest.raises(IllegalAction, match=r"\w\.$"):
            apply(self.state, action)
        assert encode(self.state) == before

    @rule()
    def save_and_load(self):
        loaded = decode_state(encode(self.state), self.world)
        assert loaded == self.state
        for action in legal_actions(loaded)[-2:]:
            assert apply(loaded, action) == apply(self.state, action)
        self.state = loaded

    @invariant()
    def start_again_when_over(self):
        if self.state and self.state.status != "playing":
            self.deal()

    def teardown(self):
        """Every run ends, however it is played from here."""
        for _ in range(LONGEST_RUN):
            if not self.state or self.state.status != "playing":
                return
            self.take(careful(self.state))
        pytest.fail("the run did not end")


def with_options(world_id):
    keepsakes = st.lists(st.sampled_from(list(SHARED.keepsakes)), max_size=3, unique=True).map(tuple)
    tiers, decks = st.integers(0, len(SHARED.tiers)), st.sampled_from(list(SHARED.starter.decks))
    return st.builds(built_in, st.just(world_id), tiers, keepsakes, decks)


WORLDS = {
    "frozen": st.just(World(FROZEN)),
    **{world_id: st.just(built_in(world_id)) | with_options(world_id) for world_id in WORLD_IDS},
}


@pytest.mark.req("DERELICT-12")
@pytest.mark.pitfall("says one number and charges another")
@pytest.mark.parametrize("worlds", WORLDS.values(), ids=WORLDS)
def test_the_invariants_hold(worlds):
    run_state_machine_as_test(lambda: Run(worlds), settings=settings(max_examples=25, stateful_step_count=30))
