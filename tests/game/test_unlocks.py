"""Feats open Keepsakes for a profile's own runs, and never change the run that a code or the daily gives."""

from datetime import UTC, datetime

import pytest

from doorwalker.content.shared import load_shared
from doorwalker.game.feats import load_feats
from tests.game.players import PLAN, Player, add_fact, write_yard
from tests.support import effect, hazard

SHARED = load_shared()
EARNED_BY = SHARED.starter.keepsakes_earned_by
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def with_feats(folder, number):
    """Feats that a yard cannot earn. Its Cache offers every Keepsake that is open."""
    write_yard(folder / "worlds", Cache=hazard(0, onDiscarded=effect("OfferKeepsake", count=99)))
    player = Player(folder, now=lambda: NOON)
    for feat in range(number):
        add_fact(player, "feats", f"feat-{feat}", b'"2030-01-01"')
    return player


def on_offer(player):
    return {option.keepsake for option in player.discard("Cache").view.table.choice.options}


@pytest.mark.parametrize("feats", [0, min(EARNED_BY.values()), max(EARNED_BY.values()) - 1, max(EARNED_BY.values())])
def test_a_keepsake_is_offered_from_the_feat_that_opens_it(home, feats):
    player = with_feats(home, feats).start(world="yard")
    assert on_offer(player) == {key for key in SHARED.keepsakes if EARNED_BY.get(key, 0) <= feats}
    assert player.game.home().next_keepsake_at == min((n for n in EARNED_BY.values() if n > feats), default=None)


def test_every_deck_and_keepsake_can_be_opened():
    assert max(*EARNED_BY.values(), *(deck.earned_by for deck in SHARED.starter.decks.values())) <= len(load_feats())


def test_a_run_announces_what_it_opened_and_only_a_new_seed_offers_it(home):
    player = with_feats(home, 0).start(world="yard")
    before, first = on_offer(player), player.start(world="yard").win().view
    announced = {each.name for each in first.earned if each.kind == "keepsake"}
    assert on_offer(player.start(again=first.id)) == before
    opened = on_offer(player.start(again=first.id, new_seed=True)) - before
    assert announced and announced == {SHARED.keepsakes[key].name for key in opened}


@pytest.mark.parametrize("way", [{"world": PLAN.openers[0]}, {"journey": PLAN.openers[0]}, {"daily": True}])
def test_a_code_or_the_daily_is_the_same_run_whatever_the_profile_has_opened(tmp_path, way):
    newcomer, veteran = with_feats(tmp_path / "new", 0), with_feats(tmp_path / "old", len(load_feats()))
    for player in (newcomer, veteran):
        player.game.accept_notice("grief")
    for one, other in ((newcomer, veteran), (veteran, newcomer)):
        mine = one.start(**way).view
        theirs = other.start(**way if "daily" in way else {"code": mine.code}).view
        assert (theirs.table, theirs.compendium, theirs.code) == (mine.table, mine.compendium, mine.code)
        assert (set(mine.compendium.keepsakes) == set(SHARED.keepsakes)) == (one is veteran or "daily" in way)
