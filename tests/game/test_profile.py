"""Tiers, decks, settings, lessons and the Chronicle."""

import pytest
from msgspec.structs import replace

from doorwalker.content.editions import EDITION
from doorwalker.content.shared import load_shared
from doorwalker.game.chronicle import PAGE_SIZE
from doorwalker.game.codes import code_of
from doorwalker.game.feats import load_feats
from doorwalker.game.requests import Lessons
from doorwalker.game.starts import Start
from tests.game.players import PLAN, add_fact, refused

TOP = len(load_shared().tiers)
DECKS = load_shared().starter.decks
FIRST, *EARNED = DECKS


def tiers(player):
    home = player.game.home()
    return {world.id: world.tier for world in home.worlds if world.tier} | {"journey": home.journey.tier}


def earned(player, kind):
    return [each.name for each in player.view.earned if each.kind == kind]


def test_each_win_opens_the_next_tier_of_that_world_alone_up_to_the_last(player):
    for tier in range(TOP):
        with refused("locked", f"Win at tier {tier} first"):
            player.start(world="yard", tier=tier + 1)
        assert len(player.start(world="yard", tier=tier).view.compendium.modifiers) == tier
        assert earned(player.win(), "tier") == [f"Tier {tier + 1}: {load_shared().tiers[tier].name}"]
    assert earned(player.start(world="yard", tier=TOP).win(), "tier") == []
    assert earned(player.start(world="yard", tier=0).win(), "tier") == []
    assert tiers(player.restart()) == {"yard": TOP, "journey": 0}


def test_a_loss_opens_nothing(player):
    assert tiers(player.start(world="yard").lose().start(world="yard").abandon()) == {"journey": 0}


def test_only_the_whole_journey_opens_its_next_tier(traveller):
    assert tiers(traveller.start(journey=PLAN.openers[0]).win().cross().win().cross()) == {"journey": 0}
    assert tiers(traveller.win()) == {"journey": 1}
    assert load_feats()["the-long-way-round"].name in earned(traveller, "feat")
    assert traveller.start(journey=PLAN.openers[1], tier=1).view.tier == 1


@pytest.mark.parametrize(("tier", "deck", "opened"), [(0, FIRST, 1), (4, FIRST, 0), (0, EARNED[-1], 0)])
def test_a_code_can_start_what_the_profile_has_not_opened_but_then_opens_no_tier(player, tier, deck, opened):
    view = player.start(code=code_of(Start("world", "yard", "abc", tier, deck, edition=EDITION))).win().view
    assert (view.status, view.tier, view.deck) == ("won", tier, DECKS[deck].name)
    player.start(again=view.id).win()
    assert tiers(player).get("yard", 0) == opened


@pytest.mark.parametrize("deck", EARNED)
def test_a_deck_opens_with_the_feat_that_makes_up_its_number(player, deck):
    for feat in [key for key, feat in load_feats().items() if feat.world][: DECKS[deck].earned_by - 1]:
        add_fact(player, "feats", feat, b'"2030-01-01"')
    with refused("locked", f"opens at {DECKS[deck].earned_by} feats"):
        player.start(world="yard", deck=deck)
    assert DECKS[deck].name in earned(player.start(world="yard").win(), "deck")
    assert [each.open for each in player.game.home().decks if each.id == deck] == [True]
    assert player.start(world="yard", deck=deck).view.compendium.deck == list(DECKS[deck].listed())


def test_a_feat_is_earned_once(player):
    names = earned(player.start(world="yard").win().restart(), "feat")
    assert names and names == [feat.name for feat in player.game.home().feats if feat.earned]
    assert earned(player.start(world="yard").win(), "feat") == []


def test_a_scenario_earns_nothing_and_stays_out_of_the_chronicle(player):
    before = player.game.home()
    assert (player.scenario(world="yard").win().view.status, player.view.earned) == ("won", [])
    assert (replace(player.game.home(), open_run=None), player.chronicle().total) == (before, 0)


def test_settings_change_one_at_a_time_and_persist(player):
    player.game.change_settings({"volume": 0, "textSize": 1.5})
    player.game.change_settings({"reducedMotion": True})
    for wrong in ({"speed": 0.1}, {"volume": True}, {"reducedMotion": 1.0}, {"speed": 2, "colour": 1}):
        with refused("invalid", list(wrong)[-1]):
            player.game.change_settings(wrong)
    settings = player.restart().game.home().settings
    assert (settings.volume, settings.speed, settings.reduced_motion, settings.text_size) == (0, 1, True, 1.5)


def test_lessons_add_up_until_they_are_reset(player):
    player.game.teach(Lessons(["play", "discard"]))
    player.game.teach(Lessons(["play", "undo"]))
    assert sorted(player.restart().game.home().taught) == ["discard", "play", "undo"]
    player.game.teach(Lessons(["hint"], reset=True))
    assert player.game.home().taught == ["hint"]


def test_the_chronicle_filters_and_counts_streaks_and_rates(traveller):
    here, there = PLAN.openers
    for ending in ("win", "win", "win", "abandon", "win", "lose", "win"):
        getattr(traveller.start(world=here), ending)()
    traveller.start(journey=here).lose().start(world=there).win().start(world=here, tier=1).win().start(world=here)
    whole = traveller.chronicle()
    assert (whole.total, whole.wins, whole.streak, whole.best_streak) == (10, 7, 2, 3)
    assert [run.world for run in whole.runs[:4]] == [here, there, "journey", here]
    rates = {(rate.world, rate.tier): (rate.wins, rate.runs) for rate in whole.rates}
    assert rates == {(here, 0): (5, 7), (here, 1): (1, 1), (there, 0): (1, 1), ("journey", 0): (0, 1)}
    filters = ({"world": here}, {"world": "journey"}, {"mode": "world", "tier": 0}, {"status": "lost"}, {"world": "x"})
    assert [len(traveller.chronicle(**wanted).runs) for wanted in filters] == [8, 1, 8, 2, 0]
    assert traveller.chronicle(world=here, tier=0).streak == 1
    assert [(world.wins, world.runs) for world in traveller.game.home().worlds][:3] == [(6, 8), (1, 1), (0, 0)]


def test_the_chronicles_pages_hold_each_run_once(player):
    ids = [player.start(world="yard").lose().view.id for _ in range(PAGE_SIZE + 2)]
    first, last = player.chronicle(), player.chronicle(page=10**30)
    assert [run.id for run in (*first.runs, *last.runs)] == ids[::-1]
    assert (first.page, last.page, last.pages) == (1, 2, 2)
