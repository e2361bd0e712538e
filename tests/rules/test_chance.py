"""The generator, its streams, and what a player cannot know."""

from collections import Counter

import pytest

from doorwalker.rules import rng
from doorwalker.rules.actions import legal_actions
from doorwalker.rules.engine import apply
from doorwalker.rules.hidden import resampled
from doorwalker.rules.saving import encode
from doorwalker.rules.world import World
from doorwalker.view.foresight import reveals
from tests.support import FROZEN, Table, at_random, card, effect, mark, moments, on_top, sequence

pitfall = pytest.mark.pitfall
WORLD = World(FROZEN)
STREAMS = ("player_rng", "world_rng", "reward_rng", "chance_rng")


def test_the_generator_gives_the_reference_words_of_splitmix64():
    generator, first = rng.word(0)
    assert (first, rng.word(generator)[1]) == (0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4)


def test_every_order_of_a_shuffle_is_about_equally_likely():
    generator, orders = 0, Counter()
    for _ in range(4800):
        items = [0, 1, 2, 3]
        generator = rng.shuffle(generator, items)
        orders[tuple(items)] += 1
    assert len(orders) == 24
    assert all(140 < times < 260 for times in orders.values())


def test_a_long_shuffle_is_still_fair_after_it_has_used_up_a_word():
    generator, at_bottom = 0, Counter()
    for _ in range(2000):
        items = list(range(40))
        generator = rng.shuffle(generator, items)
        at_bottom[items[0] // 10] += 1
    assert all(420 < at_bottom[quarter] < 580 for quarter in range(4))


@pytest.mark.parametrize(
    ("does", "stream"),
    [
        (effect("Draw", player=1), "player_rng"),
        (effect("OfferBoon", setId="tools", setName="Tools", offeredCount=2, chooseCount=1), "reward_rng"),
        (mark("Alarm", "randomWorldCardInHand"), "chance_rng"),
        (effect("AddThreatToWorldDeck"), "chance_rng"),
    ],
)
def test_each_kind_of_chance_has_its_own_stream(does, stream):
    table = Table("Rock", "Rock", "Roll", Roll=card(does), deck=[], discard=["Tap", "Jab"])
    before, after = table.state, table.play("Roll").state
    assert [name for name in STREAMS if getattr(before, name) != getattr(after, name)] == [stream]


def test_the_order_of_an_act_depends_on_the_seed_alone():
    def second_act(player):
        for _, state, _ in moments(WORLD, "fixed", at_random(player)):
            if state.act == 1:
                return state.world_rng, tuple(held.name for held in state.world_draw[:2])
        return None

    reached = [found for player in range(12) if (found := second_act(player))]
    assert len(reached) > 2
    assert len(set(reached)) == 1


def middles():
    for seed in range(12):
        yield from (state for _, state, _ in moments(WORLD, seed, at_random(seed)) if state.status == "playing")


@pitfall("cancel or undo reveals the deck")
def test_a_guess_at_the_hidden_cards_never_depends_on_them():
    for state in middles():
        before = encode(state)
        other = resampled(state, 1)
        assert encode(resampled(state, 2)) == encode(resampled(other, 2))
        assert (legal_actions(other), encode(state)) == (legal_actions(state), before)


def test_a_guess_keeps_promised_cards_and_the_closer_in_place_and_moves_the_rest():
    promise = card(sequence(on_top("Exit"), effect("AddPlayerCardToTop", template="Key")))
    state = Table("Go", Go=promise, deck=["Tap", "Jab"], hazards=["Rock", "Pebble", "Guide"]).play("Go").state
    guesses = [resampled(state, generator) for generator in range(12)]
    assert {tuple(held.name for held in guess.player_draw) for guess in guesses} == {
        ("Tap", "Jab", "Key"),
        ("Jab", "Tap", "Key"),
    }
    assert {tuple(held.name for held in guess.world_draw) for guess in guesses} == {
        ("Guide", "Rock", "Pebble", "Exit"),
        ("Guide", "Pebble", "Rock", "Exit"),
    }


@pitfall("cancel or undo reveals the deck")
def test_an_action_that_reveals_nothing_has_the_same_events_for_any_hidden_order():
    for state in middles():
        guess = resampled(state, 3)
        for action in legal_actions(state):
            assert reveals(state, action) or apply(guess, action)[1] == apply(state, action)[1]


def test_only_cards_that_were_seen_going_on_top_are_drawn_or_exiled_as_known():
    steps = [on_top("Hatch"), on_top("Hatch"), on_top("Exit"), effect("ExileTopWorldCards", amount=1)]
    table = Table("Go", Go=card(sequence(*steps, effect("Draw", world=4))), hazards=["Rock", "Guide"]).play("Go")
    assert table.events("CardExiled", "unseen") == [False]
    drawn = [(event["card"], event["unseen"]) for event in table.events("CardDrawn")]
    assert drawn == [("Exit", False), ("Hatch", False), ("Rock", True), ("Guide", False)]
