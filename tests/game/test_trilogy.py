"""The trilogy, as it ships: its order, its one notice, Destiny, and its two endings."""

import pytest

from doorwalker.content.routes import build_journey
from doorwalker.rules.journey import Loadout, leg_ruleset
from tests.game.players import Player, write_yard
from tests.support import LIBRARY, built_in, effect, hazard

WORLDS = ("questions", "answers", "the-beginning")
WAYS_IN = [{"journey_id": "trilogy"}, *({"world": world} for world in WORLDS)]


@pytest.mark.req("W14-27a")
@pytest.mark.parametrize("first", WAYS_IN, ids=str)
def test_the_notice_comes_once_whichever_is_entered_first(home, first):
    player = Player(home).start(**first)
    assert (player.view.notice["id"], player.view.table) == ("grief", None)
    player.game.accept_notice("grief")
    assert [player.start(**way).view.notice for way in WAYS_IN] == [None] * len(WAYS_IN)


@pytest.mark.req("W14-5")
def test_destiny_is_in_all_three_under_one_name_and_each_world_treats_it_in_its_own_way():
    route = build_journey(LIBRARY, journey_id="trilogy")
    met = []
    for leg, world in enumerate(WORLDS):
        cards = leg_ruleset(route, Loadout(leg, (), visited=WORLDS[: leg + 1])).card_templates
        assert [name for name in cards if name.startswith("Destiny")] == ["Destiny"]
        assert cards["Destiny"] == built_in(world).ruleset.card_templates["Destiny"] not in met
        met.append(cards["Destiny"])


def test_it_goes_in_order_and_each_door_and_ending_has_its_own_words_and_picture(home, tmp_path):
    staying = hazard(0, onDiscarded=effect("SurviveWorld", ending="destiny"))
    player = Player(home, [write_yard(tmp_path, world, Cache=staying) for world in WORLDS])
    player.game.accept_notice("grief")
    scenes = {}
    for leave in (Player.win, lambda player: player.discard("Cache")):
        view = leave(player.start(journey_id="trilogy").win().cross().win().cross()).view
        assert [player.runs.replay(view.id, step).world for step in (0, 2, 4)] == list(WORLDS)
        scenes |= {
            each.picture: each.words for each in (*(leg.scene for leg in view.recap.legs[:2]), view.recap.ending)
        }
    assert len(set(scenes.values())) == len(scenes) == 4 and None not in scenes
