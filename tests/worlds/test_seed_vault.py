"""The Seed Vault: Seedlings, pruned or left to climb."""

from doorwalker.rules.actions import Activate, legal_actions
from doorwalker.rules.text import plain
from doorwalker.view.preview import preview
from tests.support import hazard
from tests.worlds.data import Cards

VAULT = Cards("seed-vault")
CLIMB = Activate(0)


def bench(*hand, **options):
    return VAULT.table("Wall", *hand, Wall=hazard(99), **options)


def test_a_split_packet_puts_a_seedling_into_the_hand_that_meets_it():
    assert bench(hazards=["Split Packet", *["Pebble"] * 9]).end_turn().cards.count("Seedling") == 1


def test_a_pruned_seedling_is_gone_and_replaced_and_a_kept_one_comes_round_again():
    pruned = bench("Seedling").play("Seedling")
    assert (pruned.cards, pruned.state.energy, pruned.end_turn()["playerDiscard"]) == (["Idle"], 4, ["Idle"])
    assert bench("Seedling").end_turn()["playerDiscard"] == ["Seedling"]


def test_a_climb_that_must_be_aimed_is_previewed_with_its_amount_and_its_seedling():
    shown = preview(bench("Rock", "Seedling", deck=["Seedling"] * 3).state, CLIMB)
    assert [plain(line.text) for line in shown.lines + shown.later] == [
        "You must choose (a hazard to deal 4 Progress to).",
        "Seedling goes on top of your deck.",
    ]


def test_climbing_grows_with_all_the_spore_that_is_owned_and_sows_one_more():
    table = bench("Seedling", deck=["Seedling"] * 8).take(CLIMB)
    assert (table.state.progress, len(table["playerDraw"]), table["playerDiscard"]) == ({0: 6}, 9, [])
    assert CLIMB not in legal_actions(table.state) + legal_actions(bench("Tap").state)


def test_the_next_hand_pays_for_a_climb():
    assert [
        table.end_turn().cards.count("Seedling") for table in (bench("Seedling"), bench("Seedling").take(CLIMB))
    ] == [0, 1]


def test_spore_in_hand_takes_one_off_a_discard():
    assert [VAULT.table("Rock", *["Seedling"] * cards).discard(0).state.energy for cards in (0, 1, 2)] == [4, 5, 5]


def test_some_rewards_want_spore_and_some_want_none():
    def dealt(reward, seedlings):
        return bench(reward, *["Seedling"] * seedlings).play(reward, "Wall").state.progress[0]

    assert dealt("Trellis", 0) < dealt("Trellis", 2)
    assert dealt("Clean Bench", 0) > dealt("Clean Bench", 2)


def test_compost_pays_for_pruning_and_a_burn_takes_every_seedling():
    assert bench("Compost", "Seedling").play("Compost").play("Seedling").state.progress[0] > 0
    assert bench("Controlled Burn", "Seedling", "Seedling", "Tap").play("Controlled Burn").cards == ["Tap"]


def test_the_blight_hurts_an_overgrown_hand_more():
    thin, overgrown = (bench("Rust", *["Seedling"] * cards).end_turn().state.hp for cards in (0, 3))
    assert overgrown == thin - 3
